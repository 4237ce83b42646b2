"""Somewhere to name pictures, for a deck that is to get a design which shows one."""

from cardgen._core.values import field_key
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.role_finder import column_of
from cardgen._data.roles import states_role
from cardgen._studio.changes.columns import AddColumn
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Editing
from cardgen._studio.reading.deck_files import sources_of

_HEADING = "Picture"


def make_room_for_art(editing: Editing, name: str) -> None:
    """Each card then has the picture that its cell names, or else the one that has its title."""
    game = editing.reading.source
    deck = game.deck(name)
    title = deck.roles.get("title")
    has_column = deck.roles.get("art", title) != title
    if has_column or not title or (states_role(deck, "art") and not deck.art_by_title):
        return
    empty = (key for key in ROLE_NAMES["art"] if key in deck.labels and not column_of(deck, key))
    headings = [deck.labels[key] for key in empty][:1]
    is_table = all(source.kind == "table" for source in sources_of(game, deck))
    if not headings and is_table and field_key(_HEADING) not in deck.labels:
        AddColumn(name, _HEADING).make(editing)
        headings = [_HEADING]
    # A column that one role names is no longer guessed for another.
    SetSetting(["decks", name, "roles", "title"], deck.labels[title]).make(editing)
    SetSetting(["decks", name, "roles", "art"], [*headings, deck.labels[title]]).make(editing)
