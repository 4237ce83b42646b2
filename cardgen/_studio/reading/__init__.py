"""A game's files as they were read at one moment, with nothing laid out."""
