"""translations/sources/CODE.yaml: the source text that each translation was made from.

An entry goes by the translation's own words, and not by its card. So it outlasts renaming and
sorting in any program, and a translation that is reworded anywhere is up to date again.
"""

import json
import re
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._data.languages import FOLDER
from cardgen._data.section import Section, entries, items
from cardgen._data.translated_texts import TranslatedText
from cardgen._data.versions import FORMAT, check_format
from cardgen._data.yaml_file import read_yaml
from cardgen._model.game import Game

_HEADING = "# What each translation was made from. Written by cardgen; keep it with the game.\n"
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class SourcePair(NamedTuple):
    deck: str
    field: str
    translation: str
    source: str

    @classmethod
    def of(cls, deck: str, text: TranslatedText) -> "SourcePair":
        """Spaces and line breaks are not words."""
        return cls(deck, text.path[0], " ".join(text.text.split()), " ".join(text.source.split()))


class TranslationSources:
    def __init__(self, pairs: Iterable[SourcePair] = ()) -> None:
        self.pairs = frozenset(pairs)
        self._sources = {pair[:3]: pair.source for pair in sorted(self.pairs)}

    def knows(self, pair: SourcePair) -> bool:
        return pair[:3] in self._sources

    def older_source(self, pair: SourcePair) -> str | None:
        """What the translation was made from, if that is not its source now."""
        return None if pair in self.pairs else self._sources.get(pair[:3])

    def with_unknown(self, pairs: Iterable[SourcePair]) -> "TranslationSources":
        return TranslationSources(self.pairs | {pair for pair in pairs if not self.knows(pair)})

    def confirming(self, right: set[SourcePair], now: set[SourcePair]) -> "TranslationSources":
        """An older source is forgotten once none of the translations in `now` is behind it."""
        settled = {pair[:3] for pair in right} - {pair[:3] for pair in now - self.pairs - right}
        return TranslationSources(
            right | {p for p in self.pairs if p in now or p[:3] not in settled}
        )

    def to_bytes(self) -> bytes:
        lines = [f"{_HEADING}format: {FORMAT}", "decks:"]
        for deck, in_deck in groupby(sorted(self.pairs), lambda pair: pair.deck):
            lines.append(f"  {_quoted(deck)}:")
            for field, pairs in groupby(in_deck, lambda pair: pair.field):
                lines.append(f"    {_quoted(field)}:")
                for pair in pairs:
                    lines.append(f"      - translation: {_quoted(pair.translation)}")
                    lines.append(f"        source: {_quoted(pair.source)}")
        return "\n".join([*lines, ""]).encode()


def sources_name(code: str) -> str:
    return f"{FOLDER}/sources/{code}.yaml"


def sources_path(game: Game, code: str) -> Path:
    return game.folders.game / sources_name(code)


def read_sources(game: Game, code: str, findings: Findings) -> TranslationSources:
    """What cannot be read is in `findings`. The file must not be written over then."""
    pairs: list[SourcePair] = []
    with findings.catching(game.location):
        if path := game.folders.find(sources_name(code), [game.folders.game]):
            check_format(root := read_yaml(path, findings), "record of translations")
            section = Section(root, "a record of translations", ("format", "decks"), findings)
            for deck, fields in section.entries("decks").items():
                for field, listed in entries(fields, f"'{deck}'", findings).items():
                    pairs += (SourcePair(deck, field, *_texts(node)) for node in items(listed))
    return TranslationSources(pairs)


def _texts(node: Node) -> tuple[str, str]:
    match node.value:
        case {"translation": Node(value=str(text)), "source": Node(value=str(source))}:
            return text, source
    message = "this should be a translation and its source"
    raise Problem("bad-setting", message, "Restore the file, or delete it.", node.location)


def _quoted(text: str) -> str:
    written = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", written)
