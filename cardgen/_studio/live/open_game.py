"""A game that the studio has open: its files as last read, its history, and its state."""

import copy
import logging
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from cardgen._app.requests import Loader
from cardgen._app.watching import saves
from cardgen._core.findings import CardgenError, Finding, OptionError, Problem
from cardgen._core.urgency import give_way, urgently
from cardgen._edit.history import Contents, EditHistory, EditStep, content_of
from cardgen._files.folders import is_installed
from cardgen._files.textfile import decode
from cardgen._sheets.profiles import usual_paper
from cardgen._studio.changes.kept_pictures import KeptPictures
from cardgen._studio.changes.translations import follow_sources
from cardgen._studio.changes.type_colors import color_new_types
from cardgen._studio.editing import Change, ChangedOnDisk, Editing, Refusal
from cardgen._studio.live.board import StateBoard
from cardgen._studio.live.card_states import CardDescriber, as_now_typed
from cardgen._studio.live.checking import Checker, CheckOrder, Snapshot
from cardgen._studio.live.deck_states import deck_states
from cardgen._studio.live.drafting import Draft, DraftValues
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.state import GameState, GameSummary, HistoryState
from cardgen._studio.messages import Message, NotFound, error_words
from cardgen._studio.reading.card_keys import CardKeys
from cardgen._studio.reading.layout_files import is_layout
from cardgen._studio.reading.reading import Reading
from cardgen._studio.reading.translations import GameTranslation
from cardgen._studio.uploads import Uploads

_QUIET_SECONDS = 0.25
"""The whole check waits this long after an edit, as the next letter would only break it off."""
_IDS_KEPT = 5000


class Edited(Message, frozen=True):
    revision: int
    """The state has the edit from this revision on."""
    added: list[str]
    """The keys of new cards."""


class OpenGame:
    def __init__(self, id: str, path: Path, loader: Loader, uploads: Uploads) -> None:
        self.id, self.path, self.loader, self._uploads = id, path, loader, uploads
        self._kept_pictures = KeptPictures()
        self.history, self.images = EditHistory(), FaceImages()
        self._keys, self._describer = CardKeys(), CardDescriber()
        self._lock, self.closed = threading.RLock(), threading.Event()
        self._replies: dict[str, Edited] = {}
        self._written: Contents = {}
        self._translated: dict[str, GameTranslation] = {}
        """The last with any translations: a file is empty for a moment while it is saved."""
        self._failure: Finding | None = None
        self._latest = self.reading = Reading(lambda: loader.read(path), self._keys, None)
        """The game as it is shown: the latest reading, or the last whole one."""
        idle = HistoryState(None, None)
        self.board = StateBoard(GameState(0, 0, True, self._summary(), idle, [], [], [], {}, {}))
        self.checker = Checker(self.board, self.images, self.reading.game)
        self._show(None)
        self._watcher = threading.Thread(target=self._follow, daemon=True)
        self._watcher.start()
        self.checker.thread.start()

    @property
    def state(self) -> GameState:
        return self.board.state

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
            step, reading = EditStep(what, group), self._current()
            editing = Editing(step, reading, self._read, self._uploads)
            try:
                editing.make(self._kept_pictures.added_to(changes, reading, group))
                color_new_types(editing, reading, changes, group)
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
            loader = replace(self.loader, lang=code)
            self._latest = Reading(lambda: loader.read(self.path), self._keys, self._latest)
            self.loader, self._failure = loader, None
            self._show(None)

    def reload(self, files: Collection[Path] | None = None) -> None:
        """After these files, or any, were changed by something other than an edit."""
        with self._lock:
            with suppress(Refusal):
                self._read()
            with suppress(CardgenError):  # The game's folder may be one that cannot be written.
                self._remember_sources()
            self._show(files)

    def _remember_sources(self) -> None:
        """Only now is it known what a translation was made from, if nothing had recorded it."""
        old, new = self._translated, self._latest
        if new.is_whole and not is_installed(new.game.folders.game):
            both = old.keys() & new.translations.keys()
            if [code for code in both if new.translations[code].remember_outside_change(old[code])]:
                self._read()

    def close(self) -> None:
        self.closed.set()
        self.checker.close()
        with self._lock:  # An edit that is under way is saved first.
            pass
        self._watcher.join()
        self.checker.thread.join()

    def _once(self, id: str, make: Callable[[], Edited]) -> Edited:
        give_way()
        with self._lock, self.checker.held():
            if self.closed.is_set():
                raise NotFound("That game is not open.")
            if id not in self._replies:
                try:
                    self._replies[id] = make()
                except CardgenError:
                    self._show_refusal()
                    raise
                if len(self._replies) > _IDS_KEPT:
                    del self._replies[next(iter(self._replies))]
            return self._replies[id]

    def _show_refusal(self) -> None:
        """The edit may have met an outside change, or a step may have left the history."""
        if self._latest is self.reading and self._latest.is_current:
            self.board.post(history=self._history())
        else:
            self.reload()

    def _reverse(self, move: Callable[[], EditStep]) -> Edited:
        self._wrote(move())
        return Edited(self.state.revision, [])

    def _wrote(self, step: EditStep) -> None:
        files = step.after
        if not files and self._latest is self.reading:
            return
        self._written |= files
        # A file that comes or goes may be a deck's back, or a card's art.
        are_same_files = None not in (*step.before.values(), *files.values())
        is_read = all(f in self._latest.contents or is_layout(f) for f in files)
        with suppress(Refusal):
            if not (are_same_files and is_read and self._latest.is_whole):
                self._read()
        self._current()
        self._show(files if are_same_files else None, _QUIET_SECONDS)

    def _current(self) -> Reading:
        if self._latest.is_current:
            return self._latest
        with suppress(Refusal):  # An edit may be what mends it.
            self._read()
        return self._latest

    def _read(self) -> Reading:
        give_way()
        try:
            self._latest = Reading(lambda: self.loader.read(self.path), self._keys, self._latest)
        except OptionError as error:  # The preset or language that was asked for has gone.
            self._failure = Finding("error", "bad-setting", error_words(error))
            raise Refusal(error_words(error)) from None
        self._failure = None
        return self._latest

    def _show(self, files: Collection[Path] | None, delay: float = 0) -> None:
        """Posts the latest reading, and has it checked. `files` are those that have changed."""
        old, latest, before = self.state, self._latest, self.reading
        if latest.is_whole or not (before.is_whole and before.cards):
            self.reading = latest
        reading, cards = self.reading, old.cards
        if reading is not before or not cards:
            cards = self._describer.cards(reading)
        if latest is not reading:
            cards = as_now_typed(cards, latest)
        self._translated |= {c: own for c, own in reading.translations.items() if own.filled_pairs}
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
            order = CheckOrder(reading, latest, time.monotonic() + delay, self._failure)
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
            broken=bool(self._failure) or not self._latest.is_whole,
        )

    def _follow(self) -> None:
        for count, files in enumerate(saves(self.reading.game, self.closed)):
            try:
                with self._lock:
                    theirs = [file for file in files if not self._is_as_written(file)]
                    if theirs or not (files or (count == 0 and self._latest.is_current)):
                        self.reload(theirs or None)
            except Exception:
                logging.getLogger("cardgen").exception("The game could not be read again.")

    def _is_as_written(self, file: Path) -> bool:
        """The watcher also hears of the studio's own edits."""
        with suppress(Problem):
            if file in self._written and self._written[file] == content_of(file):
                return True
        self._written.pop(file, None)
        return False
