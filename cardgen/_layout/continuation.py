"""What a continuing text, and the rows and columns round it, are told of their part."""

from typing import NamedTuple

from cardgen._template.elements import StartTag

# These are set among an element's attributes. No layout can write them.
STRETCH = " stretch"
SHRINK = " shrink"
"""The share of its size that it takes, in place of shrinking to fit."""
TRIAL = " trial"
"""It is only asked whether it fits, so it need not be drawn."""


class WordRange(NamedTuple):
    """The words of a text that one part shows."""

    whole: StartTag
    """The tag as the layout wrote it."""
    start: int
    stop: int | None
