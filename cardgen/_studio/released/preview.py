"""The released preview's state, drafts and edits."""

import secrets
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from cardgen._analysis.makeup import grouped, heading_of, summary, telling_fields
from cardgen._core.findings import Finding, has_errors
from cardgen._core.source import typed_value
from cardgen._core.values import show
from cardgen._edit.history import content_of
from cardgen._edit.source_text import version_of
from cardgen._faces.faces import CardFaces
from cardgen._model.game import Card
from cardgen._studio.changes.cards import AddCards, DuplicateCard, RemoveCard, SetValue
from cardgen._studio.editing import Change, ChangedOnDisk, Refusal
from cardgen._studio.live.finding_states import boxes_of, shown_place
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import DeckState, FaceState
from cardgen._studio.messages import Value, checked_value
from cardgen._studio.reading.reading import Reading, value_at

Json = dict[str, Any]
STEP = "\x1f"
"""Joins a field's key to the steps into its lists and mappings; a key may hold dots."""


class ReleasedPreview:
    """Here a card's key is its deck and its id."""

    def __init__(self, game: OpenGame) -> None:
        self.game = game

    @property
    def has_errors(self) -> bool:
        self.game.checked()
        return has_errors(self.game.checker.findings)

    def state(self, after: int = 0, patience: float = 20) -> Json:
        """Waits for a revision other than `after`. If none comes, gives only the revision."""
        game = self.game
        with game.board.change:
            if not game.board.change.wait_for(
                lambda: game.state.files_revision != after or game.closed.is_set(), patience
            ):
                return {"revision": after}
            snapshot, state, findings = game.checked(), game.state, game.checker.findings
        reading, on_cards = snapshot.reading, defaultdict(list)
        for finding in snapshot.report.findings:
            for name in ((finding.deck, finding.card), *finding.shared_with):
                on_cards[name].append(finding)
        parts, versions = snapshot.report.laid_out.by_card, _versions(reading)
        cards = [
            _entry(reading, key, parts[card], state.faces[key], on_cards[card.deck, card.id])
            | {"version": versions.get(card.location.file)}
            for key, card in reading.shown.items()
            if card in parts
        ]
        return {
            "revision": state.files_revision,
            "title": state.summary.title,
            "paper": state.summary.paper,
            "decks": [*map(_deck_json, state.decks)],
            "cards": cards,
            "findings": [*map(_finding_json, findings)],
            "stale": state.summary.broken or any(card["failed"] for card in cards),
            "undo": state.history.undo,
        }

    def draft(self, name: str, values: dict[str, str]) -> Json:
        reading, key = self.game.reading, self._key(name)
        with self.game.draft(key, _by_path(values)) as draft:
            face = self.game.images.face(draft.parts)
            version = _versions(reading).get(draft.card.location.file)
            return _entry(reading, key, draft.parts, face, draft.findings) | {"version": version}

    def edit(self, action: str, name: str, version: str, values: dict[str, str]) -> str | None:
        """Changes the card's file, and returns the key of the card to show next."""
        card = self.game.reading.card(key := self._key(name))
        if reason := _lock_of(self.game.reading, card):
            raise Refusal(reason)
        if version != version_of(content_of(card.location.file) or b""):
            raise ChangedOnDisk(card.location.file)
        sets = [SetValue(key, [*p], value_at(card, p), v) for p, v in _by_path(values).items()]
        edits: dict[str, tuple[str, list[Change]]] = {
            "save": (f"the change to {card.id}", [*sets]),
            "remove": (f"removing {card.id}", [RemoveCard(key)]),
            "duplicate": (f"copying {card.id}", [DuplicateCard(key)]),
            "add": ("adding a card", [AddCards(card.deck, key)]),
        }
        added = self.game.edit(secrets.token_hex(), *edits[action]).added
        shown = self.game.reading.cards.get(added[0] if added else key)
        return f"{shown.deck}/{shown.id}" if shown and shown.copies else None

    def undo(self) -> None:
        self.game.undo(secrets.token_hex())

    def charts(self) -> Json:
        game, charts = self.game.reading.game, []
        for deck in game.decks.values():
            for path in telling_fields(deck, game.languages):
                groups = grouped(deck, [path])
                numbers = summary(groups)
                bars = [[show(group.values[0]), group.copies] for group in groups]
                field, mean = heading_of(deck.labels, path), numbers and numbers.mean
                charts.append({"deck": deck.name, "field": field, "bars": bars, "mean": mean})
        return {"charts": charts}

    def _key(self, name: str) -> str:
        for key, card in self.game.reading.cards.items():
            if f"{card.deck}/{card.id}" == name:
                return key
        raise Refusal("That card is no longer in the game.")


def _lock_of(reading: Reading, card: Card) -> str | None:
    """Here rows that are the same show as one card, which must not be edited by half."""
    if card.repeats:
        return f"This card is written again at {card.repeats[0]}. Make the two into one first."
    return reading.locks.of_card(card)


def _versions(reading: Reading) -> dict[object, str]:
    return {path: version_of(data or b"") for path, data in reading.contents.items()}


def _by_path(values: dict[str, str]) -> dict[tuple[str, ...], str]:
    return {tuple(path.split(STEP)): checked_value(text) for path, text in values.items()}


def _entry(
    reading: Reading, key: str, parts: list[CardFaces], face: FaceState, findings: list[Finding]
) -> Json:
    card, values = parts[0].card, dict[str, str]()
    deck = reading.game.decks[card.deck]
    for field in deck.labels:
        node = card.nodes.get(field)
        values.update(_leaves(typed_value(node) if node else show(card[field]), field))
    return {
        "key": f"{card.deck}/{card.id}",
        "deck": card.deck,
        "id": card.id,
        "title": ("title" in deck.roles and show(card[deck.roles["title"]])) or card.id,
        "copies": card.copies,
        **msgspec.to_builtins(face),
        "place": shown_place(card.location),
        "locked": _lock_of(reading, reading.cards[key]),
        "values": values,
        "findings": [_finding_json(finding) | _boxes(finding, parts) for finding in findings],
    }


def _leaves(value: Value, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
        return
    for step, child in value.items() if isinstance(value, dict) else enumerate(value, 1):
        yield from _leaves(child, f"{path}{STEP}{step}")


def _finding_json(finding: Finding) -> Json:
    return finding.as_json() | {"place": str(finding.location or "")}


def _boxes(finding: Finding, parts: list[CardFaces]) -> Json:
    first, *further = (
        {"front": boxes_of(finding, part.front), "back": boxes_of(finding, part.back)}
        for part in parts
    )
    return {"boxes": first, "furtherBoxes": further}


def _deck_json(deck: DeckState) -> Json:
    fields = [
        {
            "key": f.key,
            "label": f.label,
            "computed": bool(f.locked),
            "choices": f.choices if f.type == "choice" else None,
        }
        for f in sorted(deck.fields, key=lambda field: field.role not in ("title", "text"))
    ]
    own = msgspec.to_builtins(deck).items()
    return {k: v for k, v in own if k not in ("elsewhere", "translations")} | {"fields": fields}
