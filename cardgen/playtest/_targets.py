"""What `tune` aims for."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardgen._core.findings import OptionError
from cardgen._core.wording import excerpt, suggest
from cardgen._model.playtest_results import Report

_EVENT = "events."
_FEWEST_USERS = 30  # With fewer, a card's win rate says next to nothing.


def _card_edge(report: Report) -> float:
    return 100 * max((c.edge for c in report.cards if c.users >= _FEWEST_USERS), default=0)


def _bot_gap(report: Report) -> float:
    return 100 * max(abs(bot.win_rate - 1 / report.players) for bot in report.bots)


MEASURES: dict[str, Callable[[Report], float]] = {
    "length": lambda report: report.length.mean if report.length else math.inf,
    "finished": lambda report: 100 * report.finished / report.games,
    "seat-gap": lambda report: 100 * report.seat_gap,
    "bot-gap": _bot_gap,
    "card-edge": _card_edge,
}


@dataclass(frozen=True)
class Target:
    text: str
    measure: str
    least: float
    most: float

    def value(self, report: Report) -> float:
        if self.measure in MEASURES:
            return MEASURES[self.measure](report)
        return report.events.get(self.measure.removeprefix(_EVENT), 0.0)

    def miss(self, value: float) -> float:
        """How far outside the bounds, as a part of the bound so that measures can be added."""
        bound = min(max(value, self.least), self.most)
        return 0.0 if value == bound else min(100, abs(value - bound) / (abs(bound) or 1))

    def worst(self, reports: Sequence[Report]) -> float:
        """The value at the player count where it is furthest out, or nearest to being so."""
        return max(map(self.value, reports), key=lambda v: max(self.least - v, v - self.most))

    def check_event(self, reports: Sequence[Report]) -> None:
        known = sorted({name for report in reports for name in report.events})
        if self.measure not in MEASURES and (name := self.measure[len(_EVENT) :]) not in known:
            raise OptionError(f"The game has no event {excerpt(name)}. {suggest(name, known)}")


def parse_target(text: str) -> Target:
    measure, _, bounds = (part.strip() for part in text.partition("="))
    if measure not in MEASURES and not measure.startswith(_EVENT):
        hint = suggest(measure, [*MEASURES, "events.NAME"])
        raise OptionError(f"There is no measure called {excerpt(measure)}. {hint}")
    low, dots, high = bounds.partition("..")
    try:
        least, most = float(low or "-inf"), float(high or "inf")
    except ValueError:
        least = most = math.nan
    if not (dots and (low or high) and least <= most):
        raise OptionError(
            f"A target gives a range, as in length=8..12 or seat-gap=..3, not {excerpt(text)}."
        )
    return Target(text, measure, least, most)


DEFAULT_TARGETS = (parse_target("finished=99.."), parse_target("seat-gap=..3"))
