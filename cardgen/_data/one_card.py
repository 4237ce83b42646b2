"""One card read again from other text, without reading its whole deck."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.values import Bool, Record
from cardgen._data.decks import DeckLoader
from cardgen._data.rows import Row
from cardgen._model.game import Card, CardFormat, Game
from cardgen._sandbox.expressions import scope_of


class OneCardReader:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._loaders: dict[str, tuple[DeckLoader, set[str]]] = {}

    def card(self, like: Card, nodes: Mapping[str, Node], findings: Findings) -> Card:
        """A card with these values, in the place of `like` in its deck."""
        loader, yes_no = self._loader(like.deck)
        card = loader.read_alone(
            Row(dict(nodes), like.location), yes_no, scope_of(self._game), findings
        )
        for key, value in card.fields.items():
            if isinstance(value, Record) and isinstance(old := like.fields.get(key), Record):
                value.siblings = old.siblings
        card.own_back = like.own_back
        return replace(card, id=like.id, number=like.number, type_index=like.type_index)

    def _loader(self, name: str) -> tuple[DeckLoader, set[str]]:
        if name not in self._loaders:
            deck = self._game.decks[name]
            settings = Node(dict(deck.settings), deck.location)
            loader = DeckLoader(name, settings, CardFormat(), self._game.folders, Findings())
            loader.deck.labels, loader.deck.copies_field = deck.labels, deck.copies_field
            truths = (
                (key, value)
                for card in deck
                for key, value in card.fields.items()
                if type(value) is Bool
            )
            yes_no = {key for key, value in truths if value.typed.lower() not in ("true", "false")}
            self._loaders[name] = (loader, yes_no)
        return self._loaders[name]
