"""Faces side by side in images that divide exactly into equal cells."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from cardgen._core.units import INCH, Size
from cardgen._export.targets.job import ExportedCard, ExportJob, Stack, shared_back
from cardgen._layout.frame import Frame
from cardgen._paint.raster import render_views
from cardgen._paint.views import Viewport, pixel_size

MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7


class ImageGrid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]


class GridImage(NamedTuple):
    """Piece n is in cell n, counted along each row from the top left."""

    pieces: list[ExportedCard]
    grid: ImageGrid
    fronts: str
    backs: str
    unique_backs: bool
    """Whether `backs` is a grid like `fronts`, and not one back for all."""


def cell_size(size: Size, dpi: float, most: int = MOST_PIXELS) -> tuple[int, int]:
    return pixel_size(size, 0, min(dpi, most * INCH / max(size)))


def grids_for(count: int, cell: tuple[int, int]) -> Iterator[tuple[int, ImageGrid]]:
    """Each sheet's number of faces, and its grid.

    A grid is 1 × 1 or at least 2 × 2: Tabletop Simulator is not known to take a single row.
    """
    across = min(_MOST_COLUMNS, MOST_PIXELS // cell[0])
    down = min(_MOST_ROWS, MOST_PIXELS // cell[1])
    room = across * down if min(across, down) > 1 else 1
    for start in range(0, count, room):
        held = min(room, count - start)
        shapes = [(c, max(2, math.ceil(held / c))) for c in range(2, across + 1)]
        fitting = [shape for shape in shapes if shape[1] <= down] if held > 1 else [(1, 1)]
        yield held, ImageGrid(*min(fitting, key=lambda shape: (math.prod(shape), sum(shape))), cell)


class GridWriter:
    def __init__(self, job: ExportJob, dpi: float, checksummed: bool) -> None:
        """`checksummed` puts a checksum of the content in each name."""
        self._job, self._dpi = job, dpi
        self._checksummed = checksummed
        self._names: dict[tuple[tuple[Frame, ...], ImageGrid], str] = {}
        self._done = 0
        self._total = sum(len(stack.pieces) for stack in job.stacks)

    def write(self, stack: Stack) -> list[GridImage]:
        cell, waiting, sheets = cell_size(stack.deck.format.size, self._dpi), stack.pieces, []
        for number, (held, grid) in enumerate(grids_for(len(waiting), cell), 1):
            pieces, waiting = waiting[:held], waiting[held:]
            fronts = self._image(f"{stack.stem}-fronts-{number}", [p.front for p in pieces], grid)
            if back := shared_back(pieces):
                own = "" if shared_back(stack.pieces) else f"-{number}"
                backs = self._image(f"{stack.stem}-back{own}", [back], ImageGrid(1, 1, cell))
            else:
                backs = self._image(f"{stack.stem}-backs-{number}", [p.back for p in pieces], grid)
            sheets.append(GridImage(pieces, grid, fronts, backs, unique_backs=back is None))
            self._done += held
            self._job.progress("Rendering images", self._done, self._total)
        return sheets

    def _image(self, stem: str, frames: Sequence[Frame], grid: ImageGrid) -> str:
        key, fingerprints = (tuple(frames), grid), self._job.fingerprints
        if key not in self._names:
            checksum = fingerprints.digest(list(map(fingerprints.fingerprint, frames)), grid)[:8]
            name = self._names[key] = (
                f"{stem}-{checksum}.png" if self._checksummed else f"{stem}.png"
            )
            # Pillow's encoder goes row by row; cardgen's would hold four more copies of the sheet.
            _tiled(frames, grid).save(self._job.destination.path_for(name), compress_level=2)
        return self._names[key]


def _tiled(frames: Sequence[Frame], grid: ImageGrid) -> Image.Image:
    width, height = grid.cell
    sheet = Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
    for index, face in enumerate(render_views([Viewport(f, f.trim, grid.cell) for f in frames])):
        row, column = divmod(index, grid.columns)
        sheet.paste(face, (column * width, row * height))
    return sheet
