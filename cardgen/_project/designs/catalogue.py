"""The ready-made designs and themes, as templates/designs has them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import yaml

from cardgen._core.findings import Findings, OptionError
from cardgen._core.source import Location
from cardgen._core.values import as_node
from cardgen._core.wording import suggest
from cardgen._data.deck_settings import read_card_format
from cardgen._files.folders import BUNDLED
from cardgen._model.game import CardFormat

T = TypeVar("T")
FOLDER = BUNDLED / "templates" / "designs"
USUAL_DESIGN = "standard"
SLOTS = (
    *("title", "cost", "type", "picture", "text", "flavor", "answer"),
    *("stat1", "stat2", "stat3", "stat4", "details", "color"),
)
"""What a design's layouts call a card's parts, as in card.title."""
SLOT_IN_LAYOUT = re.compile(rf"\bcard\.({'|'.join(SLOTS)})\b")


@dataclass(frozen=True)
class Design:
    name: str
    title: str
    description: str
    theme: str
    """The one that it is shown in."""
    sample: str
    """The title of its sample game."""
    card: Mapping[str, str] = field(default_factory=lambda: {"size": "poker"})
    """As `card:` in game.yaml."""
    room: int = 0
    """How many characters of other lines it can take, beside its text."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For a slot that it cannot do without, the one whose column it takes if it has none."""
    types: Mapping[str, str] = field(default_factory=dict)
    """The colours of its sample's types, where the palette would not suit them."""
    emblems: Mapping[str, str] = field(default_factory=dict)

    @property
    def folder(self) -> Path:
        return FOLDER / self.name

    @cached_property
    def format(self) -> CardFormat:
        settings = as_node(self.card, Location(FOLDER / "designs.yaml"))
        return read_card_format(settings, CardFormat(), Findings())

    @cached_property
    def layouts(self) -> dict[str, str]:
        paths = {side: self.folder / f"{side}.xml.j2" for side in ("front", "back")}
        return {side: path.read_text(encoding="utf-8") for side, path in paths.items()}

    @cached_property
    def slots(self) -> list[str]:
        used = SLOT_IN_LAYOUT.findall("".join(self.layouts.values()))
        return [slot for slot in SLOTS if slot in used]


@dataclass(frozen=True)
class ReadyTheme:
    name: str
    title: str
    description: str
    settings: Mapping[str, Any]
    """As `theme:` in game.yaml."""


@cache
def designs() -> dict[str, Design]:
    return {name: Design(name, **entry) for name, entry in _read("designs.yaml").items()}


@cache
def themes() -> dict[str, ReadyTheme]:
    return {name: ReadyTheme(name, **entry) for name, entry in _read("themes.yaml").items()}


def design_called(name: str) -> Design:
    return _called(name, designs(), "design")


def theme_called(name: str) -> ReadyTheme:
    return _called(name, themes(), "theme")


def _called(name: str, known: Mapping[str, T], what: str) -> T:
    if (key := "-".join(name.lower().split())) not in known:
        raise OptionError(f"There is no {what} '{name}'. {suggest(key, known)}")
    return known[key]


def _read(name: str) -> Any:
    return yaml.safe_load((FOLDER / name).read_bytes())
