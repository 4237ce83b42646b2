"""Broken lines as positioned glyph runs and inline icons."""

from cardgen.assets.fonts import FAUX_SLANT
from cardgen.assets.icons import VectorIcon
from cardgen.core.colors import BLACK, WHITE, Color, readable_on
from cardgen.core.geometry import Outline, Rect, Transform, moved
from cardgen.core.source import Location
from cardgen.layout.context import Inherited, Placed, Stage
from cardgen.layout.frame import Art, GlyphRun, Item, Shadow, Symbol, TextBlock
from cardgen.layout.text_fit import TextFit
from cardgen.template.attribute_values import Length, OutlineSpec
from cardgen.template.elements import Element
from cardgen.text.bidi import visual_order
from cardgen.text.lines import Line, Setting, set_lines
from cardgen.text.pieces import InlineIcon, Piece
from cardgen.text.style import Style

_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_LABEL_SHARE = 0.7


def place_text(element: Element, inherited: Inherited, box: Rect, stage: Stage) -> Placed:
    fit, attrs = TextFit(element, inherited, stage), element.attrs
    placed = Placed(problems=[problem.at(element.origin) for problem in fit.prose.problems])
    setting = fit.final(box)
    if not setting.lines:
        return placed
    if not fit.fits(setting, box):
        placed.problems.append(fit.overflow(setting, box))
    lines = _Lines(setting, box, attrs.get("align", "start"))
    lines.place(_VALIGN[attrs.get("valign", "top")], fit.gap)
    block = TextBlock(
        tuple(lines.runs),
        box,
        fit.size * setting.scale,
        fit.size,
        attrs.get("role", "text"),
        element.origin,
        attrs.get("outline"),
        attrs.get("same-size"),
    )
    if (shadow := attrs.get("shadow")) and "fill" not in attrs:
        outline = moved(glyph_outlines(block), Transform(e=shadow.dx, f=shadow.dy).apply)
        spread = block.outline.width if block.outline else 0
        placed.items.append(Shadow(outline, spread, shadow.blur, shadow.color, element.origin))
    placed.items.append(block)
    for icon, icon_box, style in lines.icons:
        placed.add(place_icon(icon, icon_box, style, block.role, element.origin, stage))
    return placed


def place_icon(
    icon: InlineIcon, box: Rect, style: Style, role: str, origin: Location, stage: Stage
) -> Placed:
    art = icon.icon.art
    if isinstance(art, VectorIcon):
        item: Item = Symbol(art, box, icon.paint, role, origin)
        ground = icon.paint if isinstance(icon.paint, Color) else icon.paint.stops[0][1]
    else:
        item, ground = Art(art, box, box, role, origin), BLACK
    placed = Placed([item])
    if icon.label:
        placed.add(_place_label(icon.label, box, style, ground, origin, stage))
    return placed


def _place_label(
    label: str, box: Rect, style: Style, ground: Color, origin: Location, stage: Stage
) -> Placed:
    """A number on an icon, rimmed in the icon's colour so that it reads over any detail."""
    color = readable_on(ground.mixed(WHITE, 1 - ground.alpha))
    style = Style(style.font, 10, 700, False, color, Length(0, 1), features=(("lnum", True),))
    prose = stage.typesetter.prose(Element("text", {}, (label,), origin), style)
    width = set_lines(prose, float("inf"), 1).width or 1
    scale = max(0.01, min(box.height * _LABEL_SHARE / style.size, box.width * 0.95 / width))
    lines = _Lines(set_lines(prose, float("inf"), scale), box, "center")
    lines.place(0.5, 0)
    size = style.size * scale
    block = TextBlock(
        tuple(lines.runs), box, size, size, "text", origin, OutlineSpec(size / 8, ground)
    )
    return Placed([block], [problem.at(origin) for problem in prose.problems])


class _Lines:
    def __init__(self, setting: Setting, box: Rect, align: str) -> None:
        self.setting = setting
        self.box = box
        self.align = align
        self.runs: list[GlyphRun] = []
        self.icons: list[tuple[InlineIcon, Rect, Style]] = []

    def place(self, valign: float, paragraph_gap: float) -> None:
        scale = self.setting.scale
        top = self.box.y + max(0, self.box.height - self.setting.height) * valign
        for line in self.setting.lines:
            if line.units:
                self._place_line(line, top + line.baseline * scale)
            top += (line.height + (paragraph_gap if line.last else 0)) * scale

    def _place_line(self, line: Line, baseline: float) -> None:
        paragraph, scale = line.paragraph, self.setting.scale
        pieces = [piece for unit in line.units for piece in unit.pieces]
        if pieces and pieces[-1].is_space:
            pieces.pop()
        if line.units[-1].hyphen:
            pieces.append(line.units[-1].hyphen)
        free, extra_space = self.box.width - line.width * scale, 0.0
        spaces = sum([piece.is_space for piece in pieces]) if self.align == "justify" else 0
        if spaces and not line.last and free > 0:
            free, extra_space = 0, free / spaces
        elif pieces:
            free += pieces[-1].setter.spacing * scale  # No spacing follows the last letter.
        right_to_left = paragraph.level == 1
        share = _ALIGN.get(self.align, float((self.align == "end") != right_to_left))
        x = self.box.x + free * share
        if bullet := paragraph.bullet:
            indent = bullet.advance * scale
            if line.first:
                end = x + line.width * scale + extra_space * spaces
                start = end - bullet.width * scale if right_to_left else x
                self._place_pieces([bullet.pieces[0]], start, baseline, 0)
            x += 0 if right_to_left else indent
        if right_to_left or any(piece.level for piece in pieces):
            pieces = visual_order(pieces, [piece.level for piece in pieces])
        self._place_pieces(pieces, x, baseline, extra_space)

    def _place_pieces(self, pieces: list[Piece], x: float, y: float, extra_space: float) -> None:
        scale, run, setter = self.setting.scale, None, None
        for piece in pieces:
            content, width = piece.content, piece.width * scale
            if isinstance(content, InlineIcon):
                style, height = piece.setter.style, content.height * scale
                middle = y - piece.setter.font.cap_height * style.size * scale / 2
                box = Rect(x, middle - height / 2, height * content.icon.aspect, height)
                self.icons.append((content, box, style))
                run = None
            else:
                if run is None or piece.setter is not setter or content.font is not run.font:
                    setter, style = piece.setter, piece.setter.style
                    run = GlyphRun(
                        content.font, style.size * scale, style.color, x, y, [], 0, extra_space
                    )
                    self.runs.append(run)
                if piece.is_space:
                    width += extra_space
                run.words.append(content)
                run.width += width
            x += width


def glyph_outlines(block: TextBlock) -> Outline:
    """The letters as shapes: a rim or shadow drawn as text would be found twice by a search."""
    outline: Outline = ()
    for run in block.runs:
        scale, x = run.size / run.font.units, run.x
        slant = scale * FAUX_SLANT if run.font.faux_italic else 0
        for word in run.words:
            for glyph in (glyph for cluster in word.clusters for glyph in cluster.glyphs):
                left, base = x + glyph.shift * run.size, run.y - glyph.rise * run.size
                place = Transform(scale, 0, slant, -scale, left, base)
                outline += moved(run.font.outline(glyph.id), place.apply)
                x += glyph.advance * run.size
            x += run.extra_space if word.text == " " else 0
    return outline
