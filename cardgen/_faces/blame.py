"""Deciding whose fault a problem is, the card's or the layout's, and saying it once."""

import re
from collections.abc import Hashable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen._core.codes import CODES
from cardgen._core.findings import Finding, Findings, Problem
from cardgen._core.memo import Memo
from cardgen._core.silences import Silences
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._core.wording import Worded, counted
from cardgen._files.textfile import read_text
from cardgen._layout.size_advice import hint_without_layout, is_ready_made
from cardgen._model.game import Card, Deck

_WORD = re.compile(r"\w+|[^\w\s]")
_FORGIVABLE = ("missing-image", "bad-image", "unknown-icon")


class Fault(NamedTuple):
    problem: Problem
    fallback: Location
    other_card: str | None = None
    """The id of the card whose front is shown as this one's back."""
    image: Hashable = None
    """Set if the whole side is an image, whose faults stand where it is first named."""


class Blame:
    def __init__(self, silences: Silences, alike_by_place: bool = False) -> None:
        """With `alike_by_place`, one code at one line is one fault, whatever the figures."""
        self._silences = silences
        self._alike_by_place = alike_by_place
        self._faults: dict[object, tuple[Finding, dict[tuple[str, str], None]]] = {}
        self._names: dict[str, str] = {}
        self._images: dict[Hashable, Location] = {}
        self._lines = Memo(_lines_of)

    def add(self, fault: Fault, card: Card, deck: Deck) -> None:
        problem, fallback, other, image = fault
        card = (other and deck.find(other)) or card
        named_at = self._images.setdefault(image, fallback) if image else None
        if self._silences.covers(problem.code, card.deck, card.id):
            return
        location, hint = named_at or problem.location or fallback, problem.hint
        supplied = self._supplier(problem.culprit, location, card)
        if is_ready_made(location):
            location, hint = supplied or card.location, hint_without_layout(problem)
        elif supplied:
            if problem.location and str(location) not in (hint or "") and not deck.lenient:
                hint = (hint or "") + Worded(f" (Used at {location}.)")
            location = supplied
        forgiven = deck.lenient and problem.code in _FORGIVABLE
        severity = "warning" if forgiven else CODES[problem.code]
        # A bare file may name one unknown icon on every card, which would bury all else.
        place = None if forgiven else location
        key = (problem.code, place, hint, self._alike_by_place or problem.message)
        if key not in self._faults:
            first = Finding(
                severity, problem.code, problem.message, location, card.id, card.deck, hint
            )
            self._faults[key] = (replace(first, element=problem.location, names=self._names), {})
        self._faults[key][1][card.deck, card.id] = None
        self._names[card.id] = card.shown_name

    def findings(self) -> Findings:
        found = []
        for first, (_, *others) in self._faults.values():
            more = f" (on this card and {counted(len(others), 'other')})" if others else ""
            found.append(replace(first, message=first.message + more, shared_with=tuple(others)))
        return Findings(found)

    def _supplier(self, culprit: str | None, location: Location, card: Card) -> Location | None:
        """The place of the field that the text at fault came from, if it came from one."""
        if not culprit or self._is_written_at(culprit, location):
            return None
        wanted = set(_WORD.findall(culprit))
        best, best_score = None, (0, 0.0)
        texts = {key: show(value) for key, value in card.fields.items()}
        if any(culprit in text for text in texts.values()):  # Then no part of it can score as much.
            texts = {k: text for k, text in texts.items() if all(word in text for word in wanted)}
        for key, text in texts.items():
            words = set(_WORD.findall(text))
            shared = len(culprit) if culprit in text else sum(map(len, words & wanted))
            share = shared / (sum(map(len, words)) or 1)
            if (culprit in text or share > 0.5) and (shared, share) > best_score:
                best, best_score = key, (shared, share)
        return card.location_of(best) if best else None

    def _is_written_at(self, culprit: str, location: Location) -> bool:
        if location.sheet is not None or not location.line:
            return False
        line = "".join(self._lines[location.file][location.line - 1 : location.line])
        if (word := culprit.strip()) not in line:  # Which spares compiling a pattern.
            return False
        return re.search(rf"(?<![\w.]){re.escape(word)}(?!\w)", line) is not None


def _lines_of(file: Path) -> list[str]:
    try:
        return read_text(file).split("\n")
    except Problem:  # A layout that is being typed in the studio may have no file.
        return []
