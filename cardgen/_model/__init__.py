"""A game, its decks and its cards."""
