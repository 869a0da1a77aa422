"""The visitor's files: drafts, backups, and what is opened or exported."""
