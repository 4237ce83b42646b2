"""Can each text be read: is it large enough, clear of the cut and of other text, and not faint?"""

from collections.abc import Iterator

from cardgen._core.findings import Problem
from cardgen._core.wording import Worded, excerpt
from cardgen._layout.frame import Frame
from cardgen._model.game import CardFormat
from cardgen._preflight.color_ranges import ColorRanges
from cardgen._preflight.contrast import Contrast
from cardgen._preflight.covering import clipped, covered, overlap
from cardgen._preflight.ink import InkedText, inked_texts
from cardgen._preflight.labels import unreadable_label
from cardgen._preflight.layers import Layer, Stacker, touching
from cardgen._preflight.safe_zone import near_the_cut
from cardgen._preflight.thresholds import Thresholds
from cardgen._text.style import OFF_LINE_SCALE


class Legibility:
    def __init__(self, stacker: Stacker, thresholds: Thresholds) -> None:
        self._stacker = stacker
        self._ranges = ColorRanges(stacker)
        self._min_size = thresholds.min_size
        self._least = thresholds.min_contrast
        self._contrast = Contrast(stacker, self._ranges, thresholds.min_contrast)

    def check(self, layers: list[Layer], frame: Frame, form: CardFormat) -> Iterator[Problem]:
        trim, earlier = frame.trim, list[InkedText]()
        icons: list[Layer] = []
        for index, text in inked_texts(layers, self._stacker):
            below = touching(text.area, layers[:index])
            if icons and not text.is_label:
                # To run into another text's icon is an overlap, and not faintness too.
                below = [layer for layer in below if layer not in icons]
            above = [e for e in touching(text.area, layers[index + 1 :]) if e not in text.icons]
            found = (
                self._too_small(text, frame),
                near_the_cut(text, trim, form),
                unreadable_label(text, layers[index - 1], below, self._contrast, self._least)
                if text.is_label
                else self._contrast.check(text, below),
                clipped(text) or covered(text, above, self._stacker, self._ranges),
                *[overlap(text, other) for other in earlier if _may_meet(text, other)],
            )
            yield from filter(None, found)
            earlier.append(text)
            icons += text.icons

    def _too_small(self, text: InkedText, frame: Frame) -> Problem | None:
        block, least = text.block, self._min_size
        # Raised and lowered text is meant to be smaller than its line.
        sizes = [run.size / OFF_LINE_SCALE if run.rise else run.size for run in block.runs]
        if (size := min(sizes, default=least)) >= least - 0.005:
            return None
        culprit = None
        asked = size * block.asked_size / block.size
        verb = f"shrank from {round(asked, 2):g} to" if size < asked - 0.005 else "is set at"
        if asked < least - 0.005:
            hint = "Make its icon larger." if text.is_label else "Give it a larger size."
        elif any(min(box.overlap(block.box)[2:]) > 0 for box in frame.overflows):
            return None  # It shrank for the overflow's sake.
        elif block.size_group:
            hint = Worded(
                f'Shorten the longest text with same-size="{block.size_group}", or give it room.',
                "Shorten the longest of the texts that share its size, or give that more room.",
            )
        else:
            hint, culprit = "Shorten it, or give it more room.", block.text
        message = f"{excerpt(block.text, 30)} {verb} {round(size, 2):g} pt, under {least:g} pt"
        return Problem("small-text", message, hint, block.origin, culprit)


def _may_meet(text: InkedText, other: InkedText) -> bool:
    own, theirs = text.area, other.area
    if own.y >= theirs.y + theirs.height or theirs.y >= own.y + own.height:
        return False
    # A label lies on an icon of the text before it.
    return not (text.is_label and text.block.origin == other.block.origin)
