"""Checks on one frame: what would be wrong on paper."""
