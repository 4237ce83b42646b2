"""Cards and keys that are suspiciously alike."""

from collections import Counter

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.values import show
from cardgen._core.wording import Worded, counted, excerpt
from cardgen._data.section import entries
from cardgen._model.game import Card, Deck, Game
from cardgen._validation.spelling import slip_between

_LONG_TEXT = 25


def check_twins(game: Game, findings: Findings) -> None:
    for deck in (game.source or game).decks.values():
        _check_duplicates(deck, findings)
        _check_rare_keys(deck, findings)


def _check_duplicates(deck: Deck, findings: Findings) -> None:
    names = deck.cards[0].name_keys if deck.cards else ()
    keys = [key for key in deck.labels if key not in ("id", deck.copies_field, *names)]
    keys = [key for key in keys if any(key in card.nodes for card in deck)]
    by_content: dict[tuple[str, ...], Card] = {}
    by_name: dict[str, Card] = {}
    for card in deck:
        for repeat in card.repeats:
            message: str = Worded(
                f"this row repeats the one at {card.location}, so their copies add up",
                "this row repeats an earlier one, so their copies add up",
            )
            findings.add("duplicate-card", message, repeat, "Remove it, or use copies.", card=card)
        name, content = card.shown_name, tuple([show(card.fields.get(key)) for key in keys])
        namesake, twin = by_name.setdefault(name, card), by_content.setdefault(content, card)
        if name and namesake is not card:
            if content == tuple(show(namesake.fields.get(key)) for key in keys):
                message = Worded(
                    f"only its id sets this card apart from the one at {namesake.location}",
                    "only its id sets this card apart from another of the same name",
                )
                hint = "Remove it, or use copies."
                findings.add("duplicate-card", message, card.location, hint, card=card)
            elif "id" not in card and "id" not in deck.settings:
                message = Worded(
                    f"a different card at {namesake.location} is also called {excerpt(name)}",
                    f"a different card is also called {excerpt(name)}",
                )
                hint = Worded(
                    "Rename one, or give each an id.",
                    "Rename one. If both are meant, silence this, or tell them apart in a "
                    "column called id.",
                )
                findings.add("similar-card", message, card.location, hint, card=card)
        elif twin is not card and len(keys) > 1 and max(map(len, content)) >= _LONG_TEXT:
            message = Worded(
                f"only its name sets this card apart from {twin.id} ({twin.location})",
                f"only its name sets this card apart from {excerpt(deck.title_of(twin))}",
            )
            hint = "If it was copied to be changed, change it."
            findings.add("similar-card", message, card.location, hint, card=card)


def _check_rare_keys(deck: Deck, findings: Findings) -> None:
    defaults = set(entries(deck.settings.get("defaults"), "", Findings()).values())
    filled = [pair for card in deck for pair in card.nodes.items() if not pair[1].is_empty]
    # A field that only the defaults have is checked where those are read.
    own = {key for key, node in filled if node not in defaults}
    uses = Counter(key for key, _ in filled if key in own)
    expected = {
        *deck.specs,
        *([deck.copies_field] if deck.copies_field else ["copies", "quantity"]),
    }
    for rare, count in uses.items():
        common = (key for key in (*expected, *uses) if key in expected or uses[key] >= 2 * count)
        meant = next((key for key in sorted(common) if _is_slip(rare, key)), None)
        if meant is None or rare in expected:
            continue
        holders = [card for card in deck if rare in card.nodes and not card.nodes[rare].is_empty]
        # A card that has both means both, as with 'effect' and 'effects'.
        if not any(_gives(card, meant, defaults) for card in holders):
            for card in holders:
                message = f"'{rare}' is on {counted(count, 'card')}, and is nearly '{meant}'"
                place = card.nodes[rare].heading
                findings.add("rare-key", message, place, f"Did you mean '{meant}'?", card=card)


def _gives(card: Card, key: str, defaults: set[Node]) -> bool:
    """Whether the card itself has a value for `key`, and not merely the deck's default."""
    node = card.nodes.get(key)
    return node is not None and not node.is_empty and node not in defaults


def _is_slip(typed: str, meant: str) -> bool:
    if typed.replace("-", "_") == meant.replace("-", "_"):
        return typed != meant
    if typed[:-2] == meant[:-2] and typed[-3:-2] == "_":
        return False  # name_fr and name_fi are languages.
    numbered = any(character.isdigit() for character in typed + meant)
    return len(meant) > 3 and not numbered and slip_between(typed, meant) is not None
