"""Changes to game.yaml, or to any other YAML or JSON file of a game."""

from msgspec import UNSET

from cardgen._core.findings import Problem
from cardgen._core.source import typed_value
from cardgen._edit.tree_edits import TreeText
from cardgen._project.inferred_symbols import inferred_symbols
from cardgen._studio.editing import Change, Conflict, ConflictingValue, Editing, Refusal
from cardgen._studio.messages import ValueOrNone, checked_value


class SetSetting(Change, frozen=True, tag="set_setting"):
    path: list[str]
    """Keys, and the numbers of a list's items from 1. One past the last item adds to the list."""
    value: ValueOrNone
    """None removes it."""
    old: ValueOrNone = UNSET
    """None if it was not there. Left out, whatever is there is replaced."""
    file: str | None = None
    """By default the game's settings. One that is not there is made."""

    def make(self, editing: Editing) -> None:
        value = None if self.value is None else checked_value(self.value)
        tree = settings_tree(editing, self.file)
        steps = tree.resolved(self.path)
        now = typed_value(node) if (node := tree.node_at(steps)) else None
        if self.old is not UNSET and now not in (self.old, value):
            raise Conflict([ConflictingValue(None, self.path, value, now)])
        if (changed := tree.with_value(steps, value)) is not tree:
            editing.write(tree.source.path, changed.source)


def settings_tree(editing: Editing, file: str | None = None) -> TreeText:
    if file is None and editing.game_file is None:
        raise Refusal("This game has no game.yaml yet. Make it a game of its own first.")
    path = editing.path(file or str(editing.game_file))
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise Refusal(f"{path.name} holds no settings.")
    try:
        return TreeText(editing.text(path))
    except Problem as problem:
        raise Refusal(f"Mend {problem.location or path.name} first: {problem.message}.") from None


class AddSymbols(Change, frozen=True, tag="add_symbols"):
    """For every number and letter in braces that has no icon yet."""

    def make(self, editing: Editing) -> None:
        symbols = inferred_symbols(editing.reading.source)
        if not symbols:
            raise Refusal("Every number and letter on your cards has its symbol already.")
        for name, symbol in symbols.items():
            SetSetting(["icons", name], symbol).make(editing)
