"""Where a deck's translations are written, and each of them beside its source."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key, show
from cardgen._core.wording import excerpt, suggest
from cardgen._data.languages import Overlay, columns_for
from cardgen._data.section import entries, items, scalar
from cardgen._model.game import Card, Deck, Game

Home = Literal["column", "cards", "strings"]


class TranslatedText(NamedTuple):
    path: tuple[str, ...]
    """A field's key, and any keys or item numbers inside it."""
    source: str
    text: str = ""
    home: Home | None = None
    place: Location | None = None


class DeckTranslation:
    def __init__(self, game: Game, deck: Deck, code: str, overlay: Overlay, findings: Findings):
        self._source, self._findings, self.strings = deck, findings, overlay.strings
        self.columns = columns_for(deck, code)
        self.entry_names: dict[str, str] = {}
        """By each card's id, what the file of translations calls it."""
        self.given = self._overlay_fields(overlay.cards.get(deck.name, {}))
        self.listed: set[str] = set()
        """The paths under `translate`."""
        for node in items(deck.settings.get("translate")) if deck.cards else ():
            with findings.catching(node.location):
                name, *steps = scalar(node, "a field").split(".")
                self.listed.add(".".join([deck.key(name), *map(field_key, steps)]))
        # A field that is translated anywhere needs translating everywhere.
        columns = (key for each in (*game.languages, code) for key in columns_for(deck, each))
        self.in_file = {key for fields in self.given.values() for key in fields}
        self.paths = {*columns, *self.in_file, *self.listed}
        self.keys = {path.split(".")[0] for path in self.paths}

    def is_wanted(self, path: str) -> bool:
        return any(f"{path}.".startswith(f"{wanted}.") for wanted in self.paths)

    def own_node(self, card: Card, key: str) -> Node | None:
        return self.given.get(card.id, {}).get(key) or card.nodes.get(self.columns.get(key, ""))

    def texts(self, card: Card, keys: Iterable[str]) -> Iterator[TranslatedText]:
        """Those that are missing too."""
        for key in keys:
            own, value = self.own_node(card, key), card.fields.get(key)
            if own and isinstance(own.value, str) and (node := card.nodes.get(key)):
                value = node.value if isinstance(node.value, str) else value
            if own is None or own.is_empty:
                yield from self._from_strings(value, (key,), key)
            else:
                home: Home = "cards" if key in self.given.get(card.id, ()) else "column"
                yield from _beside(value, own, (key,), home)

    def _from_strings(
        self, value: object, path: tuple[str, ...], dotted: str
    ) -> Iterator[TranslatedText]:
        if isinstance(value, list | dict):
            for step, part in _parts(value).items():
                inner = dotted if isinstance(value, list) else f"{dotted}.{field_key(step)}"
                yield from self._from_strings(part, (*path, step), inner)
        elif isinstance(value, str) and any(map(str.isalpha, value)):
            node = self.strings.get(value) if (is_wanted := self.is_wanted(dotted)) else None
            if node and isinstance(node.value, str) and node.value:
                yield TranslatedText(path, str(value), node.value, "strings", node.location)
            elif is_wanted or len(path) == 1:
                yield TranslatedText(path, str(value))

    def _overlay_fields(self, cards: dict[str, Node]) -> dict[str, dict[str, Node]]:
        deck, given = self._source, dict[str, dict[str, Node]]()
        for name, node in cards.items() if deck.complete else ():
            if not deck.all_called(name) and "where" not in deck.settings:
                message = f"there is no card {excerpt(name)} in '{deck.name}'"
                self._findings.add(
                    "unknown-card", message, node.heading, suggest(name, [c.id for c in deck])
                )
            self.entry_names |= {card.id: name for card in deck.all_called(name)}
            for key, value in entries(node, f"'{name}'", self._findings).items():
                with self._findings.catching(value.heading):
                    for card in deck.all_called(name):
                        given.setdefault(card.id, {})[deck.key(key)] = value
        return given


def _parts(value: object) -> dict[str, object]:
    if isinstance(value, dict):
        return dict(value)
    return {str(n): item for n, item in enumerate(value, 1)} if isinstance(value, list) else {}


def _beside(
    value: object, own: Node, path: tuple[str, ...], home: Home
) -> Iterator[TranslatedText]:
    if isinstance(own.value, str):
        yield TranslatedText(path, show(value), own.value, home, own.location)
        return
    sources = {field_key(step): part for step, part in _parts(value).items()}
    for step, node in own.value.items() if isinstance(own.value, dict) else enumerate(own.value, 1):
        yield from _beside(sources.get(field_key(str(step))), node, (*path, str(step)), home)
