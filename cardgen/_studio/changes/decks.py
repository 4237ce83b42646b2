"""Adding and renaming decks."""

import csv
import io
import re
from typing import Any

from cardgen._core.source import typed_value
from cardgen._core.values import field_key
from cardgen._data.bare_game import TAKEN_IN_EXPRESSIONS
from cardgen._edit.names_in_code import (
    FRONT_MATTER,
    LAYOUT_CODE,
    RULEBOOK_CODE,
    DeckName,
    in_expressions,
    lines_where,
    within,
)
from cardgen._edit.tree_edits import Steps
from cardgen._files.names import slug
from cardgen._model.game import Deck
from cardgen._project.designs.back_names import GAME_TITLE, name_among, name_on_back
from cardgen._studio.changes.cards import AddCards
from cardgen._studio.changes.mentions import (
    RULE_DECKS,
    Consequences,
    Mentions,
    PlannedChange,
    checked_name,
)
from cardgen._studio.changes.rule_names import rule_names_following
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Editing, Refusal
from cardgen._studio.messages import Value
from cardgen._studio.reading.card_locks import computed_fields
from cardgen._studio.reading.deck_files import every_layout, labels_of, rulebooks_of
from cardgen._studio.reading.open_words import as_opened

_NOT_TAKEN_OVER = ("cards", "where", "expansion", "silence")


class AddDeck(PlannedChange, frozen=True, tag="add_deck"):
    """It has one card, in a file of its own, with a sample of each value that it must have."""

    name: str
    like: str | None = None
    """A deck whose columns, size and design it shares."""

    def make(self, editing: Editing) -> None:
        like = editing.reading.source.decks.get(self.like or "")
        self.plan(editing)
        AddCards(checked_name(self.name, "deck"), rows=[_samples(like)]).make(editing)

    def plan(self, editing: Editing) -> Consequences:
        found = Mentions(editing)
        name, headings, is_nested = (
            free_deck_name(found, self.name),
            ["Name", "Text", "Copies"],
            False,
        )
        settings: dict[str, Any] = {}
        if self.like is not None:
            deck = found.deck(self.like)
            labels, computed = labels_of(found.game, deck), computed_fields(deck)
            headings = [label for key, label in labels.items() if key not in computed] or headings
            nodes = (node for card in deck for node in card.nodes.values())
            is_nested = any(not isinstance(node.value, str) for node in nodes)
            own = deck.settings.items()
            settings = {key: typed_value(node) for key, node in own if key not in _NOT_TAKEN_OVER}
            if back := _own_back(found, deck, name):
                settings["back"] = back
            if is_nested:  # A YAML file has no headings to tell of its fields.
                declared = settings.setdefault("fields", {})
                known = {*map(field_key, declared)}
                declared |= {
                    h: {"required": "false"} for h in headings if field_key(h) not in known
                }
        file = new_cards_file(editing, name, ".yaml" if is_nested else ".csv")
        csv.writer(text := io.StringIO()).writerow(headings)
        editing.write(editing.path(file), b"" if is_nested else text.getvalue().encode("utf-8-sig"))
        SetSetting(["decks", name], {"cards": file, **settings}, None).make(editing)
        return found.told


def _samples(deck: Deck | None) -> dict[str, Value]:
    if not (deck and deck.cards):
        return {}
    first = deck.cards[0]
    name_key = next((key for key in first.name_keys if key in first.nodes), None)
    return {
        spec.name: typed_value(first.nodes[key])
        for key, spec in deck.specs.items()
        if spec.required and not spec.default and key in first.nodes and key not in (name_key, "id")
    }


def _own_back(found: Mentions, like: Deck, name: str) -> str | None:
    """A back that spells out the other deck's name is copied, with this one's."""
    editing, file = found.editing, like.back and not like.back.by_field and like.back.file
    if not (file and file.endswith(".xml.j2") and editing.content(editing.path(file))):
        return None
    text, decks = editing.text(editing.path(file)).text, found.game.decks
    # The decks may have been fewer when that back was written.
    names = [name_on_back(like, found.game), name_among(like.name, [])]
    said = (f">{each}<" for each in (*names, *map(as_opened, names)))
    old = next((each for each in said if each in text and each != f">{GAME_TITLE}<"), None)
    if old is None:
        return None
    own = editing.unused_name(f"{slug(name, 'deck')}-back", ".xml.j2")
    new = f">{name_among(name, [*decks])}<"
    editing.write(editing.path(own), text.replace(old, new).encode())
    return own


