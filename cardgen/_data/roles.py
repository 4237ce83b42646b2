"""Which field is the title, the cost and so on, for the layouts that fit any data."""

import re
from collections.abc import Callable, Iterable

from cardgen._core.colors import parse_color
from cardgen._core.findings import Findings, Problem
from cardgen._core.image_names import IMAGE_SUFFIXES
from cardgen._core.model import Deck
from cardgen._core.values import as_bool, as_number, field_key, show
from cardgen._core.wording import excerpt
from cardgen._data.headings import LIKE_COPIES, ROLE_NAMES
from cardgen._data.section import Section
from cardgen._data.sheet_links import is_link

Column = list[str]
_ICON = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")


def assign_roles(deck: Deck, section: Section, hide: Iterable[str]) -> None:
    hidden = {"id", deck.copies_field, *map(field_key, hide), *_face_fields(deck)}
    for name in section.texts("hide") if deck.cards else ():
        with section.findings.catching(section.nodes["hide"].location):
            hidden.add(deck.key(name))
    free = {key: column_of(deck, key) for key in deck.labels if key not in hidden}
    stated = _stated_roles(deck, section)
    roles = {role: key for role, key in stated.items() if key and key not in hidden - {"id"}}
    for key in roles.values():
        free.pop(key, None)
    for find in (_by_name, _by_content):
        for role in [role for role in ROLE_NAMES if role not in stated and role not in roles]:
            if found := find(role, free):
                roles[role] = found
                del free[found]
    # "Red" is a word that players use, so it is shown as well as painted.
    if "color" in roles and not _mostly(column_of(deck, roles["color"]), lambda t: t[0] == "#"):
        free[roles["color"]] = []
    deck.roles, deck.shown = roles, [key for key in deck.labels if key in free]
    cards = (*deck.cards, *deck.left_out) if "type" in roles else ()
    types = {card: show(card[roles["type"]]).casefold() for card in cards}
    # In alphabetical order, so that sorting the rows does not recolour the cards.
    places = {name: place for place, name in enumerate(sorted(set(types.values())))}
    for card, name in types.items():
        card.type_index = places[name]


def hint_at_copies(deck: Deck, findings: Findings) -> None:
    if deck.copies_field or "copies" in deck.settings:
        return
    for key in [key for key in LIKE_COPIES if key in deck.labels]:
        numbers = [as_number(text) for text in column_of(deck, key)]
        if numbers and all(n is not None and n >= 0 and n == int(n) for n in numbers):
            name = deck.labels[key]
            message = f"{excerpt(name)} looks like a number of copies, but each card is made once"
            hint = (
                f"If it is, rename the column to 'copies', or give the deck copies: {name}. "
                "If not, give the deck copies: none."
            )
            findings.add("maybe-copies", message, deck.cards[0].location_of(key), hint)


def hint_at_identity(deck: Deck, findings: Findings) -> None:
    title = deck.roles.get("title")
    if not title or "id" in deck.settings or any("id" in c or c.shown_name for c in deck):
        return
    message = f"nothing names the cards of '{deck.name}', so an edited one counts as a new card"
    hint = f"Give the deck the field that does, such as id: [{deck.labels[title]}]."
    findings.add("unnamed-cards", message, deck.location, hint)


def column_of(deck: Deck, key: str) -> Column:
    """The field's filled values, as they print."""
    return [text for card in deck.cards if (text := show(card.fields.get(key)))]


def _face_fields(deck: Deck) -> list[str]:
    """Fields that hold the name of a file or of the card on the back."""
    choices = [choice for choice in (deck.layout, deck.back) if choice and choice.files is None]
    return [field_key(choice.by_field or choice.card_field or "") for choice in choices]


def _stated_roles(deck: Deck, section: Section) -> dict[str, str | None]:
    roles = Section(section.get("roles"), "'roles'", ROLE_NAMES, section.findings)
    return {
        role: roles.parse(role, lambda name: None if name == "none" else deck.key(name))
        for role in (roles.nodes if deck.cards else ())
    }


def _by_name(role: str, free: dict[str, Column]) -> str | None:
    return next(
        (key for key in ROLE_NAMES[role] if free.get(key) and _SUITS[role](free[key])), None
    )


def _by_content(role: str, free: dict[str, Column]) -> str | None:
    filled = {key: column for key, column in free.items() if column}
    if role == "art":
        return next((key for key, column in filled.items() if _mostly(column, _is_file)), None)
    if role not in ("title", "text"):
        return None
    wordy = {key: column for key, column in filled.items() if _mostly(column, _is_words)}
    if role == "title":
        return next((key for key, column in wordy.items() if _could_be_titles(column)), None)
    longest = max(wordy, key=lambda key: sum(map(len, wordy[key])), default=None)
    return longest if longest and max(map(len, wordy[longest])) > 30 else None


def _mostly(column: Column, test: Callable[[str], object]) -> bool:
    return sum(bool(test(text)) for text in column) * 2 > len(column)


def _is_file(text: str) -> bool:
    return text.lower().endswith(IMAGE_SUFFIXES) and not is_link(text)


def _is_words(text: str) -> bool:
    is_value = as_bool(text) is not None or _is_file(text) or is_link(text)
    return not is_value and any(character.isalpha() for character in text)


def _could_be_titles(column: Column) -> bool:
    return max(map(len, column)) <= 40 and len(set(column)) * 3 >= len(column) * 2


def _is_color(text: str) -> bool:
    try:
        return parse_color(text).alpha == 1
    except Problem:
        return False


_SUITS: dict[str, Callable[[Column], bool]] = {
    "title": lambda column: True,
    "cost": lambda column: all(len(re.sub(r"\{[^{}]*\}", "#", text)) <= 8 for text in column),
    "type": lambda column: max(map(len, column)) <= 48,
    "text": lambda column: _mostly(column, lambda text: as_number(text) is None),
    "flavor": lambda column: True,
    "art": lambda column: _mostly(column, lambda text: _is_file(text) or _ICON.fullmatch(text)),
    "color": lambda column: all(map(_is_color, set(column))),
}
