"""A PDF of sheets, with its cut files, as files on their way to a folder."""

import itertools
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen._core.progress import Progress
from cardgen._export.own_files import is_our_cut_file, refuse_to_replace
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.staging import Staging
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.plan import Sheet

_BUFFER_BYTES = 2**18
_EVERY_KIND = ("card", "token", "board")


@dataclass(frozen=True)
class Printout:
    """One PDF of sheets."""

    path: Path
    paper: str
    sides: str
    flip: str
    cards: int
    """Tokens and boards included, blanks not."""
    sheets: int
    pages: int
    kinds: Mapping[str, int] = field(default_factory=dict)
    """How many of `cards` are of each kind: card, token, board."""
    blanks: int = 0
    tiles: int = 0
    marks: str = "corners"
    printer: str | None = None
    cut_files: Sequence[Path] = ()
    photograph_bytes: int = 0
    """How much of it is photographs that `jpeg` would make smaller."""


def write_printout(
    laid_out: LaidOutGame,
    faces: list[CardFaces],
    options: PrintOptions,
    path: Path,
    staging: Staging,
    progress: Progress,
    cut_kinds: Collection[str] = (),
) -> Printout:
    """The sheets that hold one of `cut_kinds` get an SVG of their cuts, beside the PDF.

    With the option `cut_files`, all do.
    """
    from cardgen._sheets.impose import write_sheets

    with staging.path_for(path).open("wb", _BUFFER_BYTES) as file:
        done = write_sheets(file, laid_out, faces, options, progress)
    cut_kinds = _EVERY_KIND if options.cut_files else cut_kinds
    kinds: Counter[str] = Counter()
    for each in faces:
        kinds[laid_out.game.decks[each.card.deck].format.kind] += each.card.copies
    return Printout(
        path,
        options.paper,
        done.sides,
        options.flip,
        cards=kinds.total(),
        sheets=len(done.sheets),
        pages=done.pages,
        kinds=dict(kinds),
        blanks=sum(sheet.blanks for sheet in done.sheets),
        tiles=sum(sheet.tile is not None for sheet in done.sheets),
        marks=options.marks,
        printer=options.printer,
        cut_files=_write_cut_files(done.sheets, cut_kinds, path, staging),
        photograph_bytes=0 if options.jpeg else done.photograph_bytes,
    )


def _write_cut_files(
    sheets: list[Sheet], kinds: Collection[str], pdf: Path, staging: Staging
) -> list[Path]:
    """One for each run of sheets that are cut alike. Those of an earlier PDF would cut wrongly."""
    from cardgen._sheets.cut_files import cut_svg

    drawings = [cut_svg(sheet) if sheet.stock.kind in kinds else "" for sheet in sheets]
    written = []
    for svg, run in itertools.groupby(enumerate(drawings, 1), lambda pair: pair[1]):
        first, *rest = (number for number, _ in run)
        if svg:
            span = f"sheets-{first}-{rest[-1]}" if rest else f"sheet-{first}"
            written.append(pdf.with_name(f"{pdf.stem}-cut-{span}.svg"))
            refuse_to_replace(written[-1], is_our_cut_file)
            staging.path_for(written[-1]).write_text(svg, encoding="utf-8")
    for path in cut_files_beside(pdf):
        if path not in written:
            staging.remove(path)
    return written


def cut_files_beside(pdf: Path) -> list[Path]:
    """Those that cardgen wrote for a PDF of this name."""
    name = re.compile(rf"{re.escape(pdf.stem)}-cut-sheets?(-\d+)+\.svg")
    paths = (path for path in pdf.parent.glob("*-cut-sheet*.svg") if name.fullmatch(path.name))
    return [path for path in paths if path.is_file() and is_our_cut_file(path)]
