"""A table's cards as a tidy file of their own, which the studio can edit."""

import csv
import io
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._data.csv_file import kept_as_text, parse_csv
from cardgen._data.section import items


def moved_cards(
    cards: Sequence[Mapping[str, Node]], rich: Collection[str] = ()
) -> tuple[str, bytes]:
    """The file's ending and its content. The columns in `rich` keep their bold and italic words.

    It is a CSV file, unless that would be read as other cards, as when its headings look like one.
    """
    headings = list(dict.fromkeys(heading for card in cards for heading in card))
    rows = [{name: _typed(card.get(name), name in rich) for name in headings} for card in cards]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows(map(kept_as_text, cells) for cells in (headings, *map(dict.values, rows)))
    with suppress(Problem):
        read = items(parse_csv(text.getvalue(), Path("cards.csv"), Findings(), ()))
        if [_values(node) for node in read] == rows:
            return ".csv", text.getvalue().encode("utf-8-sig")  # The mark tells Excel.
    return ".yaml", yaml.dump(rows, Dumper=_AsTyped, sort_keys=False, allow_unicode=True).encode()


class _AsTyped(yaml.SafeDumper):
    """Numbers get no quotes, which would make them text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


def _typed(node: Node | None, is_rich: bool) -> str:
    return ((is_rich and node.markup) or str(node.value)) if node else ""


def _values(card: Node) -> dict[str, object]:
    return {k: cell.value for k, cell in card.value.items()} if isinstance(card.value, dict) else {}
