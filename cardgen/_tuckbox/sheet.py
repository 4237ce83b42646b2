"""One box on its page: the dressed panels, the lines to cut and fold, and how to build it."""

import math
from pathlib import Path

from cardgen._branding.box_front import box_front
from cardgen._branding.box_settings import BoxSettings
from cardgen._branding.card_pictures import PicturedFace, fan
from cardgen._branding.drawing_kit import CUT, FOLD, DrawingKit, ruled, shifted
from cardgen._core.colors import WHITE
from cardgen._core.geometry import Point, Rect, Transform, polygon
from cardgen._core.units import MM, Size, in_mm
from cardgen._core.values import Text
from cardgen._files.folders import BUNDLED
from cardgen._layout.frame import Frame, Group, Item, Shape, Stroke
from cardgen._tuckbox.net import Edge
from cardgen._tuckbox.packing import MARGIN, Load

LAYOUT = "box/tuck-box.xml.j2"
NOTES_LAYOUT = "box/assembly.xml.j2"
_SHARE = "{count} of the {total}"
_BLEED = 1.5 * MM
_NOTES_GAP = 5 * MM
_MARK = 4 * MM
_MARK_GAP = _BLEED + 0.5 * MM
# Each dressed panel: the layout's part, and its turn, which makes it upright on the closed box.
_DRESSED = {
    "front": ("front", 0),
    "rear": ("rear", 0),
    "left": ("side", -90),
    "right": ("side", 90),
    "lid": ("end", 0),
    "base": ("end", 0),
    "glue": ("glue", 90),
    "floor": ("glue", 0),
}
_COLORED = ("front", "rear", "left", "right", "lid", "base", "tuck")


