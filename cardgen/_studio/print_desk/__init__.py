"""The studio's Print screen: what can be made, how it will look, and making it."""
