"""Arithmetic on decks: odds, make-up and economy."""
