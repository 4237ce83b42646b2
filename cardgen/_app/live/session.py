"""What the page shows, kept up to date with the files."""

import threading
from collections.abc import Callable
from functools import lru_cache

from cardgen._app.editing import AddCard, Change, ChangeCard, EditHistory, RemoveCard, edit
from cardgen._app.live.snapshot import STEP, Json, Snapshot, finding_json, with_values
from cardgen._core.findings import Finding, OptionError, has_errors
from cardgen._core.source import Location
from cardgen._core.units import INCH, STANDARD_BLEED
from cardgen._edit.source_text import ChangedOnDisk, Refusal
from cardgen._faces.cache import FaceCache
from cardgen._layout.frame import Frame
from cardgen._model.game import Card, Game
from cardgen._paint.raster import as_png
from cardgen._sheets.profiles import usual_paper

_PICTURES_KEPT = 200
_MOST_PIXELS_A_SIDE = 3000


class _Closed(Exception):
    pass


class Session:
    def __init__(self, load: Callable[[], Game]) -> None:
        self._load, self._faces = load, FaceCache()
        self.snapshot = Snapshot(load(), self._faces)
        self.revision = 1
        """Goes up whenever there is something new to show."""
        self._findings: list[Finding] = self.snapshot.report.findings
        self._is_stale = self._is_closed = False
        self.history = EditHistory()
        self._news = threading.Condition()
        self._reading = threading.RLock()
        self._drafting = threading.Lock()
        self._png = lru_cache(_PICTURES_KEPT)(self._draw)

    @property
    def has_errors(self) -> bool:
        return has_errors(self._findings)

    def reload(self) -> None:
        with self._reading:
            try:
                new = Snapshot(self._load(), self._faces, self._unless_closed)
                findings = new.report.findings
            except _Closed:
                return
            except OptionError as error:  # The preset or language that was asked for has gone.
                new, findings = None, [Finding("error", "bad-setting", str(error))]
            with self._news:
                self._is_stale = not (new and (new.is_whole or not self.snapshot.entries))
                if new and not self._is_stale:
                    _keep_last_good_pictures(new, self.snapshot)
                    self.snapshot = new
                self._findings = findings
                self.revision += 1
                self._news.notify_all()

    def close(self) -> None:
        """Breaks off a reload, which takes seconds for a large game."""
        self._is_closed = True

    def _unless_closed(self, *_progress: object) -> None:
        if self._is_closed:
            raise _Closed

    def state(self, after: int = 0, patience: float = 20) -> Json:
        """Waits for a revision other than `after`. If none comes, gives only the revision."""
        with self._news:
            if not self._news.wait_for(lambda: self.revision != after, patience):
                return {"revision": self.revision}
            snapshot = self.snapshot
            return {
                "revision": self.revision,
                "title": snapshot.game.title,
                "paper": usual_paper(),
                "decks": snapshot.decks_json(),
                "cards": list(snapshot.entries.values()),
                "findings": [finding_json(finding) for finding in self._findings],
                "stale": self._is_stale or any(e["failed"] for e in snapshot.entries.values()),
                "undo": self.history.undoable,
            }

    def picture(self, name: str, dpi: int) -> bytes:
        """With the bleed, which the page shows or hides."""
        if name not in self.snapshot.frames:
            raise KeyError(name)
        return self._png(name, dpi)

    def draft(self, key: str, values: dict[str, str]) -> Json:
        snapshot, card = self.snapshot, self._card(key)
        with self._drafting:
            return snapshot.draft(card, with_values(card, _by_path(values)))

    def edit(self, action: str, key: str, version: str, values: dict[str, str]) -> str | None:
        """Changes the card's file, and returns the key of the card to show next."""
        with self._reading:
            card, game = self._card(key), self.snapshot.game
            if version != self.snapshot.entries[key]["version"]:
                raise ChangedOnDisk(card.location.file)
            named = card.deck, card.id, version
            change: Change
            if action == "remove":
                what, change = f"removing {card.id}", RemoveCard(*named)
            elif action == "save":
                what, change = f"the change to {card.id}", ChangeCard(*named, _by_path(values))
            elif action == "duplicate":
                what, change = f"copying {card.id}", AddCard(*named, copy=True)
            else:
                what, change = "adding a card", AddCard(*named)
            added = edit(game, self.history, what, [change]).added
            place = card.location if action == "save" else next(iter(added), None)
            self.reload()
            shown = place and self._key_at(place, card.deck)
            if place and not shown and action != "save":
                self.history.undo(redoable=False)
                self.reload()
                raise Refusal(
                    f"A new card there would be left out of this deck. Add it at {card.location}, "
                    "or duplicate a card."
                )
            return shown or None

    def _key_at(self, place: Location, deck: str) -> str | None:
        on_line = {
            key: abs((card.location.column or 0) - (place.column or 0))
            for key, card in self.snapshot.cards.items()
            if (card.deck, card.location.file, card.location.line) == (deck, place.file, place.line)
        }
        return min(on_line, key=on_line.__getitem__, default=None)

    def undo(self) -> None:
        with self._reading:
            self.history.undo()
            self.reload()

    def _card(self, key: str) -> Card:
        if key not in self.snapshot.cards:
            raise Refusal("That card is no longer in the game.")
        return self.snapshot.cards[key]

    def _draw(self, name: str, dpi: int) -> bytes:
        frame: Frame = self.snapshot.frames[name]
        return as_png(frame, min(dpi, _MOST_PIXELS_A_SIDE * INCH / max(frame.size)), STANDARD_BLEED)


def _by_path(values: dict[str, str]) -> dict[tuple[str, ...], str]:
    return {
        tuple(path.split(STEP)): text.replace("\r\n", "\n").replace("\r", "\n")
        for path, text in values.items()
    }


def _keep_last_good_pictures(new: Snapshot, old: Snapshot) -> None:
    for key, entry in new.entries.items():
        if entry["failed"] and key in old.entries:
            entry["front"] = name = old.entries[key]["front"]
            new.frames[name] = old.frames[name]
