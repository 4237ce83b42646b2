"""Making a game's folder, and pulling its sheets."""
