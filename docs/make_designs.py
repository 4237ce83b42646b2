"""Draws docs/images/designs.jpg and themes.jpg: python -m docs.make_designs"""

import tempfile
from pathlib import Path

from PIL import Image

import cardgen
from cardgen._studio.home.gallery import list_designs, list_themes, sample_game
from docs.captioned import DPI, captioned
from docs.saving import save


def faces(design: str, theme: str | None = None) -> tuple[list[Image.Image], str]:
    """The front and the back of its first sample card, and their shape."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sample_game(design, theme=theme).items():
            Path(folder, name).write_bytes(content)
        game = cardgen.load(folder)
        card = game.cards[0]
        sides = [cardgen.render(game, card, dpi=DPI, side=side) for side in ("front", "back")]
    return sides, game.decks["cards"].format.shape


if __name__ == "__main__":
    save(captioned({design.name: faces(design.name) for design in list_designs()}), "designs")
    themes = {theme.name: faces("deck-builder", theme.name) for theme in list_themes()}
    save(captioned(themes), "themes")
