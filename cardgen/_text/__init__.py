"""Styled text in, shaped and broken lines out."""
