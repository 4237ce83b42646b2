"""Shopgifting, the kinder version: rules.py follows the rulebook, and bots.py plays it."""

from .rules import KinderShopgifting

__all__ = ["KinderShopgifting"]
