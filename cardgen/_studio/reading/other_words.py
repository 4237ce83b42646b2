"""What a game prints that has no column to be translated in: captions, types, keywords, the box."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cardgen._assets.library import Assets
from cardgen._branding.branding import branding_texts
from cardgen._branding.manuscript import read_manuscript
from cardgen._branding.words import BOX_PHRASES, RULEBOOK_PHRASES
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.urgency import give_way
from cardgen._core.values import field_key, show
from cardgen._data.languages import Overlay
from cardgen._data.translation import in_language
from cardgen._faces.sides import SideReader
from cardgen._files.textfile import read_text
from cardgen._layout.elements import ELEMENTS
from cardgen._model.game import Deck, Game, with_left_out
from cardgen._sheets.captions import SHEET_PHRASES
from cardgen._studio.messages import Message
from cardgen._studio.reading.deck_files import drawings_of, layouts_of
from cardgen._studio.reading.layout_files import is_bundled
from cardgen._studio.reading.open_words import with_words_opened
from cardgen._studio.reading.translations import GameTranslation
from cardgen._template.layouts import Layouts

_ASKED_FOR = re.compile(r"""(?:"([^"\\\n]+)"|'([^'\\\n]+)') *\| *translate\b""")
_MARK = re.compile(r"\{[^{}]*\}")

WordPlace = Literal["game", "cards", "keywords", "box", "rulebook", "sheets"]


class OtherWord(Message, frozen=True):
    language: str
    place: WordPlace
    path: list[str]
    """In the language's file."""
    source: str
    text: str
    is_unprinted: bool
    """Some layout prints the source as it is, until a `SetWord` opens it to translation."""


def other_words(game: Game, own: GameTranslation) -> list[OtherWord]:
    """Each text once, as one entry translates it everywhere. The title has an entry of its own."""
    found: dict[str, tuple[WordPlace, list[str]]] = {}
    for keyword in game.glossary:
        word = keyword.spellings[0]
        for key, source in (("word", word), ("text", keyword.text)):
            path = ["glossary", word, key]
            is_string = source in own.overlay.strings and not written_at(own.overlay, path)
            found.setdefault(source, ("keywords", ["strings", source] if is_string else path))
    texts: list[tuple[WordPlace, str]] = [("game", game.credits)]
    heard, closed = _on_cards(game, own)
    texts += [("cards", text) for text in heard]
    for place, source in (*texts, *_beside_the_cards(game, own.code)):
        found.setdefault(source, (place, ["strings", source]))
    title: tuple[WordPlace, list[str]] = "game", ["title"]
    return [
        OtherWord(
            own.code,
            place,
            path,
            source,
            written_at(own.overlay, path),
            source in closed and path != ["title"],
        )
        for source, (place, path) in [(game.title, title), *found.items()]
        if any(map(str.isalpha, _MARK.sub("", source)))
    ]


def written_at(overlay: Overlay, path: list[str]) -> str:
    node: Node | None = None
    match path:
        case ["title"]:
            return overlay.title or ""
        case ["strings", source]:
            node = overlay.strings.get(source)
        case ["glossary", word, key] if word in overlay.glossary:
            parts = overlay.glossary[word].value
            named = parts.items() if isinstance(parts, dict) else ()
            node = next((part for name, part in named if field_key(name) == key), None)
    return node.value if node and isinstance(node.value, str) else ""


def own_layouts(game: Game, deck: Deck) -> list[Path]:
    return sorted(path for path in layouts_of(game, deck) if not is_bundled(path))


class _HeardStrings(dict[str, str]):
    """It translates nothing, and notes what it is asked for."""

    def __init__(self, hear: Callable[[str], object]) -> None:
        self._hear = hear

    def __contains__(self, text: object) -> bool:
        self._hear(str(text))
        return False


def _on_cards(source: Game, own: GameTranslation) -> tuple[list[str], set[str]]:
    """What the layouts would look up if all their words were open, and those that are not."""
    heard, closed = dict[str, None](), set[str]()
    game = replace(in_language(source, own.code), strings=_HeardStrings(heard.setdefault))
    assets = Assets(game)
    layouts = Layouts(game, ELEMENTS, assets=assets)
    sides = SideReader(layouts, assets)
    for name, deck in game.decks.items():
        layouts.use_drafts(_opened(source, source.decks[name], own.fields[name], closed))
        for card in with_left_out(deck):
            give_way()
            sides.front(deck, card, "")
            sides.back(deck, card, "", None)
    return list(heard), closed


def _opened(game: Game, deck: Deck, in_columns: list[str], closed: set[str]) -> dict[Path, str]:
    """Adds to `closed` the words that had to be opened."""

    def is_phrase(words: str) -> bool:
        closed.add(words)
        return True

    def is_field(key: str) -> bool:
        if is_wanted := key in deck.labels and key not in in_columns:
            closed.update(show(card.fields.get(key)) for card in with_left_out(deck))
        return is_wanted

    drafts = {}
    for path in own_layouts(game, deck):
        with suppress(Problem):
            drafts[path] = with_words_opened(read_text(path), is_phrase, is_field)
    return drafts


def _beside_the_cards(game: Game, code: str) -> Iterator[tuple[WordPlace, str]]:
    manuscript = read_manuscript(replace(game, language=code, source=game), Findings())
    is_written = manuscript is not None and manuscript.path.stem.endswith(f".{code}")
    for text in branding_texts(game, None if is_written else manuscript):
        yield "box", text
    if code.partition("-")[0] == "en":  # cardgen's own words are English already.
        return
    yield from (("sheets", phrase) for phrase in SHEET_PHRASES.values())
    yield from (("box", phrase) for phrase in BOX_PHRASES)
    yield from (("rulebook", phrase) for phrase in RULEBOOK_PHRASES if manuscript)
    for path in sorted(drawings_of(game), key=lambda path: path.name, reverse=True):
        is_box = path.stem.startswith(("tuck-box", "assembly", "words", "front"))
        with suppress(Problem):
            for match in _ASKED_FOR.finditer(read_text(path) if is_box or manuscript else ""):
                yield "box" if is_box else "rulebook", match[1] or match[2]
