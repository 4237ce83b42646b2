"""What can be asked of simulate, tune and play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cardgen._app.requests import html_option, players_option
from cardgen._core.findings import OptionError
from cardgen._core.options import SEVERAL, Request, option, switch

if TYPE_CHECKING:
    from cardgen.playtest._targets import Target

_BOTS = option(
    "The bots in seat order; the last fills the rest. Each is random, search, or one of the "
    f"game's own. {SEVERAL} By default heuristic, else random.",
    "NAME[,…]",
    many=True,
)
_JOBS = option(
    "How many games to play at once. By default one for each core.", "J", "whole", most=256
)
_ROTATE = "Move the bots on one seat after each game."


def _games_option(each: str, default: int) -> Any:
    help = f"How many games to play. That is for each {each}. By default {default:,}."
    return option(help, "N", "whole", default)


def _seed_option(default: int | None) -> Any:
    otherwise = "a new one each time" if default is None else default
    help = f"The same seed gives the same deals. By default {otherwise}."
    return option(help, "S", "whole", default, least=0)


class SimulateRequest(Request):
    games: int = _games_option("setting of a sweep", 1000)
    players: int | None = players_option(
        "the most that may play, or one a bot if three or more are named",
        advice="To compare several, use --sweep players=2..4.",
    )
    bots: tuple[str, ...] = _BOTS
    rotate: bool = switch(f"{_ROTATE} Use it to compare bots.")
    seed: int = _seed_option(0)
    sweeps: tuple[str, ...] = option(
        "Compare values of a param, of players, or of a card's field, as deck.card.field. "
        "Repeat it for every combination.",
        "KEY=A,B,C",
        flags="--sweep",
        many=True,
    )
    jobs: int | None = _JOBS
    all_cards: bool = switch("List every card, not just outliers.", "--cards")
    html: str | None = html_option("the report, with charts", "playtest.html")
    replay: int | None = option("Tell one game in words.", "SEED", "whole", least=0)

    def __post_init__(self) -> None:
        if self.replay is not None and (self.sweeps or self.html is not None):
            raise OptionError("--replay tells one game, so it does not go with --sweep or --html.")


def _parsed_target(text: str) -> Target:
    from cardgen.playtest._targets import parse_target

    return parse_target(text)


class TuneRequest(Request):
    vary: tuple[str, ...] = option(
        "A param, or a card's field as deck.card.field, with a range or a list of values to try. "
        "Repeat it for several.",
        "KEY=A..B",
        many=True,
        required=True,
    )
    targets: tuple[Target, ...] = option(
        "Bounds for length, finished, seat-gap, bot-gap, card-edge or events.NAME. "
        "Repeat it for several. By default finished=99.. and seat-gap=..3.",
        "MEASURE=A..B",
        flags="--target",
        many=True,
        check=_parsed_target,
    )
    games: int = _games_option("setting and number of players", 500)
    tries: int = option("The most settings to try. By default 30.", "N", "whole", 30)
    players: int | None = players_option(
        "each that may play", advice="Leave it out to tune for each that may play."
    )
    bots: tuple[str, ...] = _BOTS
    rotate: bool = switch(f"{_ROTATE} tune always does.")
    seed: int = _seed_option(0)
    jobs: int | None = _JOBS


class PlayRequest(Request):
    players: int | None = players_option(
        "the most that may play, or you and the bots if two or more are named"
    )
    bots: tuple[str, ...] = _BOTS
    seat: int = option("Your seat, counted from the first to play. By default 1.", "N", "whole", 1)
    seed: int | None = _seed_option(None)
