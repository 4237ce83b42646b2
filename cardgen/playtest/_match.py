"""Rules, cards and bots, checked and ready to play any number of games."""

import math
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen._core.findings import Findings, GameError, OptionError, has_errors
from cardgen._core.wording import counted, listed
from cardgen._model.game import Game
from cardgen._validation.rules.tables import at_table_of
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._bots import BotMaker, find_bot
from cardgen.playtest._checks import Checks
from cardgen.playtest._components import Components, components_of
from cardgen.playtest._loading import Source, find_source
from cardgen.playtest._rules import Rules
from cardgen.playtest._table import Listener, OutOfMoves, Table
from cardgen.playtest._tally import MatchResult, Tally


@dataclass
class Match:
    source: Source
    components: Components
    lineup: tuple[str, ...]
    rotate: bool

    @cached_property
    def rules(self) -> type[Rules]:
        return self.source.load()

    @cached_property
    def _makers(self) -> dict[str, BotMaker]:
        return {name: find_bot(self.rules, name) for name in self.lineup}

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker loads the rules for itself."""
        return Match, (self.source, self.components, self.lineup, self.rotate)

    def seating(self, seed: int) -> tuple[str, ...]:
        turn = seed % len(self.lineup) if self.rotate else 0
        return self.lineup[-turn:] + self.lineup[:-turn]

    def bots(self, seed: int) -> list[BotMaker]:
        return [self._makers[name] for name in self.seating(seed)]

    def play(
        self, seed: int, listener: Listener | None = None, bots: Sequence[BotMaker] = ()
    ) -> MatchResult:
        """One game. A crash in the rules is a GameError that names the seed and the line."""
        rules, bots = self.rules, bots or self.bots(seed)
        try:
            table = Table(rules, self.components, seed, bots, listener)
            watchdog.beat(table._answers)
            scores = _play_out(rules, table)
        except (Exception, SystemExit, watchdog.Hung) as error:
            if listener and _is_lost_output(error):
                raise
            hint = f"Mend the line shown. To see this game, add --replay {seed} to `simulate`."
            raise self.source.crash(error, f"in the game with seed {seed}", hint) from error
        table._views.clear()  # They point back at the table, which would then wait to be collected.
        seating = self.seating(seed)
        return MatchResult(
            seed, seating, scores, table.round, table._answers, table._events, table._uses
        )

    def play_all(self, seeds: range) -> Tally:
        tally = Tally(self.components.players)
        with redirect_stdout(sys.stderr), watchdog.watching():
            for seed in seeds:
                tally.add(self.play(seed))
        return tally


def _is_lost_output(error: BaseException) -> bool:
    """Whether the story had nowhere to go, which is no fault of the rules."""
    gave_up = isinstance(error, SystemExit) and isinstance(error.__context__, OSError)
    return gave_up or isinstance(error, BrokenPipeError)


def _play_out(rules: type[Rules], table: Table) -> list[float] | None:
    try:
        game = rules(table)
        game.play()
    except OutOfMoves:
        return None
    scores = [game.score(seat) for seat in table.seats]
    for score in scores:
        if not isinstance(score, int | float) or not math.isfinite(score):
            raise TypeError(f"score() must return a number, and returned {score!r}")
    return scores


def prepare(
    game: Game, players: int | None = None, bots: Sequence[str] = (), rotate: bool = False
) -> Match:
    """Raises GameError if the rules cannot play this game, and OptionError for wrong arguments."""
    game = game.source or game  # Rules know cards by the words that they were written with.
    source = find_source(game)
    players = _player_count(game, players, len(bots))
    game = at_table_of(game, players)
    components = components_of(game, players)
    match, findings = Match(source, components, (), rotate), Findings()
    rules = match.rules
    with source.blamed("while checking the game"):
        rules.check(Checks(game, components, findings))
        if not has_errors(findings):
            for card in components.distinct():
                card._label = str(rules.label(card))
    if has_errors(findings):
        raise GameError(findings)
    names = list(bots) or ["heuristic" if "heuristic" in rules.bots else "random"]
    match.lineup = (*names, *names[-1:] * (components.players - len(names)))
    match.bots(0)  # An unknown name is refused now, and not in a worker.
    return match


def _player_count(game: Game, players: int | None, bots: int) -> int:
    if players is None:
        if not game.players:
            raise OptionError("Give --players, or add `players` to game.yaml.")
        players = bots if bots > 2 and bots in game.players else game.players[-1]
    if players < 1 or (game.players and players not in game.players):
        allowed = listed(game.players) or "1 or more"
        raise OptionError(
            f"{game.title} is for {allowed} players, not {players}. "
            "Change `players` in game.yaml, or choose a preset that does."
        )
    if bots > players:
        raise OptionError(f"There are {bots} bots for {counted(players, 'seat')}.")
    return players