class TuckBoxPage:
    def __init__(
        self, kit: DrawingKit, box: BoxSettings, load: Load, number: int, count: int
    ) -> None:
        self._kit, self._box, self._load = kit, box, load
        self._layout, self._place = box.layout or LAYOUT, box.places["layout"]
        self._net = net = load.net
        self._x = (load.page.width - net.bounds.width) / 2 - net.bounds.x
        self._y = min(2 * MARGIN, (load.page.height - net.bounds.height) / 2) - net.bounds.y
        # A game's own layout of all the panels is drawn over a card's back, and may count on that.
        self._draws_front = not box.front and _is_own(kit, self._layout)
        self._back = kit.card_pictures.back_of(load.main_deck) if self._draws_front else None
        self._cover = [face.reference for face in _cover_of(load, kit, is_alone=count == 1)]
        self._fields = {
            "cover": self._cover,
            "number": number,
            "boxes": count,
            "contents": [Text(line) for line in contents(load, kit)],
            "measures": Text(measures(load)),
            "needs_title": not self._back_shows_title(),
        }

    def pages(self) -> list[Frame]:
        """The notes go beside the box, or on a page of their own if there is no room."""
        net, page = self._net, self._load.page
        lines = [self._lines(net.cuts, Stroke(WHITE, 1)), self._lines(net.cuts, CUT)]
        panels = [self._ground(), *map(self._panel, _DRESSED), self._lines(self._marks(), FOLD)]
        box = shifted([*panels, *lines], self._x, self._y)
        for room in self._free_rooms():
            size = Size(room.width, room.height)
            notes, problems = self._kit.try_panel(NOTES_LAYOUT, size, **self._fields)
            if not problems:
                return [Frame(page, 0, (box, shifted(notes, room.x, room.y)))]
        size = Size(page.width - 2 * MARGIN, page.height - 2 * MARGIN)
        notes = self._kit.panel(NOTES_LAYOUT, size, self._place, **self._fields)
        return [Frame(page, 0, (box,)), Frame(page, 0, (shifted(notes, MARGIN, MARGIN),))]

    def _marks(self) -> list[Edge]:
        """Both ends of each crease are continued, clear of the colour and within the margins."""
        inside = Rect(-self._x, -self._y, *self._load.page).grown(-MARGIN)
        ends = [pair for a, b in self._net.creases for pair in ((a, b), (b, a))]
        marks = (self._mark(end, other) for end, other in ends)
        return [(a, _within(inside, b)) for a, b in marks if _within(inside, a) == a]

    def _mark(self, end: Point, other: Point) -> Edge:
        colored = [self._net.panels[name].box.grown(_MARK_GAP) for name in _COLORED]
        dx, dy = ((a - b) / math.dist(end, other) for a, b in zip(end, other, strict=True))
        x, y = end
        while any(_within(box, (x, y)) == (x, y) for box in colored):
            x, y = x + dx, y + dy
        return (x, y), (x + dx * _MARK, y + dy * _MARK)

    def _free_rooms(self) -> list[Rect]:
        """Below the box, and in the corner beside its lid."""
        panels, bounds = self._net.panels, self._net.bounds
        inside = Rect(0, 0, *self._load.page).grown(-MARGIN)
        left = max(self._x + bounds.x, inside.x)
        top = self._y + bounds.bottom + 2 * _NOTES_GAP
        below = Rect(left, top, inside.right - left, inside.bottom - top)
        left = self._x + panels["lid"].box.right + _MARK_GAP + _MARK + _NOTES_GAP / 2
        bottom = self._y + panels["dust top right"].box.y - _NOTES_GAP / 2
        corner = Rect(left, inside.y, inside.right - left, bottom - inside.y)
        return [room for room in (below, corner) if min(room.width, room.height) > 0]

    def _ground(self) -> Item:
        color, panels = self._kit.branding.color, self._net.panels
        bleed = Stroke(color, 2 * _BLEED, rounded=True)
        shapes = (
            Shape(polygon(panel.points), panel.box, color, bleed, "background", self._place)
            for panel in map(panels.__getitem__, _COLORED)
        )
        return Group(tuple(shapes))

    def _panel(self, name: str) -> Item:
        panel, (part, degrees) = self._net.panels[name], _DRESSED[name]
        box = panel.box
        size = Size(box.height, box.width) if degrees else Size(box.width, box.height)
        if part == "front" and not self._draws_front:
            items = box_front(self._kit, self._box, size, cover=self._cover)
        else:
            items = self._pictures(part, Rect(0, 0, *size))
            items += self._kit.panel(
                self._layout, size, self._place, part=Text(part), **self._fields
            )
        placed = Group(tuple(items), _centred(size, box, degrees))
        return Group((placed,), clip=polygon(panel.points))

    def _pictures(self, part: str, box: Rect) -> list[Item]:
        """What lies under the layout: a card's back on the front, and some cards on the rear."""
        if part == "front" and self._back:
            size = self._back.frame.size
            degrees = 90 if size.width > size.height else 0
            return [Group(self._back.frame.items, _centred(size, box, degrees))]
        if part not in ("front", "rear"):
            return []
        top, bottom = (0.3, 0.1) if part == "front" else (0.15, 0.45)
        room = box.inset(box.height * top, box.width * 0.09, box.height * bottom, box.width * 0.09)
        return [fan(self._samples(), room)]

    def _samples(self) -> list[PicturedFace]:
        decks = [share.deck for share in self._load.shares]
        if not self._draws_front:  # The front has shown the cover's cards.
            return self._kit.card_pictures.samples(decks)
        chosen = [face for face in self._kit.branding.cover if face.deck in decks]
        return chosen if len(chosen) > 2 else self._kit.card_pictures.samples(decks)

    def _back_shows_title(self) -> bool:
        texts = self._back.frame.texts if self._back else []
        return any(self._kit.branding.title.casefold() in text.text.casefold() for text in texts)

    def _lines(self, edges: list[Edge], stroke: Stroke) -> Shape:
        return ruled(edges, stroke, self._net.bounds, self._place)


def _cover_of(load: Load, kit: DrawingKit, *, is_alone: bool) -> list[PicturedFace]:
    """A box is picked from the shelf by its front, so that shows cards that it holds."""
    cover, decks = kit.branding.cover, {share.deck.name for share in load.shares}
    held = [face for face in cover if face.deck.name in decks]
    return cover if held and is_alone else held or kit.card_pictures.samples([load.main_deck])


def contents(load: Load, kit: DrawingKit) -> list[str]:
    branding, lines = kit.branding, []
    for deck, pieces, total in load.shares:
        is_divided = pieces < total
        count = branding.words.say(_SHARE, count=pieces, total=total) if is_divided else pieces
        lines.append(f"{count} {branding.name_of(deck)}")
    return [*lines, branding.words.say("1 booklet")] if load.has_booklet else lines


def measures(load: Load) -> str:
    net = load.net
    return " × ".join(in_mm(side, 1) for side in (net.width, net.height, net.depth)) + " mm"


def _is_own(kit: DrawingKit, layout: str) -> bool:
    return Path(kit.panels.file_of(layout) or "") != BUNDLED / "templates" / LAYOUT


def _within(box: Rect, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _centred(size: Size, box: Rect, degrees: float) -> Transform:
    x, y = box.center
    move = Transform(e=x - size.width / 2, f=y - size.height / 2)
    return move.then(Transform.about(box.center, degrees))
