"""Tuck boxes to cut and fold."""
