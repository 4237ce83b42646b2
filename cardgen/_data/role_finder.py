"""Telling what a column is for: by its heading, or failing that by what it holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import as_bool, as_number, show
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.sheet_links import is_link
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import Deck, Game

Column = list[str]
_ICON = lazy_pattern(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
# A lone "note" may well be a musical one.
_NOTE = lazy_pattern(
    r"(^|[_-])(notes|comments?|remarks?|to[_-]?do)(_\(.*\))?$|[_-]note$"
    r"|^notes?[_-](to|for)[_-](me|self|myself)$"
)
_NUMBERED = lazy_pattern(r"(.*?[^\W\d_])[_#.-]*(\d{1,2})")
_ASIDE = lazy_pattern(r"(.+?)_?\([^()]*\)")
_LINES = ("line", "text_line", "textline", "row", "paragraph", "rule", "zeile", "ligne", "linea")
# Only for a bare file, since a game that has such a column must go on printing as it did.
_TEXT_HEADINGS = (
    *("what_it_does", "what_it_does?", "what_happens", "card_effect", "effect_text", "effects"),
    *("ability_text", "abilities", "special_ability", "rule", "rule_text", "instructions"),
    *("wirkung", "regeltext", "kartentext"),
)
_TYPE_HEADINGS = ("element", "tribe", "clan", "school", "species", "creature_type")
_TITLE_OR_TYPE = ("role", "rôle", "rolle", "rol", "job", "profession")
"""In a game of hidden roles these are the cards' names, so the title has first pick."""
_ART_HEADINGS = (
    *("pic", "pics", "pictures", "images", "art_file", "image_file", "picture_file"),
    *("image_name", "picture_name"),
)
_BARE_HEADINGS = {"text": _TEXT_HEADINGS, "type": _TYPE_HEADINGS, "art": _ART_HEADINGS}
_SENTENCE = lazy_pattern(r".*\s.*[.!?…][\"”’)]?|.{4,}[。！？]", re.DOTALL)


