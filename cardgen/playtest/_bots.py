"""The bots that can play any game, and finding a bot by its name."""

from collections.abc import Callable
from functools import partial
from math import floor
from random import Random
from typing import Any, cast

from cardgen._core.findings import OptionError
from cardgen._core.wording import excerpt, suggest
from cardgen.playtest._imagine import imagined_lead
from cardgen.playtest._rules import Rules
from cardgen.playtest._table import Table
from cardgen.playtest._view import Bot, View

BotMaker = Callable[[Random], Bot]
_FULL_CHOICES = 12


class RandomBot(Bot):
    """Takes any legal option."""

    def choose(self, view: View) -> Any:
        options = view.options
        return options[floor(self.rng.random() * len(options))]


class SearchBot(Bot):
    """Tries the options in imagined games, dropping the worse half after each pass."""

    def __init__(self, rng: Random, trials: int = 40) -> None:
        super().__init__(rng)
        self.trials = trials
        self._choices = 0
        self._spare = 0
        self._has_mattered: dict[str, bool] = {}

    def choose(self, view: View) -> Any:
        if view.question in cast(Table, view._table)._rules.table_talk:
            return view.options[0]
        trials = self._budget(view.question)
        count = len(view.options)
        running = self.rng.sample(range(count), min(count, max(2, trials // 2)))
        leads = dict.fromkeys(running, 0.0)
        trials_a_pass = trials // (len(running) - 1).bit_length()
        mattered = self._has_mattered.get(view.question, False)
        while len(running) > 1:
            for _ in range(max(1, trials_a_pass // len(running))):
                self._try_one_world(view, running, leads)
            mattered = mattered or len({leads[option] for option in running}) > 1
            running.sort(key=leads.__getitem__, reverse=True)
            del running[(len(running) + 1) // 2 :]
        self._has_mattered[view.question] = mattered
        return view.options[running[0]]

    def _budget(self, question: str) -> int:
        # Each trial replays the game so far, so late in a long game it affords fewer.
        self._choices += 1
        share = min(
            self.trials, max(self.trials // 5, self.trials * _FULL_CHOICES // self._choices)
        )
        if self._has_mattered.get(question, True):
            spare, self._spare = self._spare, 0
            return share + spare
        # No answer to this has made a difference yet: glance at it, and save the rest.
        glance = min(share, max(4, self.trials // 10))
        self._spare = share - glance
        return glance

    def _try_one_world(self, view: View, options: list[int], leads: dict[int, float]) -> None:
        world = self.rng.getrandbits(64)  # The same for every option, so that luck cancels.
        gains = {}
        for option in options:
            if (gain := imagined_lead(cast(Table, view._table), view.seat, option, world)) is None:
                return
            gains[option] = gain
        for option, gain in gains.items():
            leads[option] += gain


def find_bot(rules: type[Rules], name: str) -> BotMaker:
    known: dict[str, BotMaker] = {"random": RandomBot, "search": SearchBot, **rules.bots}
    if name in known:
        return known[name]
    kind, _, trials = name.partition(":")
    if kind == "search" and trials.isdecimal() and len(trials) < 8 and int(trials):
        return partial(SearchBot, trials=int(trials))
    raise OptionError(f"There is no bot called {excerpt(name)}. {suggest(name, known)}")
