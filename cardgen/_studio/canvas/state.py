"""A side of a card, as the Design screen is told of it. Lengths are in mm."""

from typing import Literal

from cardgen._studio.live.state import FindingState
from cardgen._studio.messages import Message, WithBytes

Span = tuple[int, int]
"""In a file's text, counted as JavaScript counts."""
Area = tuple[float, float, float, float]
Matrix = tuple[float, float, float, float, float, float]


class AttributeState(Message, frozen=True):
    code: str
    """As it stands between the quotes."""
    span: Span
    is_literal: bool
    can_shift: bool
    """Whether it is a number, or code that a number can be added to."""


class BlockState(Message, frozen=True):
    kind: str
    """if, for, macro, block and so on."""
    head: str
    """Its statement, such as {% if card.cost %}."""
    span: Span
    """Of that statement."""
    is_own: bool
    """It is a condition or a loop that holds this element alone."""


class TagState(Message, frozen=True):
    file: str
    at: int
    """What an operation calls it."""
    name: str
    line: int
    column: int
    start_tag: Span
    content: Span | None
    extent: Span | None
    """The element with its own conditions and loops. None if it cannot be moved as a whole."""
    attributes: dict[str, AttributeState]
    blocks: list[BlockState]
    """Those that it stands in, the outermost first."""
    parent: int | None
    """The `at` of the tag that it is written in."""


class BoxState(Message, frozen=True):
    name: str
    tag: int | None
    """Its place among the side's tags. None if no layout spells it out."""
    state: Literal["placed", "empty", "absent", "inline"]
    """An empty one takes no room, an absent one is not on this card, an inline one is in a text."""
    area: Area
    """Before `transform`."""
    inner: Area
    """Less padding."""
    transform: Matrix
    """From its area to the trimmed card."""
    outer: Matrix
    """The same without its own turn and flip."""
    flow: Literal["across", "down", "text"] | None
    """How its parent lines it up."""
    lines_up: Literal["across", "down"] | None
    holds: str
    fits: tuple[bool, bool]
    """Whether its content decides its width, and its height."""
    keeps_shape: bool
    outline: str
    """As SVG path data, before `transform`, if it has a fill or a stroke."""
    is_solid: bool
    """Whether its fill hides what lies under it."""
    values: dict[str, str]
    """What its attributes come to on this card. Empty ones are left out."""
    words: str
    children: list["BoxState"]


class LayoutState(Message, frozen=True):
    text: str
    is_bundled: bool
    """It is copied into the game when it is first changed."""
    moved: dict[int, int] | None
    """The `at` of each tag, by what it was in the text that the page knew. None if the same."""
    added: list[list[int]]
    """For each step that the page sent, the `at` of the elements that it added."""


class MarkedFinding(Message, frozen=True):
    finding: FindingState
    areas: list[list[float]]
    tag: int | None


class PictureRows(Message, frozen=True):
    """Where the rows that are attached, as RGBA, belong. The others are the known picture's."""

    width: int
    height: int
    """Of the whole picture, in pixels."""
    top: int


class SideState(WithBytes, frozen=True):
    kind: Literal["layout", "image", "card", "none", "broken"]
    """A back of the kind `card` is another card's front."""
    file: str | None
    picture: str | None
    rows: PictureRows | None
    dpi: float
    """How many px make an inch."""
    layouts: dict[str, LayoutState]
    tags: list[TagState]
    root: BoxState | None
    findings: list[MarkedFinding]
