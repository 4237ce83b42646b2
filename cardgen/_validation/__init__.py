"""Checks on a game and on its laid-out cards."""