class RoleFinder:
    def __init__(self, deck: Deck, game: Game, keys: list[str], is_settled: bool) -> None:
        """For a settled deck, nothing is found that format 1's first release did not find."""
        self.free = {key: column_of(deck, key) for key in keys}
        """The columns that have no role yet."""
        self._deck = deck
        self._pictures = game.folders.pictures
        self._is_settled = is_settled
        self._is_bare = game.is_bare and not is_settled

    def find(self, wanted: list[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        if "text" in wanted and not self._is_settled and (lines := self._numbered_lines()):
            found["text"] = lines
        self._take(found.get("text", []))
        for finder in (self._by_name, self._by_content):
            for role in [role for role in wanted if role not in found]:
                if key := finder(role):
                    found[role] = self._take([key])
        lacks_type = self._is_bare and "type" in wanted and "type" not in found
        if lacks_type and (key := self._first_suited("type", _TITLE_OR_TYPE)):
            found["type"] = self._take([key])
        if not self._is_settled and self._are_swapped(found):
            found["title"], found["text"] = found["text"], found["title"]
        return found

    def _take(self, keys: list[str]) -> list[str]:
        for key in keys:
            del self.free[key]
        return keys

    def _numbered_lines(self) -> list[str]:
        """Line 1, Line 2…, or Effect and Effect 2, unless another column is plainly the text."""
        series, plain = self._series(), self._by_name("text")
        for stem in (*ROLE_NAMES["text"], *_LINES):
            keys = [stem] * (stem in self.free) + series.get(stem, [])
            column = [text for key in keys for text in self.free[key]]
            is_text = bool(column) and mostly(column, _is_words)
            if stem in series and is_text and plain in (None, stem):
                return keys
        return []

    def _series(self) -> dict[str, list[str]]:
        """The numbered columns, in order, by what their headings share."""
        series: dict[str, list[str]] = {}
        numbered = filter(None, map(_NUMBERED.fullmatch, self.free))
        for match in sorted(numbered, key=lambda match: int(match[2])):
            series.setdefault(match[1], []).append(match[0])
        return series

    def _by_name(self, role: str) -> str | None:
        more = _BARE_HEADINGS.get(role, ()) if self._is_bare else ()
        names = [*ROLE_NAMES[role], *more]
        if self._is_bare and role != "title":
            names += self._with_asides(names)
        return self._first_suited(role, names)

    def _first_suited(self, role: str, names: Iterable[str]) -> str | None:
        named = (key for key in names if self.free.get(key))
        return next((key for key in named if self._suits(role, self.free[key])), None)

    def _with_asides(self, names: list[str]) -> list[str]:
        """Such as Cost (gold). Two of a kind are equals, and keep their headings."""
        keys = [key for key in self.free if (match := _ASIDE.fullmatch(key)) and match[1] in names]
        return keys if len(keys) == 1 else []

    def _suits(self, role: str, column: Column) -> bool:
        if _SUITS[role](column):
            return True
        return role == "art" and not self._is_settled and any(map(self._is_picture, column))

    def _is_picture(self, text: str) -> bool:
        return is_file(text) or (len(text) < 200 and self._pictures.is_known(text))

    def _by_content(self, role: str) -> str | None:
        filled = {key: column for key, column in self.free.items() if column}
        if role == "art":
            return next((key for key, column in filled.items() if mostly(column, is_file)), None)
        if role not in ("title", "text"):
            return None
        wordy = {key: column for key, column in filled.items() if mostly(column, _is_words)}
        return self._title_among(wordy) if role == "title" else self._text_among(wordy)

    def _title_among(self, wordy: dict[str, Column]) -> str | None:
        keys = [key for key, column in wordy.items() if _could_be_titles(column)]
        keys = [key for key in keys if self._is_settled or not is_note(key)]
        names = [key for key in keys if not mostly(wordy[key], _SENTENCE.fullmatch)]
        return next(iter(keys if self._is_settled else names or keys), None)

    def _text_among(self, wordy: dict[str, Column]) -> str | None:
        # Level 1, Level 2 and Level 3 are equals, and keep their order and their headings.
        equals = {key for keys in self._series().values() if len(keys) > 1 for key in keys}
        keys = [k for k in wordy if self._is_settled or not (k in equals or is_note(k))]
        longest = max(keys, key=lambda key: sum(map(len, wordy[key])), default=None)
        if longest is None or max(map(len, wordy[longest])) > 30:
            return longest
        has_sentences = not self._is_settled and mostly(wordy[longest], _SENTENCE.fullmatch)
        return longest if has_sentences else None

    def _are_swapped(self, found: dict[str, list[str]]) -> bool:
        """A column called Action or Power may hold the names, and the sentences stand elsewhere."""
        if (
            len(found.get("text", ())) != 1
            or found.get("title", ["name"])[0] in ROLE_NAMES["title"]
        ):
            return False
        titles, texts = (column_of(self._deck, found[role][0]) for role in ("title", "text"))
        are_names = _could_be_titles(texts) and _words_in_each(texts) <= 3
        is_wordier = _words_in_each(titles) >= max(4, 2 * _words_in_each(texts))
        is_text = is_wordier or mostly(titles, _SENTENCE.fullmatch)
        return are_names and is_text and not mostly(texts, _SENTENCE.fullmatch)


def column_of(deck: Deck, key: str) -> Column:
    """The field's filled values, as they print."""
    return [text for card in deck.cards if (text := show(card.fields.get(key)))]


def mostly(column: Column, test: Callable[[str], object]) -> bool:
    passed = failed = 0
    for text, count in Counter(column).items():
        if test(text):
            passed += count
        else:
            failed += count
        if max(passed, failed) * 2 > len(column):
            break
    return passed * 2 > len(column)


def is_note(key: str) -> bool:
    """Whether the field holds the designer's remarks, and nothing of the game."""
    return bool(_NOTE.search(key))


def is_file(text: str) -> bool:
    return is_picture_name(text) and not is_link(text)


def _is_words(text: str) -> bool:
    is_value = as_bool(text) is not None or is_file(text) or is_link(text)
    return not is_value and any(character.isalpha() for character in text)


def _words_in_each(column: Column) -> float:
    return sum(len(text.split()) for text in column) / len(column)


def _could_be_titles(column: Column) -> bool:
    return max(map(len, column)) <= 40 and len(set(column)) * 3 >= len(column) * 2


def _is_color(text: str) -> bool:
    try:
        return parse_color(text).alpha == 1
    except Problem:
        return False


_SUITS: dict[str, Callable[[Column], bool]] = {
    "title": lambda column: True,
    "cost": lambda column: all(len(re.sub(r"\{[^{}]*\}", "#", text)) <= 8 for text in column),
    "type": lambda column: max(map(len, column)) <= 48,
    "text": lambda column: mostly(column, lambda text: as_number(text) is None),
    "flavor": lambda column: True,
    "art": lambda column: mostly(column, lambda text: is_file(text) or _ICON.fullmatch(text)),
    "color": lambda column: all(map(_is_color, set(column))),
}
