"""The credit that a printed game owes for its icons and fonts."""

from cardgen.assets.icons import icon_credit
from cardgen.layout.faces import LaidOutGame
from cardgen.layout.frame import Symbol, TextBlock, leaves


def credits_text(laid_out: LaidOutGame) -> str:
    frames = {frame for each in laid_out.faces for frame in (each.front, each.back) if frame}
    items = [item for frame in frames for item in leaves(frame.items)]
    runs = (run for item in items if isinstance(item, TextBlock) for run in item.runs)
    families = sorted({run.font.file.family for run in runs})
    parts = [laid_out.game.title, laid_out.game.credits]
    if any(isinstance(item, Symbol) for item in items):
        parts.append(icon_credit().strip() + "\nKeep this credit with any copy that you share.")
    if families:
        parts.append(f"Fonts: {', '.join(families)}.")
    return "\n\n".join(part for part in parts if part) + "\n"
