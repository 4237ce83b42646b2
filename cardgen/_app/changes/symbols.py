"""Declaring the symbols that cards use."""

from cardgen._app.changes.settings import SetSetting
from cardgen._app.editing import Change, Editing, Refusal
from cardgen._project.inferred_symbols import inferred_symbols


class AddSymbols(Change, frozen=True, tag="add_symbols"):
    """For every number and letter in braces that has no icon yet."""

    def make(self, editing: Editing) -> None:
        symbols = inferred_symbols(editing.reading.source)
        if not symbols:
            raise Refusal("Every number and letter on your cards has its symbol already.")
        for name, symbol in symbols.items():
            SetSetting(["icons", name], symbol).make(editing)
