"""The game as last read from disk, with what the page needs to know of each card."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from cardgen._core.findings import Finding, Findings, Problem
from cardgen._core.geometry import Rect
from cardgen._core.progress import Progress, unwatched
from cardgen._core.source import Location, Node
from cardgen._core.units import MM, STANDARD_BLEED
from cardgen._core.values import field_key, show
from cardgen._data.mixed import mixed_groups
from cardgen._data.one_card import OneCardReader
from cardgen._data.section import entries
from cardgen._edit.card_edits import FORMATS, why_locked
from cardgen._edit.source_text import version_of
from cardgen._faces.cache import FaceCache
from cardgen._faces.faces import CardFaces
from cardgen._files.textfile import read_bytes
from cardgen._layout.frame import Frame, TextBlock
from cardgen._model.game import Card, Deck, Game
from cardgen._paint.fingerprints import Fingerprints
from cardgen._preflight.layers import Stacker
from cardgen._validation.pipeline import inspect

Json = dict[str, Any]

_NAMES: WeakKeyDictionary[Frame, str] = WeakKeyDictionary()
"""A frame from the face cache keeps its fingerprint from one snapshot to the next."""
_place = lru_cache(20_000)(Location.__str__)  # It asks the disk where we are.


def key_of(card: Card) -> str:
    return f"{card.deck}/{card.id}"


class Snapshot:
    """Made by the same steps as a build, so it cannot differ from what a build would print."""

    def __init__(self, game: Game, cache: FaceCache, progress: Progress = unwatched) -> None:
        self.game = game
        self._versions: dict[Path, str] = {}
        for path in {card.location.file for card in game.cards}:
            with suppress(Problem):
                if path.suffix.lower() in FORMATS:
                    self._versions[path] = version_of(read_bytes(path))
        self.report = inspect(game, progress=progress, cache=cache)
        self.frames: dict[str, Frame] = {}
        self.cards = {key_of(card): card for card in game.cards}
        self._fingerprints, self._card_reader = Fingerprints(), OneCardReader(game)
        self._places = Counter(
            (card.deck, card.location)
            for deck in game.decks.values()
            for card in (*deck, *deck.left_out)
        )
        on_cards = defaultdict(list)
        for finding in self.report.findings:
            for deck, card in ((finding.deck, finding.card), *finding.shared_with):
                on_cards[f"{deck}/{card}"].append(finding)
        self.entries = {
            key_of(card): self._entry(parts, on_cards[key_of(card)])
            for card, parts in self.report.laid_out.by_card.items()
        }

    @property
    def is_whole(self) -> bool:
        # A translation that cannot be read leaves every deck complete, but in the wrong language.
        is_unread = any(finding.code == "yaml-syntax" for finding in self.game.findings)
        return self.game.complete and not is_unread

    def draft(self, card: Card, nodes: dict[str, Node]) -> Json:
        """The entry that `card` would have with these values. Checks across cards are left out."""
        game, findings = self.game, Findings()
        edited = self._card_reader.card(card, nodes, findings)
        laid_out = self.report.laid_out.pipeline.one_card(edited)
        findings.extend([*laid_out.findings, *laid_out.preflight])
        own = (f for f in findings if f.card == card.id and not game.silences.hide(f))
        return self._entry(laid_out.faces, list(own))

    def _entry(self, parts: list[CardFaces], findings: list[Finding]) -> Json:
        faces, *further = parts
        card, deck = faces.card, self.game.decks[faces.card.deck]
        is_generated = (
            self._places[card.deck, card.location] > 1 and card.location.file.suffix != ""
        )
        return {
            "key": key_of(card),
            "deck": card.deck,
            "id": card.id,
            "title": show(card[deck.roles["title"]]) or card.id
            if "title" in deck.roles
            else card.id,
            "copies": card.copies,
            **self._pictures(faces),
            "further": list(map(self._pictures, further)),
            "failed": faces.failed,
            "place": _place(card.location),
            "version": self._versions.get(card.location.file),
            "locked": why_locked(self.game, card, is_generated),
            "values": dict(_typed_values(deck, card)),
            "findings": [
                finding_json(finding) | _all_boxes(finding, parts) for finding in findings
            ],
        }

    def _pictures(self, faces: CardFaces) -> Json:
        back = faces.back and self._picture(faces.back)
        return {"front": self._picture(faces.front), "back": back}

    def _picture(self, frame: Frame) -> str:
        if (name := _NAMES.get(frame)) is None:
            name = _NAMES[frame] = self._fingerprints.fingerprint(frame)
        self.frames.setdefault(name, frame)
        return name

    def decks_json(self) -> list[Json]:
        groups = [[str(node.value) for node in group] for group in mixed_groups(self.game)]
        return [
            _deck_json(deck) | {"mixedWith": next((g for g in groups if name in g), [name])}
            for name, deck in self.game.decks.items()
        ]


def finding_json(finding: Finding) -> Json:
    return finding.as_json() | {"place": str(finding.location or "")}


def _deck_json(deck: Deck) -> Json:
    computed = {field_key(name) for name in entries(deck.settings.get("computed"), "", Findings())}
    choices = {key: spec.choices for key, spec in deck.specs.items() if spec.type == "choice"}
    fields = [
        {"key": key, "label": label, "computed": key in computed, "choices": choices.get(key)}
        for key, label in deck.labels.items()
    ]
    leading = [deck.roles.get("title"), *deck.text_fields]
    fields.sort(key=lambda field: field["key"] not in leading)
    takes_copies = deck.copies_field is None and "copies" not in deck.settings
    fields += [
        {"key": "copies", "label": "copies", "computed": False, "choices": None}
    ] * takes_copies
    lengths = {
        "width": deck.format.size.width,
        "height": deck.format.size.height,
        "safe": deck.format.safe,
    }
    return {
        "name": deck.name,
        "fields": fields,
        "copiesField": deck.copies_field or "copies",
        "kind": deck.format.kind,
        "shape": deck.format.shape,
        **{name: points / MM for name, points in (lengths | {"bleed": STANDARD_BLEED}).items()},
    }


STEP = "\x1f"
"""Joins a field's key to the steps into its lists and mappings; a key may hold dots."""


