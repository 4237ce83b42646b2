"""Fonts in the PDF: cut down to the glyphs used, with the text that each glyph stands for."""

import hashlib
import re
from functools import cached_property, lru_cache

import uharfbuzz as hb

from cardgen._assets.font_damage import subset
from cardgen._assets.font_flaws import COPY_AGAIN
from cardgen._assets.fonts import Font
from cardgen._core.findings import OutputError
from cardgen._paint.document import Document, stream
from cardgen._paint.glyphs import stated_width
from cardgen._paint.syntax import dictionary, number, numbers, utf16

_CMAP = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
    "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
    "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n{}"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


class FontSubset:
    """Glyphs keep their ids, so text can be painted before the subset is known."""

    def __init__(self, font: Font, texts: dict[int, str], document: Document) -> None:
        """By the document's end, `texts` has each glyph used, and its text if that is known."""
        self._font, self._texts = font, texts
        self._is_cff = "glyf" not in font.file.face.table_tags
        self._file = document.add(self._font_file)
        self._descriptor = document.add(self._font_descriptor)
        self._glyphs = document.add(self._cid_font)
        self._to_unicode = document.add(self._unicode_map)
        self.reference = document.add(self._type0_font)

    @cached_property
    def _name(self) -> str:
        font = self._font
        identity = repr((sorted(self._texts), font.variations, font.faux_bold, font.faux_italic))
        tag = "".join(
            chr(65 + byte % 26) for byte in hashlib.sha256(identity.encode()).digest()[:6]
        )
        name = font.file.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', name) or 'Font'}"

    def _font_file(self) -> bytes:
        return _font_stream(self._font, frozenset(self._texts), self._is_cff)

    def _font_descriptor(self) -> bytes:
        font = self._font
        extents = font.harfbuzz.get_font_extents("ltr")
        ascent, descent = (1000 * n / font.units for n in (extents.ascender, extents.descender))
        entries = {
            "Type": "/FontDescriptor",
            "FontName": self._name,
            "Flags": "68" if font.file.italic else "4",
            "FontBBox": f"[{numbers(-1000, descent - 300, 2500, ascent + 300)}]",
            "ItalicAngle": "-12" if font.file.italic else "0",
            "Ascent": number(ascent),
            "Descent": number(descent),
            "CapHeight": number(font.cap_height * 1000),
            "StemV": "80",
            "FontFile3" if self._is_cff else "FontFile2": self._file,
        }
        return dictionary(entries).encode("ascii")

    def _cid_font(self) -> bytes:
        widths = " ".join(
            f"{glyph}[{number(stated_width(self._font, glyph))}]" for glyph in sorted(self._texts)
        )
        entries = {
            "Type": "/Font",
            "Subtype": "/CIDFontType0" if self._is_cff else "/CIDFontType2",
            "BaseFont": self._name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "FontDescriptor": self._descriptor,
            "W": f"[{widths}]",
        }
        if not self._is_cff:
            entries["CIDToGIDMap"] = "/Identity"
        return dictionary(entries).encode("ascii")

    def _unicode_map(self) -> bytes:
        texts = sorted(self._texts.items())
        pairs = [f"<{glyph:04x}> <{utf16(text)}>\n" for glyph, text in texts if text]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        body = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        return stream({}, _CMAP.format(body).encode("ascii"))

    def _type0_font(self) -> bytes:
        entries = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": self._name,
            "Encoding": "/Identity-H",
            "DescendantFonts": f"[{self._glyphs}]",
            "ToUnicode": self._to_unicode,
        }
        return dictionary(entries).encode("ascii")


@lru_cache(8)
def _font_stream(font: Font, glyphs: frozenset[int], is_cff: bool) -> bytes:
    """The studio draws the same card again and again, mostly with the same letters."""
    try:
        face = subset(font.file.face, glyphs, font.variations)
    except RuntimeError:
        # Of a very large font, only the first glyphs have been tried.
        raise OutputError(f"The font file {font.file.path} is damaged. {COPY_AGAIN}") from None
    if is_cff:
        return stream({"Subtype": "/CIDFontType0C"}, face.reference_table("CFF ").data)
    return stream({"Length1": str(len(face.blob.data))}, face.blob.data)
