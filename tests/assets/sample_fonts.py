"""Fonts made on the spot. Their one letter, 'A', is a square that fills the em's lower left."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from fontTools.ttLib.tables.TupleVariation import TupleVariation

GLYPHS = [".notdef", "spare", "A"]


def square(pen, side):
    pen.moveTo((0, 0))
    for point in ((0, side), (side, side), (side, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen


def _font(family, side, is_ttf):
    builder = FontBuilder(1000, isTTF=is_ttf)
    builder.setupGlyphOrder(GLYPHS)
    builder.setupCharacterMap({ord("A"): "A"})
    sides = dict(zip(GLYPHS, (10, 20, side), strict=True))
    if is_ttf:
        builder.setupGlyf({name: square(TTGlyphPen(None), n).glyph() for name, n in sides.items()})
    else:
        strings = {
            name: square(T2CharStringPen(1000, None), n).getCharString()
            for name, n in sides.items()
        }
        builder.setupCFF(family, {}, strings, {})
    builder.setupHorizontalMetrics(dict.fromkeys(GLYPHS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2(usWeightClass=400)
    builder.setupPost()
    return builder


def truetype(path):
    _font("Sample", 500, True).save(path)


def cff(path):
    _font("Sample", 500, False).save(path)


def collection(path):
    fonts = TTCollection()
    fonts.fonts = [_font("Other", 100, True).font, _font("Sample", 500, True).font]
    fonts.save(path)


def variable(path):
    """The square's side is 200 at the default weight, and 500 at bold."""
    builder = _font("Sample", 200, True)
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    deltas = [(0, 0), (0, 300), (300, 300), (300, 0), *[(0, 0)] * 4]
    builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.save(path)


def symbols(path):
    """Laid out as Wingdings is: the square is on the keys for 'A' and for a bullet."""
    builder = _font("Sample", 500, True)
    table = CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language = 3, 0, 0
    table.cmap = {0xF041: "A", 0xF095: "A"}
    builder.font["cmap"].tables = [table]
    builder.save(path)


def blank(path):
    """It claims a 'B' too, and draws nothing for it."""
    builder = _font("Sample", 500, True)
    builder.setupCharacterMap({ord("A"): "A", ord("B"): "spare"})
    builder.font["glyf"]["spare"] = TTGlyphPen(None).glyph()
    builder.save(path)