def _typed_values(deck: Deck, card: Card) -> Iterator[tuple[str, str]]:
    for key in deck.labels:
        node = card.nodes.get(key)
        yield from _leaves(node, key) if node else [(key, show(card[key]))]


def _leaves(node: Node, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(node.value, str):
        yield path, node.value
        return
    children = node.value.items() if isinstance(node.value, dict) else enumerate(node.value, 1)
    for step, child in children:
        yield from _leaves(child, f"{path}{STEP}{step}")


def with_values(card: Card, values: dict[tuple[str, ...], str]) -> dict[str, Node]:
    nodes = dict(card.nodes)
    for (key, *steps), text in values.items():
        nodes[key] = _with_leaf(nodes.get(key) or Node("", card.location), steps, text)
    return nodes


def _with_leaf(node: Node, steps: list[str], text: str) -> Node:
    if not steps or isinstance(node.value, str):
        return Node(text, node.location, node.quoted and bool(text))
    if isinstance(node.value, dict):
        changed = {
            k: _with_leaf(v, steps[1:], text) if k == steps[0] else v for k, v in node.value.items()
        }
        return Node(changed, node.location)
    items = enumerate(node.value, 1)
    return Node(
        [_with_leaf(v, steps[1:], text) if str(n) == steps[0] else v for n, v in items],
        node.location,
    )


def _all_boxes(finding: Finding, parts: list[CardFaces]) -> Json:
    first, *further = (_boxes(finding, faces) for faces in parts)
    return {"boxes": first, "furtherBoxes": further}


def _boxes(finding: Finding, faces: CardFaces) -> Json:
    """Where the fault is on each side, in mm."""
    sides: Json = {}
    for name, frame in (("front", faces.front), ("back", faces.back)):
        boxes: list[Rect] = list(frame.overflows) if frame and finding.code == "overflow" else []
        for layer in Stacker().layers(frame.items) if frame and not boxes else ():
            is_about_text = "text" in finding.code or "safe" in finding.code
            is_it = getattr(layer.item, "origin", None) == (finding.element or finding.location)
            if is_it and (isinstance(layer.item, TextBlock) or not is_about_text):
                boxes.append(layer.bounds.grown(0.6 * MM))
        on_card = [box.overlap(faces.front.trim) for box in boxes]
        sides[name] = [[round(n / MM, 2) for n in box] for box in dict.fromkeys(on_card)]
    return sides
