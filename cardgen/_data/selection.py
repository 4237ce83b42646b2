"""The cards that --deck and --only ask for."""

from collections.abc import Callable, Iterable, Sequence

from cardgen._core.findings import Problem
from cardgen._model.game import Card, Game, unknown_field


def select_cards(game: Game, decks: Sequence[str], only: str | None) -> list[Card]:
    try:
        chosen = [game.deck(name) for name in dict.fromkeys(decks)] or list(game.decks.values())
        if only is not None:
            from cardgen._sandbox.expressions import Expression, matching, scope_of

            test, scope = Expression(only), scope_of(game)
            needs = set(test.card_fields) - {"id", "copies", "type_index"}
            labels = {key: label for deck in chosen for key, label in deck.labels.items()}
            for key in sorted(needs - labels.keys()):
                raise unknown_field(key, "', '".join(deck.name for deck in chosen), labels)
            # A deck that has none of the fields asked about has no cards that match.
            chosen = [
                matching(deck, test, scope, labels)
                for deck in chosen
                if not needs or needs & deck.labels.keys()
            ]
            for doubt, _ in test.warnings[:1]:
                said = f"In --only, {doubt.message}. {doubt.hint}"
                game.guesses += [said] * (said not in game.guesses)
    except Problem as problem:
        raise problem.as_option_error() from None
    return [card for deck in chosen for card in deck]


def choice_test(
    selected: Iterable[Card], decks: Sequence[str], only: str | bool | None
) -> Callable[[str, str], bool]:
    """Takes a deck's name and a card's id, so it also serves for cards that have left the game.

    `selected` is what `select_cards` gave, so `only` never matches a card that has left.
    """
    chosen = {(card.deck, card.id) for card in selected}
    return lambda deck, card: (deck, card) in chosen if only else not decks or deck in decks
