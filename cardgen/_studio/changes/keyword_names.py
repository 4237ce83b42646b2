"""A keyword's new name, wherever the game's own language has the old one."""

import re
from collections.abc import Iterator

from cardgen._core.source import Node
from cardgen._data.languages import columns_for
from cardgen._edit.names_in_code import EntryName
from cardgen._edit.tree_edits import Steps
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.reading.deck_files import every_layout, rulebooks_of
from cardgen._template.keywords import keyword_pattern
from cardgen._validation.card_text import is_prose

_NOT_WORDS = r"\{[^{}]*\}|</?[a-zA-Z][^<>]*>|\]\([^()]*\)"


class KeywordName:
    def __init__(self, found: Mentions, old: str, new: str) -> None:
        self._found, self._old, self._new = found, old, new
        # Strike stays as it is in the keyword First Strike, and in the card Lightning Strike.
        names = [word for keyword in found.game.glossary for word in keyword.spellings]
        names += [card.shown_name for card in found.reading.cards.values()]
        words = keyword_pattern({old, *(name for name in names if old in name)})
        self._pattern = re.compile(f"{_NOT_WORDS}|{words.pattern}")

    def rename(self) -> None:
        """All but its own entry. Cards come first, while game.yaml is as it was read."""
        found, editing = self._found, self._found.editing
        entry = EntryName("glossary", self._old, self._new)
        SetValue.make_all(editing, list(self._in_cards()))
        found.change_tree(
            editing.game_file, lambda tree: tree.reworded(lambda _, key: key, self._meaning)
        )
        for path in found.overlays:
            found.change_tree(path, lambda tree: tree.reworded(self._key))
        for path in every_layout(found.game):
            found.write_lines(path, entry.layout(editing.text(path).text))
        for number, path in enumerate(rulebooks_of(found.game)):
            text = entry.rulebook(editing.text(path).text)
            found.write_lines(path, text if number else self._renamed(text))

    def _renamed(self, text: str) -> str:
        return self._pattern.sub(lambda m: self._new if m[0] == self._old else m[0], text)

    def _key(self, steps: Steps, key: str) -> str:
        return self._new if list(steps) == ["glossary", self._old] else key

    def _meaning(self, steps: Steps, text: str) -> str:
        match steps:
            case ["glossary", _] | ["glossary", _, "text"]:
                return self._renamed(text)
        return text

    def _in_cards(self) -> Iterator[SetValue]:
        reading, game = self._found.reading, self._found.game
        translations = {
            (name, column)
            for name, deck in game.decks.items()
            for code in game.languages
            for column in columns_for(deck, code).values()
        }
        for card_key, card in reading.cards.items():
            texts = (each for key, node in card.nodes.items() for each in _texts([key], node))
            for path, text in texts:
                if (new := self._renamed(text)) == text or (card.deck, path[0]) in translations:
                    continue
                is_locked = reading.locks.of_card(card) or path[0] in reading.locks.of_fields(card)
                if not is_locked and is_prose(game, card, path[0], text):
                    yield SetValue(card_key, path, text, new)


def _texts(path: list[str], node: Node) -> Iterator[tuple[list[str], str]]:
    if isinstance(node.value, str):
        yield path, node.value
    else:
        parts = node.value.items() if isinstance(node.value, dict) else enumerate(node.value, 1)
        for step, part in parts:
            yield from _texts([*path, str(step)], part)
