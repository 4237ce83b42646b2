"""Paper that would go to waste."""

from collections import Counter

from cardgen.core.findings import Findings, OptionError
from cardgen.core.model import Game
from cardgen.core.units import Size
from cardgen.core.wording import counted
from cardgen.sheets.grid import plan_grid
from cardgen.sheets.plan import PrintOptions


def check_empty_slots(game: Game, options: PrintOptions, findings: Findings) -> None:
    if not all(deck.complete for deck in game.decks.values()):
        return
    counts: Counter[Size] = Counter()
    for deck in game.decks.values():
        counts[deck.format.size] += deck.count
    last_decks = {deck.format.size: deck for deck in game.decks.values()}
    for size, count in counts.items():
        try:
            capacity = plan_grid(options.paper, size, options.margin, options.bleed).capacity
        except OptionError:
            continue  # It needs larger paper, which is for `pdf` to say.
        empty = -count % capacity
        if 1 <= empty <= 2 and empty < capacity / 2:
            deck = last_decks[size]
            message = f"the last sheet of {capacity} has room for {counted(empty, 'more card')}"
            hint = "A reference card or a spare costs no more paper."
            findings.add("empty-slots", message, deck.location, hint, deck=deck.name)
