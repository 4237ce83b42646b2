"""Edits as the studio's page would make them."""

import secrets

from cardgen._app.changes.cards import SetValue
from cardgen._app.editing import Change
from cardgen._app.reading import value_at


class LayoutEdits(Change, frozen=True):
    file: str
    old: str
    edits: list
    copy_if_bundled: bool = False

    def make(self, editing):
        editing.edit_layout(self.file, self.old, self.edits, self.copy_if_bundled)


def edit(game, *changes, what="", group=None):
    return game.edit(secrets.token_hex(), what, changes, group)


def undo(game):
    return game.undo(secrets.token_hex())


def redo(game):
    return game.redo(secrets.token_hex())


def setting(game, key, **values):
    """A change for each value, from what the page shows. power__kind is a part of power."""
    paths = {name: name.split("__") for name in values}
    card = game.reading.cards[key]
    return [SetValue(key, path, value_at(card, path), values[n]) for n, path in paths.items()]


def files(shop):
    return {path: path.is_file() and path.read_bytes() for path in shop.folder.rglob("*")}
