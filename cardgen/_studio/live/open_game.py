"""A game that is awake in the studio. It takes edits and outside changes one at a time.

After each it reads the files again, posts the state, and orders a check.
"""

import copy
import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar, cast

from cardgen._app.requests import Loader
from cardgen._app.watching import saves
from cardgen._core.findings import CardgenError
from cardgen._core.urgency import give_way, urgently
from cardgen._edit.history import EditStep
from cardgen._files.textfile import decode
from cardgen._sheets.profiles import usual_paper
from cardgen._studio.changes.card_names import follow_card_names
from cardgen._studio.changes.kept_pictures import KeptPictures
from cardgen._studio.changes.translations import follow_sources
from cardgen._studio.changes.type_colors import color_new_types
from cardgen._studio.editing import Change, ChangedOnDisk, Editing
from cardgen._studio.live.board import StateBoard
from cardgen._studio.live.card_states import CardDescriber, as_now_typed
from cardgen._studio.live.checking import Checker, CheckOrder, Snapshot
from cardgen._studio.live.deck_states import deck_states
from cardgen._studio.live.drafting import Draft, DraftValues
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.lasting import Edited, Lasting
from cardgen._studio.live.readings import Readings, keeps_its_files
from cardgen._studio.live.state import GameState, GameSummary, HistoryState
from cardgen._studio.messages import NotFound
from cardgen._studio.reading.layout_files import is_layout
from cardgen._studio.reading.reading import Reading
from cardgen._studio.uploads import Uploads

T = TypeVar("T")
_QUIET_SECONDS = 0.25
"""The whole check waits this long after an edit, as the next letter would only break it off."""
_IDS_KEPT = 5000


