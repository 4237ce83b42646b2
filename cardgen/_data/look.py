"""What --hide, --layout and --card-size change for one run. A bare file has no other settings."""

from typing import NamedTuple

from cardgen._core.findings import OptionError, Problem
from cardgen._core.model import FaceChoice, Game
from cardgen._core.units import CARD_SIZES, parse_size
from cardgen._core.values import field_key
from cardgen._core.wording import suggest


class Look(NamedTuple):
    hide: tuple[str, ...] = ()
    layout: str | None = None
    card_size: str | None = None

    def apply(self, game: Game) -> None:
        decks = game.decks.values()
        known = {key: label for deck in decks for key, label in deck.labels.items()}
        for name in self.hide if game.complete else ():
            if field_key(name) not in known:
                hint = suggest(name, known.values())
                raise OptionError(f"There is no field '{name}' to hide. {hint}")
        try:
            size = parse_size(self.card_size, CARD_SIZES) if self.card_size else None
        except Problem as problem:
            raise problem.as_option_error() from None
        for deck in decks:
            deck.format = deck.format._replace(size=size or deck.format.size)
            if self.layout:
                deck.layout = FaceChoice(deck.location, layout_file(self.layout))


def layout_file(name: str) -> str:
    """'event' is short for 'gallery/event.xml.j2'."""
    return name if "." in name else f"gallery/{name.removeprefix('gallery/')}.xml.j2"
