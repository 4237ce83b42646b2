"""Finished files, written safely."""
