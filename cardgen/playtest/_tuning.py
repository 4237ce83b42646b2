"""A search for the settings that best meet some targets. It changes no file."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from cardgen._core.findings import Findings, GameError, OptionError, has_errors
from cardgen._core.progress import Progress
from cardgen._model.game import Game
from cardgen._model.playtest_results import (
    Outcome,
    Proposal,
    ProposedChange,
    Report,
    TargetResult,
    describe_setting,
)
from cardgen._validation.rules.runner import check_rules
from cardgen.playtest._match import Match, prepare
from cardgen.playtest._settings import Reader, Setting, present_value, settings_of, variant
from cardgen.playtest._simulation import play_matches
from cardgen.playtest._targets import Target
from cardgen.playtest._workers import Workers

CONFIRMING = 3  # Times as many games as each setting gets in the search.


def shortfall(targets: Sequence[Target], reports: Sequence[Report]) -> float:
    return sum(target.miss(target.value(report)) for target in targets for report in reports)


@dataclass
class Tuner:
    read: Reader
    base: Game
    choices: Mapping[str, Sequence[str]]
    targets: Sequence[Target]
    players: Sequence[int | None]
    bots: Sequence[str]
    games: int
    tries: int
    seed: int
    workers: Workers
    progress: Progress
    _shortfalls: dict[tuple[tuple[str, str], ...], float] = field(default_factory=dict)
    _refused: dict[str, str] = field(default_factory=dict)

    def tune(self) -> Proposal:
        written = {key: present_value(self.base, key) for key in self.choices}
        present = {key: value for key, (value, _) in written.items()}
        for key, values in self.choices.items():  # A slip should not wait for the search.
            for value in (values[0], values[-1]):
                variant(self.read, self.base, {key: value})
        before = self._confirm(self.base, "Playing the game as it is")
        for target in self.targets:
            target.check_event(before)
        best = self._search(present)
        found = (ProposedChange(key, old, best[key], at) for key, (old, at) in written.items())
        changes = [change for change in found if change.new != change.old]
        after = before
        if changes:
            after = self._confirm(variant(self.read, self.base, best), "Confirming the best")
        tried = len(self._shortfalls) - len(self._refused)
        targets = [
            TargetResult(aim.text, aim.worst(before), aim.worst(after), not shortfall([aim], after))
            for aim in self.targets
        ]
        was, now = shortfall(self.targets, before), shortfall(self.targets, after)
        return Proposal(_outcome(was, now, changes), changes, targets, tried, self._refused, after)

    def _search(self, present: dict[str, str]) -> dict[str, str]:
        choices = self.choices
        if math.prod(map(len, choices.values())) <= self.tries:
            for setting in settings_of(choices):
                self._try(setting)
        else:
            self._climb({k: present[k] if present[k] in v else v[0] for k, v in choices.items()})
        if len(self._refused) == len(self._shortfalls):
            name, reason = next(iter(self._refused.items()))
            raise OptionError(f"The game refuses every setting tried. With {name}: {reason}.")
        # Of settings that are as good, the one that changes least.
        return min(map(dict, self._shortfalls), key=lambda s: (self._try(s), _strayed(s, present)))

    def _climb(self, best: dict[str, str]) -> None:
        """Change one value at a time while that helps, then start again somewhere else."""
        rng, choices = Random(self.seed), self.choices
        while self._try(best) > 0 and len(self._shortfalls) < self.tries:
            steps = [best | {key: value} for key, values in choices.items() for value in values]
            rng.shuffle(steps)
            for step in steps:
                if len(self._shortfalls) < self.tries and self._try(step) < self._try(best):
                    best = step
                    break
            else:
                if len(self._shortfalls) >= self.tries:
                    return
                best = {key: rng.choice(values) for key, values in choices.items()}

    def _try(self, setting: Setting) -> float:
        key = tuple(setting.items())
        if key not in self._shortfalls:
            try:
                game = variant(self.read, self.base, setting)
                _obey_rules(game)
                matches = self._matches(game)
            except GameError as error:
                errors = (f.message for f in error.findings if f.severity == "error")
                self._refused[describe_setting(setting)] = next(errors)
                self._shortfalls[key] = math.inf
            else:
                task = f"Setting {len(self._shortfalls) + 1}"
                reports = play_matches(
                    matches, self.games, self.seed, self.workers, self.progress, task
                )
                self._shortfalls[key] = shortfall(self.targets, reports)
        return self._shortfalls[key]

    def _confirm(self, game: Game, task: str) -> list[Report]:
        """On fresh seeds: the best of many settings owes some of its lead to luck."""
        games, seed = CONFIRMING * self.games, self.seed + 1
        return play_matches(self._matches(game), games, seed, self.workers, self.progress, task)

    def _matches(self, game: Game) -> list[Match]:
        return [prepare(game, count, self.bots, rotate=True) for count in self.players]


def _outcome(before: float, after: float, changes: Sequence[ProposedChange]) -> Outcome:
    if not before:
        return "already-met"
    if after < before:
        return "nearer" if after else "met"
    return "unconfirmed" if changes else "no-better"


def _obey_rules(game: Game) -> None:
    findings = Findings()
    check_rules(game, findings)
    heard = game.silences.heard(findings)
    if has_errors(heard):
        raise GameError(heard)


def _strayed(setting: Setting, present: Setting) -> tuple[int, float]:
    changed = [(value, present[key]) for key, value in setting.items() if value != present[key]]
    numbers = [(int(a), int(b)) for a, b in changed if a.isdecimal() and b.isdecimal()]
    return len(changed), sum(abs(new - old) for new, old in numbers)
