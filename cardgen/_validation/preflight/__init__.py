"""Checks on the laid-out cards: what would be wrong on paper."""
