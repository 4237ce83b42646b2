"""The ready-made designs and themes: what there is, and what each would make of a deck."""

import threading
from pathlib import Path

from cardgen._core.units import in_mm
from cardgen._data.locate import GAME_FILE
from cardgen._model.game import Deck
from cardgen._project.designs.catalogue import (
    SLOTS,
    Design,
    design_called,
    designs,
    theme_called,
    themes,
)
from cardgen._project.designs.slots import TAKE_SEVERAL, Filling, fill_slots, not_shown
from cardgen._studio.home.covers import GameCover, cover_of
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.messages import Message, Value

_LOCK = threading.Lock()


class DesignSlot(Message, frozen=True):
    name: str
    title: str
    takes_several: bool
    columns: list[str]
    """The headings of the deck's columns that fill it."""


class DesignSummary(Message, frozen=True):
    name: str
    title: str
    description: str
    width: float
    """In millimetres."""
    height: float
    shape: str
    theme: str
    """The ready-made theme that it is shown in."""
    slots: list[DesignSlot]
    not_shown: list[str]
    """The headings of the deck's columns that fit no slot."""


class ThemeSummary(Message, frozen=True):
    name: str
    title: str
    description: str
    settings: Value
    """As `theme:` in game.yaml, without any types."""


def list_designs(deck: Deck | None = None) -> list[DesignSummary]:
    return [_summary(design, deck) for design in designs().values()]


def list_themes() -> list[ThemeSummary]:
    return [ThemeSummary(t.name, t.title, t.description, t.settings) for t in themes().values()]


def sample_game(name: str, title: str | None = None, theme: str | None = None) -> dict[Path, bytes]:
    """The files of a whole game that has the design's own sample cards."""
    from cardgen._project.scaffold import sample_files

    return sample_files(name, title or design_called(name).sample, theme)


def _summary(design: Design, deck: Deck | None) -> DesignSummary:
    filling, form = fill_slots(design, deck) if deck is not None else {}, design.format
    return DesignSummary(
        design.name,
        design.title,
        design.description,
        float(in_mm(form.size.width, 1)),
        float(in_mm(form.size.height, 1)),
        form.shape,
        design.theme,
        _slots(design, deck, filling),
        _headings(deck, not_shown(deck, filling)) if deck is not None else [],
    )


def _slots(design: Design, deck: Deck | None, filling: Filling) -> list[DesignSlot]:
    names = {**SLOTS, **design.slot_names}
    return [
        DesignSlot(slot, names[slot], slot in TAKE_SEVERAL, _headings(deck, filling.get(slot, [])))
        for slot in design.slots
    ]


def _headings(deck: Deck | None, keys: list[str]) -> list[str]:
    return [deck.labels.get(key) or key for key in keys] if deck is not None else []


def design_cover(name: str, theme: str | None, scratch: Path, images: FaceImages) -> GameCover:
    design = design_called(name)
    theme = theme_called(theme or design.theme).name
    folder = scratch / "designs" / theme / design.name
    with _LOCK:
        for file, content in {} if folder.exists() else sample_game(name, None, theme).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
    return cover_of(folder / GAME_FILE, images, 1)
