"""What comes of making one card's faces."""

from typing import NamedTuple

from cardgen._faces.blame import Fault
from cardgen._faces.inputs import Reads
from cardgen._layout.frame import Frame
from cardgen._template.game_budget import Work


class Made(NamedTuple):
    """All that is known of one card's faces. It holds no card, so it can be kept and sent."""

    parts: tuple[tuple[Frame, Frame | None], ...]
    """The front and back of each card that it is printed as."""
    revision: str
    """Empty unless it is among the notes that were asked for, or the card shows its stamp."""
    shows_stamp: bool
    failed: bool
    ends_on_back: bool
    faults: tuple[Fault, ...]
    preflight: tuple[Fault, ...]
    sizes: tuple[tuple[str, float], ...]
    """What the texts of each same-size group came out at."""
    sized_decks: tuple[str, ...]
    """The decks of the cards that it shows, if these have same-size texts."""
    work: Work
    reads: Reads
