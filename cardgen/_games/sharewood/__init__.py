"""Sharewood: rules.py follows the rulebook, and bots.py plays it."""

from .rules import Sharewood

__all__ = ["Sharewood"]
