"""list."""

from collections.abc import Sequence

import click

import cardgen
from cardgen._app.requests import Loader, deck_names
from cardgen._cli.common import CardgenCommand, echo_json, sound_game
from cardgen._cli.old_options import force_option, selects_cards
from cardgen._cli.options import game_argument, json_option, loads_data
from cardgen._cli.summaries import contents, say
from cardgen._cli.tables import print_table
from cardgen._core.values import show, to_json

_MOST_COLUMNS = 5
_LONGEST_CELL = 24


@click.command("list", cls=CardgenCommand)
@game_argument
@json_option
@selects_cards
@force_option
@loads_data
def list_cards(
    game: str | None,
    loader: Loader,
    as_json: bool,
    decks: tuple[str, ...],
    only: str | None,
    force: bool,
) -> None:
    """Show the cards as cardgen reads them.

    The table has the short fields; --json has them all.

    \b
    Example:
      cardgen list shopgifting-mean --only "card.price > 8"
    """
    from cardgen._data.selection import select_cards

    loaded = sound_game(loader, game, force)
    cards = select_cards(loaded, deck_names(loaded, decks), only)
    if as_json:
        echo_json({"cards": [_card_json(card, loaded.decks[card.deck]) for card in cards]})
        return
    for deck in loaded.decks.values():
        if chosen := [card for card in cards if card.deck == deck.name]:
            _print_deck(deck, chosen)
    say(contents(loaded))


def _card_json(card: "cardgen.Card", deck: "cardgen.Deck") -> dict[str, object]:
    fields = {key: to_json(value) for key, value in card.fields.items() if key != deck.copies_field}
    return {"deck": card.deck, "id": card.id, "copies": card.copies, "fields": fields}


def _print_deck(deck: "cardgen.Deck", cards: Sequence["cardgen.Card"]) -> None:
    def is_worth_a_column(key: str) -> bool:
        texts = [show(card[key]) for card in cards]
        repeats_id = texts == [card.id for card in cards]
        return (
            key != deck.copies_field
            and not repeats_id
            and 0 < max(map(len, texts)) <= _LONGEST_CELL
        )

    keys = list(filter(is_worth_a_column, deck.labels))[:_MOST_COLUMNS]
    rows = ([card.id, card.copies, *(show(card[key]) for key in keys)] for card in cards)
    print_table(deck.name, ["card", "copies", *(deck.labels[key] for key in keys)], rows)


COMMANDS = (list_cards,)
