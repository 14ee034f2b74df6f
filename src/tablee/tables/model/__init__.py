"""A table as a value, and each change as a function that gives the next one. No database, thread or process."""
