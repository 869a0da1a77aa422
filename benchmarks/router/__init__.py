"""The router: against other libraries, against published lengths, and at scale."""
