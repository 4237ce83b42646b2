"""The changes that bring the gallery and the import to a game that is open."""
