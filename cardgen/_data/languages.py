"""Which languages a game has, and the file of translations for each."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.values import field_key, show
from cardgen._core.wording import excerpt
from cardgen._data.section import Section, entries, items, scalar
from cardgen._data.versions import check_format
from cardgen._model.game import Deck, Game

FOLDER = "translations"
OVERLAY_KEYS = ("format", "title", "note", "strings", "cards", "glossary")
_CODE = re.compile(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8})?")
# Taken for languages unasked. Others, such as id, no and to, are too often the end of a plain name.
_EVIDENT = {
    "ar": "arabic",
    "cs": "czech čeština",
    "da": "danish dansk",
    "de": "german deutsch",
    "el": "greek",
    "en": "english",
    "es": "spanish español",
    "fi": "finnish suomi",
    "fr": "french français",
    "he": "hebrew",
    "hu": "hungarian magyar",
    "it": "italian italiano",
    "ja": "japanese",
    "ko": "korean",
    "nl": "dutch nederlands",
    "pl": "polish polski",
    "pt": "portuguese português",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish svenska",
    "tr": "turkish",
    "uk": "ukrainian",
    "zh": "chinese",
}
"""With the names that a heading may give them."""


@dataclass
class Overlay:
    title: str | None = None
    note: str = ""
    strings: dict[str, Node] = field(default_factory=dict)
    cards: dict[str, dict[str, Node]] = field(default_factory=dict)
    """By deck, then by card."""
    glossary: dict[str, Node] = field(default_factory=dict)

    def texts(self) -> dict[str, str]:
        """The `strings` that are filled in."""
        values = ((old, node.value) for old, node in self.strings.items())
        return {old: new for old, new in values if isinstance(new, str) and new}


def language_code(text: str) -> str:
    code = text.strip().lower().replace("_", "-")
    if not _CODE.fullmatch(code):
        hint = "Write a code such as fr, de or pt-br."
        raise Problem("bad-setting", f"{excerpt(text)} is not a language's code", hint)
    return code


def languages_of(game: Game, findings: Findings) -> list[str]:
    """Those listed in game.yaml; failing that, those that have a file or columns."""
    codes = []
    for node in items(game.settings.get("languages")):
        with findings.catching(node.location):
            codes.append(language_code(scalar(node, "a language")))
    if "languages" not in game.settings:
        names = (path.stem for path in sorted((game.folders.game / FOLDER).glob("*.yaml")))
        codes = [language_code(name) for name in names if _CODE.fullmatch(name.lower())]
        codes += [c for c in _EVIDENT if any(columns_for(d, c) for d in game.decks.values())]
    return [code for code in dict.fromkeys(codes) if code != game.language]


def columns_for(deck: Deck, code: str) -> dict[str, str]:
    """For each field that has a column in this language, that column: name_fr, or 'Name (FR)'."""
    return _hidden_named_columns(deck, code) | _columns_ending(deck, code.replace("-", "[-_]"))


def named_columns(deck: Deck) -> set[str]:
    """Those such as 'Name (German)', which are translations once the deck hides them."""
    return {key for code in _EVIDENT for key in _named_columns(deck, code).values()}


def _hidden_named_columns(deck: Deck, code: str) -> dict[str, str]:
    """One that is printed is no translation: a vocabulary card shows both words."""
    hidden = {field_key(show(node.value)) for node in items(deck.settings.get("hide"))}
    named = _named_columns(deck, code) if hidden else {}
    return {key: column for key, column in named.items() if column in hidden}


def _named_columns(deck: Deck, code: str) -> dict[str, str]:
    names = "|".join(map(field_key, _EVIDENT.get(code, "").split()))
    return _columns_ending(deck, names) if names else {}


def _columns_ending(deck: Deck, language: str) -> dict[str, str]:
    tail = re.compile(rf"(.+?)[_.-]\(?(?:{language})\)?")
    matches = ((tail.fullmatch(key), key) for key in deck.labels)
    return {match[1]: key for match, key in matches if match and match[1] in deck.labels}


def column_name(deck: Deck, key: str, code: str) -> str:
    """The heading that the field's column in this language has, or is to have."""
    column = columns_for(deck, code).get(key)
    return deck.labels[column] if column else f"{deck.labels[key]} ({code.upper()})"


def overlay_name(code: str) -> str:
    return f"{FOLDER}/{code}.yaml"


def overlay_path(game: Game, code: str) -> Path | None:
    names = (path.name for path in (game.folders.game / FOLDER).glob("*.yaml"))
    name = next((n for n in names if n.lower().replace("_", "-") == f"{code}.yaml"), None)
    return game.folders.file(f"{FOLDER}/{name}") if name else None


def read_overlay(game: Game, code: str, findings: Findings) -> Overlay:
    from cardgen._data.yaml_file import read_yaml

    with findings.catching(game.location):
        if path := overlay_path(game, code):
            root = read_yaml(path, findings)
            check_format(root, "translation")
            section = Section(root, "a translation", OVERLAY_KEYS, findings)
            return _overlay(section)
    return Overlay()


def _overlay(section: Section) -> Overlay:
    decks, findings = section.entries("cards"), section.findings
    cards = {name: entries(node, f"'{name}'", findings) for name, node in decks.items()}
    strings, glossary = section.entries("strings"), section.entries("glossary")
    return Overlay(section.text("title"), section.text("note") or "", strings, cards, glossary)
