"""When a save changes the lines of just one card, that card's new values, from those lines alone.

Reading and checking a large game takes a second or so. This lets the card that was edited show
at once; the full reading follows, and has the last word.
"""

from bisect import bisect_right
from dataclasses import replace
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.values import field_key
from cardgen._data.csv_file import parse_csv
from cardgen._data.section import items
from cardgen._data.yaml_file import parse_yaml
from cardgen._files.textfile import decode
from cardgen._model.game import Card


def edited_card(
    path: Path, before: bytes, after: bytes, cards: list[Card]
) -> tuple[Card, dict[str, Node]] | None:
    """`cards` are those of the file, in order."""
    try:
        old, new = (decode(data, path).text.split("\n") for data in (before, after))
        first = _alike(old, new)
        unchanged = _alike(old[first:][::-1], new[first:][::-1])
        starts = [(card.location.line or 1) - 1 for card in cards]
        index = bisect_right(starts, first - (first == len(old) - unchanged)) - 1
        end = starts[index + 1] if index + 1 < len(starts) else len(old)
        if index < 0 or len(old) - unchanged > end:
            return None
        own = new[starts[index] : end + len(new) - len(old)]
        is_yaml, findings = path.suffix.lower() in (".yaml", ".yml"), Findings()
        text = "\n".join(own if is_yaml else [*old[: starts[0]], *own])
        found = items((parse_yaml if is_yaml else parse_csv)(text, path, findings))
    except Problem:
        return None
    if len(found) != 1 or not isinstance(fields := found[0].value, dict) or "combine" in fields:
        return None
    if is_yaml and not own[0].lstrip().startswith("- "):
        return None
    place = cards[index].location
    return cards[index], {
        field_key(name): replace(node, location=place) for name, node in fields.items()
    }


def _alike(old: list[str], new: list[str]) -> int:
    """How many lines the two start with in common."""
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))
