"""What an import's files hold, read once for all the choices that follow."""

import re
from pathlib import Path

from cardgen._files.names import slug
from cardgen._files.picture_finder import is_for_pictures
from cardgen._studio.importing.decks import Understood, understand
from cardgen._studio.importing.mirror import mirror
from cardgen._studio.importing.pictures import placed_pictures
from cardgen._studio.importing.sheets import FoundSheet, sheets_in, sheets_of_pictures
from cardgen._studio.importing.state import SheetChoices
from cardgen._studio.importing.store import DATA_SUFFIXES, TREES, PendingImport

_NOT_CARDS = re.compile(r"(?i)read[ _-]?me|licen[cs]e|credits|copyright|manifest|metadata")
_VERSION = re.compile(r"(?: ?\(\d+\)|[ -]+(?:FINAL|final|[Cc]opy|[Vv]\d+(?:\.\d+)?)){1,6}$")
_ORDINARY_NAMES = (
    "cards",
    "card",
    "sheet1",
    "book1",
    "data",
    "pasted rows",
    "untitled spreadsheet",
)


class ImportSources:
    """What the files hold. It lasts for as long as they stay the same."""

    def __init__(self, pending: PendingImport) -> None:
        self.pictures, self._trial = placed_pictures(pending), pending.folder / "trial"
        self._trial.mkdir(exist_ok=True)
        mirror(self._trial, self.pictures)
        names = [name for name in pending.names if name.suffix in DATA_SUFFIXES]
        self.tables = [each for n in names for each in sheets_in(pending.files / n, str(n))]
        # Beside real spreadsheets, these are mostly a readme or some program's settings.
        doubtful = [each for each in self.tables if each.suffix in (".txt", *TREES)]
        for sheet in doubtful:
            is_beside = len(doubtful) < len(self.tables)
            sheet.looks_like_cards = not (is_beside or _NOT_CARDS.match(sheet.title))
        self._understood: dict[tuple[str, int | None, bool, bool], Understood] = {}
        files = [sheet.file for sheet in self.tables if sheet.file and sheet.looks_like_cards]
        tops = [name.parts[0] for name in pending.names if name.parent.name]
        titles = [*(file.stem for file in files[:1]), *tops[:1]]
        # Of several files, each is named after its deck.
        self.title = _title_from(titles[::-1] if len(set(files)) > 1 else titles)

    def sheets(self, are_art: bool) -> list[FoundSheet]:
        if any(sheet.looks_like_cards for sheet in self.tables):
            return self.tables
        return [*sheets_of_pictures(self._trial, self.pictures, are_art), *self.tables]

    def understood(self, sheet: FoundSheet, choices: SheetChoices) -> Understood:
        key = sheet.id, choices.headings, choices.skips_notes, sheet.size is None
        if key not in self._understood:
            self._understood[key] = understand(sheet, choices, slug(sheet.title), self._trial)
        return self._understood[key]


def without_version(name: str) -> str:
    return _VERSION.sub("", " ".join(name.replace("_", " ").split()))


def _title_from(names: list[str]) -> str:
    """The first name that says more than that it holds cards or pictures."""
    plain = map(without_version, names)
    telling = (
        n for n in plain if n.casefold() not in _ORDINARY_NAMES and not is_for_pictures(Path(n))
    )
    title = next(telling, "My game")
    return title[:1].upper() + title[1:]
