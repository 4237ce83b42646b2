"""One card drawn with values or layouts that need not have been saved."""

import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import Finding, Findings
from cardgen._core.source import Node
from cardgen._core.values import as_node, field_key
from cardgen._data.one_card import OneCardReader
from cardgen._faces.drafts import DraftPipeline
from cardgen._faces.faces import CardFaces
from cardgen._model.game import Card, Game
from cardgen._studio.messages import Value
from cardgen._studio.reading.reading import Reading

DraftValues = Mapping[tuple[str, ...], Value]
"""By the path of each: a field's key, and any keys or item numbers inside it."""


class Draft(NamedTuple):
    card: Card
    parts: list[CardFaces]
    findings: list[Finding]
    """Its own. Checks across cards are left out."""
    pipeline: DraftPipeline
    """For `box_tree`, and only while the draft is held."""


class Drafter:
    """Keeps a pipeline warm while only cards and layouts change."""

    def __init__(self, game: Game, tightest: Collection[tuple[str, str]] = ()) -> None:
        self._game, self.tightest, self._lock = game, tightest, threading.Lock()
        self._pipeline: DraftPipeline | None = None
        self._reader: tuple[Reading, OneCardReader] | None = None

    @contextmanager
    def draft(
        self,
        reading: Reading,
        key: str,
        values: DraftValues,
        layouts: Mapping[Path, str],
        is_hurried: bool = False,
    ) -> Iterator[Draft]:
        """One that `is_hurried` lacks the findings about how it looks."""
        reading.card(key)
        with self._lock:
            findings = Findings()
            card = self._card(reading, key, values, findings) if values else reading.shown[key]
            if card.deck not in self._game.decks:
                self._game, self._pipeline = reading.game, None
            pipeline = self._pipeline = self._pipeline or DraftPipeline(self._game, self.tightest)
            pipeline.use_layouts(layouts)
            pipeline.maker.is_hurried = is_hurried
            laid_out = pipeline.one_card(card)
            findings.extend([*laid_out.findings, *laid_out.preflight])
            if any(finding.code == "over-limit" for finding in findings):
                self._pipeline = None  # It would not run that layout for any card again.
            heard = [finding for finding in findings if not reading.game.silences.hide(finding)]
            yield Draft(card, laid_out.faces, heard, pipeline)

    def warm_up(self, reading: Reading) -> None:
        """Runs each deck's layout once."""
        for key in {card.deck: key for key, card in reading.cards.items()}.values():
            with self.draft(reading, key, {}, {}):
                pass

    def _card(self, reading: Reading, key: str, values: DraftValues, findings: Findings) -> Card:
        if not self._reader or self._reader[0] is not reading:
            self._reader = reading, OneCardReader(reading.source)
        source, shown = reading.cards[key], reading.shown[key]
        nodes = dict(source.nodes)
        for (name, *steps), value in values.items():
            old = nodes.get(field_key(name)) or Node("", source.location)
            nodes[field_key(name)] = _with_value(old, steps, value)
        card = self._reader[1].card(source, nodes, findings)
        translated = {k: v for k, v in shown.fields.items() if v != source.fields.get(k)}
        card.found_art = source.found_art
        return replace(card, fields=card.fields | translated, name_keys=source.name_keys)


def _with_value(node: Node, steps: Sequence[str], value: Value) -> Node:
    if not steps:
        if isinstance(value, str):
            return Node(value, node.location, node.quoted and bool(value))
        return as_node(value, node.location)
    step, *rest = steps
    blank = Node("", node.location)
    if isinstance(node.value, list):
        items = enumerate([*node.value, *[blank] * (step == str(len(node.value) + 1))], 1)
        changed = [_with_value(v, rest, value) if str(n) == step else v for n, v in items]
        return Node(changed, node.location)
    parts = node.value if isinstance(node.value, dict) else {}
    key = next((key for key in parts if field_key(key) == field_key(step)), step)
    return Node(parts | {key: _with_value(parts.get(key, blank), rest, value)}, node.location)
