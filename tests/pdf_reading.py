"""PDFs read back by pypdf, pdfplumber and Poppler, none of which wrote them."""

import io
from typing import NamedTuple

import pdfplumber
from PIL import Image, ImageChops, ImageStat

from tests.support import poppler

MM = 72 / 25.4


class Patch(NamedTuple):
    """A filled rectangle, in mm from the page's top left."""

    x: float
    y: float
    width: float
    height: float
    color: tuple


def patches(path):
    """For each page, its coloured rectangles."""
    with pdfplumber.open(path) as pdf:
        return [
            [
                Patch(*(shape[key] / MM for key in ("x0", "top", "width", "height")), color)
                for shape in page.rects
                if shape["fill"] and len(set(color := tuple(shape["non_stroking_color"]))) > 1
            ]
            for page in pdf.pages
        ]


def page_sizes(path):
    with pdfplumber.open(path) as pdf:
        return [(round(page.width / MM, 1), round(page.height / MM, 1)) for page in pdf.pages]


def rendered(path, page=1, dpi=100, *more):
    data = poppler("pdftoppm", "-r", dpi, "-f", page, "-l", page, *more, path)
    return Image.open(io.BytesIO(data)).convert("RGB")


def text_of(path):
    return poppler("pdftotext", "-enc", "UTF-8", "-raw", path, "-").decode()


def difference(first, second):
    """The mean difference, from 0 to 255, with antialiasing averaged away."""
    assert first.size == second.size
    return max(ImageStat.Stat(ImageChops.difference(first.reduce(6), second.reduce(6))).mean)
