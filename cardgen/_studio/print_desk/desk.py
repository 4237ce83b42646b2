"""What is kept between previews of one game: its laid-out cards, and pages yet to be painted."""

import io
import secrets
import threading
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from cardgen._app.printing import with_inks
from cardgen._app.requests import Loader
from cardgen._core.findings import OptionError
from cardgen._core.units import INCH, Size
from cardgen._core.urgency import give_way, urgently
from cardgen._faces.cache import FaceCache
from cardgen._paint.pdfium import render_page
from cardgen._paint.png import encode_png
from cardgen._sheets.options import Inks
from cardgen._studio.live.checking import Snapshot
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import NotFound
from cardgen._validation.pipeline import Inspection, inspect

PageWriter = Callable[[BinaryIO, int], object]
"""Writes a PDF of just that page."""

_DOCUMENTS_KEPT = 8
_MOST_PIXELS_A_SIDE = 4000
_LEAST_DPI = 10


class PrintDesk:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        """Fonts and the cache of faces serve one thread at a time."""
        self._faces, self._turn = FaceCache(), 0
        self._documents: dict[str, tuple[Hashable, list[Size], PageWriter]] = {}
        self._inspected = lru_cache(2)(self._inspect)
        self._inked = lru_cache(2)(self._ink)

    def overtake(self) -> None:
        """Breaks off any laying out that is under way for an older preview."""
        self._turn += 1

    def report(self, game: OpenGame, snapshot: Snapshot, loader: Loader, inks: Inks) -> Inspection:
        """The running check's own, unless the order needs the cards laid out otherwise."""
        return self._inked(snapshot, None if loader == game.loader else (loader, game.path), inks)

    def _ink(
        self, snapshot: Snapshot, other: tuple[Hashable, ...] | None, inks: Inks
    ) -> Inspection:
        return with_inks(self._inspected(snapshot, *other) if other else snapshot.report, inks)

    def _inspect(self, _snapshot: Snapshot, loader: Loader, path: Path) -> Inspection:
        turn = self._turn

        def step(*_progress: object) -> None:
            give_way()
            if turn != self._turn:
                raise OptionError("Another preview took this one's place. Choose again to see it.")

        return inspect(loader.read(path), progress=step, cache=self._faces)

    def keep(self, key: Hashable, sizes: list[Size], write: PageWriter) -> str:
        """The name by which those pages can be had. The same key gives the same name."""
        known = (name for name, document in self._documents.items() if document[0] == key)
        name = next(known, None) or secrets.token_hex(8)
        others = [each for each in self._documents.items() if each[0] != name]
        self._documents = dict([*others, (name, (key, sizes, write))][-_DOCUMENTS_KEPT:])
        return name

    def page_png(self, name: str, index: int, dpi: float) -> bytes:
        if name not in (documents := self._documents) or index >= len(documents[name][1]):
            raise NotFound("That page is no longer kept.")
        _, sizes, write = documents[name]
        dpi = min(max(dpi, _LEAST_DPI), _MOST_PIXELS_A_SIDE * INCH / max(sizes[index]))
        with self.lock, urgently():
            write(file := io.BytesIO(), index)
        return encode_png(render_page(file.getvalue(), 0, dpi / INCH), dpi)


def desk_of(game: OpenGame) -> PrintDesk:
    return game.own(PrintDesk)