class RenameDeck(PlannedChange, frozen=True, tag="rename_deck"):
    deck: str
    name: str

    def make(self, editing: Editing) -> None:
        with rule_names_following(editing):
            self.plan(editing)

    def plan(self, editing: Editing) -> Consequences:
        found = Mentions(editing)
        name = DeckName(found.deck(self.deck).name, free_deck_name(found, self.name, self.deck))

        def key(steps: Steps, text: str) -> str:
            return name.name(text) if steps[0] in ("decks", "cards") and len(steps) == 2 else text

        found.change_tree(
            editing.game_file, lambda tree: tree.reworded(key, lambda *at: _setting(name, *at))
        )
        for path in (*found.overlays, *found.source_records, *found.print_records):
            found.change_tree(path, lambda tree: tree.reworded(key))
        quoted = re.compile(rf"""(['"]){re.escape(self.deck)}\1""")
        for path in every_layout(found.game):
            new = within(LAYOUT_CODE, name.in_faces(editing.text(path).text), name.in_layout)
            found.write_lines(path, new)
            if "deck.name" in new:
                lines = lines_where(LAYOUT_CODE, new, lambda code: bool(quoted.search(code)))
                found.leave(path, lines, f"this may mean “{self.deck}”, and is left as it is.")
        for rulebook in rulebooks_of(found.game):
            found.write_lines(rulebook, _in_rulebook(name, editing.text(rulebook).text))
        found.leave_playtest(self.deck)
        return found.told


def _setting(name: DeckName, steps: Steps, text: str) -> str:
    match steps:
        case ["mixed", *_] | ["box", "decks", *_] | ["decks", _, "fields", *_, "deck"]:
            return name.name(text)
        case ["economy", _] | ["economy", _, int()]:
            return name.name(text)
        case ["rules", _, "refer" | "to", *_]:
            return name.lead(text, ".")
        case ["rules", _, key, *_] if key in RULE_DECKS:
            return re.sub(r"[^,\s][^,]*", lambda match: name.name(match[0]), text)
        case ["rules", _, "name" | "id" | "by" | "severity", *_]:
            return text
        case ["rules", *_] | ["decks", _, "where" | "computed", *_]:
            return name.code(text)
    return text


def _in_rulebook(name: DeckName, text: str) -> str:
    """Its front matter has decks as keys under `names`, and before a card's name under `cover`."""
    end = match.end() if (match := FRONT_MATTER.match(text)) else 0
    named = re.compile(rf"(?<=[\s{{\[,'\"]){re.escape(name.old)}(?=['\"]?:\s|/)")
    entries = re.compile(r"^(?:names|cover):.*(?:\n[ -].*)*", re.MULTILINE)
    head = within(entries, text[:end], lambda entry: named.sub(lambda _: name.new, entry))
    old = re.escape(name.old)
    picture = rf"\]\((?:<(\w+):{old}(/[^>\n]*)>|(\w+):{old}(/[^\s)]*))"

    def renamed(match: re.Match[str]) -> str:
        address = f"{match[1] or match[3]}:{name.new}{match[2] or match[4]}"
        return f"](<{address}>" if " " in address else f"]({address}"

    body = re.sub(picture, renamed, text[end:])
    return head + within(RULEBOOK_CODE, body, name.code)


def free_deck_name(found: Mentions, typed: str, own: str | None = None) -> str:
    if found.editing.game_file is None:
        raise Refusal("A spreadsheet alone has no decks to name. Make a game of it first.")
    name = checked_name(typed, "deck")
    if re.search(r"[/,.:#\[\]]", name):
        raise Refusal("A deck's name cannot hold / , . : # or brackets.")
    if name in TAKEN_IN_EXPRESSIONS:
        raise Refusal(f"“{name}” means something else in rules. Choose another name.")
    for other in found.game.decks:
        if other != own and field_key(in_expressions(other)) == field_key(in_expressions(name)):
            raise Refusal(f"There is a deck called {other} already.")
    return name


def new_cards_file(editing: Editing, deck: str, suffix: str) -> str:
    stem = slug(deck, "cards")
    stem = f"cards-{stem}" if re.fullmatch(r"game|printed.*", stem) else stem
    return editing.unused_name(stem, suffix)
