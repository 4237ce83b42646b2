"""Someone who has written no layout cannot resize a box, but can choose a larger card."""

import math
from collections.abc import Callable

from cardgen._core.findings import Problem
from cardgen._core.folders import BUNDLED
from cardgen._core.source import Location
from cardgen._core.units import CARD_SIZES, Size, parse_size


def is_ready_made(place: Location | None) -> bool:
    return place is not None and place.file.is_relative_to(BUNDLED / "templates" / "gallery")


def with_size_advice(overflow: Problem, size: Size, fits: Callable[[Size], bool]) -> Problem:
    advised = overflow.at(None)
    advised.hint = "Shorten the text, or leave out fields with --hide. No named size holds it."
    for name, larger in _larger_sizes(size):
        if fits(larger):
            advised.hint = (
                f"Shorten the text, or use {name} cards ({larger}), which hold it: "
                f"--card-size {name}, or card: {{size: {name}}} in game.yaml."
            )
            break
    return advised


def _larger_sizes(size: Size) -> list[tuple[str, Size]]:
    named = ((name, parse_size(name, CARD_SIZES)) for name in CARD_SIZES)
    turned = ((n, s.landscape() if size.width > size.height else s) for n, s in named)
    larger = (pair for pair in turned if math.prod(pair[1]) > math.prod(size))
    return sorted(larger, key=lambda pair: math.prod(pair[1]))
