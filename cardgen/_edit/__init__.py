"""Changes to a game's files, as the smallest splices."""
