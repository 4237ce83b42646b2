"""odds."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from cardgen._app.requests import Loader, deck_names
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.old_options import deck_option, force_option, players_option
from cardgen._cli.option_types import Whole
from cardgen._cli.options import game_argument, json_option, loads_data
from cardgen._cli.summaries import pieces_of, say
from cardgen._core.findings import OptionError, Problem
from cardgen._core.wording import listed

if TYPE_CHECKING:
    from cardgen._analysis.odds import Chance
    from cardgen._model.game import Deck, Game

_Conditions = tuple[tuple[int, str], ...]
_CONDITION = (Whole(0), str)
_LONGEST_FRACTION = 60


@click.command(cls=CardgenCommand)
@game_argument
@deck_option("the only one")
@click.option("--draw", metavar="N", type=Whole(0), required=True, help="Cards in a hand.")
@click.option(
    "--at-least",
    metavar="K EXPR",
    type=_CONDITION,
    multiple=True,
    help="K or more cards of the hand match. Repeat it for several.",
)
@click.option(
    "--at-most",
    metavar="K EXPR",
    type=_CONDITION,
    multiple=True,
    help="K or fewer cards of the hand match. Repeat it for several.",
)
@click.option(
    "--hands",
    metavar="H",
    type=Whole(),
    default=1,
    help="Hands dealt; all must pass. By default 1.",
)
@players_option()
@json_option
@force_option
@loads_data
def odds(
    game: str | None,
    loader: Loader,
    decks: tuple[str, ...],
    draw: int,
    at_least: _Conditions,
    at_most: _Conditions,
    hands: int,
    as_json: bool,
    force: bool,
) -> None:
    """Work out the chance of a hand, exactly.

    Conditions may repeat and overlap, and all must hold in every hand. Several decks are shuffled
    together.

    \b
    Example:
      cardgen odds sharewood --deck cards --draw 7 --at-least 2 "card.rank > 10"
    """
    from cardgen._analysis.odds import Condition, chance
    from cardgen._data.selection import select_cards

    if not (at_least or at_most):
        raise OptionError('Give a condition, such as --at-least 1 "card.cost < 3".')
    loaded = sound_game(loader, game, force)
    names = deck_names(loaded, decks)
    pile = _pile(loaded, names)
    wanted = [(k, None, test) for k, test in at_least] + [(0, k, test) for k, test in at_most]
    matches = [pile.with_cards(select_cards(loaded, names, test)) for _, _, test in wanted]
    try:
        pairs = zip(matches, wanted, strict=True)
        found = chance(pile, draw, [Condition(frozenset(m), *w[:2]) for m, w in pairs], hands)
    except Problem as problem:
        raise problem.as_option_error() from None
    if found.fraction is None:
        click.echo(f"Too many cases to count: estimating from {found.deals:,} deals.", err=True)
    if as_json:
        echo_json(_as_json(found))
        return
    subject = f"Each of {hands} hands" if hands > 1 else "A hand"
    say(f"{subject} of {draw}, from the {pieces_of(loaded, pile)} of '{pile.name}', has")
    for cards, (least, most, test) in zip(matches, wanted, strict=True):
        bound = f"at least {least}" if most is None else f"at most {most}"
        say(f"  {bound} of the {cards.count} where {test}")
    say(f"with a chance of {found} ({_basis(found)}).")


def _pile(game: "Game", names: tuple[str, ...]) -> "Deck":
    from cardgen._data.selection import select_cards

    if not names and len(game.decks) != 1:
        raise OptionError(f"Choose a deck with --deck: {listed(game.decks)}.")
    cards, chosen = select_cards(game, names, None), list(dict.fromkeys(names or game.decks))
    return replace(game.decks[chosen[0]], name="' and '".join(chosen), cards=cards)


def _fraction(found: "Chance") -> str | None:
    import decimal

    if found.fraction is None:
        return None
    # str() refuses the thousands of digits that a large draw can give.
    return "/".join(str(decimal.Decimal(part)) for part in found.fraction.as_integer_ratio())


def _basis(found: "Chance") -> str:
    fraction = _fraction(found)
    if fraction is None:
        return "an estimate, with 95% confidence"
    return (
        f"exactly {fraction}"
        if len(fraction) <= _LONGEST_FRACTION
        else "exact; --json has the fraction"
    )


def _as_json(found: "Chance") -> dict[str, object]:
    exact = found.fraction is not None
    return {
        "probability": found.probability,
        "fraction": _fraction(found),
        "exact": exact,
        "error": found.error,
    }


COMMANDS = (odds,)
