"""The `rules:` of game.yaml."""
