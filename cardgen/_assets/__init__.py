"""Fonts, icons and pictures: found, opened and measured once."""
