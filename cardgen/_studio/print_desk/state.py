"""What the page is told of an order before it is made."""

from collections.abc import Mapping
from typing import Literal

from cardgen._core.wording import counted, in_words
from cardgen._studio.live.state import FindingState
from cardgen._studio.messages import Message


class PreviewPage(Message, frozen=True):
    """Lengths are in mm."""

    width: float
    height: float
    sheet: int
    is_back: bool


class PreviewCard(Message, frozen=True):
    deck: str
    title: str
    face: str
    """The name of its picture."""


class ChangedField(Message, frozen=True):
    label: str
    old: str
    new: str


class ChangedCard(Message, frozen=True):
    key: str | None
    """None if it is not among the cards that the studio shows."""
    deck: str
    title: str
    why: Literal["added", "removed", "renamed", "fields", "looks", "copies"]
    fields: list[ChangedField]
    to_print: int
    to_take_out: int
    stamp: str | None
    """What the copies to take out show, if anything."""


class PrintPreview(Message, frozen=True):
    summary: str = ""
    """Empty if there is nothing to make."""
    steps: tuple[str, ...] = ()
    """What to do with the result."""
    notes: tuple[str, ...] = ()
    problems: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    """What is wrong with an option, by its name. The rest is as if it were left out."""
    trouble: str | None = None
    """Why nothing can be made."""
    findings: tuple[FindingState, ...] = ()
    """The errors, and all that is found in a rulebook or a box."""
    settled: dict[str, str] = {}  # noqa: RUF012
    """What the options that depend on the game or the printer have come to."""
    document: str | None = None
    """Its pages are at games/ID/page/DOCUMENT/INDEX?dpi=100."""
    pages: tuple[PreviewPage, ...] = ()
    cards: tuple[PreviewCard, ...] = ()
    """The first few, where there are no pages to show."""
    changes: tuple[ChangedCard, ...] | None = None
    """Since the last printing, if only those were asked for and one is recorded."""


def pieces(kinds: Mapping[str, int]) -> str:
    return in_words([counted(count, kind) for kind, count in kinds.items() if count])
