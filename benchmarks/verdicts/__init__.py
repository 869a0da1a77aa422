"""How often `maze check` is right."""
