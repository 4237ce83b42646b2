"""A print-and-play card generator. Public are the names in `__all__`, and `cardgen.playtest`."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen._app.games import load, render, validate
    from cardgen._app.results import Exported, Outdated, Result
    from cardgen._app.writing import build, write_export, write_images, write_pdf
    from cardgen._core.findings import CardgenError, Finding, GameError, OptionError, OutputError
    from cardgen._export.printouts import Printout
    from cardgen._model.game import Card, Deck, Game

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
    "_app.games": ("load", "render", "validate"),
    "_app.writing": ("build", "write_export", "write_images", "write_pdf"),
    "_app.results": ("Exported", "Outdated", "Result"),
    "_core.findings": ("CardgenError", "Finding", "GameError", "OptionError", "OutputError"),
    "_model.game": ("Card", "Deck", "Game"),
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
