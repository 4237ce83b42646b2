"""One side of one card, drawn with whatever the page has not saved yet."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from jinja2 import TemplateSyntaxError

from cardgen._core.findings import Finding, Problem
from cardgen._edit.layout_edits import parsed
from cardgen._edit.tag_matching import matching_tags
from cardgen._faces.sides import chosen_file
from cardgen._files.picture_finder import is_picture_name
from cardgen._files.textfile import read_text
from cardgen._layout.box_tree import ElementBox
from cardgen._layout.frame import Frame
from cardgen._model.game import DEFAULT_LAYOUT, Card, FaceChoice, Game
from cardgen._studio.canvas.box_trees import box_tree
from cardgen._studio.canvas.describing import TreeDescriber, tag_state
from cardgen._studio.canvas.state import LayoutState, MarkedFinding, PictureRows, SideState
from cardgen._studio.changes.layout_steps import AnyOperation, replayed, replayed_text
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.live.drafting import Draft
from cardgen._studio.live.finding_states import boxes_of, finding_state
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message, Value, checked_value
from cardgen._studio.reading.layout_files import is_bundled, is_layout
from cardgen._template.layout_source import SourceTag


class KnownLayout(Message, frozen=True):
    text: str
    """As the page last saw it."""
    steps: tuple[list[AnyOperation], ...] = ()
    typed: str | None = None
    """What has been typed in its place."""
    is_ahead: bool = False
    """The file may not have all of this yet, so this is drawn in its place."""


class SideRequest(GameRequest, frozen=True):
    card: str
    side: Literal["front", "back"]
    layouts: dict[str, KnownLayout]
    values: tuple[tuple[Annotated[list[str], msgspec.Meta(min_length=1)], Value], ...] = ()
    """What has been typed into the card and is not saved yet, each with the path to its field."""
    dpi: Annotated[int, msgspec.Meta(ge=10)] = 150
    known_picture: str | None = None
    """The name of one that the page has at this dpi. Rows that are the same are not sent."""
    up_to: Literal["picture", "findings", "boxes"] = "boxes"
    """How much is wanted. Each takes longer than the one before."""


class _Wanted(NamedTuple):
    """A known layout after its steps."""

    text: str
    moved: dict[int, int] | None
    added: list[list[int]]


class _StandIn(Change, frozen=True, tag="stand_in"):
    file: str
    text: str

    def make(self, editing: Editing) -> None:
        editing.write(editing.path(self.file), self.text.encode())


class DraftedSide(NamedTuple):
    draft: Draft
    frame: Frame | None
    root: ElementBox | None
    wanted: dict[str, _Wanted]


@contextmanager
def drafted_side(game: OpenGame, request: SideRequest) -> Iterator[DraftedSide]:
    follow = _wanted if request.up_to == "boxes" else _wanted_text
    wanted = {name: follow(name, known) for name, known in request.layouts.items()}
    ahead = [_StandIn(n, wanted[n].text) for n, known in request.layouts.items() if known.is_ahead]
    values = {tuple(path): checked_value(value) for path, value in request.values}
    with game.draft(request.card, values, ahead, request.up_to == "picture") as draft:
        root = None
        if request.up_to == "boxes":
            root = box_tree(game.reading.game, draft.card, request.side, draft.pipeline)
        faces = draft.parts[0]
        yield DraftedSide(
            draft, faces.back if request.side == "back" else faces.front, root, wanted
        )


def side_state(game: OpenGame, request: SideRequest) -> SideState:
    reading, describer = game.reading, TreeDescriber()
    with drafted_side(game, request) as (draft, frame, root, wanted):
        tree = root and describer.box(root)
        picture, rows, pixels = game.images.name(frame) if frame else None, None, b""
        if picture:
            raw, changed = game.images.raw(picture, request.dpi, request.known_picture)
            rows, pixels = PictureRows(*raw.size, changed.start), raw.rgba(changed)
    kind, name, path = _source(reading.game, draft.card, request.side == "back")
    sources = dict.fromkeys(tag.source for tag in describer.tags)
    names = {source: reading.layout_name(source.path) for source in sources}
    texts = {names[source]: (source.path, source.text) for source in sources}
    name = reading.layout_name(path) if path else name
    if path and name and name not in texts:
        is_ahead = name in wanted and request.layouts[name].is_ahead
        with suppress(Problem):
            texts[name] = path, wanted[name].text if is_ahead else read_text(path)
    if not root if request.up_to == "boxes" else draft.parts[0].failed:
        kind = "broken" if kind == "layout" else kind
    marks = [
        (finding, boxes_of(finding, frame), _tag_of(finding, describer.tags))
        for finding in draft.findings
    ]
    return SideState(
        kind=kind,
        file=name,
        picture=picture if kind != "broken" else None,
        rows=rows,
        attached=pixels,
        dpi=_dpi(root, reading.game, draft.card),
        layouts={name: _layout_state(*each, wanted.get(name)) for name, each in texts.items()},
        tags=[tag_state(tag, names[tag.source]) for tag in describer.tags],
        root=tree,
        findings=[
            MarkedFinding(finding_state(finding, reading), areas, tag)
            for finding, areas, tag in marks
            if areas or tag is not None or _is_about(finding, request.side, kind, texts)
        ],
    )


def _is_about(finding: Finding, side: str, kind: str, texts: dict[str, tuple[Path, str]]) -> bool:
    """Whether a finding that has no place on this side is shown with it all the same."""
    place = finding.element or finding.location
    if place and is_layout(place.file) and kind != "broken":
        return any(place.file == path for path, _ in texts.values())
    return side == "front" or kind == "broken"


def _dpi(root: ElementBox | None, game: Game, card: Card) -> float:
    own = root.element.attrs.get("dpi") if root else None
    return float(own or game.decks[card.deck].format.dpi)


def _wanted(name: str, known: KnownLayout) -> _Wanted:
    text = checked_value(known.text)
    if known.typed is not None:
        typed = checked_value(known.typed)
        return _Wanted(typed, _matched(Path(name), text, typed), [])
    with suppress(Refusal):
        if known.steps:
            layout, firsts = replayed(Path(name), text, known.steps)
            offsets, ends = layout.offsets, [*(f for f in firsts if f), -layout.added - 1]
            added = [
                [offsets[k] for k in range(first, ends[ends.index(first) + 1], -1) if k in offsets]
                if first
                else []
                for first in firsts
            ]
            return _Wanted(layout.source.text, {k: v for k, v in offsets.items() if k >= 0}, added)
    return _Wanted(text, None, [])


def _wanted_text(name: str, known: KnownLayout) -> _Wanted:
    """Without finding where its tags have gone."""
    text = checked_value(known.text if known.typed is None else known.typed)
    with suppress(Refusal):
        if known.steps and known.typed is None:
            text = replayed_text(Path(name), text, known.steps)
    return _Wanted(text, None, [])


def _layout_state(path: Path, text: str, wanted: _Wanted | None) -> LayoutState:
    moved, added = (wanted.moved, wanted.added) if wanted else ({}, [])
    if wanted and wanted.text != text:
        on = _matched(path, wanted.text, text)
        moved = on if moved is None else {k: on[at] for k, at in moved.items() if at in on}
        added = [[on[at] for at in each if at in on] for each in added]
    return LayoutState(text, is_bundled(path) or not path.exists(), moved, added)


def _matched(path: Path, old: str, new: str) -> dict[int, int]:
    try:
        return matching_tags(parsed(path, old), parsed(path, new))
    except TemplateSyntaxError:
        return {}


def _source(
    game: Game, card: Card, is_back: bool
) -> tuple[Literal["layout", "image", "card", "none", "broken"], str | None, Path | None]:
    deck = game.decks[card.deck]
    front = deck.layout or FaceChoice(deck.location, DEFAULT_LAYOUT)
    if not (choice := card.own_back or deck.back if is_back else front):
        return "none", None, None
    if choice.card_field:
        return "card", None, None
    try:
        name, _ = chosen_file(deck, card, choice, is_back)
        if not name:
            return "none", None, None
        path = game.folders.find(name, game.folders.search_path("templates"))
    except Problem:
        return "broken", None, None
    if is_picture_name(name) or ("." not in name and not path):
        return "image", name, None
    return "layout", name, path


def _tag_of(finding: Finding, tags: dict[SourceTag, int]) -> int | None:
    if not (place := finding.element or finding.location):
        return None
    for tag, number in tags.items():
        if tag.source.path == place.file:
            state = tag_state(tag, "")
            if state.line == place.line and place.column in (None, state.column):
                return number
    return None
