"""What there is to choose from on the Print screen."""

from cardgen._branding.box_settings import has_booklet
from cardgen._core.findings import Findings
from cardgen._core.units import PAPER_SIZES
from cardgen._data.section import entries
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message
from cardgen._studio.print_desk.orders import loader_for
from cardgen._studio.print_desk.printers import SavedPrinter, saved_printers
from cardgen._studio.print_desk.products import ProductForm, product_forms


class PrintChoices(Message, frozen=True):
    products: list[ProductForm]
    papers: list[str]
    printers: list[SavedPrinter]
    presets: list[str]
    players: list[int]
    expansions: list[str]
    """Those that the preset does not bring in already."""
    thickness: str | None
    """Of a card in the box, as the settings have it."""
    has_booklet: bool


def print_choices(game: OpenGame, preset: str | None) -> PrintChoices:
    shown = game.reading.game
    presets = list(entries(shown.settings.get("presets"), "", Findings()))
    edition = loader_for(game, preset).read(game.path) if preset in presets else shown
    thickness = entries(shown.settings.get("box"), "", Findings()).get("thickness")
    return PrintChoices(
        product_forms(),
        list(PAPER_SIZES),
        saved_printers(),
        presets,
        list(edition.players),
        list(edition.unused_expansions),
        thickness.value if thickness and isinstance(thickness.value, str) else None,
        has_booklet(shown),
    )
