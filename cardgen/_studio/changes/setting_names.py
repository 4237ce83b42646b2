"""A new name for an entry of game.yaml, and for whatever goes by that name."""

import re
from collections.abc import Sequence

from cardgen._core.values import field_key
from cardgen._edit.names_in_code import EntryName, IconName
from cardgen._edit.tree_edits import Steps
from cardgen._model.theme import COLORS, FONTS
from cardgen._studio.changes.keyword_names import KeywordName
from cardgen._studio.changes.mentions import Mentions, checked_name
from cardgen._studio.changes.rule_names import rule_names_following
from cardgen._studio.changes.settings import settings_tree
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.messages import checked_value
from cardgen._studio.reading.deck_files import every_layout, rulebooks_of, sources_of

_USUAL = {"colors": COLORS, "fonts": FONTS}


class RenameSetting(Change, frozen=True, tag="rename_setting"):
    """Its value, its place and its comment stay."""

    path: list[str]
    name: str

    def make(self, editing: Editing) -> None:
        name = checked_value(self.name)
        if self.path[:-1] == ["glossary"] and (word := " ".join(name.split())):
            KeywordName(Mentions(editing), self.path[-1], word).rename()
        names = _names(self.path, name)
        mentions = Mentions(editing) if names else None
        tree = settings_tree(editing)
        with rule_names_following(editing):
            editing.write(tree.source.path, tree.with_key(tree.resolved(self.path), name).source)
            if names and mentions:
                _Uses(mentions, names, self.path, name).rename()


def _names(path: Sequence[str], name: str) -> EntryName | IconName | None:
    """None if nothing goes by this entry's name."""
    match path:
        case ["params", old]:
            return EntryName("params", old, _plain(name, "param"))
        case ["icons", old]:
            return IconName(old, _plain(name, "icon"))
        case ["theme", "colors" | "fonts" as group, old]:
            if usual := [each for each in map(field_key, (old, name)) if each in _USUAL[group]]:
                raise Refusal(f"Every theme has its own “{usual[0]}”, so that name is fixed.")
            groups = "colors" if group == "colors" else "(?:fonts|weights)"
            return EntryName(rf"theme\.{groups}", old, _plain(name, "theme's part"))
    return None


def _plain(name: str, what: str) -> str:
    """It is written into tables and card text, where these signs mean something."""
    if re.search(r"[,;:|#&.]", name):
        raise Refusal("A name cannot hold any of , ; : | # & or a full stop.")
    return checked_name(name, what)


class _Uses:
    def __init__(
        self, mentions: Mentions, names: EntryName | IconName, path: Sequence[str], name: str
    ) -> None:
        self._mentions, self._names, self._name = mentions, names, name
        *self._section, self._old = path

    def rename(self) -> None:
        mentions, names = self._mentions, self._names
        editing, game = mentions.editing, mentions.game
        mentions.change_tree(editing.game_file, lambda t: t.reworded(self._key, self._text))
        for path in (*mentions.overlays, *mentions.source_records):
            mentions.change_tree(path, lambda t: t.reworded(self._card_text, self._card_text))
        sources = (source for deck in game.decks.values() for source in sources_of(game, deck))
        for path in dict.fromkeys(s.path for s in sources if s.kind in ("table", "tree")):
            if path.suffix.lower() in (".yaml", ".yml", ".json"):
                mentions.change_tree(path, lambda t: t.reworded(_same, self._card_text))
            else:
                mentions.write_lines(path, names.card_text(editing.text(path).text))
        for path in every_layout(game):
            mentions.write_lines(path, names.layout(editing.text(path).text))
        for rulebook in rulebooks_of(game):
            mentions.write_lines(rulebook, names.rulebook(editing.text(rulebook).text))

    def _key(self, steps: Steps, key: str) -> str:
        match steps, self._section:
            case (["presets", _, "params", _], ["params"]) | (
                ["theme", "weights", _],
                ["theme", "fonts"],
            ):
                return self._whole(key)
        return key

    def _text(self, steps: Steps, text: str) -> str:
        match steps, self._section:
            case ["theme", "emblems", _], ["icons"]:
                return self._whole(text)
            case (["rules", *_], _) | (["decks", _, "where" | "computed", *_], _):
                return self._names.code(self._names.card_text(text))
        return self._names.card_text(text)

    def _whole(self, text: str) -> str:
        return self._name if field_key(text) == field_key(self._old) else text

    def _card_text(self, _steps: Steps, text: str) -> str:
        return self._names.card_text(text)


def _same(_steps: Steps, key: str) -> str:
    return key
