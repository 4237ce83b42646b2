"""Paper that would go to waste."""

from contextlib import suppress

from cardgen._core.findings import Findings, OptionError
from cardgen._core.wording import counted
from cardgen._faces.faces import LaidOutGame
from cardgen._model.game import Deck
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.plan import SheetKind, stocks_for


def check_empty_slots(laid_out: LaidOutGame, options: PrintOptions, findings: Findings) -> None:
    game, counts = laid_out.game, laid_out.printed_counts
    if options.blanks or not game.complete:
        return
    sharing: dict[SheetKind, list[Deck]] = {}
    stocks = stocks_for([deck.format for deck in game.decks.values()])
    for deck in game.decks.values():
        if deck.format.kind == "card":
            sharing.setdefault(stocks[deck.format], []).append(deck)
    has_backs = any(deck.back for deck in game.decks.values())
    has_backs |= any(each.ends_on_back for each in laid_out.faces)
    # Options that cannot be printed with are for `pdf` to refuse.
    for stock, (*earlier, last) in sharing.items():
        with suppress(OptionError):
            settled = options.settled(has_backs)
            capacity = settled.grid_for(stock.size).capacity
            empty = -sum(counts[deck.name] for deck in (*earlier, last)) % capacity
            if 1 <= empty <= 2 and empty < capacity / 2:
                message = f"the last sheet of {capacity} has room for {counted(empty, 'more card')}"
                hint = "A reference card or a spare costs no more paper."
                findings.add("empty-slots", message, last.location, hint, deck=last.name)
