"""A game that is kept open, and follows its files."""
