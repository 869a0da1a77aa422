"""A run in words: sentences, results, details and source code."""
