"""What cardgen has to say about a game, as data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from cardgen._core.codes import CODES
from cardgen._core.source import Location, display_path

if TYPE_CHECKING:
    from cardgen._core.geometry import Rect

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True, slots=True)
class Finding:
    severity: Severity
    code: str
    message: str
    location: Location | None = None
    card: str | None = None
    deck: str | None = None
    hint: str | None = None
    rule: str | None = None
    element: Location | None = field(default=None, compare=False, repr=False)
    """The element of a layout that shows the fault."""
    shared_with: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)
    """The deck and id of the other cards that have it."""
    names: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """Those cards' names by their ids, for where an id is only a code."""

    @property
    def file(self) -> str | None:
        return display_path(self.location.file) if self.location else None

    @property
    def line(self) -> int | None:
        return self.location.line if self.location else None

    def as_json(self) -> dict[str, str | int | None]:
        keys = ("severity", "code", "message", "file", "line", "card", "hint", "deck", "rule")
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        card = f" (card {self.card})" if self.card else ""
        return f"{place}{self.severity}[{self.code}]: {self.message}{card}"


class CardgenError(Exception):
    """The base of every error that cardgen raises on purpose."""


class OptionError(CardgenError, ValueError):
    """An argument or option is wrong, whatever the game's files say."""


class OutputError(CardgenError):
    """The result could not be written."""


class GameError(CardgenError):
    """The game has errors, which `findings` lists."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__("\n".join(str(f) for f in self.findings if f.severity == "error"))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.findings,)


class Problem(CardgenError):
    """A fault seen by code that may not know the file or card; `Findings.report` adds those.

    `culprit` is the text at fault. If a card supplied it, the finding points at the card's line.
    """

    def __init__(
        self,
        code: str,
        message: str,
        hint: str | None = None,
        location: Location | None = None,
        culprit: str | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.location = location
        self.culprit = culprit
        self.box: Rect | None = None
        """Where it is on the card."""

    def __reduce__(self) -> tuple[object, ...]:
        told = (self.code, self.message, self.hint, self.location, self.culprit)
        return Problem, told, {"box": self.box}

    def at(self, location: Location | None) -> Problem:
        """This problem, placed at `location` unless it knows better."""
        placed = Problem(
            self.code, self.message, self.hint, self.location or location, self.culprit
        )
        return placed.inside(self.box)

    def inside(self, box: Rect | None) -> Problem:
        self.box = box
        return self

    def as_option_error(self) -> OptionError:
        """For when the text at fault came from an option, not from a file."""
        hint = " " + self.hint if self.hint else ""
        return OptionError(f"{self.message[:1].upper()}{self.message[1:]}." + hint)


class Subject(Protocol):
    """The card that a finding is about."""

    id: str
    deck: str

    @property
    def shown_name(self) -> str: ...


class Recap(str):
    """A guess that a finding tells too, for the summaries that stand in for the notes."""


class Findings:
    """Collects findings in order, each once."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._found = dict.fromkeys(findings)
        self._deck: str | None = None
        self.guesses: list[str] = []
        """What a reader guessed, for the summary. Each view has its own."""

    def recap(self, guess: str) -> None:
        self.guesses.append(Recap(guess))

    def about(self, deck: str) -> Findings:
        """The same collection; what is added through this view is about `deck`."""
        view = Findings()
        view._found, view._deck = self._found, deck
        return view

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def extend(self, findings: Iterable[Finding]) -> None:
        self._found.update(dict.fromkeys(findings))

    def add(
        self,
        code: str,
        message: str,
        location: Location | None,
        hint: str | None = None,
        *,
        card: Subject | None = None,
        deck: str | None = None,
        severity: Severity | None = None,
        rule: str | None = None,
    ) -> None:
        card_id, deck = (card.id, card.deck) if card else (None, deck or self._deck)
        severity = severity or CODES[code]
        names = {card.id: card.shown_name} if card else {}
        finding = Finding(severity, code, message, location, card_id, deck, hint, rule, names=names)
        self._found[finding] = None

    def report(
        self,
        problem: Problem,
        location: Location | None = None,
        card: Subject | None = None,
        *,
        severity: Severity | None = None,
    ) -> None:
        place = problem.location or location
        self.add(problem.code, problem.message, place, problem.hint, card=card, severity=severity)

    @contextmanager
    def catching(
        self, location: Location | None = None, card: Subject | None = None
    ) -> Iterator[None]:
        """Report a `Problem` raised inside, and go on."""
        try:
            yield
        except Problem as problem:
            self.report(problem, location, card)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)
