"""From a table and a visitor to HTML. There is no HTTP here, and no database, thread or process."""
