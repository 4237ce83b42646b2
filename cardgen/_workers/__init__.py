"""Other processes, and the cache."""
