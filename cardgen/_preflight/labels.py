"""Can the label on an icon be read there?"""

import itertools
from functools import lru_cache

from cardgen._assets.grounds import Ground
from cardgen._assets.icons import ICON_BOX, VectorIcon
from cardgen._core.findings import Problem
from cardgen._core.wording import Worded, excerpt
from cardgen._layout.frame import Symbol
from cardgen._preflight.contrast import Contrast, too_faint
from cardgen._preflight.ink import InkedText
from cardgen._preflight.insides import is_inside
from cardgen._preflight.layers import Layer, over

_SAMPLES = 14
_MOST_DETAIL = 0.37
"""A label's rim copes with two-coins, at 0.26, but not with crossed-swords or wheat."""
_FAINT = Worded(
    "Give the icon another label-color, or leave that out to get black or white.",
    "Give the icon's label another colour, or none to get black or white.",
)


def unreadable_label(
    text: InkedText, icon: Layer, below: list[Layer], contrast: Contrast, least: float
) -> Problem | None:
    block, rim = text.block, text.block.outline
    label = excerpt(block.text, 20)
    if faint := contrast.check(text, below):
        faint.hint = _FAINT if text.layer.opacity == 1 else faint.hint
        return faint
    if not isinstance(icon.item, Symbol) or isinstance(icon.item.icon, Ground):
        return None
    art, ink = icon.item.icon, block.runs[0].color
    # Its rim has the icon's colour, so that the paper round it is no help.
    if rim and rim.color.alpha == 1 and (ratio := over(ink, rim.color).contrast(rim.color)) < least:
        message = f"{label} is too faint" + too_faint(ink, rim.color, ratio, least)
        return Problem("faint-text", message, _FAINT, block.origin, f"{ink} {rim.color}")
    if detail(art) <= _MOST_DETAIL:
        return None
    message = f"the label {label} is hard to read, as '{art.name}' has fine detail under it"
    hint = Worded(
        "Write the number beside the icon, choose a solid icon, or give it a ground in game.yaml.",
        "Write the number beside the icon, or choose a solid icon.",
    )
    return Problem("busy-label", message, hint, block.origin, art.name)


@lru_cache(maxsize=1024)
def detail(icon: VectorIcon) -> float:
    """How often ink and paper alternate where a label goes: 0 if that is solid, or hollow."""
    steps = [ICON_BOX.width * (0.2 + 0.6 * step / (_SAMPLES - 1)) for step in range(_SAMPLES)]
    rows = [[is_inside(icon.outline, (x, y)) for x in steps] for y in steps]
    lines = (*rows, *zip(*rows, strict=True))
    changes = [a != b for line in lines for a, b in itertools.pairwise(line)]
    return sum(changes) / len(changes)
