"""Several settings, each played on the same seeds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from cardgen._core.findings import OptionError
from cardgen._model.game import Game
from cardgen.playtest._match import Match, prepare
from cardgen.playtest._settings import PLAYERS, Reader, Setting, is_players, variant

_MOST_SETTINGS = 1000


def settings_of(choices: Mapping[str, Sequence[str]]) -> Iterator[dict[str, str]]:
    return (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))


def plan_sweep(
    read: Reader,
    base: Game,
    choices: Mapping[str, Sequence[str]],
    players: int | None,
    bots: Sequence[str],
    rotate: bool,
) -> list[tuple[Setting, Match]]:
    """Every combination, checked before any is played. With no choices, just the game as it is."""
    if math.prod(map(len, choices.values())) > _MOST_SETTINGS:
        raise OptionError(f"That sweep has over {_MOST_SETTINGS:,} settings. Try `cardgen tune`.")
    trials: list[tuple[Setting, Match]] = []
    for setting in settings_of(choices):
        game, seats = variant(read, base, setting) if setting else base, players
        if PLAYERS in setting and is_players(base, PLAYERS):
            if not setting[PLAYERS].isdecimal():
                raise OptionError(f"'{setting[PLAYERS]}' is not a number of players.")
            seats = int(setting[PLAYERS])
        trials.append((setting, prepare(game, seats, bots, rotate)))
    return trials
