"""Loading and checking a game, and drawing one card."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from PIL import Image

from cardgen._app.extras_checks import extras_findings
from cardgen._app.print_requests import PngRequest
from cardgen._app.requests import Loader, PathLike, sound
from cardgen._core.findings import Finding, GameError, OptionError, has_errors
from cardgen._core.options import one_of
from cardgen._core.progress import Progress, unwatched
from cardgen._core.wording import counted
from cardgen._data.locate import locate
from cardgen._faces.faces import FacePipeline
from cardgen._model.game import Card, Game
from cardgen._sheets.values import LengthLike
from cardgen._validation.pipeline import Inspection, inspect_every_edition


def load(
    game: PathLike,
    *,
    preset: str | None = None,
    params: Mapping[str, object] | None = None,
    players: int | None = None,
    expansions: Sequence[str] = (),
    lang: str | None = None,
    hide: Sequence[str] = (),
    layout: str | None = None,
    card_size: str | None = None,
    back: PathLike | None = None,
    allow: Iterable[PathLike] = (),
    force: bool = False,
) -> Game:
    """Read a game's data. Raises GameError if that has errors, unless `force` is set."""
    given = {name: value for name, value in locals().items() if name in Loader.options}
    loader = Loader.of(**given | {"params": (params or {}).items()})
    return sound(loader.read(locate(game)), force)


def validate(game: Game | PathLike, *, progress: Progress = unwatched) -> list[Finding]:
    """All that is wrong with a game: its files, its cards in every language, its rulebook."""
    return full_report(as_game(game), progress).findings


def full_report(game: Game, progress: Progress) -> Inspection:
    return inspect_every_edition(game, extras_findings, progress)


def render(
    game: Game,
    card: Card,
    *,
    side: Literal["front", "back"] = "front",
    dpi: float = 300,
    bleed: LengthLike = 0,
    force: bool = False,
    part: int = 1,
) -> Image.Image:
    """One side of one card. Raises GameError if that card cannot be laid out properly."""
    from cardgen._paint.raster import rasterize

    request = PngRequest.of(dpi=dpi, bleed=bleed)
    laid_out = FacePipeline(game, request.bleed).one_card(card)
    parts, findings = laid_out.faces, laid_out.findings
    if has_errors(findings) and not force:
        raise GameError(findings)
    if not isinstance(part, int) or not 1 <= part <= len(parts):
        printed = counted(len(parts), "card")
        raise OptionError(f"The card {card.id} has no part {part}: it prints as {printed}.")
    frame = getattr(parts[part - 1], one_of("side", side, ("front", "back")))
    if frame is None:
        raise OptionError(f"The card {card.id} has no back.")
    (image,) = rasterize([frame], request.dpi, request.bleed)
    return image


def as_game(game: Game | PathLike) -> Game:
    return game if isinstance(game, Game) else load(game, force=True)
