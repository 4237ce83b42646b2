"""Changing a card in its source file, and nothing else in that file."""
