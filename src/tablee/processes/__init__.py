"""Worker processes, for the lab and the tables alike."""
