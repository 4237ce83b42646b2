"""The public functions that write files.

Each names the arguments that were released, and passes them on with any newer `options`.
"""

from collections.abc import Sequence
from typing import Any, Literal

from cardgen._app.games import as_game
from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.requests import PathLike
from cardgen._app.results import Exported, Result
from cardgen._core.progress import Progress, unwatched
from cardgen._model.game import Game
from cardgen._sheets.values import LengthLike, OffsetLike

_NOT_OPTIONS = ("game", "path", "folder", "target", "base", "progress", "options")


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    named = {name: value for name, value in arguments.items() if name not in _NOT_OPTIONS}
    return dict(**named, **arguments["options"])


def write_pdf(
    game: Game | PathLike,
    path: PathLike | None = None,
    *,
    printer: str | None = None,
    paper: str | None = None,
    orientation: Literal["portrait", "landscape"] | None = None,
    sides: Literal["duplex", "fronts", "backs", "fold"] | None = None,
    flip: Literal["long", "short"] | None = None,
    fold: Literal["horizontal", "vertical"] | None = None,
    reverse: bool = False,
    back_offset: OffsetLike | None = None,
    bleed: LengthLike | None = None,
    back_bleed: LengthLike | None = None,
    gap: LengthLike | None = None,
    margin: LengthLike | None = None,
    marks: Literal["corners", "edges", "lines", "outline", "none"] = "corners",
    blanks: bool = False,
    cut_files: bool = False,
    low_ink: bool = False,
    greyscale: bool = False,
    raster: bool = False,
    dpi: float = 300,
    art_dpi: float = 600,
    jpeg: int | None = None,
    decks: Sequence[str] = (),
    only: str | None = None,
    changed: bool = False,
    base: Game | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
    **options: Any,
) -> Result:
    """Validate, then write sheets to cut. Raises GameError on errors, unless `force` is set.

    The paper, flip edge, offset and margin that are left out come from the saved printer in use,
    or from the one that `printer` names; with printer="none", from no printer.

    With `jpeg`, a quality from 1 to 100, photographs are stored as JPEG.

    With `changed`, only what differs from the print record is printed; with `base`, only what
    differs from that game. If nothing does, nothing is written.
    """
    request = PdfRequest.of(**_given(locals()), output=path or None, alone=bool(base))
    from cardgen._app.printing import print_sheets

    return print_sheets(as_game(game), request, base, progress)


def write_images(
    game: Game | PathLike,
    folder: PathLike | None = None,
    *,
    dpi: float = 300,
    bleed: LengthLike = 0,
    sides: Literal["fronts", "both"] = "fronts",
    transparent: bool = False,
    low_ink: bool = False,
    greyscale: bool = False,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
    **options: Any,
) -> Result:
    """Validate, then write a PNG for each distinct face, and remove this game's stale ones.

    With `transparent`, round and hex pieces are clear outside their cut and its bleed.
    """
    request = PngRequest.of(**_given(locals()), output=folder or None)
    from cardgen._app.printing import draw_images

    return draw_images(as_game(game), request, progress)


def build(
    game: Game | PathLike,
    output: PathLike | None = None,
    *,
    papers: Sequence[str] = ("a4", "letter"),
    printer: str | None = None,
    low_ink: bool = False,
    greyscale: bool = False,
    jpeg: int | None = None,
    archive: bool = False,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
    **options: Any,
) -> Result:
    """Validate, then write everything needed to play into a folder of its own under `output`.

    That is output/ by default. A file there that cardgen did not write is never replaced.

    It takes the sheet options of `write_pdf` too, such as `marks` and `sides`.

    `low_ink` and `greyscale` change the sheets only. `archive` also packs it all into a ZIP file
    for other people, and so leaves out your printer's offset unless `printer` is named.
    """
    request = BuildRequest.of(**_given(locals()))
    from cardgen._app.building import build_game

    return build_game(as_game(game), request, progress)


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
    **options: Any,
) -> Exported:
    """Validate, then write for one of: tts, vtt, atlas, gamecrafter, mpc, drivethru.

    It replaces the game's last export to that folder. Raises GameError on errors, unless `force`
    is set.
    """
    from cardgen._app.exporting import ExportRequest, export_game, target_request

    own = target_request(target, base_url=base_url, dpi=dpi, **options)
    request = ExportRequest.of(output=folder or None, decks=decks, only=only, force=force)
    return export_game(as_game(game), target, own, request, progress)
