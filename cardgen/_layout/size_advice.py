"""Advice for someone who has written no layout: they can change their cards, or the size."""

import math
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.units import CARD_SIZES, Size, parse_size
from cardgen._core.wording import SIZE_SETTING, Worded
from cardgen._files.folders import BUNDLED
from cardgen._model.game import DEFAULT_LAYOUT, TEXT_BACK

_TEMPLATES = BUNDLED / "templates"
_FILES = tuple(_TEMPLATES / name for name in (DEFAULT_LAYOUT, TEXT_BACK, "macros.xml.j2"))
_MORE_ROOM = Worded(
    "Shorten the text, or use larger cards, as with --card-size tarot.",
    f"Shorten the text, or use larger cards. {SIZE_SETTING}",
)
_ANOTHER_LAYOUT = Worded("choose another --layout.", "choose another design.")
_HINTS = {
    **dict.fromkeys(("small-text", "text-overlap", "text-covered", "text-off-card"), _MORE_ROOM),
    "outside-safe-zone": (
        "The ready-made layouts are for rectangular cards of the usual sizes and `safe`. "
        + Worded(
            "For other pieces, `cardgen new` gives you a layout to change.",
            "For other pieces, change the design.",
        )
    ),
    "faint-text": "Give the card a darker or a lighter colour, or " + _ANOTHER_LAYOUT,
}


def is_ready_made(place: Location | None) -> bool:
    """Whether it is in a layout that comes with cardgen, and is not the designer's to change."""
    return place is not None and _is_bundled_layout(place.file)


@lru_cache
def _is_bundled_layout(file: Path) -> bool:
    return file in _FILES or file.parent == _TEMPLATES / "gallery"


def hint_without_layout(problem: Problem) -> str | None:
    if problem.code in _HINTS:
        return _HINTS[problem.code]
    is_about_layout = ".xml.j2" in (problem.hint or "") or '="' in (problem.hint or "")
    return "Change this card's values, or " + _ANOTHER_LAYOUT if is_about_layout else problem.hint


def with_size_advice(overflow: Problem, size: Size, fits: Callable[[Size], bool]) -> Problem:
    advised = overflow.at(None)
    is_own = overflow.location and not is_ready_made(overflow.location)
    way = f"give it more room at {overflow.location}" if is_own else "leave out fields with --hide"
    advised.hint = Worded(
        f"Shorten the text, or {way}. No named size holds it.",
        "Give it more room in the design, or put less in it.",
    )
    for name, larger in _larger_sizes(size):
        if fits(larger):
            bigger = f"or use {name} cards ({larger}), which hold it"
            advised.hint = Worded(
                f"Shorten the text, {bigger}: "
                f"--card-size {name}, or card: {{size: {name}}} in game.yaml.",
                f"Shorten the text, give it more room in the design, {bigger}. {SIZE_SETTING}",
            )
            break
    return advised


def _larger_sizes(size: Size) -> list[tuple[str, Size]]:
    named = ((name, parse_size(name, CARD_SIZES)) for name in CARD_SIZES)
    turned = ((n, s.landscape() if size.width > size.height else s) for n, s in named)
    larger = (pair for pair in turned if math.prod(pair[1]) > math.prod(size))
    return sorted(larger, key=lambda pair: math.prod(pair[1]))
