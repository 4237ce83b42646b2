"""What the page asks to see or to have made."""

from dataclasses import replace

from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.requests import CardChoice, Loader
from cardgen._core.options import Request
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest
from cardgen._studio.print_desk.products import filled_in, product_named


class PrintOrder(GameRequest, frozen=True):
    product: str
    options: dict[str, str] = {}  # noqa: RUF012 (msgspec copies it)
    """As typed, by their names in the product's form."""
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] | None = None
    """Keys. None for all."""
    changed: bool = False
    preset: str | None = None
    players: int | None = None
    expansions: tuple[str, ...] = ()
    force: bool = False
    turn: int = 0
    """The page changes it to ask again, as after a printer was saved."""


class ReadOrder:
    """An order in the terms of the command line."""

    def __init__(self, game: OpenGame, order: PrintOrder) -> None:
        self.product, self.path, self.force = order.product, game.path, order.force
        self.loader = loader_for(game, order.preset, order.players, order.expansions)
        self.title, declared = product_named(order.product)
        request, self.problems = filled_in(declared, order.options)
        shown, picked = game.reading.shown, None
        if order.cards is not None:
            picked = frozenset((shown[k].deck, shown[k].id) for k in order.cards if k in shown)
        only = request.cards.only if isinstance(request, PdfRequest | PngRequest) else None
        self.cards = CardChoice(decks=order.decks, only=only, picked=picked)
        self.request = self._completed(request, order)

    def _completed(self, request: Request, order: PrintOrder) -> Request:
        match request:
            case PdfRequest():
                return replace(request, cards=self.cards, changed=order.changed, force=order.force)
            case PngRequest():
                return replace(request, cards=self.cards, force=order.force)
            case BuildRequest():
                return replace(request, archive=True, force=order.force)
        return request


def loader_for(
    game: OpenGame, preset: str | None, players: int | None = None, expansions: tuple[str, ...] = ()
) -> Loader:
    """What is left out is as the game was opened."""
    own = game.loader
    return replace(
        own,
        preset=preset or own.preset,
        players=players or own.players,
        expansions=(*own.expansions, *expansions),
    )
