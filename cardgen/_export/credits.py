"""The credit that a printed game owes for its icons and fonts."""

from cardgen._assets.font_files import FontFile
from cardgen._assets.icons import icon_credit
from cardgen._layout.faces import LaidOutGame
from cardgen._layout.frame import Leaf, Symbol, TextBlock, leaves


def credits_text(laid_out: LaidOutGame) -> str:
    parts = [laid_out.game.title, laid_out.game.credits]
    if any(isinstance(item, Symbol) for item in _printed(laid_out)):
        parts.append(icon_credit().strip() + "\nKeep this credit with any copy that you share.")
    if families := sorted({font.family for font in fonts_used(laid_out)}):
        parts.append(f"Fonts: {', '.join(families)}.")
    return "\n\n".join(part for part in parts if part) + "\n"


def fonts_used(laid_out: LaidOutGame) -> list[FontFile]:
    blocks = (item for item in _printed(laid_out) if isinstance(item, TextBlock))
    return list(dict.fromkeys(run.font.file for block in blocks for run in block.runs))


def _printed(laid_out: LaidOutGame) -> list[Leaf]:
    frames = dict.fromkeys(frame for each in laid_out.faces for frame in each.frames)
    return [item for frame in frames for item in leaves(frame.items)]
