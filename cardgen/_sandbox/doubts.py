"""What a layout or expression does without failing, but may not mean."""

import sys
import threading
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FrameType

from jinja2.utils import internal_code

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.truths import truth_of
from cardgen._core.values import Bool, Text, is_filled, show
from cardgen._core.wording import excerpt, listed
from cardgen._model.game import Card, Deck


class _Doubts(threading.local):
    def __init__(self) -> None:
        self.raised: list[Problem | Text] = []
        """Warnings, and text that was tested for its truth. Whoever starts a run clears it."""


DOUBTS = _Doubts()


def doubt(problem: Problem) -> None:
    DOUBTS.raised.append(problem.at(template_line(traceback.walk_stack(sys._getframe()))))


def template_line(innermost_first: Iterable[tuple[FrameType, int]]) -> Location | None:
    """The line of a layout's file that the stack is at. An expression has no file."""
    for frame, line in innermost_first:
        template = frame.f_globals.get("__jinja_template__")
        # What stands in for an unknown filter is defined at the top of the file.
        if template is not None and template.name and frame.f_code not in internal_code:
            return Location(Path(template.filename), template.get_corresponding_lineno(line))
    return None


def tested(value: object) -> object:
    if type(value) is Text and value:
        DOUBTS.raised.append(value)
    return value


class TruthCheck:
    """Any text is true, even 'no' in a column where other words keep it from being a truth."""

    def __init__(self) -> None:
        self.mixtures: dict[tuple[str, str], Problem | None] = {}

    def warnings(self, card: Card | None, deck: Deck | None) -> Iterator[Problem]:
        """Those of the run that has just ended."""
        for each in dict.fromkeys(DOUBTS.raised):
            if isinstance(each, Problem):
                yield each
            elif card and deck:
                keys = [k for k, v in card.fields.items() if type(v) is Text and v == each]
                mixtures = [None if k in card.name_keys else self.mixture(deck, k) for k in keys]
                if mixtures and all(mixtures):
                    yield from filter(None, mixtures[:1])

    def mixture(self, deck: Deck, key: str) -> Problem | None:
        if (deck.name, key) not in self.mixtures:
            self.mixtures[deck.name, key] = _mixture(deck, key)
        return self.mixtures[deck.name, key]


def _mixture(deck: Deck, key: str) -> Problem | None:
    cards = [card for card in deck if is_filled(card.fields.get(key))]
    counts = Counter(show(card.fields[key]).strip() for card in cards)
    truths = [word for word in counts if truth_of(word) is not None]
    others = [word for word in counts if word not in truths]
    # One 'No' among many answers is a word. N, E, S and W, or J, Q and K, are letters.
    share = sum(counts[word] for word in truths) / (len(cards) or 1)
    are_letters = len(others) > 1 and all(len(word) == 1 or word.isdigit() for word in counts)
    if share < 0.25 or (share <= 0.5 and are_letters):
        return None
    noes = [
        card
        for card in cards
        if not isinstance(card.fields[key], Bool) and truth_of(show(card.fields[key])) is False
    ]
    if not others and not noes:
        return None
    odd = next((card for card in cards if show(card.fields[key]).strip() in others), None)
    label, wrong = deck.labels.get(key, key), show(noes[0].fields[key]) if noes else others[0]
    holds = f"mixes {_quoted(truths)} with {_quoted(others)}" if others else "holds them as text"
    message = f"'{label}' is tested for yes or no, but {holds}, so {excerpt(wrong)} counts as yes"
    field = f"card.{key}" if key.isidentifier() else f"card['{key}']"
    yes = next((word for word in truths if truth_of(word)), None)
    test = f"{field} == '{yes}'" if yes else f"{field} is filled and {field} != '{truths[0]}'"
    hint = f"Write only yes and no in it, without quotes, or test {test}."
    return Problem("not-a-truth", message, hint, (odd or noes[0]).location_of(key))


def _quoted(words: Iterable[str]) -> str:
    return listed((excerpt(word, 20) for word in words), 3)
