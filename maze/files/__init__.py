"""Open a maze from any kind of file, and save it in any form."""
