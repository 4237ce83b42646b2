"""A game for a virtual tabletop or a print shop."""

from collections.abc import Sequence
from pathlib import Path

from cardgen._app.games import PathLike, as_game
from cardgen._app.results import Exported
from cardgen._app.steps import as_list
from cardgen._core.progress import Progress, unwatched
from cardgen._data.selection import select_cards
from cardgen._export.credits import credits_text
from cardgen._export.option_values import choice_option
from cardgen._export.places import Fence, output_folder
from cardgen._export.targets.destination import exporting_to
from cardgen._export.targets.job import Job, stacks_of
from cardgen._export.targets.registry import (
    TARGETS,
    accepted,
    base_url_option,
    bleed_for,
    target_dpi_option,
)
from cardgen._model.game import Game
from cardgen._paint.fingerprints import Fingerprints
from cardgen._validation.pipeline import inspect


def write_export(
    game: Game | PathLike,
    target: str,
    folder: PathLike | None = None,
    *,
    base_url: str | None = None,
    dpi: float | None = None,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    progress: Progress = unwatched,
) -> Exported:
    """Validate, then write for one of: tts, vtt, atlas, gamecrafter, mpc, drivethru.

    It replaces the game's last export to that folder. Raises GameError on errors, unless `force`
    is set.
    """
    write, shop = TARGETS[choice_option("target", target, TARGETS)]
    base_url, dpi = base_url_option(base_url, target), target_dpi_option(dpi, shop)
    game = as_game(game)
    report = inspect(game, bleed_for(game, shop), None, progress)
    laid_out, fingerprints = report.printable(force), Fingerprints()
    chosen = set(select_cards(game, as_list(decks), only))
    stacks = stacks_of(game, [each for each in laid_out.faces if each.card in chosen], fingerprints)
    stacks, notes = accepted(stacks, shop)
    place = Path(folder) if folder else output_folder(game) / target
    credits = credits_text(laid_out)
    with exporting_to(place, game.name, target, Fence(game, folder)) as destination:
        job = Job(game, stacks, credits, destination, fingerprints, progress, dpi, base_url, notes)
        what, next_step = write(job)
        destination.write_text("credits.txt", credits)
    files = [place / name for name in destination.names]
    summary = f"Wrote {what}, with credits.txt, to {place}. {next_step}"
    return Exported(place, files, report.findings, notes, summary)
