"""What pdf, png and build can be asked for. It is apart from the work, which is slow to load."""

from pathlib import Path

from cardgen._app.requests import FORCE, CardChoice, Loader, output_option
from cardgen._core.findings import OptionError
from cardgen._core.options import SEVERAL, Request, switch
from cardgen._core.wording import Worded
from cardgen._model.game import Game
from cardgen._sheets.options import Inks, SheetRequest
from cardgen._sheets.values import (
    bleed_option,
    checked_paper,
    dpi_option,
    paper_option,
    sides_option,
)

_CACHE = switch("Draw everything afresh, and keep nothing.", "--no-cache", True)


class PdfRequest(Request):
    output: Path | None = output_option("The PDF to write.", "pdf")
    sheets: SheetRequest = SheetRequest()
    changed: bool = switch("Only what has changed since `cardgen mark-printed`.")
    alone: bool = switch("Only what --with, --preset, --set or --players adds.")
    cards: CardChoice = CardChoice()
    force: bool = FORCE
    cache: bool = _CACHE

    def base_game(self, loader: Loader, name: str | None) -> Game | None:
        """The game whose cards `alone` leaves out."""
        if self.alone and self.changed:
            raise OptionError(
                Worded(
                    "Choose --alone or --changed.",
                    "This does not go with printing only what has changed.",
                )
            )
        return loader.base_game(name) if self.alone else None

    def part(self, base: Game | None) -> list[str]:
        """The word that a file's name gets if it does not hold the whole game."""
        if self.changed or base:
            return ["changed" if self.changed else "alone"]
        return ["selection"] if self.cards.decks or self.cards.is_by_card else []


class PngRequest(Request):
    output: Path | None = output_option(
        "The folder to write to. By default output/GAME/cards.", "folder"
    )
    dpi: float = dpi_option("By default 300.", 300.0)
    bleed: float = bleed_option("By default none. Print shops usually want 3.175.", default=0.0)
    sides: str = sides_option(("fronts", "both"), "By default fronts.", "fronts")
    transparent: bool = switch("Leave round and hex pieces clear outside their cut.")
    inks: Inks = Inks()
    cards: CardChoice = CardChoice()
    force: bool = FORCE
    cache: bool = _CACHE


class BuildRequest(Request):
    output: Path | None = output_option(
        "Where each game's folder goes. By default output.", "folder"
    )
    papers: tuple[str, ...] = paper_option(
        f"both a4 and letter. {SEVERAL[:-1]}",
        flags="--paper",
        many=True,
        commas=True,
        check=checked_paper,
        default=("a4", "letter"),
    )
    sheets: SheetRequest = SheetRequest()
    archive: bool = switch("Also pack it all into one file for playtesters.", "--zip")
    force: bool = FORCE
    cache: bool = _CACHE
