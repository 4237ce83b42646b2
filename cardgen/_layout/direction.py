"""Which side a row, a column or a table starts from."""

import itertools
import unicodedata

from cardgen._template import attribute_values as value
from cardgen._template.elements import Element

DIRECTION = value.choice("ltr", "rtl", "auto")


def starts_on_the_right(element: Element, default: str) -> bool:
    """With `auto`, its first letter decides, as for a paragraph."""
    if (direction := element.attrs.get("direction", default)) != "auto":
        return bool(direction == "rtl")
    kinds = map(unicodedata.bidirectional, itertools.chain.from_iterable(element.texts()))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
