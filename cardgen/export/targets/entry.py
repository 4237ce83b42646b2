"""Validates a game, and writes it for one virtual tabletop or print shop."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import Finding, OptionError
from cardgen.core.model import Deck, Game
from cardgen.core.progress import Progress, unwatched
from cardgen.core.wording import counted, excerpt
from cardgen.data.selection import select_cards
from cardgen.export.credits import credits_text
from cardgen.export.options import choice_option, dpi_option
from cardgen.export.places import output_folder
from cardgen.export.targets.atlas import write_atlas
from cardgen.export.targets.catalogue import (
    DRIVE_THRU_CARDS,
    GAME_CRAFTER,
    MAKE_PLAYING_CARDS,
    SHOP_DPI,
    Shop,
)
from cardgen.export.targets.destination import exporting_to
from cardgen.export.targets.drivethru import write_drivethru
from cardgen.export.targets.image_shops import write_gamecrafter, write_mpc
from cardgen.export.targets.job import Job, Outcome, Stack, stacks_of
from cardgen.export.targets.tts import write_tts
from cardgen.export.targets.vtt import write_vtt
from cardgen.paint.looks import Looks
from cardgen.validation.pipeline import inspect

_TABLETOP_DPI = 200
_MOST_COPIES = 20_000


class _Target(NamedTuple):
    write: Callable[[Job], Outcome]
    shop: Shop | None = None


TARGETS = {
    "tts": _Target(write_tts),
    "vtt": _Target(write_vtt),
    "atlas": _Target(write_atlas),
    "gamecrafter": _Target(write_gamecrafter, GAME_CRAFTER),
    "mpc": _Target(write_mpc, MAKE_PLAYING_CARDS),
    "drivethru": _Target(write_drivethru, DRIVE_THRU_CARDS),
}


@dataclass(frozen=True)
class Exported:
    """What was written, and what to tell the person who asked for it."""

    folder: Path
    files: Sequence[Path]
    findings: Sequence[Finding]
    notes: Sequence[str]
    summary: str
    """What was written, where, and what to do with it."""


def export_game(
    game: Game,
    target: str,
    folder: Path | None = None,
    *,
    base_url: str | None = None,
    dpi: float | None = None,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    progress: Progress = unwatched,
) -> Exported:
    """Validate, then write the game for `target`, in place of its last export to that folder.

    Raises GameError if the game has errors, unless `force` is set.
    """
    write, shop = TARGETS[choice_option("target", target, TARGETS)]
    base_url, dpi = _base_url_option(base_url, target), _dpi_option(dpi, shop)
    report = inspect(game, _bleed_for(game, shop), None, progress)
    laid_out, looks = report.printable(force), Looks()
    chosen = set(select_cards(game, decks, only))
    stacks = stacks_of(game, [each for each in laid_out.faces if each.card in chosen], looks)
    stacks, notes = _accepted(stacks, shop)
    folder = folder or output_folder(game) / target
    credits = credits_text(laid_out)
    with exporting_to(folder, game.name, target) as destination:
        job = Job(game, stacks, credits, destination, looks, progress, dpi, base_url, notes)
        what, next_step = write(job)
        destination.write_text("credits.txt", credits)
    files = [folder / name for name in destination.names]
    summary = f"Wrote {what}, with credits.txt, to {folder}. {next_step}"
    return Exported(folder, files, report.findings, notes, summary)


def _base_url_option(url: str | None, target: str) -> str | None:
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


def _dpi_option(dpi: float | None, shop: Shop | None) -> float:
    if shop and dpi not in (None, SHOP_DPI):
        raise OptionError(f"Files for {shop.name} are always {SHOP_DPI} dpi. Leave out --dpi.")
    return _TABLETOP_DPI if dpi is None else dpi_option(dpi)


def _bleed_for(game: Game, shop: Shop | None) -> float:
    if not shop:
        return 0
    made = (deck for deck in game.decks.values() if _is_plain_card(deck) and shop.makes(deck))
    return max((shop.nearest(deck).bleed for deck in made), default=0)


def _is_plain_card(deck: Deck) -> bool:
    return (deck.format.kind, deck.format.shape) == ("card", "rectangle")


def _accepted(stacks: list[Stack], shop: Shop | None) -> tuple[list[Stack], list[str]]:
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
        notes.append(f"'{name}' has {counted(bare, 'card')} with no back, so a blank one is used.")
    if shop and not (offer := shop.offer_for(stack.deck)).confirmed:
        notes.append(
            f"The {offer.name} size of '{name}' is not confirmed for {shop.name}. Check that the "
            f"shop offers it, and that its template is {offer.pixels[0]} × {offer.pixels[1]} px."
        )
    if shop and stack.deck.format.size.width > stack.deck.format.size.height:
        notes.append(f"The cards of '{name}' are turned on their side, to fit the shop's template.")
    return notes
