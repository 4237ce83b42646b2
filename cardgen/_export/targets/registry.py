"""The virtual tabletops and print shops, and what each accepts."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen._core.findings import OptionError
from cardgen._core.wording import counted, excerpt
from cardgen._export.option_values import dpi_option
from cardgen._export.targets.atlas import write_atlas
from cardgen._export.targets.catalogue import (
    DRIVE_THRU_CARDS,
    GAME_CRAFTER,
    MAKE_PLAYING_CARDS,
    SHOP_DPI,
    Shop,
)
from cardgen._export.targets.drivethru import write_drivethru
from cardgen._export.targets.image_shops import write_gamecrafter, write_mpc
from cardgen._export.targets.job import Delivery, Job, Stack
from cardgen._export.targets.tts import write_tts
from cardgen._export.targets.vtt import write_vtt
from cardgen._model.game import Deck, Game

_TABLETOP_DPI = 200
_MOST_COPIES = 20_000


class _Target(NamedTuple):
    write: Callable[[Job], Delivery]
    shop: Shop | None = None


TARGETS = {
    "tts": _Target(write_tts),
    "vtt": _Target(write_vtt),
    "atlas": _Target(write_atlas),
    "gamecrafter": _Target(write_gamecrafter, GAME_CRAFTER),
    "mpc": _Target(write_mpc, MAKE_PLAYING_CARDS),
    "drivethru": _Target(write_drivethru, DRIVE_THRU_CARDS),
}


def base_url_option(url: str | None, target: str) -> str | None:
    if url is None:
        return None
    if target != "tts":
        raise OptionError(f"--base-url is only for tts. Leave it out for {target}.")
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise OptionError(
            f"{excerpt(url)} is not the web address of a folder. Give the one that will hold the "
            "images, with no space, ? or #, as in --base-url https://example.com/my-game."
        )
    return url.rstrip("/") + "/"


def target_dpi_option(dpi: float | None, shop: Shop | None) -> float:
    if shop and dpi not in (None, SHOP_DPI):
        raise OptionError(f"Files for {shop.name} are always {SHOP_DPI} dpi. Leave out --dpi.")
    return _TABLETOP_DPI if dpi is None else dpi_option(dpi)


def bleed_for(game: Game, shop: Shop | None) -> float:
    if not shop:
        return 0
    made = (deck for deck in game.decks.values() if _is_plain_card(deck) and shop.makes(deck))
    return max((shop.nearest(deck).bleed for deck in made), default=0)


def _is_plain_card(deck: Deck) -> bool:
    return (deck.format.kind, deck.format.shape) == ("card", "rectangle")


def accepted(stacks: list[Stack], shop: Shop | None) -> tuple[list[Stack], list[str]]:
    """The stacks that the target takes, and notes on those that it treats unusually."""
    if not stacks:
        raise OptionError("There is no card to export. Add one, or check --deck and --only.")
    kept = [stack for stack in stacks if not shop or _is_plain_card(stack.deck)]
    if not kept:
        raise OptionError(
            "A print shop's export takes only rectangular cards, and there are none here. "
            "Print tokens and boards with 'cardgen pdf'."
        )
    if (total := sum(piece.card.copies for stack in kept for piece in stack.pieces)) > _MOST_COPIES:
        raise OptionError(
            f"That is {total:,} cards, and one export holds {_MOST_COPIES:,}. "
            "Check the copies, or export a part with --deck or --only."
        )
    notes = [
        f"'{stack.deck.name}' is left out, because it is not a deck of rectangular cards. "
        "Print it with 'cardgen pdf'."
        for stack in stacks
        if shop and not _is_plain_card(stack.deck)
    ]
    return kept, notes + [note for stack in kept for note in _notes_on(stack, shop)]


def _notes_on(stack: Stack, shop: Shop | None) -> list[str]:
    notes, name = [], stack.deck.name
    if bare := sum(piece.card.copies for piece in stack.pieces if not piece.has_back):
        pieces = counted(bare, stack.deck.format.kind)
        notes.append(f"'{name}' has {pieces} with no back, so a blank one is used.")
    if shop and not (offer := shop.offer_for(stack.deck)).confirmed:
        notes.append(
            f"The {offer.name} size of '{name}' is not confirmed for {shop.name}. Check that the "
            f"shop offers it, and that its template is {offer.pixels[0]} × {offer.pixels[1]} px."
        )
    if shop and stack.deck.format.size.width > stack.deck.format.size.height:
        notes.append(f"The cards of '{name}' are turned on their side, to fit the shop's template.")
    return notes
