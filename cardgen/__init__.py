"""A print-and-play card generator. What `__all__` names is the public API; the rest is private."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.api import Printout, Result, build, load, render, validate, write_images, write_pdf
    from cardgen.core.findings import CardgenError, Finding, GameError, OptionError, OutputError
    from cardgen.core.model import Card, Deck, Game

__all__ = [
    "Card",
    "CardgenError",
    "Deck",
    "Finding",
    "Game",
    "GameError",
    "OptionError",
    "OutputError",
    "Printout",
    "Result",
    "build",
    "load",
    "render",
    "validate",
    "write_images",
    "write_pdf",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `cardgen --help` does not wait for the rendering libraries.
    if name in __all__:
        for module in ("core.findings", "core.model", "api"):
            if found := getattr(importlib.import_module(f"cardgen.{module}"), name, None):
                return found
    raise AttributeError(f"module 'cardgen' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
