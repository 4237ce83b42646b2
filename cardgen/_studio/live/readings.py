"""When an open game's files are read again, and which reading is shown."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen._app.requests import Loader
from cardgen._core.findings import CardgenError, Finding, OptionError, Problem
from cardgen._core.urgency import give_way
from cardgen._edit.history import Contents, EditStep, content_of
from cardgen._files.folders import is_installed
from cardgen._studio.editing import Refusal
from cardgen._studio.live.lasting import Lasting
from cardgen._studio.messages import error_words
from cardgen._studio.reading.layout_files import is_layout
from cardgen._studio.reading.reading import Reading
from cardgen._studio.reading.translations import GameTranslation


class Readings:
    """Only `shown` may be used without the game's lock."""

    def __init__(self, lasting: Lasting) -> None:
        self._lasting = lasting
        self.latest = self.shown = self._reading(lasting.loader, None)
        """`shown` is the latest, or the last whole one."""
        self.failure: Finding | None = None
        """Why the game could not be read at all."""
        self._written: Contents = {}
        self._translated: dict[str, GameTranslation] = {}
        """The last with any translations: a file is empty for a moment while it is saved."""

    def read(self) -> Reading:
        give_way()
        try:
            self.latest = self._reading(self._lasting.loader, self.latest)
        except OptionError as error:  # The preset or language that was asked for has gone.
            self.failure = Finding("error", "bad-setting", error_words(error))
            raise Refusal(error_words(error)) from None
        self.failure = None
        return self.latest

    def current(self) -> Reading:
        if not self.latest.is_current:
            with suppress(Refusal):  # An edit may be what mends it.
                self.read()
        return self.latest

    def read_in(self, language: str | None) -> None:
        loader = replace(self._lasting.loader, lang=language)
        self.latest = self._reading(loader, self.latest)
        self._lasting.loader, self.failure = loader, None

    def read_after_edit(self, step: EditStep) -> None:
        self._written |= step.after
        is_read = all(file in self.latest.contents or is_layout(file) for file in step.after)
        if not (keeps_its_files(step) and is_read and self.latest.is_whole):
            with suppress(Refusal):
                self.read()
        self.current()

    def read_after_outside_change(self) -> None:
        with suppress(Refusal):
            self.read()
        with suppress(CardgenError):  # The game's folder may be one that cannot be written.
            self._remember_sources()

    def show_latest(self) -> Reading:
        """Unless it is broken, and there are good cards to go on showing."""
        if self.latest.is_whole or not (self.shown.is_whole and self.shown.cards):
            self.shown = self.latest
        self._translated |= {c: t for c, t in self.shown.translations.items() if t.filled_pairs}
        return self.shown

    def is_as_written(self, file: Path) -> bool:
        """The watcher also hears of the studio's own edits."""
        with suppress(Problem):
            if file in self._written and self._written[file] == content_of(file):
                return True
        self._written.pop(file, None)
        return False

    def _reading(self, loader: Loader, last: Reading | None) -> Reading:
        return Reading(lambda: loader.read(self._lasting.path), self._lasting.keys, last)

    def _remember_sources(self) -> None:
        """Only now is it known what a translation was made from, if nothing had recorded it."""
        old, new = self._translated, self.latest
        if new.is_whole and not is_installed(new.game.folders.game):
            both = old.keys() & new.translations.keys()
            if [code for code in both if new.translations[code].remember_outside_change(old[code])]:
                self.read()


def keeps_its_files(step: EditStep) -> bool:
    """A file that comes or goes may be a deck's back, or a card's art."""
    return None not in (*step.before.values(), *step.after.values())
