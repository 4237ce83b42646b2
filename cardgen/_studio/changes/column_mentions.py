"""A column, wherever a game has it or names it."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.values import field_key
from cardgen._core.wording import in_words
from cardgen._data.languages import columns_for
from cardgen._data.section import items
from cardgen._data.shapes import card_nodes, combination
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.names_in_code import LAYOUT_CODE, RULEBOOK_CODE, FieldNames, lines_where, within
from cardgen._edit.source_text import SourceText
from cardgen._edit.tree_batches import TreeBatch
from cardgen._edit.tree_edits import Steps
from cardgen._model.game import Deck, with_left_out
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.editing import Editing, Refusal
from cardgen._studio.reading.deck_files import (
    CardSource,
    every_layout,
    labels_of,
    layouts_of,
    rulebooks_of,
    sources_of,
)

_HANDING_ON = re.compile(r"(?:[(,=]\s*)card\s*(?:[,)]|-?%\})")


class ColumnMentions(Mentions):
    def __init__(self, editing: Editing, deck: str, key: str, name: str, by_layouts: bool) -> None:
        """`by_layouts` takes in the decks that share a layout which names the column."""
        super().__init__(editing)
        own = self.deck(deck)
        if key not in (labels := labels_of(self.game, own)):
            raise Refusal("That column is not in the deck's file.")
        self.key, self.label = key, labels[key]
        self.decks = self._bound_to(own, FieldNames([deck], {key: "\0"}) if by_layouts else None)
        names = {key: name}
        for each, code in ((each, code) for each in self.decks for code in self.game.languages):
            if column := columns_for(each, code).get(key):
                names[column] = name + each.labels[column][len(each.labels[key]) :]
        self.names = FieldNames([each.name for each in self.decks], names)
        if others := [each.name for each in self.decks[1:]]:
            what = "a file of cards or a design" if by_layouts else "a file of cards"
            self.told.notes.append(
                f"The same is done in {in_words(others)}, as the decks share {what}."
            )

    def _bound_to(self, deck: Deck, probe: FieldNames | None) -> list[Deck]:
        def ties(each: Deck) -> set[object]:
            files = {(s.path, s.part) for s in sources_of(self.game, each) if s.kind != "inline"}
            texts = {p: self.editing.text(p).text for p in layouts_of(self.game, each) if probe}
            return files | {p for p, t in texts.items() if probe and probe.code(t, True) != t}

        rest = {d: ties(d) for d in self.game.decks.values() if self.key in d.labels or d is deck}
        bound, tied = [deck], rest.pop(deck)
        while other := next(([d] for d, own in rest.items() if own & tied), None):
            bound += other
            tied |= rest.pop(other[0])
        return bound

    def change_cards(self, is_removal: bool) -> None:
        """This comes first, while the cards in game.yaml are where they were read."""
        sources = [(deck, source) for deck in self.decks for source in sources_of(self.game, deck)]
        for path in dict.fromkeys(source.path for _, source in sources):
            own = [(deck, source) for deck, source in sources if source.path == path]
            deck, first = own[0]
            if first.kind == "table":
                table, names = CsvCards(self.editing.text(path), deck.labels), self.names.names
                new = table.without_columns(names) if is_removal else table.with_names(names)
                self.editing.write(path, new)
            elif first.kind in ("tree", "inline"):
                parts = [source for _, source in own]
                self.change_tree(path, partial(self._in_cards, parts, is_removal))
            elif any(self.key in card.nodes for card in with_left_out(deck)):
                where = "a Google Sheet" if first.kind == "sheet" else path.name
                raise Refusal(f"The cards of {deck.name} are in {where}. Change the column there.")
            if not is_removal and first.kind in ("table", "tree"):
                self.write_lines(path, self.names.card_text(self.editing.text(path).text))

    def _in_cards(self, sources: list[CardSource], is_removal: bool, tree: TreeBatch) -> SourceText:
        cards = (
            card
            for each in sources
            for card in (
                [each.entry]
                if each.kind == "inline"
                else card_nodes(tree.root, each.part, Findings())
            )
        )
        places = set()
        for key, node in (entry for card in cards for entry in _entries(card)):
            if field_key(key) in self.names.names:
                if node.key_location is None:
                    raise Refusal(
                        f"These cards stand under their {key}s, so that column must stay."
                    )
                places.add(node.key_location[1:3])
        found: list[Steps] = []

        def renamed(steps: Steps, key: str) -> str:
            node = tree.node_at(steps) if field_key(key) in self.names.names else None
            if node is None or node.heading[1:3] not in places:
                return key
            found.append(steps)
            return key if is_removal else self.names.heading(key)

        source = tree.reworded(renamed)
        return tree.without_all(found) if is_removal else source

    def setting_key(self, steps: Steps, key: str) -> str:
        match steps:
            case ["decks", deck, "fields" | "computed" | "defaults", _] if deck in self.names.decks:
                return self.names.heading(key)
            case ["rules", rule, "by", _] if self._is_about_ours(rule):
                return self.names.path(key)
        return key

    def setting_text(self, steps: Steps, text: str) -> str:
        names = self.names
        match steps:
            case ["decks", deck, "where" | "computed", *_]:
                return names.code(text, deck in names.decks)
            case ["decks", deck, *_] if deck not in names.decks:
                return text
            case ["decks", _, "id" | "copies" | "hide" | "roles" | "translate", *_]:
                return names.path(text)
            case ["decks", _, "layout" | "back" | "expansion", "field" | "card"]:
                return names.path(text)
            case ["decks", *_]:
                return names.card_text(text)
            case ["rules", rule, "by"] | ["rules", rule, "by", int()] if self._is_about_ours(rule):
                return names.path(text)
            case ["rules", _, "refer" | "to", *_]:
                deck, dot, rest = text.partition(".")
                return deck + dot + names.path(rest) if rest and deck in names.decks else text
            case ["rules", rule, key, *_] if key not in ("name", "id", "by"):
                return names.code(text, self._is_about_ours(rule))
        return text

    def _is_about_ours(self, rule: object) -> bool:
        return any(deck in self.names.decks for deck in self.decks_of_rule(rule))

    def translated_key(self, steps: Steps, key: str) -> str:
        match steps:
            case ["cards", deck, _, _] if deck in self.names.decks:
                return self.names.heading(key)
            case ["strings", _]:
                return self.translated_text(steps, key)
        return key

    def translated_text(self, steps: Steps, text: str) -> str:
        if (new := self.names.card_text(text)) == text:
            return text
        if steps[0] != "strings":
            return new if steps[1] in self.names.decks else text
        texts = (each.texts for each in self.reading.translations.values())
        users = {
            self.reading.cards[at[0]].deck
            for own in texts
            for at, t in own.items()
            if t.source == steps[1]
        }
        return text if users.isdisjoint(self.names.decks) else new

    def recorded_key(self, steps: Steps, key: str) -> str:
        match steps:
            case ["decks", deck, _, "fields", _] if deck in self.names.decks:
                return self._as_key(key)
        return key

    def source_key(self, steps: Steps, key: str) -> str:
        return self._as_key(key) if len(steps) == 3 and steps[1] in self.names.decks else key

    def _as_key(self, key: str) -> str:
        return field_key(self.names.heading(key)) if key in self.names.names else key

    def code_files(self) -> Iterator[tuple[Path, re.Pattern[str], bool]]:
        """Each with what its code looks like, and whether its `card` is of these decks."""
        own = {path for deck in self.decks for path in layouts_of(self.game, deck)}
        for path in every_layout(self.game):
            yield path, LAYOUT_CODE, path in own
        for rulebook in rulebooks_of(self.game):
            yield rulebook, RULEBOOK_CODE, False

    def rename_in_code(self) -> None:
        files = list(self.code_files())
        texts: Mapping[Path, str] = {path: self.editing.text(path).text for path, _, _ in files}
        hands_on = any(_HANDING_ON.search(texts[path]) for path, _, is_own in files if is_own)
        for path, code, is_own in files:
            loops = self.names.card_names(texts[path])
            new = within(
                code, texts[path], partial(self.names.code, is_own=is_own, card_names=loops)
            )
            new = self.names.card_text(new) if is_own else new
            self.write_lines(path, new)
            if is_own or code is RULEBOOK_CODE:
                others = FieldNames(self.game.decks.keys() - {*self.names.decks}, {})
                is_doubtful = partial(
                    self.names.doubtful,
                    hands_card_on=hands_on or code is RULEBOOK_CODE,
                    others=others.card_names(new) if others.decks else (),
                )
                lines = lines_where(code, new, is_doubtful)
                self.leave(path, lines, f"this may mean “{self.label}”, and is left as it is.")


def _entries(card: Node) -> Iterator[tuple[str, Node]]:
    """Its fields, with those that it combines."""
    axes = combination(card) or {}
    options = (option for axis in axes.values() for option in items(axis))
    for fields in (card.value, axes, *(option.value for option in options)):
        yield from fields.items() if isinstance(fields, dict) else ()
