"""Colour fonts made on the spot. Their one emoji is a square: red above, and blue below."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

EMOJI = "😀"
_SPANS = {".notdef": (0, 10), "smile": (0, 1000), "upper": (500, 1000), "lower": (0, 500)}
_PALETTE = [[(1, 0, 0, 1), (0, 0, 1, 1)] * 200]
"""As long as a real font's, which a library may have to read in several parts."""


def _band(bottom, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for point in ((0, top), (1000, top), (1000, bottom)):
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()


def _font():
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder([*_SPANS])
    builder.setupCharacterMap({ord(EMOJI): "smile", ord("♥"): "smile"})
    builder.setupGlyf({name: _band(*span) for name, span in _SPANS.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(_SPANS, (1000, 0)))
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Smiles", "styleName": "Regular", "psName": "Smiles"})
    builder.setupOS2(usWeightClass=400)
    builder.setupPost()
    return builder


def _png():
    image, file = Image.new("RGBA", (120, 120), "blue"), io.BytesIO()
    image.paste("red", (0, 0, 120, 60))
    image.save(file, "PNG")
    return file.getvalue()


def colr_0(path):
    builder = _font()
    builder.setupCOLR({"smile": [("upper", 0), ("lower", 1)]})
    builder.setupCPAL(_PALETTE)
    builder.save(path)


def colr_1(path):
    builder = _font()
    stops = [(0, 1), (0.45, 1), (0.55, 0), (1, 0)]
    ends = {"x0": 0, "y0": 0, "x1": 0, "y1": 1000, "x2": 1000, "y2": 0}
    fade = {"Format": 4, "ColorLine": {"ColorStop": stops}, **ends}
    builder.setupCOLR({"smile": {"Format": 10, "Glyph": "smile", "Paint": fade}}, version=1)
    builder.setupCPAL(_PALETTE)
    builder.save(path)


def sbix(path, png=None):
    font, strike = _font().font, Strike(ppem=120)
    strike.glyphs["smile"] = Glyph(glyphName="smile", graphicType="png ", imageData=png or _png())
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes = {120: strike}
    font.save(path)


def cbdt(path):
    """One strike of 120 px, with glyph 1 in image format 17, and no outlines at all."""
    font, png = _font().font, _png()
    glyph = bytes([120, 120, 0, 120, 120]) + len(png).to_bytes(4) + png
    index = bytes.fromhex("0001 0001 00000008  0001 0011 00000004  00000000") + len(glyph).to_bytes(
        4
    )
    size = bytes.fromhex("00000038 00000018 00000001 00000000" + "00" * 24 + "0001 0001 7878 2001")
    tables = {"CBDT": b"\0\3\0\0" + glyph, "CBLC": b"\0\3\0\0\0\0\0\1" + size + index}
    for tag, data in tables.items():
        font[tag] = DefaultTable(tag)
        font[tag].data = data
    del font["glyf"], font["loca"]
    font.save(path)


def svg(path, more=""):
    font = _font().font
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg"><g id="glyph1" stroke="blue" stroke-width="0">'
        '<path d="M0-1000h1000v500H0z" fill="red"/><path d="M0-500h1000V0H0z" fill="blue"/>'
        f"{more}</g></svg>"
    )
    font["SVG "] = newTable("SVG ")
    font["SVG "].docList = [SVGDocument(drawing, 1, 1, True)]
    font.save(path)


KINDS = (colr_0, colr_1, sbix, cbdt, svg)
