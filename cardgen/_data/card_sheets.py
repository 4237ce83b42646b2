"""Which sheets of a workbook hold cards, and which the designer's sums and notes."""

from collections.abc import Mapping

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import as_number, field_key
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.role_finder import RoleFinder, column_of, mostly
from cardgen._model.game import Deck, Game

_NOT_CARDS = lazy_pattern(
    r"(?<![a-z])(balanc(e|ing)|analys[ie]s|stats|statistics|summary|overview|totals|sums|"
    r"calc(s|ulations?|ulator)?|maths?|odds|probabilit(y|ies)|distribution|curve|pivot|charts?|"
    r"notes|ideas|todo|to_do|(change)?log|legend|glossary|keywords|lookups?|readme|instructions|"
    r"settings|config|playtests?|feedback|scratch|backup|archived?|unused)(?![a-z])"
    r"|^(old|cut|rules)$|(^|_)\(?(old|cut)\)?$|^copy_of_"
)


def sheets_of_cards(decks: Mapping[str, Deck], game: Game) -> list[str]:
    """`decks` has each sheet's rows under the sheet's name."""
    sheets = [_Candidate(name, deck, game) for name, deck in decks.items() if len(deck.labels) > 1]
    if not sheets:  # Lists, such as one of questions and one of answers.
        return [name for name in decks if decks[name] and not _NOT_CARDS.search(field_key(name))]
    kept = [sheet for sheet in sheets if not _NOT_CARDS.search(field_key(sheet.name))] or sheets
    plain = [sheet for sheet in kept if sheet.has_text_or_art]
    chosen = [
        sheet
        for sheet in kept
        if sheet in plain
        or (sheet.could_be_cards and not sheet.is_worked_out and not sheet.sums_up(kept))
        if sheet in plain or sheet.is_named_like_cards or not plain or sheet.has_only_roles
    ]
    return [sheet.name for sheet in chosen]


class _Candidate:
    def __init__(self, name: str, deck: Deck, game: Game) -> None:
        self.name = name
        self._deck = deck
        keys = [key for key in deck.labels if key not in ("id", deck.copies_field)]
        finder = RoleFinder(deck, game, keys, is_settled=False)
        self._roles = {role: found[0] for role, found in finder.find(list(ROLE_NAMES)).items()}
        self._others = [column for column in finder.free.values() if column]

    @property
    def has_text_or_art(self) -> bool:
        """Unless the sheet only fetches them from another."""
        keys = [self._roles[role] for role in ("text", "art") if role in self._roles]
        is_headed = any(key in (*ROLE_NAMES["text"], *ROLE_NAMES["art"]) for key in keys)
        is_fetched = "title" in self._roles and self._is_formulas(self._roles["title"])
        return bool(keys) and not is_fetched and (is_headed or self.is_named_like_cards)

    @property
    def could_be_cards(self) -> bool:
        return bool(self._deck.copies_field or {"title", "type"} & self._roles.keys())

    @property
    def is_named_like_cards(self) -> bool:
        """By a heading such as Name, or Monster on the sheet Monsters."""
        title, name = self._roles.get("title", ""), field_key(self.name)
        is_own = len(title) > 2 and name.startswith(title[:-1])
        return title in ROLE_NAMES["title"] or is_own or "card" in name or "deck" in name

    @property
    def has_only_roles(self) -> bool:
        """Beside sheets that are plainly cards, a label and its figures are someone's sums."""
        if not (self._deck.copies_field or {"type", "cost"} & self._roles.keys()):
            return False
        return not any(
            mostly(column, lambda t: as_number(t) is not None) for column in self._others
        )

    @property
    def is_worked_out(self) -> bool:
        keys = [key for key in self._deck.labels if key != self._roles.get("title")]
        return sum(map(self._is_formulas, keys)) * 2 > len(keys)

    def sums_up(self, sheets: "list[_Candidate]") -> bool:
        """Whether its rows are the cards, or the types, of a fuller sheet."""
        labels = self._values("title") or self._values("type")
        fuller = (sheet for sheet in sheets if sheet._fullness > self._fullness)
        return bool(labels) and any(
            len(labels & sheet._values(role)) * 3 >= len(labels) * 2
            for sheet in fuller
            for role in ("title", "type")
        )

    @property
    def _fullness(self) -> tuple[bool, int, int]:
        return self.has_text_or_art, len(self._roles), len(self._deck)

    def _values(self, role: str) -> set[str]:
        column = column_of(self._deck, self._roles[role]) if role in self._roles else []
        return set(map(str.casefold, column))

    def _is_formulas(self, key: str) -> bool:
        nodes = [node for card in self._deck if (node := card.nodes.get(key)) and not node.is_empty]
        return sum(node.formula for node in nodes) * 2 > len(nodes)
