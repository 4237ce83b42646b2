"""Shopgifting, the mean version: rules.py follows the rulebook, and bots.py plays it."""

from .rules import MeanShopgifting

__all__ = ["MeanShopgifting"]
