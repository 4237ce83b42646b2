"""What looks like a slip in a deck that has been read without fault."""

import re

from cardgen._core.findings import Findings, Recap
from cardgen._core.values import as_number, is_filled
from cardgen._core.wording import counted, excerpt, listed
from cardgen._data.headings import LIKE_COPIES, SURELY_COPIES
from cardgen._data.role_finder import column_of, mostly
from cardgen._model.game import Deck


def as_copies(typed: str) -> float | None:
    """People also write 2x and x2."""
    return as_number(re.sub(r"(?i)^[x×]\s*(?=\d+$)|(?<=\d)\s*[x×]$", "", typed.strip()))


def are_mostly_counts(column: list[str]) -> bool:
    """A '?' among them is a card that is not decided yet, and does not change what they are."""
    return mostly(column, lambda text: (n := as_copies(text)) is not None and n >= 0 and n % 1 == 0)


def are_counts(column: list[str]) -> bool:
    numbers = list(map(as_number, column))
    return bool(numbers) and all(n is not None and n >= 0 and n == int(n) for n in numbers)


def hint_at_copies(deck: Deck, findings: Findings) -> None:
    if deck.copies_field or "copies" in deck.settings:
        return
    for key in (key for key in LIKE_COPIES if key in deck.labels):
        if not (are_mostly_counts if key in SURELY_COPIES else are_counts)(column_of(deck, key)):
            continue
        name = deck.labels[key]
        message = f"{excerpt(name)} looks like a number of copies, but each card is made once"
        hint = (
            f"If it is, rename the column to 'copies', or give the deck copies: {name}. "
            "If not, give the deck copies: none."
        )
        findings.add("maybe-copies", message, deck.cards[0].location_of(key), hint)
        deck.guesses.append(
            Recap(f"Made one of each card. If {excerpt(name)} says how many, rename it to Copies.")
        )


def hint_at_identity(deck: Deck, findings: Findings) -> None:
    title = deck.roles.get("title")
    if not title or "id" in deck.settings or any("id" in c or c.shown_name for c in deck):
        return
    message = f"nothing names the cards of '{deck.name}', so an edited one counts as a new card"
    hint = f"Give the deck the field that does, such as id: [{deck.labels[title]}]."
    findings.add("unnamed-cards", message, deck.location, hint)


def report_blank_cards(deck: Deck, findings: Findings) -> None:
    """Rows that were filled in ahead, as with a rarity, and never became cards."""
    title = deck.roles.get("title")
    if not title or not deck.is_ready_made:
        return  # What another layout shows is not known.
    keys = [
        *deck.text_fields,
        *(deck.roles[r] for r in ("title", "flavor", "art") if r in deck.roles),
    ]
    blank = [card for card in deck if not any(is_filled(card.fields.get(key)) for key in keys)]
    if blank and len(blank) < len(deck):
        places = [place for card in blank for place in (card.location, *card.repeats)]
        lines = listed(sorted(place.line or 0 for place in places), 6)
        message = (
            f"{counted(len(places), 'row')} with no {excerpt(deck.labels[title])} and no text "
            f"will print as {counted(sum(card.copies for card in blank), 'nearly blank card')}: "
            f"{'row' if places[0].sheet else 'line'}{'s' * (len(places) > 1)} {lines}"
        )
        hint = "Fill them in, or delete those rows."
        if len(own := [key for key in deck.labels if any(key in card for card in blank)]) == 1:
            place = "sheet" if places[0].sheet else "file"
            label = excerpt(deck.labels[own[0]])
            hint += f" If {label} is a list of other cards, move it to a {place} of its own."
        findings.add("blank-cards", message, places[0], hint)
