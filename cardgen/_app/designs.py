"""The ready-made designs and themes: what there is, and what each would make of a deck."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen._app.messages import Message, Value
from cardgen._core.units import in_mm
from cardgen._model.game import Deck, Game
from cardgen._project.designs.catalogue import (
    SLOTS,
    Design,
    design_called,
    designs,
    theme_called,
    themes,
)
from cardgen._project.designs.fitting import fit_design, theme_settings
from cardgen._project.designs.slots import SEVERAL, Filling, fill_slots, not_shown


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


class DesignFiles(Message, frozen=True):
    front: str
    """The layout's text."""
    back: str
    pictures: dict[str, str]
    """The text of each SVG file that the layouts need beside them, by its name."""
    card: dict[str, str] | None
    """The deck's `card:` in game.yaml. None if it stays as it is."""
    theme: Value
    """`theme:` for game.yaml. None if the game keeps the one that it has."""
    slots: list[DesignSlot]
    not_shown: list[str]


def list_designs(deck: Deck | None = None) -> list[DesignSummary]:
    return [_summary(design, deck) for design in designs().values()]


def list_themes() -> list[ThemeSummary]:
    return [ThemeSummary(t.name, t.title, t.description, t.settings) for t in themes().values()]


def design_files(
    name: str,
    game: Game,
    deck: Deck,
    *,
    theme: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
    keep_size: bool | None = None,
    frame: str | None = None,
) -> DesignFiles:
    """What to write for a deck to have a design. `columns` overrules what fills a slot, and
    `frame` is a picture of the game's to use in place of the design's frame."""
    design = design_called(name)
    fitted = fit_design(design, game, deck, columns=columns, keep_size=keep_size, frame=frame)
    ready = theme_called(theme or design.theme)
    return DesignFiles(
        fitted.front,
        fitted.back,
        {file: content.decode() for file, content in fitted.pictures.items()},
        fitted.card,
        theme_settings(ready, [fitted]) if theme or not game.theme else None,
        _slots(design, deck, fitted.filling),
        _headings(deck, fitted.not_shown),
    )


def game_theme(name: str, game: Game, chosen: Mapping[str, str]) -> Value:
    """`theme:` for game.yaml, with the types of all these decks. Each is given with its design."""
    fitted = [fit_design(design_called(d), game, game.deck(deck)) for deck, d in chosen.items()]
    return theme_settings(theme_called(name), fitted)


def sample_game(name: str, title: str | None = None, theme: str | None = None) -> dict[Path, bytes]:
    """The files of a whole game that has the design's own sample cards."""
    from cardgen._project.scaffold import sample_files

    return sample_files(name, title or design_called(name).sample, theme)


def _summary(design: Design, deck: Deck | None) -> DesignSummary:
    filling, form = fill_slots(design, deck, {}) if deck is not None else {}, design.format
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
        DesignSlot(slot, names[slot], slot in SEVERAL, _headings(deck, filling.get(slot, [])))
        for slot in design.slots
    ]


def _headings(deck: Deck | None, keys: list[str]) -> list[str]:
    return [deck.labels.get(key) or key for key in keys] if deck is not None else []
