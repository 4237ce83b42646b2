"""What a translation lacks, told once for each field."""

from typing import NamedTuple

from cardgen._core.findings import Finding
from cardgen._core.source import Location
from cardgen._core.wording import counted, excerpt, listed
from cardgen._model.game import Card


class Gap(NamedTuple):
    card: Card
    text: str
    place: Location
    """The empty cell if there is one, or else the source text."""


def gaps_finding(heading: str, code: str, gaps: list[Gap], hint: str) -> Finding:
    first, *others = dict.fromkeys((gap.card.deck, gap.card.id) for gap in gaps)
    texts = listed(dict.fromkeys(excerpt(gap.text) for gap in gaps), 5)
    cards = f" on {counted(1 + len(others), 'card')}" if others else ""
    message = f"'{heading}' has no translation into {code}{cards}: {texts}"
    deck, card = first
    place, shared = gaps[0].place, tuple(others)
    return Finding(
        "warning", "missing-translation", message, place, card, deck, hint, shared_with=shared
    )
