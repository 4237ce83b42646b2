"""`silence:`, at the top of game.yaml or in a deck."""

from cardgen._core.codes import CODES
from cardgen._core.findings import Findings, Problem
from cardgen._core.silences import Silences
from cardgen._core.source import Node
from cardgen._core.wording import excerpt, suggest
from cardgen._data.section import items, scalar
from cardgen._model.game import Deck, Game


def read_silences(game: Game, findings: Findings) -> Silences:
    rules = (rule.value for rule in items(game.settings.get("rules")))
    ids = [str(rule["id"].value) for rule in rules if isinstance(rule, dict) and "id" in rule]
    silences = Silences()
    for deck in (None, *game.decks.values()):
        for entry in items((game if deck is None else deck).settings.get("silence")):
            with findings.catching(entry.location):
                by_name = (
                    entry.value
                    if isinstance(entry.value, dict)
                    else {scalar(entry, "a code"): None}
                )
                for name, cards in by_name.items():
                    if name not in CODES and name not in ids:
                        message = f"{excerpt(name)} is neither a finding's code nor a rule's id"
                        raise Problem("bad-setting", message, suggest(name, [*ids, *CODES]))
                    silences.entries.update((name, *place) for place in _places(game, deck, cards))
    return silences


def _places(
    game: Game, deck: Deck | None, cards: Node | None
) -> list[tuple[str | None, str | None]]:
    if cards is None or cards.is_empty:
        return [(None if deck is None else deck.name, None)]
    decks = list(game.decks.values()) if deck is None else [deck]
    places: list[tuple[str | None, str | None]] = []
    for node in items(cards):
        name = scalar(node, "a card")
        found = [card for each in decks for card in each.all_called(name)]
        if not found and all(each.complete and "where" not in each.settings for each in decks):
            hint = suggest(name, [card.id for each in decks for card in each])
            raise Problem("unknown-card", f"there is no card {excerpt(name)}", hint, node.location)
        places += [(card.deck, card.id) for card in found]
    return places
