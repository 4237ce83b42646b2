"""Which card goes on which sheet."""

import math
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardgen._core.cut_shapes import cut_outline
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Outline, Rect, Transform
from cardgen._core.memo import Memo
from cardgen._core.units import STANDARD_BLEED, Size
from cardgen._faces.copies import every_copy
from cardgen._faces.faces import CardFaces
from cardgen._layout.frame import Frame
from cardgen._model.game import CardFormat, Game
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.notes import wrapped
from cardgen._sheets.grid import SheetGrid
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.tiles import Tile, plan_tiles


class SheetKind(NamedTuple):
    """What the pieces that can share a sheet have in common."""

    kind: str
    shape: str
    size: Size


class Cutout(NamedTuple):
    front: Frame
    back: Frame | None


class Sheet(NamedTuple):
    grid: SheetGrid
    stock: SheetKind
    pieces: list[Cutout]
    cards: list[CardFaces]
    """Those that the pieces are made from."""
    blanks: int = 0
    """How many of the pieces only fill the sheet."""
    tile: Tile | None = None
    board: str = ""
    """The name of the board that the tile is part of."""

    def outline(self, outset: float = 0) -> Outline:
        """Where each piece is cut, from the top left of its slot."""
        if self.tile:
            return self.tile.outline or cut_outline(
                "rectangle", Rect(0, 0, *self.grid.card), outset
            )
        return cut_outline(self.stock.shape, Rect(0, 0, *self.stock.size), outset)


def plan_sheets(game: Game, faces: list[CardFaces], options: PrintOptions) -> list[Sheet]:
    """Decks of one size and shape run on from each other, so that no paper is wasted between."""
    forms = [game.decks[each.card.deck].format for each in faces]
    by_stock: dict[SheetKind, list[CardFaces]] = {}
    stocks, turned = stocks_for(set(forms)), cache(upright)
    for each, form in zip(faces, forms, strict=True):
        if stocks[form].size != form.size:
            back = each.back and turned(each.back, True)
            each = each._replace(front=turned(each.front, False), back=back)
        by_stock.setdefault(stocks[form], []).append(each)
    return [
        sheet
        for stock, cards in by_stock.items()
        for sheet in _sheets(stock, every_copy(cards, lambda each: each.card), options)
    ]


def stocks_for(forms: Collection[CardFormat]) -> dict[CardFormat, SheetKind]:
    """Landscape cards lie on their side if that lets them join portrait ones."""
    own = {form: SheetKind(form.kind, form.shape, form.size) for form in forms}
    present = set(own.values())
    for form, stock in own.items():
        if form.kind == "card" and (joined := stock._replace(size=form.size.portrait())) in present:
            own[form] = joined
    return own


def upright(frame: Frame, is_back: bool) -> Frame:
    """As portrait. A back turns the other way, to be upright behind its front."""
    width, height = frame.size
    if width <= height:
        return frame
    turn = Transform(0, -1, 1, 0, 0, width) if is_back else Transform(0, 1, -1, 0, height, 0)
    return wrapped(frame, frame.size.portrait(), turn)


def _sheets(stock: SheetKind, cards: list[CardFaces], options: PrintOptions) -> list[Sheet]:
    if options.sides == "fold" and not any(each.back for each in cards):
        options = replace(options, sides="fronts")  # Half of each sheet would stay empty.
    try:
        grid = _grid_for(stock, len(cards), options)
    except OptionError:
        if stock.kind != "board":
            raise
        return _tiled(stock, cards, options)
    return _dealt(grid, stock, cards, options)


def _grid_for(stock: SheetKind, count: int, options: PrintOptions) -> SheetGrid:
    """Tokens seldom fill their sheets, so they get the full bleed if that costs no sheet."""
    grid = options.grid_for(stock.size)
    if stock.kind == "token" and options.widest_bleed is None:
        with suppress(OptionError):
            roomy = replace(options, bleed=STANDARD_BLEED).grid_for(stock.size)
            if math.ceil(count / roomy.capacity) == math.ceil(count / grid.capacity):
                return roomy
    return grid


def _dealt(
    grid: SheetGrid, stock: SheetKind, cards: list[CardFaces], options: PrintOptions
) -> list[Sheet]:
    pieces = [Cutout(each.front, each.back) for each in cards]
    blanks = -len(pieces) % grid.capacity if options.blanks and stock.kind != "board" else 0
    lenders: list[CardFaces] = []
    if blanks:
        # With the usual back, a blank can be written on and shuffled in.
        alike = Fingerprints().of
        ((back, _),) = Counter(piece.back and alike(piece.back) for piece in pieces).most_common(1)
        usual = next(each for each in cards if (each.back and alike(each.back)) is back)
        lenders = [cards[0], usual]
        pieces += [Cutout(replace(pieces[0].front, items=()), back)] * blanks
    pieces = _shaped(pieces, stock, grid, options)
    parts = (slice(start, start + grid.capacity) for start in range(0, len(pieces), grid.capacity))
    *sheets, last = (Sheet(grid, stock, pieces[part], cards[part]) for part in parts)
    return [*sheets, last._replace(blanks=blanks, cards=last.cards + lenders)]


def _tiled(stock: SheetKind, boards: list[CardFaces], options: PrintOptions) -> list[Sheet]:
    grid, tiles = plan_tiles(stock.size, stock.shape, options)
    pieces = _shaped([Cutout(each.front, each.back) for each in boards], stock, grid, options)
    sheets = []
    for each, (front, back) in zip(boards, pieces, strict=True):
        for tile in tiles:
            # Behind the board's left lies the right of its back.
            opposite = tile.window._replace(x=stock.size.width - tile.window.right)
            piece = Cutout(_part(front, tile.window), _part(back, opposite) if back else None)
            sheets.append(
                Sheet(
                    grid, stock, [piece], [each], tile=tile, board=each.card.id + each.part_suffix
                )
            )
    return sheets


def _part(frame: Frame, window: Rect) -> Frame:
    return wrapped(frame, Size(window.width, window.height), Transform(e=-window.x, f=-window.y))


def _shaped(
    pieces: list[Cutout], stock: SheetKind, grid: SheetGrid, options: PrintOptions
) -> list[Cutout]:
    """Without the corners that a round or hexagonal piece would waste ink on."""
    if stock.shape == "rectangle":
        return pieces

    def clipper(is_back: bool) -> Memo[Frame, Frame]:
        edge = cut_outline(stock.shape, Rect(0, 0, *stock.size), options.bleed_on(grid, is_back))
        return Memo(lambda frame: wrapped(frame, frame.size, clip=edge))

    fronts, backs = clipper(False), clipper(True)
    return [Cutout(fronts[front], backs[back] if back else None) for front, back in pieces]
