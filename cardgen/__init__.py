"""A print-and-play card generator. Public are the names in `__all__`, and `cardgen.playtest`."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen._api.building import build
    from cardgen._api.exporting import write_export
    from cardgen._api.games import load, render, validate
    from cardgen._api.printing import write_images, write_pdf
    from cardgen._api.results import Exported, Outdated, Result
    from cardgen._core.findings import CardgenError, Finding, GameError, OptionError, OutputError
    from cardgen._core.model import Card, Deck, Game
    from cardgen._export.printouts import Printout

__all__ = [
    "Card",
    "CardgenError",
    "Deck",
    "Exported",
    "Finding",
    "Game",
    "GameError",
    "OptionError",
    "Outdated",
    "OutputError",
    "Printout",
    "Result",
    "build",
    "load",
    "render",
    "validate",
    "write_export",
    "write_images",
    "write_pdf",
]

_HOMES = {
    "_api.building": ("build",),
    "_api.exporting": ("write_export",),
    "_api.games": ("load", "render", "validate"),
    "_api.printing": ("write_images", "write_pdf"),
    "_api.results": ("Exported", "Outdated", "Result"),
    "_core.findings": ("CardgenError", "Finding", "GameError", "OptionError", "OutputError"),
    "_core.model": ("Card", "Deck", "Game"),
    "_export.printouts": ("Printout",),
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a command waits only for the libraries that it needs.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"cardgen.{module}"), name)
    raise AttributeError(f"module 'cardgen' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
