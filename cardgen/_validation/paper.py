"""Paper that would go to waste."""

from contextlib import suppress

from cardgen._core.findings import Findings, OptionError
from cardgen._core.wording import counted
from cardgen._model.game import Deck, Game
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.plan import SheetKind, stocks_for


def check_empty_slots(game: Game, options: PrintOptions, findings: Findings) -> None:
    if options.blanks or not game.complete:
        return
    sharing: dict[SheetKind, list[Deck]] = {}
    stocks = stocks_for([deck.format for deck in game.decks.values()])
    for deck in game.decks.values():
        if deck.format.kind == "card":
            sharing.setdefault(stocks[deck.format], []).append(deck)
    # Options that cannot be printed with are for `pdf` to refuse.
    for stock, (*earlier, last) in sharing.items():
        with suppress(OptionError):
            settled = options.settled(any(deck.back for deck in game.decks.values()))
            capacity = settled.grid_for(stock.size).capacity
            empty = -sum(deck.count for deck in (*earlier, last)) % capacity
            if 1 <= empty <= 2 and empty < capacity / 2:
                message = f"the last sheet of {capacity} has room for {counted(empty, 'more card')}"
                hint = "A reference card or a spare costs no more paper."
                findings.add("empty-slots", message, last.location, hint, deck=last.name)
