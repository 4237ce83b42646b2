"""One sheet as a deck: cardgen's own guesses, with the designer's corrections laid over them."""

import itertools
from dataclasses import dataclass, field
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key
from cardgen._data.backs import common_back
from cardgen._data.deck_hints import are_mostly_counts
from cardgen._data.game_file import read_game
from cardgen._data.headings import ROLE_NAMES, SURELY_COPIES
from cardgen._data.languages import named_columns
from cardgen._data.role_finder import column_of, is_note
from cardgen._data.table import TableRow
from cardgen._files.names import slug
from cardgen._model.game import Deck
from cardgen._project.moved_cards import moved_cards
from cardgen._studio.importing.mirror import Contents
from cardgen._studio.importing.notes_rows import notes_row
from cardgen._studio.importing.pictures import Pictures
from cardgen._studio.importing.sheets import FoundSheet, Rows, sentence
from cardgen._studio.importing.state import DESIGN_BACK, NO_BACK, ColumnUse, SheetChoices

_ONE_COLUMN = (*(role for role in ROLE_NAMES if role != "text"), "back", "copies")


@dataclass
class Understood:
    """What a sheet gives with one choice of its top rows. It depends on no other choice."""

    rows: Rows | None
    headings: int = 0
    notes: list[str] = field(default_factory=list)
    problem: str | None = None
    uses: dict[str, ColumnUse] = field(default_factory=dict)
    back: str | None = None
    notes_row: TableRow | None = None


def understand(sheet: FoundSheet, choices: SheetChoices, name: str, folder: Path) -> Understood:
    """The sheet is read as a bare file in `folder`, which holds the pictures."""
    if sheet.problem:
        return Understood(None, problem=sheet.problem)
    findings = Findings()
    try:
        head = sheet.head(choices.headings, findings)
        odd = notes_row(head) if head else None
        if head and odd and choices.skips_notes:
            head = head._replace(body=head.body[1:])
        rows, line = sheet.cards(head, findings), head.row.line if head and head.row else 0
    except Problem as problem:
        return Understood(None, problem=sentence(problem.message, problem.location))
    notes = [sentence(f.message, f.location) for f in findings if not _is_of_headings(f.message)]
    found = Understood(rows, line, [*sheet.notes, *notes], notes_row=odd)
    if rows == []:
        found.problem = "It has headings, but no cards below them."
        return found
    suffix, content = moved_cards(rows) if rows else (sheet.suffix, sheet.content)
    (trial := folder / f"trial{suffix}").write_bytes(content)
    game = read_game(trial)
    deck = next(iter(game.decks.values()), None)
    if deck is None or not (deck.complete and (deck.cards or deck.left_out)):
        errors = (sentence(f.message, f.location) for f in game.findings if f.severity == "error")
        found.problem = next(errors, "It holds no cards.")
        return found
    hidden = {field_key(key) for row in (rows or [])[:1] for key, n in row.items() if n.hidden}
    hidden |= named_columns(deck)
    counts = (key for key in SURELY_COPIES if are_mostly_counts(column_of(deck, key)))
    deck.copies_field = deck.copies_field or next(counts, None)
    found.uses = {label: _use_of(key, deck, hidden) for key, label in deck.labels.items()}
    deck.name = name  # For a picture such as "Items back.png".
    found.back = sheet.back or common_back(deck, game, Findings())
    return found


def _is_of_headings(message: str) -> bool:
    """The page shows those rows themselves."""
    return message.startswith(("the headings are taken", "there is no row of headings"))


def _use_of(key: str, deck: Deck, hidden: set[str]) -> ColumnUse:
    uses: dict[str | None, ColumnUse] = dict.fromkeys(deck.shown, "shown")
    uses |= dict.fromkeys([*hidden, *filter(is_note, deck.shown)], "hidden")
    for role in ("art", "color", "flavor", "cost", "type", "back"):
        uses |= {deck.roles.get(role): role} if deck.roles.get(role) not in hidden else {}
    uses |= dict.fromkeys(set(deck.text_fields) - hidden, "text")
    uses |= {deck.roles.get("title"): "title", deck.copies_field: "copies"}
    return uses.get(key, "hidden")


@dataclass
class PlannedDeck:
    name: str
    sheet: FoundSheet
    found: Understood
    choices: SheetChoices
    pictures: Pictures
    new_art: str | None = None
    """The heading of an empty column that the game gets, for choosing pictures in later."""

    @property
    def stem(self) -> str:
        """What the names of its files start with."""
        return slug(self.name, "deck")

    def add_art_column(self) -> None:
        if self.found.rows and not self.columns("art"):
            keys = set(map(field_key, self.uses))
            names = (f"Picture {n}" if n > 1 else "Picture" for n in itertools.count(1))
            self.new_art = next(name for name in names if field_key(name) not in keys)

    @property
    def size(self) -> str | None:
        return self.choices.size or self.sheet.size

    @property
    def uses(self) -> dict[str, ColumnUse]:
        """A column that loses its use to another is printed with its heading."""
        chosen = {name: use for name, use in self.choices.uses.items() if name in self.found.uses}
        taken = set(_ONE_COLUMN).intersection(chosen.values())
        guessed: dict[str, ColumnUse] = {
            name: "shown" if use in taken else use for name, use in self.found.uses.items()
        }
        return guessed | chosen

    def columns(self, use: str) -> list[str]:
        return [heading for heading, each in self.uses.items() if each == use]

    @property
    def back(self) -> str:
        plain = (NO_BACK,) if self.sheet.size else (DESIGN_BACK, NO_BACK)
        wanted = (self.choices.back, self.found.back)
        return next(
            (back for back in wanted if back and back in (*plain, *self.pictures)), plain[0]
        )

    def source(self, workbook: str | None) -> tuple[str, Contents]:
        """Its `cards:`, and the file that that names. `workbook` is the name of one to keep."""
        sheet, rows = self.sheet, self.found.rows
        if workbook and sheet.file:
            return f"{workbook}#{sheet.sheet}", {workbook: sheet.file}
        if rows and self.new_art:
            rows = [row | {self.new_art: Node("", Location(Path()))} for row in rows]
        rich = [heading for use in ("text", "flavor", "shown") for heading in self.columns(use)]
        suffix, content = moved_cards(rows, rich) if rows else (sheet.suffix, sheet.content)
        return self.stem + suffix, {self.stem + suffix: content}

    def role_settings(self) -> dict[str, object]:
        roles: dict[str, object] = {role: [*self.columns(role), "none"][0] for role in ROLE_NAMES}
        roles["text"] = self.columns("text") or "none"
        art = [self.new_art] if self.new_art else self.columns("art")[:1]
        roles["art"] = art + ([] if self.sheet.size else self.columns("title")[:1]) or "none"
        if backs := self.columns("back"):
            roles["back"] = backs[0]
        copies = [*self.columns("copies"), "none"][0]
        return {"copies": copies, "lenient": True, "roles": roles, "hide": self.columns("hidden")}

    def back_settings(self, layout: str, *, by_column: bool = True) -> dict[str, object]:
        """`layout` is the file of the design's back."""
        file = {DESIGN_BACK: layout, NO_BACK: None}.get(self.back, self.back)
        for heading in self.columns("back")[:1] if by_column else ():
            return {"back": {"field": heading}} | ({"defaults": {heading: file}} if file else {})
        return {"back": file or "none"}
