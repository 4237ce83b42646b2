"""A print-and-play card generator. Public are the names in `__all__`, and `cardgen.playtest`."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.api.building import build
    from cardgen.api.exporting import write_export
    from cardgen.api.games import load, render, validate
    from cardgen.api.printing import write_images, write_pdf
    from cardgen.api.results import Outdated, Result
    from cardgen.core.findings import CardgenError, Finding, GameError, OptionError, OutputError
    from cardgen.core.model import Card, Deck, Game
    from cardgen.export.printouts import Printout
    from cardgen.export.targets.entry import Exported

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
    "api.building": ("build",),
    "api.exporting": ("write_export",),
    "api.games": ("load", "render", "validate"),
    "api.printing": ("write_images", "write_pdf"),
    "api.results": ("Outdated", "Result"),
    "core.findings": ("CardgenError", "Finding", "GameError", "OptionError", "OutputError"),
    "core.model": ("Card", "Deck", "Game"),
    "export.printouts": ("Printout",),
    "export.targets.entry": ("Exported",),
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that a command waits only for the libraries that it needs.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"cardgen.{module}"), name)
    raise AttributeError(f"module 'cardgen' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
