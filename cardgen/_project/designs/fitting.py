"""A design as the files and settings of one deck. Nothing here writes a file."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.units import Size
from cardgen._core.values import field_key, show
from cardgen._data.face_shapes import size_setting
from cardgen._model.game import CardFormat, Deck, Game
from cardgen._model.theme import evident_color, with_emblems
from cardgen._project.designs.back_names import GAME_TITLE, name_on_back
from cardgen._project.designs.binding import as_literal, bound
from cardgen._project.designs.catalogue import Design, ReadyTheme
from cardgen._project.designs.scaling import scaled
from cardgen._project.designs.slots import Filling, fill_slots, not_shown
from cardgen._project.designs.type_colors import type_colors

FRAME = "frame.svg"
_OVER_THE_PICTURE = re.compile(r'(?s)( +<box id="Window".*?)( +<image id="Frame"[^\n]*\n)')
_MOST_TYPES = 24


class Fitted(NamedTuple):
    design: Design
    deck: Deck
    front: str
    back: str
    pictures: dict[str, bytes]
    """Those of the design's own that the layouts name."""
    card: dict[str, str] | None
    """The deck's new `card:`. None if it keeps its size."""
    filling: Filling
    not_shown: list[str]


def fit_design(
    design: Design,
    game: Game,
    deck: Deck,
    *,
    keep_size: bool | None = None,
    frame: str | None = None,
) -> Fitted:
    own, its = design.format, deck.format
    size = _fitting_size(own, its) if keep_size is None else its.size if keep_size else own.size
    filling, sides = fill_slots(design, deck), []
    for layout in design.layouts.values():
        layout = scaled(layout, own.size, size)
        layout = bound(layout, deck, filling, is_translated=bool(game.languages))
        if len(game.decks) > 1:  # Players sort the decks by their backs.
            layout = layout.replace(GAME_TITLE, name_on_back(deck, game))
        if frame and _is_opaque(frame, game):
            layout = _OVER_THE_PICTURE.sub(r"\2\1", layout)
        sides.append(layout.replace(f'"{FRAME}"', f'"{as_literal(frame or FRAME)}"'))
    front, back = sides
    has_own_frame = not frame and f'"{FRAME}"' in front
    pictures = {FRAME: (design.folder / FRAME).read_bytes()} if has_own_frame else {}
    card = _card_settings(design, its, size)
    return Fitted(design, deck, front, back, pictures, card, filling, not_shown(deck, filling))


def _is_opaque(frame: str, game: Game) -> bool:
    """Then it must lie under the card's picture, which it would otherwise hide."""
    from cardgen._assets.library import Assets

    try:
        return not Assets(game).picture(frame).may_be_clear
    except Problem:
        return False


def _fitting_size(design: CardFormat, deck: CardFormat) -> Size:
    """A size that was chosen for the deck stays, and lies down for a design that does."""
    if deck.shape != design.shape or deck.size.portrait() == CardFormat().size:
        return design.size
    is_wide = design.size.width > design.size.height
    return Size(max(deck.size), min(deck.size)) if is_wide else deck.size


def _card_settings(design: Design, its: CardFormat, size: Size) -> dict[str, str] | None:
    own = design.format
    if (its.size, its.shape) == (size, own.shape):
        return None
    card = dict(design.card) | ({} if size == own.size else {"size": size_setting(size)})
    # Said outright, as the game's own `card:` may be what made the deck a token.
    return card | ({"shape": own.shape, "kind": own.kind} if its.shape != "rectangle" else {})


def theme_settings(theme: ReadyTheme, fitted: Sequence[Fitted]) -> dict[str, Any]:
    """With the decks' types listed, so that each has its own colour and is there to change."""
    kinds = [kind for kind in _values(fitted, "color") if not evident_color(kind)]
    with_emblem = [each for each in fitted if "theme.emblems" in each.front]
    listed = {
        "types": type_colors(kinds, theme.settings["palette"]),
        "emblems": with_emblems(_values(with_emblem, "type")),
    }
    for each in fitted:
        for key, own in (("types", each.design.types), ("emblems", each.design.emblems)):
            listed[key] |= {kind: own[kind] for kind in listed[key] if kind in own}
    return {**theme.settings, **{key: table for key, table in listed.items() if table}}


def _values(fitted: Iterable[Fitted], slot: str) -> list[str]:
    found: dict[str, str] = {}
    for each in fitted:
        for value in (card[key] for key in each.filling.get(slot, ()) for card in each.deck):
            first = value[0] if isinstance(value, list) and value else value
            if kind := show(getattr(first, "source", first)).strip():
                found.setdefault(field_key(kind), kind)
    return list(found.values())[:_MOST_TYPES]
