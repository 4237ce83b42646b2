"""The lists of cards that an import's files hold, before anything is chosen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.values import show
from cardgen._core.wording import studio_words
from cardgen._data.csv_file import read_table
from cardgen._data.face_shapes import size_setting
from cardgen._data.game_file import read_game
from cardgen._data.image_folder import BACK_FIELD, FACE_FIELD
from cardgen._data.locate import split_part
from cardgen._data.section import items
from cardgen._data.table import DataTable
from cardgen._data.table_cards import cards_of
from cardgen._data.table_head import Head, head_at, head_of
from cardgen._data.workbooks.reader import sheet_table, sheets_in_use
from cardgen._files.textfile import read_data_text
from cardgen._model.game import Deck, with_left_out
from cardgen._studio.importing.pictures import ART, Pictures
from cardgen._studio.importing.store import TABLES, TREES

Rows = list[dict[str, Node]]
_IS_A_GAME = "This is a game's own settings file. To work on that game, open its folder instead."


@dataclass
class FoundSheet:
    id: str
    title: str
    file: Path | None = None
    sheet: str | None = None
    table: DataTable | None = None
    rows: Rows | None = None
    """For pictures, which are no table. With neither, the file is used as it is."""
    looks_like_cards: bool = True
    notes: list[str] = field(default_factory=list)
    problem: str | None = None
    size: str | None = None
    back: str | None = None

    @property
    def suffix(self) -> str:
        return self.file.suffix if self.file else ""

    @property
    def content(self) -> bytes:
        return self.file.read_bytes() if self.file else b""

    def head(self, headings: int | None, findings: Findings) -> Head | None:
        if not (table := self.table):
            return None
        if headings is None:
            return head_of(table, None, findings)
        return head_at(table, headings, findings)

    def cards(self, head: Head | None, findings: Findings) -> Rows | None:
        if not (table := self.table):
            return self.rows
        nodes = items(cards_of(table, None, findings, head))
        return [node.value for node in nodes if isinstance(node.value, dict)]


def sheets_in(file: Path, id: str) -> list[FoundSheet]:
    whole = FoundSheet(id, file.stem, file)
    try:
        if file.suffix in TREES:
            is_game = not read_game(file).is_bare
            return [replace(whole, problem=_IS_A_GAME if is_game else None)]
        if file.suffix not in TABLES:
            return list(_of_workbook(file, id)) or [replace(whole, problem="It is empty.")]
        findings = Findings()
        whole.table = read_table(read_data_text(file, findings), file, None, findings)[0]
        whole.notes = [sentence(each.message, each.location) for each in findings]
        whole.problem = None if whole.table.rows else "It is empty."
    except Problem as problem:
        whole.problem = sentence(problem.message, problem.location) + " " + (problem.hint or "")
    return [whole]


def sentence(message: str, place: Location | None = None) -> str:
    message = studio_words(message)
    if place and place.line:
        return f"{'Line' if place.file.suffix in TREES else 'Row'} {place.line}: {message}."
    return f"{message[:1].upper()}{message[1:]}."


def _of_workbook(file: Path, id: str) -> Iterator[FoundSheet]:
    names = sheets_in_use(file)
    decks = read_game(file).decks.values() if names[1:] else ()
    chosen = {split_part(show(deck.settings["cards"].value))[1] for deck in decks} - {None}
    for name in names:
        table, has_pictures = sheet_table(file, name)
        found = FoundSheet(f"{id}#{name}", name if names[1:] else file.stem, file, name, table)
        found.looks_like_cards = name in (chosen or names[:1])
        found.problem = None if table.rows else "It is empty."
        if has_pictures:
            found.notes = ["Pictures inside a workbook are not read. Add them as files."]
        yield found


def sheets_of_pictures(folder: Path, pictures: Pictures, are_art: bool) -> Iterator[FoundSheet]:
    """One for each folder, and for each size of finished card in it."""
    for inner in sorted({str(PurePosixPath(name).parent) for name in pictures}):
        decks = [deck for deck in read_game(folder / inner).decks.values() if deck.cards]
        title = "Cards" if inner == ART else PurePosixPath(inner).name
        groups = [decks] if are_art and decks else [[deck] for deck in decks]
        for group in groups:
            size = size_setting(group[0].format.size)
            name = f"{title} {size}" if groups[1:] else title
            rows, back = _picture_rows(group, inner, are_art)
            found = FoundSheet(f"{inner}/{name}", name, rows=rows, back=back)
            yield found if are_art else replace(found, size=size)


def _picture_rows(decks: list[Deck], folder: str, are_art: bool) -> tuple[Rows, str | None]:
    """With the back that the cards share, which is the deck's and not each row's."""
    cards = [card for deck in decks for card in with_left_out(deck)]
    backs = {card: show(card.fields.get(BACK_FIELD)) for card in cards}
    common, uses = Counter(backs.values()).most_common(1)[0]
    common = common if uses >= min(2, len(cards)) else ""
    rows: Rows = []
    for card in cards:
        cells = {"Name": card.shown_name, "Copies": str(card.copies)}
        cells |= {"Type": "", "Text": ""} if are_art else {}
        cells["Picture"] = f"{folder}/{show(card[FACE_FIELD])}"
        if set(backs.values()) - {common, ""}:
            cells["Back"] = "" if backs[card] in (common, "") else f"{folder}/{backs[card]}"
        rows.append({heading: Node(text, card.location) for heading, text in cells.items()})
    return rows, f"{folder}/{common}" if common else None
