"""The ready-made designs, and writing one out for a deck."""
