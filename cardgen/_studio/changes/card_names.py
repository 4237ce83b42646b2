"""The rulebook, and layouts that show another card, stay with a card that is renamed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from cardgen._core.findings import Problem
from cardgen._core.values import show
from cardgen._edit.names_in_code import CardNames
from cardgen._model.game import Card
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.editing import Change, Editing
from cardgen._studio.reading.deck_files import every_layout, layouts_of, rulebooks_of
from cardgen._studio.reading.reading import Reading


def follow_card_names(editing: Editing, before: Reading, changes: Sequence[Change]) -> None:
    edited = {change.card for change in changes if isinstance(change, SetValue)}
    if not (edited and before.is_whole and editing.reading.is_whole):
        return
    if not (ids := dict(_new_ids(before, editing.reading, edited))):
        return
    names, found = CardNames(ids), Mentions(editing)
    # A file that cannot be read is reported by its own check, and must not stop the typing.
    with suppress(Problem):
        rulebooks, layouts = rulebooks_of(found.game), every_layout(found.game)
        for path in layouts:
            if "<face" in (text := editing.text(path).text):
                own = [
                    d.name for d in found.game.decks.values() if path in layouts_of(found.game, d)
                ]
                found.write_lines(path, names.in_faces(text, _meanings(before, own)))
        for path in rulebooks:
            found.write_lines(path, names.rulebook(editing.text(path).text))


def _new_ids(
    before: Reading, after: Reading, edited: set[str]
) -> Iterator[tuple[tuple[str, str], str]]:
    """By deck and old name. A half-typed name may be another card's, whose id then shifts."""
    for key, old in before.cards.items():
        new = after.cards.get(key)
        if new is None or new.deck != old.deck or (new.id == old.id and key not in edited):
            continue
        was, now = before.source.decks[old.deck], after.source.decks[new.deck]
        for name in _names(old):
            if was.find(name) is old and now.find(name) is not new and now.find(new.id) is new:
                yield (old.deck, name), new.id


def _names(card: Card) -> set[str]:
    return {card.id, *(show(card.fields.get(key)) for key in card.name_keys)}


def _meanings(before: Reading, own_decks: list[str]) -> Callable[[str], str | None]:
    """The deck that a name without one stands for, if it is the same for all who use the layout."""

    def deck_of(name: str) -> str | None:
        having = {deck.name for deck in before.source.decks.values() if deck.find(name)}
        meant = set(own_decks) if own_decks and having.issuperset(own_decks) else having
        return meant.pop() if len(meant) == 1 else None

    return deck_of
