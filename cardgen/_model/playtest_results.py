"""What bots' games showed. Wins, scores, lengths and cards count only the games that finished."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from cardgen._core.source import Location
from cardgen._core.values import evident_scalar, to_json

Outcome = Literal["already-met", "met", "nearer", "unconfirmed", "no-better"]


@dataclass(frozen=True)
class Spread:
    """A distribution. `low` and `high` are its 5th and 95th percentiles."""

    mean: float
    deviation: float
    error: float
    """Half the width of the mean's 95% interval."""
    low: float
    median: float
    high: float
    histogram: list[tuple[float, int]]


@dataclass(frozen=True)
class Standing:
    """How a seat did, or one player with a given bot."""

    name: str
    win_rate: float
    interval: tuple[float, float]
    mean_score: float


@dataclass(frozen=True)
class SeatVerdict:
    """Whether any seat is further from a fair share of wins than chance can explain."""

    outcome: Literal["even", "uneven", "unknown"]
    favored: list[str]
    disadvantaged: list[str]
    text: str


@dataclass(frozen=True)
class CardStanding:
    deck: str
    id: str
    uses: float
    """In an average game."""
    users: int
    """Over all games, the players who used it."""
    win_rate: float
    """Of those players."""
    interval: tuple[float, float]
    edge: float
    """Its win rate less that of the deck's cards together."""
    outlier: Literal["strong", "weak"] | None


@dataclass(frozen=True)
class Report:
    players: int
    seed: int
    rotated: bool
    games: int
    finished: int
    stalled: int
    stalled_seeds: list[int]
    seats: list[Standing]
    bots: list[Standing]
    scores: Spread | None
    margin: Spread | None
    """Between the best score and the next."""
    length: Spread | None
    """In rounds."""
    moves: float
    events: dict[str, float]
    """In an average game, stalled ones included."""
    cards: list[CardStanding]
    lineup: list[str] = field(default_factory=list)
    """The bot in each seat, before any rotation."""
    seat_verdict: SeatVerdict = SeatVerdict("unknown", [], [], "")

    @property
    def seats_have_own_bots(self) -> bool:
        """If so, a seat's wins and its bot's cannot be told apart."""
        return not self.rotated and len(self.bots) > 1

    @property
    def seat_names(self) -> list[str]:
        """With each seat's bot, if it has its own."""
        if not self.seats_have_own_bots:
            return [seat.name for seat in self.seats]
        return [f"{seat.name} ({bot})" for seat, bot in zip(self.seats, self.lineup, strict=True)]

    @property
    def seat_gap(self) -> float:
        """How far the seat that is furthest from a fair share of wins is from it."""
        return max(abs(seat.win_rate - 1 / self.players) for seat in self.seats)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


class SettingReport(NamedTuple):
    setting: Mapping[str, str]
    report: Report

    @property
    def name(self) -> str:
        return describe_setting(self.setting)

    def as_json(self) -> dict[str, Any]:
        values = {key: to_json(evident_scalar(value)) for key, value in self.setting.items()}
        return {"setting": values} | self.report.as_json()


def describe_setting(setting: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in setting.items())


class ProposedChange(NamedTuple):
    key: str
    old: str
    new: str
    location: Location


class TargetResult(NamedTuple):
    """Its values are at the worst player count."""

    target: str
    before: float
    after: float
    met: bool


class Proposal(NamedTuple):
    outcome: Outcome
    changes: list[ProposedChange]
    targets: list[TargetResult]
    tried: int
    refused: dict[str, str]
    """The settings that break the game's own rules, with the first reason."""
    confirmation: list[Report]
    """With the changes, on fresh seeds, at each player count."""

    def as_json(self) -> dict[str, Any]:
        return {
            "changes": [c._asdict() | {"location": str(c.location)} for c in self.changes],
            "met": all(target.met for target in self.targets),
            "targets": [
                {k: None if v == math.inf else v for k, v in target._asdict().items()}
                for target in self.targets
            ],
            "tried": self.tried,
            "refused": self.refused,
            "confirmation": [report.as_json() for report in self.confirmation],
        }
