"""The studio's home screen: recent games, folders, and new games."""
