"""What a deck's back calls it: the name of its sheet, less what only its designer needs."""

import re

from cardgen._core.values import show
from cardgen._core.wording import with_spaces
from cardgen._data.locate import split_part
from cardgen._files.names import slug
from cardgen._model.game import Deck, Game
from cardgen._project.designs.binding import as_literal

GAME_TITLE = "{{ game.title }}"
_COPY = re.compile(r"(?i)^copy of ")
_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_VERSION = re.compile(
    r"(?:[ ,–]+(?:(?i:(?:v|ver|rev|version|draft)\.? ?\d+(?:[. ]\d+)*|draft|wip|copy)"
    r"|FINAL|final|\d{4}[. ]\d\d[. ]\d\d))+$"
)
_CARDS = re.compile(r"(?i)(?<! of) (?:cards|deck|card list)$")
_UNNAMED = re.compile(r"(?i)(?:sheet|table|tabelle|feuille?|hoja|foglio|blad|planilha|лист) ?\d+")


def name_on_back(deck: Deck, game: Game) -> str:
    """As it stands in a layout."""
    others = [_typed_name(each) for each in game.decks.values() if each.name != deck.name]
    return name_among(_typed_name(deck), others)


def name_among(name: str, others: list[str]) -> str:
    """Players sort the decks by their backs, so it keeps what tells it from the others."""
    forms, theirs = _forms(name), [_forms(other) for other in others]
    if _is_unnamed(forms):
        number = re.sub(r"[^0-9]", "", forms[0]) if any(map(_is_unnamed, theirs)) else ""
        return f"{GAME_TITLE} {number}".rstrip()
    taken = {form.casefold() for each in theirs for form in each}
    chosen = next((form for form in forms if form.casefold() not in taken), forms[-1])
    return as_literal(chosen[:1].upper() + chosen[1:])


def _is_unnamed(forms: list[str]) -> bool:
    """A program chose the name: "cards" is what a game's first deck is called."""
    return forms[-1] == "cards" or bool(_UNNAMED.fullmatch(forms[0]))


def _forms(name: str) -> list[str]:
    """From the barest to the whole."""
    whole = " ".join(with_spaces(name).split())
    current = _VERSION.sub("", _COPY.sub("", whole))
    plain = _VERSION.sub("", _ASIDE.sub("", current).strip())
    return [form for form in (_CARDS.sub("", plain), plain, current) if form] + [whole]


def _typed_name(deck: Deck) -> str:
    """A deck that is named after a sheet may have lost its brackets and capitals."""
    cards = deck.settings.get("cards")
    sheet = split_part(show(cards.value))[1] if cards and isinstance(cards.value, str) else None
    return sheet if sheet and slug(sheet, "deck", encoding="utf-8") == deck.name else deck.name
