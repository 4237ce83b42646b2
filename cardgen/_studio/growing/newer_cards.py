"""A sheet as the newer copy of the one that a deck came from."""

from collections import defaultdict
from pathlib import Path

from cardgen._core.source import Location, Node, typed_value
from cardgen._core.values import field_key, show
from cardgen._core.wording import counted, in_words
from cardgen._model.game import Deck, with_left_out
from cardgen._project.moved_cards import moved_cards
from cardgen._studio.changes.decks import new_cards_file
from cardgen._studio.changes.kept_elsewhere import LoadNewerCopy
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Editing, Refusal
from cardgen._studio.importing.decks import PlannedDeck
from cardgen._studio.reading.deck_files import sources_of
from cardgen._studio.reading.reading import Reading

Row = dict[str, object]
"""By the columns' keys."""
_NAMES_TOLD = 4


class NewerCards:
    def __init__(self, reading: Reading, deck: Deck, planned: PlannedDeck, read: Deck) -> None:
        """`read` is the sheet as a deck of its own."""
        self._reading, self._deck, self._planned = reading, deck, planned
        own = [card for card in reading.cards.values() if card.deck == deck.name]
        self._old: list[Row] = [{k: typed_value(n) for k, n in c.nodes.items()} for c in own]
        self._labels = {field_key(heading): heading for heading in planned.uses}
        rich = {*deck.text_fields, deck.roles.get("flavor"), *deck.shown} if deck.lenient else ()
        self._new: list[Row] = [
            {
                (key := field_key(heading)): (key in rich and node.markup) or typed_value(node)
                for heading, node in row.items()
            }
            for row in planned.found.rows or [dict(card.nodes) for card in with_left_out(read)]
        ]
        written = dict.fromkeys(key for row in self._old for key in row)
        self._lacking = [key for key in written if key not in self._labels]
        names = ("id", deck.roles.get("title"), *written)
        self._name = next((key for key in names if key in written and key in self._labels), "")
        sources = sources_of(reading.source, deck)
        self._source = sources[0] if len(sources) == 1 else None

    @property
    def likeness(self) -> float:
        """Above a half, the sheet is taken for this deck's. It goes by cards, columns and name."""
        old, new = ({self._name_of(row) for row in rows} for rows in (self._old, self._new))
        columns = len(self._labels.keys() & self._deck.labels.keys()) / len(self._labels or [""])
        if not self._name or columns < 0.5:
            return 0
        is_named = field_key(self._planned.sheet.title) == field_key(self._deck.name)
        shared = len(old & new) / min(len(old), len(new))
        return shared + (0.4 if is_named else 0)

    def tell(self) -> list[str]:
        pairs, gone = self._paired()
        labels = self._deck.labels
        shared = [key for key in self._labels if key in labels]
        changed, columns = [], set[str]()
        for new, old in pairs:
            if old and (keys := [key for key in shared if new.get(key, "") != old.get(key, "")]):
                changed.append(new)
                columns.update(keys)
        where = in_words([f"“{labels[key]}”" for key in shared if key in columns])
        added = [new for new, old in pairs if old is None]
        groups = (("Adds", added), (f"Changes {where} on", changed), ("Removes", gone))
        notes = [f"{verb} {self._named(rows)}." for verb, rows in groups if rows]
        if fresh := [f"“{n}”" for key, n in self._labels.items() if key not in self._deck.labels]:
            notes.append(f"Adds the column{'s' * (len(fresh) > 1)} {in_words(fresh)}.")
        notes = notes or ["No card changes."]
        if filled := [key for key in self._lacking if any(row.get(key) for row in self._old)]:
            names = in_words([f"“{self._deck.labels[key]}”" for key in filled])
            verb = "Keeps" if self._keeps_columns else "Removes"
            notes.append(f"{verb} {names}, which the sheet does not have.")
        if others := self._sharing():
            notes.append(f"The cards of {in_words(others)} are in the same file, and follow too.")
        elif self._source and self._source.kind in ("workbook", "sheet") and not self._is_its_book:
            notes.append("The cards move into the game, where you edit them from now on.")
        return notes

    def make(self, editing: Editing, upload: str) -> None:
        source, deck = self._source, self._deck
        if source and self._is_its_book:
            LoadNewerCopy(str(source.entry.value), upload).make(editing)
            return
        suffix, content = self._file()
        if source and self._is_overwritten:
            editing.write(source.path, content)
        else:
            editing.write(editing.path(file := new_cards_file(editing, deck.name, suffix)), content)
            SetSetting(["decks", deck.name, "cards"], file).make(editing)
        if not editing.reading.is_whole:
            errors = (f.message for f in editing.reading.game.findings if f.severity == "error")
            why = next(errors, "its cards cannot be read")
            raise Refusal(f"The cards of {deck.name} were not replaced: {why}.")

    @property
    def _is_its_book(self) -> bool:
        source, sheet = self._source, self._planned.sheet
        if not (source and source.kind == "workbook"):
            return False
        return source.path.suffix.lower() == sheet.suffix and source.part in (None, sheet.sheet)

    @property
    def _is_overwritten(self) -> bool:
        source = self._source
        if not (source and source.kind in ("table", "tree") and not source.part):
            return False
        return source.path.suffix.lower() == self._file()[0]

    @property
    def _keeps_columns(self) -> bool:
        """Such as the pictures and translations that were added in the studio."""
        are_texts = all(isinstance(r.get(k, ""), str) for r in self._old for k in self._lacking)
        return bool(self._planned.found.rows) and are_texts and not self._is_its_book

    def _sharing(self) -> list[str]:
        game, source = self._reading.source, self._source
        if not (source and (self._is_its_book or self._is_overwritten)):
            return []
        others = (deck for deck in game.decks.values() if deck is not self._deck)
        return [d.name for d in others if source.path in (s.path for s in sources_of(game, d))]

    def _file(self) -> tuple[str, bytes]:
        if not self._planned.found.rows:
            return self._planned.sheet.suffix, self._planned.sheet.content
        kept = {key: self._deck.labels[key] for key in self._lacking if self._keeps_columns}
        rows = ((old or {}) | new for new, old in self._paired()[0])
        labels, place = self._labels | kept, Location(Path())
        return moved_cards(
            [{n: Node(show(row.get(key)), place) for key, n in labels.items()} for row in rows]
        )

    def _paired(self) -> tuple[list[tuple[Row, Row | None]], list[Row]]:
        """Each new row with the card of its name, and the cards that are left."""
        free = defaultdict[str, list[Row]](list)
        for row in self._old:
            free[self._name_of(row)].append(row)
        pairs = [(r, own.pop(0) if (own := free[self._name_of(r)]) else None) for r in self._new]
        return pairs, [row for rows in free.values() for row in rows]

    def _named(self, rows: list[Row]) -> str:
        title = self._deck.roles.get("title", self._name)
        names = [show(row.get(title) or next(iter(row.values()), ""))[:60] for row in rows]
        return f"{counted(len(rows), 'card')}: {in_words(names, _NAMES_TOLD)}"

    def _name_of(self, row: Row) -> str:
        return show(row.get(self._name)).strip().casefold()
