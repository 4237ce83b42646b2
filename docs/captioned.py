"""Named groups of cards on one picture."""

import math

from PIL import Image, ImageDraw, ImageFont

from cardgen._export.contact_sheet import cut_mask
from cardgen._files.folders import BUNDLED

DPI = 100
_GAP, _CAPTION, _ACROSS = 12, 30, 4
_CARD = (250, 350)
_FONT = BUNDLED / "fonts/source-sans-3/SourceSans3_700Bold.ttf"


def captioned(pairs: dict[str, tuple[list[Image.Image], str]]) -> Image.Image:
    """Each name has two cards, and the shape that they are cut to."""
    width, height = 2 * _CARD[0] + 4 * _GAP, _CARD[1] + _CAPTION + 2 * _GAP
    size = (_ACROSS * width, math.ceil(len(pairs) / _ACROSS) * height)
    sheet, font = Image.new("RGB", size, "#d5d9e0"), ImageFont.truetype(_FONT, 22)
    for index, (name, (cards, shape)) in enumerate(pairs.items()):
        left, top = index % _ACROSS * width + _GAP, index // _ACROSS * height + _CAPTION + _GAP
        for place, card in enumerate(cards):
            card.thumbnail(_CARD, Image.Resampling.LANCZOS)
            x = left + place * (card.width + _GAP)
            sheet.paste(card, (x, top), cut_mask(shape, card.size, _GAP))
        ImageDraw.Draw(sheet).text((left, top - _CAPTION), name, "#22252b", font)
    return sheet
