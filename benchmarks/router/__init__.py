"""The router: against other libraries, and against published lengths."""
