"""The Jinja that layouts and rules run in."""
