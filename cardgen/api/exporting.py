"""A game for a virtual tabletop or a print shop."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.api.games import PathLike, as_game
from cardgen.api.steps import as_list
from cardgen.core.model import Game
from cardgen.core.progress import Progress, unwatched
from cardgen.export.targets.entry import Exported, export_game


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
    """Validate, then write for one of: tts, vtt, atlas, gamecrafter, mpc, drivethru."""
    return export_game(
        as_game(game),
        target,
        Path(folder) if folder else None,
        base_url=base_url,
        dpi=dpi,
        decks=as_list(decks),
        only=only,
        force=force,
        progress=progress,
    )
