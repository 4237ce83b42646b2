"""The work that follows a change: first the cards in view, then the whole game's check."""

import logging
import threading
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from cardgen._core.findings import Finding
from cardgen._core.progress import Progress
from cardgen._core.urgency import give_way
from cardgen._faces.cache import FaceCache
from cardgen._faces.faces import CardFaces
from cardgen._model.game import Game
from cardgen._paint.fingerprints import Fingerprints
from cardgen._studio.live.board import StateBoard
from cardgen._studio.live.drafting import Drafter
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.finding_states import finding_state
from cardgen._studio.live.state import FaceState, FindingState
from cardgen._studio.messages import BUG
from cardgen._studio.reading.reading import Reading
from cardgen._validation.pipeline import inspect

_MOST_DRAWN_FIRST = 100
_FEW_CARDS = 8
_POSTED_TOGETHER = 4


class CheckOrder(NamedTuple):
    reading: Reading
    """The one that is shown."""
    latest: Reading
    """Another if the files are broken for now. Its findings are shown."""
    not_before: float
    failure: Finding | None
    """Why the game could not be read at all."""


class _BrokenOff(BaseException):
    """Not an Exception, so that no stage takes it for a fault of its own."""


class Checker:
    def __init__(self, board: StateBoard, images: FaceImages, game: Game) -> None:
        self._board, self._images, self._cache = board, images, FaceCache()
        self.drafter = Drafter(game)
        self.snapshot: Snapshot | None = None
        self.findings: list[Finding] = []
        self._order: CheckOrder | None = None
        self._done: CheckOrder | None = None
        self._visible: Sequence[str] = ()
        self._changed: Collection[str] = ()
        self._outdated: set[str] = set()
        self._is_closed = False
        self._may_work = threading.Event()
        self._may_work.set()
        self.thread = threading.Thread(target=self._run, daemon=True)

    def order(self, order: CheckOrder, changed: Collection[str] | None, is_new: bool) -> None:
        """Breaks off any older check. `changed` are cards' keys, or None if any may look new.

        `is_new` says that more than cards and layouts have changed.
        """
        with self._board.change:
            if is_new:
                self.drafter = Drafter(order.reading.game, self.drafter.tightest)
            self._order, self._changed = order, changed or ()
            self._outdated.update(order.reading.cards if changed is None else changed)
            self._board.wake()

    @contextmanager
    def held(self) -> Iterator[None]:
        """While an edit is saved. The check would take half of the time, and then be broken off."""
        self._may_work.clear()
        try:
            yield
        finally:
            self._may_work.set()

    def show_first(self, keys: Sequence[str]) -> None:
        self._visible = keys[:_MOST_DRAWN_FIRST]

    def close(self) -> None:
        self._is_closed = True
        self._board.wake()

    def _run(self) -> None:
        while True:
            with self._board.change:
                self._board.change.wait_for(
                    lambda: self._is_closed or self._order is not self._done
                )
                if self._is_closed or not (order := self._order):
                    return
            try:
                self._check(order)
            except _BrokenOff:
                continue
            except Exception:
                logging.getLogger("cardgen").exception("The game could not be checked.")
                bug = FindingState("error", "bug", BUG, None, None, None, [], None, None, None)
                with self._board.change:
                    self._board.post(checking=self._order is not order, findings=[bug])
            self._done = order

    def _check(self, order: CheckOrder) -> None:
        def step(*_progress: object) -> None:
            self._draw_ahead(order)

        reading, faces, prints = order.reading, dict[str, FaceState](), Fingerprints()
        step()
        while time.monotonic() < order.not_before:
            time.sleep(0.01)
            step()
        is_broken = order.latest is not reading or order.failure
        if not (is_broken and (snapshot := self.snapshot) and snapshot.reading is reading):
            snapshot = Snapshot(reading, self._cache, step)
        for key, parts in snapshot.parts.items():
            self._pause(order)
            faces[key] = self._images.face(parts, prints)
        findings = order.latest.game.findings if is_broken else snapshot.report.findings
        findings = [order.failure] if order.failure else findings
        described = [finding_state(finding, reading) for finding in findings]
        with self._board.change:
            self._stop_unless_newest(order)
            self.snapshot, self.findings, self._outdated = snapshot, findings, set()
            self._board.post(findings=described, faces=self._last_good(faces))
        self._images.keep_only(self._board.state.faces.values())
        drafter = Drafter(reading.game, snapshot.report.laid_out.pipeline.tightest)
        drafter.warm_up(reading)
        with self._board.change:
            self._stop_unless_newest(order)
            self.drafter = drafter
            self._board.post(checking=False)

    def _draw_ahead(self, order: CheckOrder) -> None:
        """Between any two cards of a check, as the page may have been scrolled."""
        self._pause(order)
        first = [*(self._changed if len(self._changed) <= _FEW_CARDS else ()), *self._visible]
        keys = [k for k in dict.fromkeys(first) if k in self._outdated and k in order.reading.cards]
        for start in range(0, len(keys), _POSTED_TOGETHER):
            faces = {}
            for key in keys[start : start + _POSTED_TOGETHER]:
                self._pause(order)
                with self.drafter.draft(order.reading, key, {}, {}) as draft:
                    faces[key] = self._images.face(draft.parts)
            with self._board.change:
                self._stop_unless_newest(order)
                self._outdated.difference_update(faces)
                self._board.post(faces=self._board.state.faces | self._last_good(faces))

    def _last_good(self, faces: dict[str, FaceState]) -> dict[str, FaceState]:
        old = self._board.state.faces
        return {
            key: replace(face, front=old[key].front) if face.failed and key in old else face
            for key, face in faces.items()
        }

    def _pause(self, order: CheckOrder) -> None:
        give_way()
        self._may_work.wait()
        self._stop_unless_newest(order)

    def _stop_unless_newest(self, order: CheckOrder) -> None:
        if self._is_closed or order is not self._order:
            raise _BrokenOff


class Snapshot:
    """Made by the same steps as a build, so it cannot differ from what a build would print.

    Its pipeline serves one thread at a time. Once it is made, only the print desk uses that.
    """

    def __init__(self, reading: Reading, cache: FaceCache, progress: Progress) -> None:
        self.reading, self.game = reading, reading.game
        self.report = inspect(reading.game, progress=progress, cache=cache)
        laid_out, self.parts = self.report.laid_out, dict[str, list[CardFaces]]()
        """By the cards' keys, with those that have no copies."""
        for key, card in reading.shown.items():
            progress("Laying out cards", len(self.parts), len(reading.shown))
            self.parts[key] = laid_out.by_card.get(card) or laid_out.pipeline.one_card(card).faces
