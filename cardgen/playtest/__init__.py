"""Bots play the cards that get printed."""
