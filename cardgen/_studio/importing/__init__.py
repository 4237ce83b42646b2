"""From dropped files to a game. It is built in a folder of its own, shown, and then copied."""
