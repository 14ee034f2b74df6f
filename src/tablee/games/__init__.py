"""The games that come with Tablée. Each registers through the entry-point group `tablee.games`."""
