"""The preview's web server and its page."""
