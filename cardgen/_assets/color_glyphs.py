"""A font's coloured glyphs as pictures: from layers, gradients, bitmaps or SVG."""

import io
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

import uharfbuzz as hb
from PIL import Image

from cardgen._assets.drawings import Drawing, Filled
from cardgen._assets.font_files import FontFile, color_faces_of
from cardgen._assets.fonts import FontBook
from cardgen._assets.outlines import OutlinePen
from cardgen._assets.pictures import Picture
from cardgen._core import limits
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, Transform, bounds_of, moved
from cardgen._files.folders import Folders

_UNIT = Rect(0, 0, 1, 1)
_MOST_PIXELS_ACROSS = 4096
_MOST_GLYPHS = 32
_MOST_EMS = 16


class _PlacedGlyph(NamedTuple):
    """In font units, with y running down."""

    id: int
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class PaintedGlyphs(Drawing):
    """COLR glyphs, which HarfBuzz draws."""

    face_index: int = 0
    glyphs: tuple[_PlacedGlyph, ...] = ()
    cell: Rect = _UNIT

    def rendered(self, size: tuple[int, int]) -> Image.Image:
        faces = [each.face for each in color_faces_of(self.path)]
        if not (face := next((each for each in faces if each.index == self.face_index), None)):
            raise Problem("bad-font", f"the font file '{self.path.name}' has changed", "Try again.")
        drawn = min(size[0], _MOST_PIXELS_ACROSS), min(size[1], _MOST_PIXELS_ACROSS)
        place, image = Transform.between(self.cell, Rect(0, 0, *drawn)), Image.new("RGBA", drawn)
        for glyph in self.glyphs:
            paint = hb.RasterPaint()
            paint.transform = (place.a, 0, 0, -place.d, *place.apply((glyph.x, glyph.y)))
            paint.extents = hb.RasterExtents(0, 0, *drawn, 0)
            paint.paint_glyph(hb.Font(face), glyph.id)
            if made := paint.render():
                layer = Image.frombytes("RGBA", drawn, made.buffer, "raw", "BGRa", made.extents[4])
                image.alpha_composite(layer)
        return image.resize(size)


def glyph_picture(
    file: FontFile, cluster: str, folders: Folders, fonts: FontBook
) -> tuple[Picture, float] | None:
    """With its height in ems. None if the font does not have it in colour."""
    face, font = file.face, hb.Font(file.face)
    glyphs, advance = _shaped(font, cluster)
    inks = {glyph: ink for glyph in glyphs if (ink := _ink(font, glyph))}
    if len(glyphs) > _MOST_GLYPHS or not all(glyph.id for glyph in glyphs):
        return None
    ink = bounds_of(corner for box in inks.values() for corner in box.corners)
    cell = bounds_of([*ink.corners, (0, ink.y), (advance, ink.y)])
    name = f"{file.digest} {[*map(tuple, glyphs)]}"
    has_gradients = any(face.glyph_has_color_paint(each.id) for each in inks)
    if max(cell[2:]) > _MOST_EMS * face.upem:
        raise limits.over_limit("ems across a glyph", _MOST_EMS, "Use another font.")
    if has_gradients or not all(layer[2] for each in inks for layer in _layers(font, each)):
        shapes = None if has_gradients else _shapes(font, [*inks], cell)
        drawing = PaintedGlyphs(
            file.path, "", (), "", shapes, face_index=face.index, glyphs=(*inks,), cell=cell
        )
        return Picture(file.path, name, cell.width, cell.height, svg=drawing), cell[3] / face.upem
    pngs = {box: font.get_glyph_color_png(glyph.id).data for glyph, box in inks.items()}
    if pngs and all(pngs.values()):
        return _from_bitmaps(file.path, name, pngs, cell), cell.height / face.upem
    if drawn := [each for each in glyphs if len(face.get_glyph_color_svg(each.id))]:
        return _from_svg(file, drawn, advance, folders, fonts)
    return None


def _shaped(font: Any, cluster: str) -> tuple[list[_PlacedGlyph], float]:
    """Some fonts make a family or a couple from several glyphs that overlap."""
    buffer = hb.Buffer()
    buffer.add_str(cluster)
    buffer.direction, buffer.language = "ltr", "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, x = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append(_PlacedGlyph(info.codepoint, x + place.x_offset, -place.y_offset))
        x += place.x_advance
    return glyphs, x


