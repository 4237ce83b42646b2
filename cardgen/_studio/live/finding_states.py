"""A finding as the page is told of it: in the studio's words, with its field and its boxes."""

import os
import re
from functools import lru_cache
from pathlib import Path

from cardgen._core.causes import cause_of, own_message, without_others
from cardgen._core.findings import Finding, Problem
from cardgen._core.geometry import Rect
from cardgen._core.source import Location, display_path
from cardgen._core.units import MM
from cardgen._core.values import field_key, show
from cardgen._core.wording import studio_words
from cardgen._files.textfile import read_text
from cardgen._layout.frame import Frame, TextBlock
from cardgen._model.game import Card, Deck
from cardgen._preflight.layers import Stacker
from cardgen._studio.live.state import FilePlace, FindingState
from cardgen._studio.reading.reading import Reading

_LONGEST_TAG = 20
"""In lines."""
_BEFORE_THE_TAG = re.compile(r"\A[^<]*(?:<card[^<]*)?")
_ID = re.compile(r'<[^<>]*?\sid="([^"{]+)"')
_FILLING = re.compile(r'<(?:[^<>]*?\s(?:src|name)="|[^<>]*>\s*)\{\{\s*card\.(\w+)')
shown_place = lru_cache(20_000)(Location.__str__)  # It asks the disk where we are.
_QUOTED = re.compile(r"(?<!\w)'(.+?)…?'(?!\w)|(\w+) is ")


def _from_the_folder(words: str, folder: Path) -> str:
    """With the game's files named from its folder, wherever the studio was started."""
    return re.sub(rf"(?<= ){re.escape(display_path(folder) + os.sep)}", "", words)


def _layer_name(element: Location, deck: Deck | None) -> str | None:
    """As the list of layers has it: its id, or else the heading of the column that fills it."""
    try:
        source = _source_from(element, element.file.stat().st_mtime_ns)
    except (OSError, Problem):
        return None
    if named := _ID.match(source):
        return named[1]
    filled = _FILLING.match(source)
    return deck.labels.get(filled[1]) if deck and filled else None


@lru_cache(256)
def _source_from(element: Location, _version: int) -> str:
    lines = read_text(element.file).split("\n")[(element.line or 1) - 1 :]
    # A place has no column, so of two texts on one line neither is named.
    if not lines or lines[0].count("<text") + lines[0].count("<image") > 1:
        return ""
    return _BEFORE_THE_TAG.sub("", "\n".join(lines[:_LONGEST_TAG]))


def finding_state(finding: Finding, reading: Reading) -> FindingState:
    named = [(finding.deck or "", finding.card or ""), *finding.shared_with]
    cards = [reading.keys[name] for name in named if name in reading.keys]
    if repeat := reading.keys_of_repeats.get((finding.deck, finding.location)):
        cards.append(repeat)
    folder, hint = reading.game.folders.game, studio_words(finding.hint or "")
    message, deck = without_others(studio_words(finding.message)), finding.deck or ""
    detail = f"{own_message(finding)}. {finding.hint or ''}".strip()
    return FindingState(
        *(finding.severity, finding.code, _from_the_folder(message, folder)),
        _from_the_folder(hint, folder) or None,
        *(finding.rule, finding.deck, cards),
        field=_faulty_field(finding, reading.cards[cards[0]]) if cards else None,
        place=_place(finding.location, reading),
        element=_place(finding.element, reading),
        cause=f"{hash(cause_of(finding)):x}",
        layer=finding.element and _layer_name(finding.element, reading.game.decks.get(deck)),
        detail=_from_the_folder(detail, folder),
    )


def _place(place: Location | None, reading: Reading) -> FilePlace | None:
    if place is None:
        return None
    name = reading.file_name(place.file)
    shown = name + shown_place(place).removeprefix(shown_place(Location(place.file)))
    return FilePlace(name, place.line, place.column, shown)


def _faulty_field(finding: Finding, card: Card) -> str | None:
    """The cells of a CSV row all have one place, so there the finding's own words decide."""
    keys = [key for key, node in card.nodes.items() if node.location == finding.location]
    if len(keys) < 2:
        return next(iter(keys), None)
    found = _QUOTED.findall(finding.message)
    named = (key for words in found if (key := field_key("".join(words))) in keys)
    holders = (key for text, _ in found if text for key in _holders(text, keys, card))
    longest = max(keys, key=lambda key: len(show(card[key])))
    likeliest = (
        longest if finding.code == "overflow" and not any(text for text, _ in found) else None
    )
    return next(named, None) or next(holders, None) or likeliest


def _holders(text: str, keys: list[str], card: Card) -> list[str]:
    """The surest first: F is the icon in {F} before it is the first letter of Fire."""
    literal = re.escape(text)
    ways = (rf"\{{{literal}[:}}]", rf"\A{literal}\Z", rf"(?<!\w){literal}(?!\w)", literal)
    return [key for way in ways for key in keys if re.search(way, show(card[key]))]


def boxes_of(finding: Finding, frame: Frame | None) -> list[list[float]]:
    """Each as x, y, width and height, in mm from the card's corner."""
    if frame is None:
        return []
    boxes: list[Rect] = list(frame.overflows) if finding.code == "overflow" else []
    is_about_text = "text" in finding.code or "safe" in finding.code
    for layer in () if boxes else Stacker().layers(frame.items):
        is_it = getattr(layer.item, "origin", None) == (finding.element or finding.location)
        if is_it and (isinstance(layer.item, TextBlock) or not is_about_text):
            boxes.append(layer.bounds.grown(0.6 * MM))
    on_card = [box.overlap(frame.trim) for box in boxes]
    return [[round(n / MM, 2) for n in box] for box in dict.fromkeys(on_card)]
