"""Cards that belong to an expansion are left out until it is asked for."""

from collections import Counter
from collections.abc import Collection

from cardgen._core.findings import Findings, OptionError
from cardgen._core.values import show
from cardgen._core.wording import suggest
from cardgen._data.section import Section
from cardgen._model.game import Card, Deck, Game

EXPANSION_KEYS = ("field",)
ALL = "all"


def leave_out_expansions(game: Game, wanted: Collection[str], findings: Findings) -> None:
    sizes: dict[str, Counter[str]] = {}
    for deck in game.decks.values():
        if "expansion" not in deck.settings:
            continue
        with findings.catching(deck.settings["expansion"].location):
            belongs = _expansions(deck, findings)
            for card, name in belongs.items():
                sizes.setdefault(name, Counter())[deck.name] += card.copies
            unwanted = {
                c for c, name in belongs.items() if name not in wanted and ALL not in wanted
            }
            shelved = [card for card in deck if card in unwanted]
            game.shelved = (*game.shelved, *shelved)
            deck.left_out += shelved
            deck.set_cards([card for card in deck if card not in unwanted])
    if game.complete:
        for name in (name for name in wanted if name not in (*sizes, ALL)):
            raise OptionError(f"There is no expansion '{name}'. {suggest(name, sizes)}")
    game.unused_expansions = {n: size for n, size in sizes.items() if not {n, ALL} & {*wanted}}


def _expansions(deck: Deck, findings: Findings) -> dict[Card, str]:
    node = deck.settings["expansion"]
    if isinstance(node.value, str):
        return dict.fromkeys(deck, node.value)
    section = Section(node, "'expansion'", EXPANSION_KEYS, findings)
    section.require("field", "the field that names each card's expansion")
    key = section.parse("field", deck.key) if deck.cards else None
    named = {card: show(card[key]) for card in deck} if key else {}
    return {card: name for card, name in named.items() if name.casefold() not in ("", "base")}