def _ink(font: Any, glyph: _PlacedGlyph) -> Rect | None:
    extents = font.get_glyph_extents(glyph.id)
    if not (extents and extents.width > 0 > extents.height):
        return None
    left, top, width, height = extents
    return Rect(glyph.x + left, glyph.y - top, width, -height)


def _layers(font: Any, glyph: _PlacedGlyph) -> list[tuple[int, Color, bool]]:
    """Each layer's glyph and colour, and whether that is just the text's colour."""
    # uharfbuzz 0.57 never ends its list of a palette that has hundreds of colours.
    layers: list[tuple[int, Color, bool]] = []

    def note(layer: int, color: Any, is_texts: bool, _state: object) -> None:
        parts = color.red, color.green, color.blue, color.alpha
        layers.append((layer, Color(*(part / 255 for part in parts)), is_texts))

    if font.face.has_color_layers:
        callbacks = hb.PaintFuncs()
        callbacks.set_fill_glyph_func(note)
        font.paint_glyph(glyph.id, callbacks)
    return layers


def _shapes(font: Any, glyphs: list[_PlacedGlyph], cell: Rect) -> tuple[Filled, ...]:
    shapes = []
    for glyph in glyphs:
        place = Transform(1, 0, 0, -1, glyph.x, glyph.y).then(Transform.between(cell, _UNIT))
        for layer, color, _ in _layers(font, glyph):
            font.draw_glyph_with_pen(layer, pen := OutlinePen())
            shapes.append((moved(pen.outline, place.apply), color))
    return tuple(shapes)


def _from_bitmaps(path: Path, name: str, pngs: dict[Rect, bytes], cell: Rect) -> Picture:
    bitmaps = {box: _decoded(data) for box, data in pngs.items()}
    scale = max(image.width / box.width for box, image in bitmaps.items())
    scale = min(scale, _MOST_PIXELS_ACROSS / max(cell[2:]))

    def pixels(width: float, height: float, least: int = 1) -> tuple[int, int]:
        return max(least, round(width * scale)), max(least, round(height * scale))

    whole, file = Image.new("RGBA", pixels(*cell[2:])), io.BytesIO()
    for box, image in bitmaps.items():
        corner = pixels(box.x - cell.x, box.y - cell.y, 0)
        whole.alpha_composite(image.resize(pixels(*box[2:])), corner)
    whole.save(file, "PNG", compress_level=1)
    return Picture(path, name, *whole.size, content=file.getvalue())


def _decoded(data: bytes) -> Image.Image:
    # The header is read first, since Pillow would warn of a vast size.
    if max(int.from_bytes(data[16:20]), int.from_bytes(data[20:24])) <= _MOST_PIXELS_ACROSS:
        try:
            return Image.open(io.BytesIO(data), formats=["PNG"]).convert("RGBA")
        except (OSError, SyntaxError, ValueError):
            pass
    raise Problem("bad-font", "its picture is damaged or too large")


def _from_svg(
    file: FontFile, glyphs: list[_PlacedGlyph], advance: float, folders: Folders, fonts: FontBook
) -> tuple[Picture, float]:
    from cardgen._assets.svg import parsed_sheet, svg_picture
    from cardgen._assets.svg_shapes import NAMESPACE
    from cardgen._assets.svg_sheets import set_view, symbol_of
    from cardgen._files.image_files import svg_view_box

    em, root = file.face.upem, Element(f"{{{NAMESPACE}}}svg")
    for glyph in glyphs:
        sheet = parsed_sheet(_unpacked(file.face.get_glyph_color_svg(glyph.id).data))
        x, y, width, _ = svg_view_box(sheet.attrib) or (0, 0, em, em)
        place = f"translate({glyph.x} {glyph.y}) scale({em / width}) translate({-x} {-y})"
        group = SubElement(root, f"{{{NAMESPACE}}}g", transform=place)
        group.extend(symbol_of(sheet, f"glyph{glyph.id}"))
    # An SVG glyph does not say where its ink lies, so it gets the room of the font's line.
    line = hb.Font(file.face).get_font_extents("ltr")
    height = max(em, line.ascender - line.descender)
    set_view(root, Rect(0, -line.descender - height, advance or em, height))
    return svg_picture(root, file.path, folders, fonts), height / em


def _unpacked(data: bytes) -> str:
    try:
        if data.startswith(b"\x1f\x8b"):
            data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, limits.TEXT_FILE_BYTES)
    except zlib.error:
        raise Problem("bad-font", "its drawing is damaged") from None
    return data.decode("utf-8-sig", "replace")
