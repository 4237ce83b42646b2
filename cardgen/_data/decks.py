"""From a deck's entry in game.yaml to its cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.urgency import give_way
from cardgen._core.values import (
    Int,
    Text,
    as_node,
    evident,
    field_key,
    is_filled,
    show,
)
from cardgen._core.wording import Worded, excerpt, nearest, suggest
from cardgen._data.columns import share_siblings, yes_no_fields
from cardgen._data.deck_hints import are_counts, as_copies
from cardgen._data.deck_settings import read_card_format, read_face_choice
from cardgen._data.field_specs import read_field_specs
from cardgen._data.field_values import FieldReader
from cardgen._data.headings import COPIES_FIELDS, SURELY_COPIES
from cardgen._data.identity import base_id, merge_and_name, name_keys_of
from cardgen._data.image_folder import BACK_FIELD, FACE_FIELD
from cardgen._data.rows import Row, RowReader
from cardgen._data.section import Section, expression_at, scalar
from cardgen._files.folders import Folders
from cardgen._model.game import NAME_KEYS, Card, CardFormat, Deck, FaceChoice

if TYPE_CHECKING:
    from cardgen._sandbox.expressions import Expression

DECK_KEYS = (
    *("cards", "layout", "back", "card", "fields", "id", "copies"),
    *("where", "computed", "defaults", "replace", "silence", "hide", "roles", "lenient"),
    *("expansion", "translate"),
)
_FEW_CARDS = 3


class DeckLoader:
    """Loads in two steps, because `where` and `computed` may look at the other decks."""

    def __init__(
        self,
        name: str,
        node: Node,
        card_format: CardFormat,
        folders: Folders,
        findings: Findings,
        cell_colors: bool = False,
    ) -> None:
        self._cell_colors = cell_colors
        self.folders = folders
        self.findings = findings
        self.section = section = Section(node, f"the deck '{name}'", DECK_KEYS, findings)
        self.deck = Deck(
            name,
            node.heading,
            format=read_card_format(section.get("card"), card_format, findings),
            specs=read_field_specs(section.get("fields"), findings),
            layout=read_face_choice(section.get("layout"), "layout", findings),
            back=read_face_choice(section.get("back"), "back", findings),
            replacements=self._replacements(),
            settings=section.nodes,
            guesses=findings.guesses,
        )
        self.defaults = section.entries("defaults")
        self.computed = section.entries("computed")
        self.computed_keys = set(map(field_key, self.computed))
        # Held back until `where` has spoken: a row that it drops may be as wrong as it likes.
        self.problems: dict[Card, list[Problem]] = {}
        self.id_fields: list[str] = []
        self.name_keys: tuple[str, ...] = NAME_KEYS

    def read_cards(self) -> Deck:
        deck, reader = self.deck, RowReader(self.folders, self.findings, self._cell_colors)
        source = self.section.require("cards", "cards.yaml")
        rows = reader.read(source) if source else []
        deck.complete = reader.complete and source is not None
        deck.labels.update(reader.labels)
        if reader.has_faces:
            self._use_finished_faces()
        deck.lenient = self.section.flag("lenient", deck.layout is None)
        self._report_absent_fields(rows)
        self._report_stray_defaults()
        declared = (spec.name for spec in deck.specs.values())
        for name in (*declared, *self._default_names(), *self.computed):
            deck.labels.setdefault(field_key(name), name)
        self._choose_fields(rows)
        self._fill_in(rows)
        yes_no = yes_no_fields(rows)
        deck.cards = [self._card(row, yes_no) for row in rows]
        share_siblings(deck.cards)
        return deck

    def report_to(self, findings: Findings) -> None:
        """For a deck that was read on trial: what it turned up, and will, goes to `findings`."""
        findings.extend(self.findings)
        self.findings = self.section.findings = findings.about(self.deck.name)

    def finish(self, scope: Mapping[str, Any]) -> None:
        deck, where = self.deck, self.section.expression("where")
        selects_first = where and not self.computed_keys.intersection(where.card_fields)
        if where and selects_first:
            self._select(where, scope)
        self._compute_all(scope)
        if where and not selects_first:
            self._select(where, scope)
        rows = deck.cards
        for card in rows:
            card.copies = self._copies(card, self.problems.setdefault(card, []))
        cards = merge_and_name(rows, self.id_fields, deck.copies_field, self.findings)
        for card in rows:
            for problem in self.problems[card] if card.copies or not deck.complete else ():
                self.findings.report(problem, card.location, card)
        deck.set_cards([card for card in cards if card.copies])
        deck.left_out = [card for card in cards if not card.copies]
        for number, card in enumerate(deck.cards, 1):
            card.number = number
        if deck.complete and not rows and not where:
            message = f"the deck '{deck.name}' has no cards"
            self.findings.add("empty-deck", message, deck.location, "Add some.")

    def read_alone(
        self, row: Row, yes_no: set[str], scope: Mapping[str, Any], findings: Findings
    ) -> Card:
        """For a loader that is kept for this: it holds one card at a time."""
        self.problems.clear()
        self._fill_in([row])
        card = self._card(row, yes_no)
        self.deck.set_cards([card])
        self._compute_all(scope)
        card.copies = self._copies(card, self.problems.setdefault(card, []))
        for problem in self.problems[card]:
            findings.report(problem, card.location, card)
        return card

    def _report_absent_fields(self, rows: list[Row]) -> None:
        """A renamed column is one fault, and not one for each card."""
        deck, supplied = self.deck, {*map(field_key, self.defaults), *self.computed_keys}
        for key, spec in deck.specs.items() if len(rows) > _FEW_CARDS else ():
            if spec.required and not spec.default and key not in (*deck.labels, *supplied):
                message = f"no card of '{deck.name}' has the field '{spec.name}'"
                hint = suggest(
                    spec.name, deck.labels.values(), "Add it to them, or remove it here."
                )
                self.findings.add("missing-value", message, spec.location, hint)
                deck.specs = {**deck.specs, key: replace(spec, required=False)}

    def _report_stray_defaults(self) -> None:
        """A default may make a field of its own, but hardly one so like another."""
        known = {**self.deck.labels, **{key: spec.name for key, spec in self.deck.specs.items()}}
        for name, node in self.defaults.items():
            key = field_key(name)
            if key in (*known, *self.computed_keys, *COPIES_FIELDS) or key[-1:].isdigit():
                continue
            others = [
                other for other in (*known, "copies") if other not in map(field_key, self.defaults)
            ]
            if meant := nearest(key, others):
                meant = known.get(meant, meant)
                message = f"no card has the field {excerpt(name)}, which is nearly '{meant}'"
                hint = f"Did you mean '{meant}'? If it is a field of its own, list it under fields."
                self.findings.add("rare-key", message, node.heading, hint)

    def _default_names(self) -> list[str]:
        """A default for `copies` is no field of its own if the cards say `count` or the like."""
        own = next((key for key in COPIES_FIELDS if key in self.deck.labels), None)
        outranking = COPIES_FIELDS[: COPIES_FIELDS.index(own)] if own else ()
        if "copies" in self.section:
            outranking = ()
        return [name for name in self.defaults if field_key(name) not in outranking]

    def _fill_in(self, rows: list[Row]) -> None:
        deck = self.deck
        for name, default in self.defaults.items():
            key = field_key(name)
            if key in COPIES_FIELDS and key not in deck.labels:
                key = deck.copies_field or key
            for row in rows:
                if (node := row.nodes.get(key)) is None or node.is_empty:
                    row.nodes[key] = default

    def _compute_all(self, scope: Mapping[str, Any]) -> None:
        for name, node in self.computed.items():
            with self.findings.catching(node.location):
                self._compute(name, expression_at(scalar(node, f"'{name}'"), node.location), scope)

    def _use_finished_faces(self) -> None:
        deck = self.deck
        deck.layout = deck.layout or FaceChoice(deck.location, by_field=FACE_FIELD)
        if BACK_FIELD in deck.labels:
            deck.back = deck.back or FaceChoice(deck.location, by_field=BACK_FIELD)

    def _replacements(self) -> dict[str, str]:
        found = {}
        for old, node in self.section.entries("replace").items():
            with self.findings.catching(node.location):
                found[old] = scalar(node, "a replacement")
        return {old: new for old, new in found.items() if old}

    def _choose_fields(self, rows: list[Row]) -> None:
        deck, named = self.deck, self.section.text("copies")
        self.name_keys = name_keys_of(deck.labels, self.section.get("roles"))
        if named is None:
            deck.copies_field = next((key for key in COPIES_FIELDS if key in deck.labels), None)
        if not rows:
            return
        if deck.copies_field is None and not deck.location.line:
            self._guess_copies(rows)
        if named and named != "none":
            with self.findings.catching(self.section.nodes["copies"].location):
                deck.copies_field = deck.key(named)
        for name in self.section.texts("id"):
            with self.findings.catching(self.section.nodes["id"].location):
                self.id_fields.append(deck.key(name))

    def _guess_copies(self, rows: list[Row]) -> None:
        """For a bare file, which has no settings to name the column in."""
        deck = self.deck
        for key in (key for key in SURELY_COPIES if key in deck.labels):
            nodes = (row.nodes[key] for row in rows if key in row.nodes)
            if are_counts([show(node.value) for node in nodes if not node.is_empty]):
                deck.copies_field = key
                deck.guesses.append(
                    f"Took {excerpt(deck.labels[key])} for the number of copies. "
                    "If it is something else, rename it."
                )
                return

    def _card(self, row: Row, yes_no: set[str]) -> Card:
        give_way()
        deck, specs = self.deck, self.deck.specs
        fields = {key: evident(node, key in yes_no) for key, node in row.nodes.items()}
        card = Card(deck.name, "", 1, fields, row.location, row.nodes, deck.labels)
        card.name_keys = self.name_keys
        if specs:
            reader = FieldReader(self.folders)
            for key in [key for key in specs if key not in self.computed_keys]:
                node = row.nodes.get(key) or Node("", row.location)
                if key == deck.copies_field and node.is_empty and not specs[key].default:
                    continue
                fields[key] = reader.read(node, specs[key])
            self.problems[card] = reader.problems
        card.id = base_id(card, self.id_fields, deck.copies_field)
        card.copies = self._copies(card, [])
        return card

    def _copies(self, card: Card, problems: list[Problem]) -> int:
        key = self.deck.copies_field
        if key is None or not is_filled(card.fields.get(key)):
            return 1
        value, typed = card.fields[key], show(card.fields[key])
        copies = value if isinstance(value, float | Int) else as_copies(typed)
        if copies is None or copies < 0 or copies % 1 != 0:
            message = f"{excerpt(typed)} is not a number of copies"
            # A bare data file has no settings to give.
            has_settings = self.deck.layout or "copies" in self.section
            way = "give the deck copies: none" if has_settings else "rename it"
            hint = "Write 0, 1, 2…" + Worded(f" If '{key}' means something else, {way}.")
            problems.append(Problem("bad-copies", message, hint, card.location_of(key)))
        elif copies > limits.COPIES:
            place = card.location_of(key)
            problems.append(limits.over_limit("copies", limits.COPIES, "Print fewer.", place))
        else:
            return int(copies)
        return 1

    def _select(self, where: Expression, scope: Mapping[str, Any]) -> None:
        verdicts = dict(self._evaluate(where, scope, as_test=True))
        self.deck.set_cards([card for card in self.deck if verdicts.get(card, True)])
        # A deck that a param switches off is meant to be empty.
        if verdicts and not self.deck.cards and where.names == {"card"}:
            message = f"no card of '{self.deck.name}' matches {excerpt(where.source, 60)}"
            hint = "Compare it with the cards' values: capitals and spelling count."
            self.findings.add("empty-deck", message, where.location, hint)

    def _compute(self, name: str, expression: Expression, scope: Mapping[str, Any]) -> None:
        key = field_key(name)
        for card, value in list(self._evaluate(expression, scope)):
            if isinstance(value, str) or value is None:
                value = Text(value or "")
            card.fields[key] = value
            if spec := self.deck.specs.get(key):
                reader = FieldReader(self.folders)
                card.fields[key] = reader.read(as_node(value, card.location), spec)
                self.problems.setdefault(card, []).extend(reader.problems)
        self.deck.set_cards(self.deck.cards)

    def _evaluate(
        self, test: Expression, scope: Mapping[str, Any], as_test: bool = False
    ) -> Iterator[tuple[Card, Any]]:
        for card in self.deck:
            try:
                yield card, (test.holds if as_test else test)(scope, card=card)
            except Problem as problem:
                if problem.code != "not-a-number":
                    self.findings.report(problem)
                    self.deck.complete = False
                    return
                problem.message += f", in {excerpt(test.source, 60)}"
                problem.location = card.source_of(problem.culprit, test.card_fields)
                self.problems.setdefault(card, []).append(problem)
        test.report(self.findings)
