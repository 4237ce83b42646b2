"""Edits as the studio's page would make them."""

import secrets

from cardgen._edit import layout_edits as edits
from cardgen._edit.layout_markup import LayoutCode, inner_markup, quoted
from cardgen._studio.changes import layout_steps as steps
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.layouts import EditLayout
from cardgen._studio.reading.reading import value_at


def new_text(content, id=None):
    return LayoutCode(f"<text{f' id={quoted(id)}' if id else ''}>{inner_markup(content)}</text>")


def layout_change(file, old, *wanted):
    return EditLayout(file, old, [_operation(each) for each in wanted])


def _operation(edit):
    match edit:
        case edits.SetAttribute(tag, name, value):
            return steps.SetOperation(tag, name, value)
        case edits.RemoveAttribute(tag, name):
            return steps.SetOperation(tag, name, None)
        case edits.AddElement(element, relation, anchor):
            return steps.AddOperation(anchor, element.code, relation)
        case edits.MoveElement(tag, relation, anchor):
            return steps.MoveOperation(tag, relation, anchor)
    return steps.RemoveOperation(edit.tag)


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
