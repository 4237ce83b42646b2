"""The summary's lines on rows of a bare file that may not print as their author meant."""

import re

from cardgen._core.values import show
from cardgen._core.wording import excerpt, in_words
from cardgen._model.game import Card, Deck

_ENDLESS = re.compile(r"-?\d+\.\d{10,}")


def tell_of_odd_rows(deck: Deck) -> None:
    if deck.cards and deck.cards[0].location.line:
        headings = _tell_of_headings(deck)
        _tell_of_copies(deck, headings)
        _tell_of_decimals(deck)


def _tell_of_headings(deck: Deck) -> set[Card]:
    """They stay, since a card that has only its name so far looks the same."""
    title = deck.roles.get("title")
    lone = [c for c in deck if not c.found_art and [k for k in c.fields if k in c] == [title]]
    if not lone or len(deck.labels) < 3 or len(lone) * 2 > len(deck):
        return set()
    deck.guesses.append(
        f"Printed {_titles(deck, lone)} with nothing but a title. "
        "If such a row is a section's heading, delete it or give it 0 copies."
    )
    return set(lone)


def _tell_of_copies(deck: Deck, headings: set[Card]) -> None:
    if not (key := deck.copies_field):
        return
    label, parts = excerpt(deck.labels[key]), []
    if blank := [card for card in deck if key not in card and card not in headings]:
        parts.append(f"Made one of {_titles(deck, blank)}, whose {label} is empty.")
    if deck.left_out:
        parts.append(f"Left out {_titles(deck, deck.left_out)}, whose {label} is 0.")
    deck.guesses += [" ".join(parts)] if parts else []


def _tell_of_decimals(deck: Deck) -> None:
    """A spreadsheet shows only as many as the column's width has room for."""
    for key in (*deck.roles.values(), *deck.shown):
        if number := next((n for c in deck if _ENDLESS.fullmatch(n := show(c[key]))), None):
            deck.guesses.append(
                f"Printed {number} in {excerpt(deck.labels[key])} in full. "
                "For fewer digits, give the column a number format such as 0.00."
            )


def _titles(deck: Deck, cards: list[Card]) -> str:
    return in_words([excerpt(deck.title_of(card)) for card in cards], 3)
