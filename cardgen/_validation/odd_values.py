"""A card that stands out from its deck in a way that is seldom meant."""

from collections import Counter, defaultdict

from cardgen._core.findings import Findings
from cardgen._core.values import show
from cardgen._core.wording import counted, excerpt
from cardgen._model.game import Deck, Game

_LONGEST_WORD_OF_A_KIND = 30


def check_odd_values(game: Game, findings: Findings) -> None:
    for deck in (game.source or game).decks.values():
        check_spellings(deck, findings)
        _check_pictures(deck, findings)


def check_spellings(deck: Deck, findings: Findings) -> None:
    """'air' and 'Air' are two types to filters, rules and charts."""
    prose = {*deck.text_fields, *map(deck.roles.get, ("title", "flavor", "art", "back"))}
    for key in (key for key in deck.labels if key not in prose and key != "id"):
        uses = Counter(value for card in deck for value in _words(card.fields.get(key)))
        alike = defaultdict[str, list[str]](list)
        # Of two that are as common, the first in the deck is taken as meant.
        for value, _ in uses.most_common():
            alike["".join(value.casefold().split())].append(value)
        meant = {odd: usual for usual, *others in alike.values() for odd in others}
        for card in deck if meant else ():
            for odd in (value for value in _words(card.fields.get(key)) if value in meant):
                usual, place = meant[odd], card.location_of(key)
                how = "capitals" if odd.casefold() == usual.casefold() else "spacing"
                message = (
                    f"'{deck.labels[key]}' is {excerpt(odd)}, which differs only in its {how} "
                    f"from {excerpt(usual)} on {counted(uses[usual], 'card')}"
                )
                hint = f"Write {excerpt(usual)}, or they count as two different values."
                findings.add("similar-value", message, place, hint, card=card)


def _words(value: object) -> list[str]:
    """A single letter, or a colour's code, is as likely to be meant in either case."""
    texts = value if isinstance(value, list) else [value]
    return [
        text
        for text in texts
        if isinstance(text, str) and 1 < len(text) <= _LONGEST_WORD_OF_A_KIND and text[0] != "#"
    ]


def _check_pictures(deck: Deck, findings: Findings) -> None:
    """Only where titles find the pictures: an empty cell for one is plain to see."""
    if not deck.art_by_title:
        return
    art = deck.roles["art"] if deck.roles["art"] != deck.roles["title"] else ""
    lacking = [card for card in deck if not (card.found_art or show(card.fields.get(art)))]
    if len(lacking) * 2 <= len(deck):
        others = counted(len(deck) - len(lacking), "other card has", "other cards have")
        hint = "Choose a picture for it, or give one the card's title as its name."
        what = f"'{deck.labels[art]}' is empty and " if art else ""
        message = f"{what}no picture is named after the card, though {others} a picture"
        for card in lacking:
            findings.add("no-picture", message, card.location_of(art), hint, card=card)
