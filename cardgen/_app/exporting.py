"""A game for a virtual tabletop or a print shop."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardgen._app.requests import FORCE, CardChoice, output_option
from cardgen._core.findings import OptionError
from cardgen._core.options import Request, one_of
from cardgen._core.progress import Progress, unwatched
from cardgen._export.targets.registry import TARGETS, options_for

if TYPE_CHECKING:
    from cardgen._app.results import Exported
    from cardgen._model.game import Game


class ExportRequest(Request):
    """What every target takes. Each declares the rest of its options itself."""

    output: Path | None = output_option(
        "The folder to write to. By default output/GAME/TARGET.", "folder"
    )
    cards: CardChoice = CardChoice()
    force: bool = FORCE


def export_targets() -> dict[str, tuple[str, type[Request]]]:
    """Each one's title and its own options, by its name."""
    return {name: (target.title, target.request) for name, target in TARGETS.items()}


def target_request(target: str, **given: Any) -> Request:
    if str(target) not in TARGETS and len(typed := _letters(target)) > 5:
        for name, each in TARGETS.items():
            if typed in _letters(each.title) and typed not in name:
                raise OptionError(f"'{target}' is not a choice for target. Write {name} for it.")
    return options_for(one_of("target", target, TARGETS), given)


def _letters(text: object) -> str:
    return "".join(filter(str.isalpha, str(text).casefold()))


def export_game(
    game: Game, target: str, own: Request, request: ExportRequest, progress: Progress = unwatched
) -> Exported:
    """`own` comes from `target_request`."""
    from cardgen._app.results import Exported
    from cardgen._export.credits import credits_text
    from cardgen._export.places import Fence, output_folder
    from cardgen._export.targets.acceptance import accepted, bleed_for
    from cardgen._export.targets.destination import exporting_to
    from cardgen._export.targets.job import ExportJob, stacks_of
    from cardgen._paint.fingerprints import Fingerprints
    from cardgen._validation.pipeline import inspect

    shop = TARGETS[target].shop
    report = inspect(game, bleed_for(game, shop), None, progress)
    laid_out, fingerprints = report.printable(request.force), Fingerprints()
    chosen = set(request.cards.among(game))
    stacks = stacks_of(game, [each for each in laid_out.faces if each.card in chosen], fingerprints)
    stacks, notes = accepted(stacks, shop)
    place = request.output or output_folder(game) / target
    credits = credits_text(laid_out)
    with exporting_to(place, game.name, target, Fence(game, request.output)) as destination:
        job = ExportJob(game, stacks, credits, destination, fingerprints, progress, notes)
        what, next_step = TARGETS[target].write(job, own)
        destination.write_text("credits.txt", credits)
    files = [place / name for name in destination.names]
    summary = f"Wrote {what}, with credits.txt, to {place}. {next_step}"
    return Exported(place, files, report.findings, notes, summary, laid_out.printed_counts)
