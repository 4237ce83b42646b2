"""Why a card or one of its values cannot be edited in the studio, and what to do instead."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key
from cardgen._data.section import entries
from cardgen._edit.card_edits import FORMATS, YAML
from cardgen._files.folders import is_installed
from cardgen._model.game import Card, Deck, Game, with_left_out
from cardgen._studio.reading.deck_files import sources_of


class CardLocks:
    def __init__(self, game: Game, contents: Mapping[Path, bytes | None]) -> None:
        self._game = game
        cards = [card for deck in game.decks.values() for card in with_left_out(deck)]
        self._places = Counter((card.deck, card.location) for card in cards)
        self._files: dict[tuple[str, Path], str | None] = {}
        self._computed = {name: computed_fields(deck) for name, deck in game.decks.items()}
        self._anchored = {f for f, data in contents.items() if _has_anchors(f, data or b"")}
        written = {card.location: card for card in cards if card.location.file in self._anchored}
        self._uses = Counter(
            part.location
            for card in written.values()
            for part in _parts(Node(dict(card.nodes), card.location))
        )

    def of_card(self, card: Card) -> str | None:
        place = card.location
        if (card.deck, place.file) not in self._files:
            self._files[card.deck, place.file] = self.of_file(card.deck, place.file)
        if reason := self._files[card.deck, place.file]:
            return reason
        if self._places[card.deck, place] > 1:
            return f"This card is one of several made by `combine`. Edit them at {place}."
        if place.sheet is not None:
            where = f"row {place.line} of the sheet “{place.sheet}” in {place.file.name}"
            return f"This card is in a workbook. Edit {where}, and the page follows."
        if place.file.suffix.lower() not in FORMATS:
            return f"Edit this card at {place}. The page follows when you save."
        return None

    def of_file(self, deck: str, file: Path) -> str | None:
        if is_installed(file):
            return part_of_cardgen(self._game)
        sources = sources_of(self._game, self._game.decks[deck])
        if any(each.kind == "sheet" and each.path.name == file.name for each in sources):
            return "This card comes from a Google Sheet. Edit it there, then pull it again."
        return None

    def of_fields(self, card: Card) -> dict[str, str]:
        if card.location.file not in self._anchored:
            return self._computed[card.deck]
        reason = "Other cards share this value through a YAML anchor. Edit it at {}."
        shared = {
            key: reason.format(node.location)
            for key, node in card.nodes.items()
            if any(self._is_shared(part, card) for part in _parts(node))
        }
        return shared | self._computed[card.deck]

    def _is_shared(self, part: Node, card: Card) -> bool:
        """A card can take a text of its own in place of an alias, but not part of a list."""
        is_own = _lies_in(part.location, card.location)
        return self._uses[part.location] > 1 and (is_own or not isinstance(part.value, str))


def computed_fields(deck: Deck) -> dict[str, str]:
    return {
        field_key(name): f"This value is worked out by the formula at {node.location}."
        for name, node in entries(deck.settings.get("computed"), "", Findings()).items()
    }


def part_of_cardgen(game: Game) -> str:
    return f"This game is part of cardgen. Copy it first: cardgen new DIR --from {game.name}"


def _has_anchors(file: Path, data: bytes) -> bool:
    return file.suffix.lower() in YAML and b"&" in data


def _parts(node: Node) -> Iterator[Node]:
    yield node
    if not isinstance(node.value, str):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _parts(child)


def _lies_in(inner: Location, outer: Location) -> bool:
    start, begin, end = ([n or 0 for n in at] for at in (inner[1:3], outer[1:3], outer[3:5]))
    return inner.file == outer.file and begin <= start < end