class OpenGame:
    def __init__(self, lasting: Lasting, uploads: Uploads) -> None:
        self.id, self.path, self.history = lasting.id, lasting.path, lasting.history
        self.lasting, self._readings, self._uploads = lasting, Readings(lasting), uploads
        self.images, self._own = FaceImages(), dict[type, object]()
        self._kept_pictures, self._describer = KeptPictures(), CardDescriber()
        self._lock, self.closed = threading.RLock(), threading.Event()
        start, summary, history = lasting.revision, self._summary(), self._history()
        self.board = StateBoard(GameState(start, start, True, summary, history, [], [], [], {}, {}))
        self.checker = Checker(self.board, self.images, self.reading.game)
        self._show(None)
        self._watcher = threading.Thread(target=self._follow, daemon=True)
        self._watcher.start()
        self.checker.thread.start()

    @property
    def state(self) -> GameState:
        return self.board.state

    @property
    def reading(self) -> Reading:
        """The game as it is shown: the latest reading, or the last whole one."""
        return self._readings.shown

    @property
    def loader(self) -> Loader:
        return self.lasting.loader

    def own(self, kind: type[T]) -> T:
        """For what a screen keeps about this game. It is made at need, and goes with the game."""
        return cast(T, self._own.get(kind) or self._own.setdefault(kind, kind()))

    def checked(self) -> Snapshot:
        """Waits for every card to be laid out and checked as it is now."""
        with self.board.change:
            self.board.change.wait_for(lambda: not self.state.checking or self.closed.is_set())
        if not (snapshot := self.checker.snapshot) or self.closed.is_set():
            raise NotFound("That game is not open, or could not be checked.")
        return snapshot

    def edit(
        self, id: str, what: str, changes: Sequence[Change], group: str | None = None
    ) -> Edited:
        """Saves all the changes as one step of the history, or raises and saves none."""

        def attempt() -> tuple[EditStep, Editing]:
            step, reading = EditStep(what, group), self._readings.current()
            editing = Editing(step, reading, self._readings.read, self._uploads)
            try:
                editing.make(self._kept_pictures.added_to(changes, reading, group))
                color_new_types(editing, reading, changes, group)
                follow_card_names(editing, reading, changes)
                if self.reading.translations and not all(map(is_layout, step.after)):
                    follow_sources(editing, self.reading)
                step.write()
            except BaseException:
                step.take_back()
                raise
            return step, editing

        def make() -> Edited:
            try:
                step, editing = attempt()
            except ChangedOnDisk:  # Saved elsewhere at this very moment.
                step, editing = attempt()
            own = copy.copy(step)  # The history may join it to the step before.
            self.history.take(step)
            self._wrote(own)
            return Edited(self.state.revision, editing.added)

        return self._once(id, make)

    def undo(self, id: str) -> Edited:
        return self._once(id, lambda: self._reverse(self.history.undo))

    def redo(self, id: str) -> Edited:
        return self._once(id, lambda: self._reverse(self.history.redo))

    @contextmanager
    def draft(
        self,
        card: str,
        values: DraftValues | None = None,
        changes: Sequence[Change] = (),
        is_hurried: bool = False,
    ) -> Iterator[Draft]:
        """The card with these values, and with what the changes do to layouts. Nothing is saved."""
        with urgently():
            step, reading = EditStep(""), self.reading
            Editing(step, reading, None, self._uploads).make(changes)
            written = {p: data for p, data in step.after.items() if is_layout(p)}
            layouts = {path: decode(data or b"", path).text for path, data in written.items()}
            drafter = self.checker.drafter
            with drafter.draft(reading, card, values or {}, layouts, is_hurried) as draft:
                yield draft

    def on_trial(self) -> tuple[Editing, Collection[Path]]:
        """An edit that saves nothing, and the files that it would write."""
        step = EditStep("")
        return Editing(step, self.reading, None, self._uploads), step.after.keys()

    def set_language(self, code: str | None) -> None:
        with self._lock:
            self._readings.read_in(code)
            self._show(None)

    def reload(self, files: Collection[Path] | None = None) -> None:
        """After these files, or any, were changed by something other than an edit."""
        with self._lock:
            self._readings.read_after_outside_change()
            self._show(files)

    def close(self) -> None:
        self.closed.set()
        self.checker.close()
        with self._lock:  # An edit that is under way is saved first.
            pass
        self._watcher.join()
        self.checker.thread.join()
        self.lasting.revision = self.state.revision

    def _once(self, id: str, make: Callable[[], Edited]) -> Edited:
        give_way()
        with self._lock, self.checker.held():
            if self.closed.is_set():
                raise NotFound("That game is not open.")
            if id not in (replies := self.lasting.replies):
                try:
                    replies[id] = make()
                except CardgenError:
                    self._show_refusal()
                    raise
                if len(replies) > _IDS_KEPT:
                    del replies[next(iter(replies))]
            return replies[id]

    def _show_refusal(self) -> None:
        """The edit may have met an outside change, or a step may have left the history."""
        if self._readings.latest is self.reading and self._readings.latest.is_current:
            self.board.post(history=self._history())
        else:
            self.reload()

    def _reverse(self, move: Callable[[], EditStep]) -> Edited:
        self._wrote(move())
        return Edited(self.state.revision, [])

    def _wrote(self, step: EditStep) -> None:
        if step.after or self._readings.latest is not self.reading:
            self._readings.read_after_edit(step)
            self._show(step.after if keeps_its_files(step) else None, _QUIET_SECONDS)

    def _show(self, files: Collection[Path] | None, delay: float = 0) -> None:
        """Posts the latest reading, and has it checked. `files` are those that have changed."""
        old, latest, before = self.state, self._readings.latest, self.reading
        reading, cards = self._readings.show_latest(), old.cards
        if reading is not before or not cards:
            cards = self._describer.cards(reading)
        if latest is not reading:
            cards = as_now_typed(cards, latest)
        of_cards = reading.contents.keys() - {reading.game_file}
        others = [file for file in files or () if file not in of_cards]
        changed = [key for key, card in cards.items() if card is not old.cards.get(key)]
        settings = [each.contents.get(each.game.location.file) for each in (before, reading)]
        is_new = (
            files is None
            or (reading.game_file is not None and settings[0] != settings[1])
            or not all(map(is_layout, others))
        )
        with self.board.change:
            order = CheckOrder(reading, latest, time.monotonic() + delay, self._readings.failure)
            self.checker.order(order, None if is_new or others else changed, is_new)
            self.board.post(
                files_revision=old.files_revision + 1,
                checking=True,
                summary=self._summary(),
                history=self._history(),
                decks=deck_states(reading.game, reading),
                order=list(cards),
                cards=cards,
                faces={key: face for key, face in self.state.faces.items() if key in cards},
            )

    def _history(self) -> HistoryState:
        return HistoryState(self.history.undoable, self.history.redoable)

    def _summary(self) -> GameSummary:
        reading, game = self.reading, self.reading.game
        return GameSummary(
            id=self.id,
            title=game.title,
            path=str(self.path),
            folder=str(game.folders.game),
            settings_file=reading.file_name(reading.game_file) if reading.game_file else None,
            language=game.language if game.source else None,
            source_language=reading.source.language,
            languages=list(game.languages),
            paper=usual_paper(),
            broken=bool(self._readings.failure) or not self._readings.latest.is_whole,
        )

    def _follow(self) -> None:
        for count, files in enumerate(saves(self.reading.game, self.closed)):
            try:
                with self._lock:
                    theirs = [file for file in files if not self._readings.is_as_written(file)]
                    if theirs or not (files or (count == 0 and self._readings.latest.is_current)):
                        self.reload(theirs or None)
            except Exception:
                logging.getLogger("cardgen").exception("The game could not be read again.")
