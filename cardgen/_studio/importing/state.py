"""What a designer can correct in an import, and what the page is told of one."""

from typing import Literal

from msgspec import field

from cardgen._studio.live.state import DeckState
from cardgen._studio.messages import Message

ColumnUse = Literal[
    "title", "type", "cost", "text", "flavor", "art", "color", "back", "copies", "shown", "hidden"
]
WorkbookFate = Literal["none", "kept", "moved", "must-move"]
"""must-move: its top rows were corrected, which a kept workbook cannot be told."""
DESIGN_BACK, NO_BACK = "design", "none"


class SheetChoices(Message, frozen=True):
    """Whatever is None, or left out, is as cardgen understood it."""

    included: bool | None = None
    headings: int | None = None
    """The number of the row that holds them, or 0 if there is none."""
    uses: dict[str, ColumnUse] = field(default_factory=dict)
    """By the columns' headings."""
    size: str | None = None
    back: str | None = None
    """design, none, or a picture's name."""
    design: str | None = None
    """In place of the game's."""
    landscape: bool | None = None
    skips_notes: bool = False
    """Whether the row under the headings is left out, if it looks like units or notes."""


class ImportChoices(Message, frozen=True):
    title: str | None = None
    design: str | None = None
    theme: str | None = None
    keeps_workbook: bool = False
    pictures_are_art: bool = False
    """With no spreadsheet, pictures are otherwise finished cards."""
    sheets: dict[str, SheetChoices] = field(default_factory=dict)
    pictures: dict[str, str] = field(default_factory=dict)
    """For a name that cards ask for, the picture that was chosen."""


class ImportColumn(Message, frozen=True):
    heading: str
    sample: str
    use: ColumnUse
    has_no_place: bool
    """It is meant to print, but the design has nowhere for it."""


class TopRow(Message, frozen=True):
    line: int
    cells: list[str]


class PictureWish(Message, frozen=True):
    name: str
    """What the cards call it: their picture's cell, or else their title."""
    card: str
    picture: str | None
    near: str | None = None
    """A picture on no card, whose name is nearly the one asked for."""


class ImportDeck(Message, frozen=True):
    state: DeckState
    distinct: int
    count: int
    columns: list[ImportColumn]
    design: str
    size: str
    back: str
    wishes: list[PictureWish]
    problems: list[str]


class ImportSheet(Message, frozen=True):
    id: str
    title: str
    file: str | None
    """None for pictures that have no spreadsheet."""
    is_finished: bool
    top_rows: list[TopRow]
    headings: int
    notes_row: TopRow | None
    """The row under the headings, if it looks like units or notes."""
    notes: list[str]
    problem: str | None
    """Why it gives no cards."""
    deck: ImportDeck | None
    """None if it is left out."""


class ImportPicture(Message, frozen=True):
    name: str
    is_used: bool


class ImportView(Message, frozen=True):
    title: str
    design: str
    theme: str
    sheets: list[ImportSheet]
    pictures: list[ImportPicture]
    skipped: list[str]
    """A sentence on each kind of file that was of no use."""
    workbook: WorkbookFate
    problem: str | None
