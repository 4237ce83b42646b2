"""A type that is new to a deck gets a colour that none of its other types has."""

from collections.abc import Sequence

from cardgen._core.values import field_key, show
from cardgen._model.game import Deck, Game
from cardgen._model.theme import evident_color
from cardgen._project.designs.type_colors import type_colors
from cardgen._studio.changes.cards import AddCards, SetValue
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing
from cardgen._studio.reading.reading import Reading

_MOST_LISTED = 24


def color_new_types(
    editing: Editing, before: Reading, changes: Sequence[Change], group: str | None
) -> None:
    """Not for one cell that is being typed, where each letter makes another type."""
    is_typing = group is not None and len(changes) == 1 and isinstance(changes[0], SetValue)
    theme = before.source.theme
    if is_typing or not (theme and theme.types):
        return
    for name in dict.fromkeys(filter(None, (_deck_retyped(before, each) for each in changes))):
        color_types_new_to(editing, name, before.source.decks.get(name))


def color_types_new_to(editing: Editing, name: str, was: Deck | None) -> None:
    game = editing.reading.source
    if editing.reading.is_whole and name in game.decks:
        for kind, color in _colors_to_list(game, name, was).items():
            SetSetting(["theme", "types", kind], color).make(editing)


def _deck_retyped(reading: Reading, change: Change) -> str | None:
    if isinstance(change, AddCards):
        return change.deck
    if isinstance(change, SetValue) and (card := reading.cards.get(change.card)):
        is_type = field_key(change.path[0]) == reading.source.decks[card.deck].roles.get("type")
        return card.deck if is_type else None
    return None


def _colors_to_list(game: Game, name: str, was: Deck | None) -> dict[str, str]:
    """Listing one colour would shift the unlisted types, so those are listed as they are."""
    if not (theme := game.theme):
        return {}
    old, listed = _types(was) if was else {}, set(map(field_key, theme.types))
    colors = {kind: theme.color_of(kind) for kind in _types(game.decks[name]).values()}
    everywhere = {key: kind for deck in game.decks.values() for key, kind in _types(deck).items()}
    unlisted = [k for key, k in everywhere.items() if key not in listed and not evident_color(k)]
    elsewhere = {key for deck in game.decks.values() if deck.name != name for key in _types(deck)}
    changed = {}
    if was is None:  # As in an import: fire is red.
        fresh = [kind for kind in colors if kind in unlisted and field_key(kind) not in elsewhere]
        changed = type_colors(fresh[:_MOST_LISTED], theme.palette)
        colors |= changed
    for kind in reversed(colors):
        is_new = kind in unlisted and field_key(kind) not in {*old, *elsewhere}
        free = [color for color in theme.palette if color not in colors.values()]
        if is_new and free and list(colors.values()).count(colors[kind]) > 1:
            colors[kind] = changed[kind] = free[0]
    return {kind: theme.color_of(kind) for kind in unlisted} | changed if changed else {}


def _types(deck: Deck) -> dict[str, str]:
    """By their keys. A deck with a column of colours goes by that instead."""
    key = None if "color" in deck.roles else deck.roles.get("type")
    values = (card[key] for card in deck) if key else ()
    kinds = (show(value).strip() for value in values if isinstance(value, str))
    return {field_key(kind): kind for kind in kinds if kind}
