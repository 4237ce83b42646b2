"""The `random` and `shuffle` filters, which give a card the same result on every build.

Print records store what they yield, so nothing here may change. It rests on SHA-256 and not on
Python's `random`, whose methods may differ from one version to the next.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable

from jinja2.runtime import Context

from cardgen._core.findings import Problem
from cardgen._core.values import EMPTY, is_number, show
from cardgen._model.game import Card
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.cell_lists import doubt_if_a_list
from cardgen._sandbox.text_filters import items_of, text_of


class Draws:
    def __init__(self, on_draw: Callable[[], None]) -> None:
        self._on_draw = on_draw
        self._card: tuple[str, ...] = ()
        self._layout = ""
        self._made: Counter[tuple[object, ...]] = Counter()

    def start(self, card: Card, layout: str) -> None:
        self._card, self._layout = (card.deck, card.id), layout
        self._made.clear()

    def random(
        self, _context: Context, items: Iterable[object], /, seed: object = "", name: object = ""
    ) -> object:
        every = _listed(items)
        key = self._key("random", len(every), seed, name)
        return every[_hashed(key) % len(every)] if every else EMPTY

    def shuffle(
        self, _context: Context, items: Iterable[object], /, seed: object = "", name: object = ""
    ) -> list[object]:
        every = _listed(items)
        key = self._key("shuffle", len(every), seed, name)
        places = sorted(range(len(every)), key=lambda place: _hashed(f"{key}{place}"))
        return [every[place] for place in places]

    def _key(self, way: str, count: int, seed: object, name: object) -> str:
        self._on_draw()
        draw = (way, count, _untranslated(seed), _untranslated(name))
        if draw[-1]:
            return json.dumps([*self._card, *draw])
        # Only draws of one sort are counted together, so adding another sort moves none of them.
        self._made[draw] += 1
        return json.dumps([*self._card, *draw, self._layout, self._made[draw]])


def _listed(items: Iterable[object]) -> list[object]:
    if is_number(items):
        hint = "For a number from 1 to 6, write range(1, 7) | random."
        raise Problem("bad-expression", f"a draw needs a list, not the number {show(items)}", hint)
    doubt_if_a_list(items)
    return list(BUDGET.each(items_of(items)))


def _untranslated(value: object) -> str:
    return show(getattr(value, "source", text_of(value)))


def _hashed(key: str) -> int:
    return int.from_bytes(hashlib.sha256(key.encode()).digest(), "big")
