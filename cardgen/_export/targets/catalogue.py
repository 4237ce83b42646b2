"""The card sizes that each shop makes, and the canvas that it wants for each."""

import math
from typing import NamedTuple

from cardgen._core.findings import OptionError
from cardgen._core.geometry import Rect
from cardgen._core.units import CARD_SIZES, INCH, MM, STANDARD_BLEED, Size, parse_size
from cardgen._core.wording import SIZE_SETTING, Worded
from cardgen._layout.frame import Frame
from cardgen._model.game import Deck
from cardgen._paint.views import Viewport, pixel_size

SHOP_DPI = 300
_SAME_SIZE = 0.1 * MM


class ShopSize(NamedTuple):
    """One size of card, standing upright in the middle of its canvas."""

    name: str
    pixels: tuple[int, int]
    confirmed: bool = True

    @property
    def size(self) -> Size:
        return parse_size(self.name, CARD_SIZES)

    @property
    def canvas(self) -> Rect:
        """From the trim's top left."""
        width, height = (side * INCH / SHOP_DPI for side in self.pixels)
        return Rect((self.size.width - width) / 2, (self.size.height - height) / 2, width, height)

    @property
    def bleed(self) -> float:
        return -min(self.canvas[:2])

    def view(self, frame: Frame) -> Viewport:
        return Viewport(frame, self.canvas, self.pixels)


class Shop(NamedTuple):
    name: str
    offers: tuple[ShopSize, ...]

    def nearest(self, deck: Deck) -> ShopSize:
        return min(self.offers, key=lambda offer: _misfit(offer, deck))

    def require_dpi(self, dpi: float) -> None:
        if dpi != SHOP_DPI:
            raise OptionError(f"Files for {self.name} are always {SHOP_DPI} dpi. Leave out --dpi.")

    def makes(self, deck: Deck) -> bool:
        return _misfit(self.nearest(deck), deck) <= _SAME_SIZE

    def offer_for(self, deck: Deck) -> ShopSize:
        offer = self.nearest(deck)
        if not self.makes(deck):
            raise OptionError(
                f"The cards of '{deck.name}' are {deck.format.size}, which is not among the sizes "
                f"that cardgen knows {self.name} to make. The nearest is {offer.name} "
                f"({offer.size}). "
                + _how_to_resize(deck, offer.name)
                + f" The sizes are: {', '.join(each.name for each in self.offers)}."
            )
        return offer


def _how_to_resize(deck: Deck, size: str) -> str:
    in_studio = f"Choose other decks under Cards, or give that deck the size {size}. {SIZE_SETTING}"
    if not deck.location.line:  # A bare data file has no settings to edit.
        return Worded(f"Add --card-size {size}.", in_studio)
    card = deck.settings.get("card")
    written = card.value if card and isinstance(card.value, dict) else {}
    settings = {"size": size} | {key: n.value for key, n in written.items() if key != "size"}
    if deck.format.size.width > deck.format.size.height:
        settings["orientation"] = "landscape"
    line = ", ".join(f"{key}: {value}" for key, value in settings.items())
    return Worded(
        f"At {card.heading if card else deck.location}, give that deck `card: {{{line}}}`, "
        "or choose other decks with --deck.",
        in_studio,
    )


def _misfit(offer: ShopSize, deck: Deck) -> float:
    return math.dist(offer.size, deck.format.size.portrait())


def _with_standard_bleed(name: str) -> ShopSize:
    pixels = pixel_size(parse_size(name, CARD_SIZES), STANDARD_BLEED, SHOP_DPI)
    return ShopSize(name, pixels, confirmed=name == "poker")


GAME_CRAFTER = Shop(
    "The Game Crafter",
    (
        ShopSize("poker", (825, 1125)),
        ShopSize("poker-metric", (825, 1125)),
        ShopSize("bridge", (750, 1125)),
        ShopSize("us-game", (750, 1125)),
        ShopSize("tarot", (900, 1500)),
        ShopSize("mini", (600, 825)),
        ShopSize("micro", (450, 600)),
        ShopSize("square-small", (825, 825)),
        ShopSize("square-euro", (900, 900)),
        ShopSize("square-large", (1125, 1125)),
        ShopSize("jumbo", (1125, 1725)),
        ShopSize("business", (675, 1125)),
    ),
)
MAKE_PLAYING_CARDS = Shop(
    "MakePlayingCards",
    (
        ShopSize("poker", (822, 1122)),
        ShopSize("poker-metric", (816, 1110)),
        ShopSize("bridge", (747, 1122), confirmed=False),
        ShopSize("tarot", (897, 1497), confirmed=False),
        ShopSize("mini", (597, 822), confirmed=False),
        ShopSize("square-large", (1122, 1122), confirmed=False),
    ),
)
DRIVE_THRU_CARDS = Shop(
    "DriveThruCards",
    tuple(map(_with_standard_bleed, ("poker", "poker-metric", "bridge", "tarot", "mini-us"))),
)
