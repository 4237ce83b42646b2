"""Files in, a `Game` out."""
