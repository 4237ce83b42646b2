"""What renaming or removing a column or a deck has in common: the files that may name it."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from cardgen._core.source import Node
from cardgen._data.languages import overlay_path
from cardgen._data.section import items
from cardgen._data.translation_sources import sources_path
from cardgen._edit.source_text import SourceText, Splice
from cardgen._edit.tree_batches import TreeBatch
from cardgen._files.folders import BUNDLED
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck
from cardgen._studio.changes.settings import settings_tree
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.messages import Message
from cardgen._studio.reading.layout_files import is_bundled

RULE_DECKS = ("each", "count", "deal", "spread", "grid", "odds", "balanced")
_LONGEST_NAME = 60


class Consequences(Message, frozen=True):
    notes: list[str]
    """What else is done, in whole sentences."""
    left: list[str]
    """What cannot be done here, each with its place."""


class PlannedChange(Change, frozen=True):
    """One that a dialog can tell the consequences of first, by running `plan` on a trial."""

    def plan(self, editing: Editing) -> Consequences:
        raise NotImplementedError

    def make(self, editing: Editing) -> None:
        self.plan(editing)


class Mentions:
    """Keeps to the game as it was before the change, which is read only once."""

    def __init__(self, editing: Editing) -> None:
        self.editing, self.reading = editing, editing.reading
        self.game = self.reading.source
        self.told = Consequences([], [])
        if not self.reading.is_whole:
            raise Refusal("Some of the game's files cannot be read for now. Mend that first.")

    def deck(self, name: str) -> Deck:
        if name not in self.game.decks:
            raise Refusal(f"There is no deck called {name} any more.")
        return self.game.decks[name]

    def change_tree(self, path: Path | None, change: Callable[[TreeBatch], SourceText]) -> None:
        if path and self.editing.content(path):
            tree = TreeBatch(settings_tree(self.editing, str(path)).source)
            if (new := change(tree)) is not tree.source:
                self.editing.write(path, new)

    def write_lines(self, path: Path, text: str) -> None:
        """It has as many lines as the file. A bundled layout is copied into the game first."""
        source = self.editing.text(path)
        pairs = zip(source.text.split("\n"), text.split("\n"), strict=True)
        splices = [
            Splice(start := source.offset(number), start + len(old), new)
            for number, (old, new) in enumerate(pairs, 1)
            if old != new
        ]
        if splices and is_bundled(path):
            path = self.game.folders.game / path.relative_to(BUNDLED)
        if splices:
            self.editing.write(path, source.with_splices(splices))

    def leave(self, path: Path, lines: Iterable[int | None], why: str) -> None:
        name = path.name if path.is_relative_to(BUNDLED) else self.reading.file_name(path)
        if numbers := [str(line) for line in dict.fromkeys(lines)]:
            self.told.left.append(
                f"{name}, line{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {why}"
            )

    def leave_playtest(self, name: str) -> None:
        """Its Python is never written, nor run."""
        node = self.game.settings.get("playtest")
        rules = node.value.get("rules") if node and isinstance(node.value, dict) else node
        if rules is None or not isinstance(rules.value, str):
            return
        bundled = Path(__file__).parents[2] / "_games" / re.sub(r"\W", "_", rules.value)
        word = re.compile(rf"""[.'"]{re.escape(name)}\b""", re.IGNORECASE)
        for path in sorted([*self.game.folders.game.glob("*.py"), *bundled.glob("*.py")]):
            lines = enumerate(read_text(path).split("\n"), 1)
            found = [number for number, line in lines if word.search(line)]
            self.leave(path, found[:8], "the playtest's program may use the old name.")

    @property
    def overlays(self) -> list[Path | None]:
        return [overlay_path(self.game, code) for code in self.game.languages]

    @property
    def source_records(self) -> list[Path]:
        return [sources_path(self.game, code) for code in self.game.languages]

    @property
    def print_records(self) -> list[Path]:
        return (
            sorted(self.game.folders.game.glob("printed*.yaml")) if self.reading.game_file else []
        )

    def decks_of_rule(self, number: object) -> Iterator[str]:
        rules = dict(enumerate(items(self.game.settings.get("rules"))))
        rule = rules[number].value if isinstance(number, int) and number in rules else {}
        named: list[Node] = [rule[k] for k in RULE_DECKS if isinstance(rule, dict) and k in rule]
        for node in (node for each in named for node in items(each)):
            yield from (name.strip() for name in str(node.value).split(","))


def checked_name(typed: str, what: str) -> str:
    name = " ".join(typed.split())
    if not any(map(str.isalnum, name)):
        raise Refusal(f"Give the {what} a name with a letter or a figure in it.")
    if len(name) > _LONGEST_NAME:
        raise Refusal(f"Give the {what} a name of at most {_LONGEST_NAME} letters.")
    if re.search(r"[{}\"'\\<>\x00-\x1f]", name):
        raise Refusal(f"A {what}'s name cannot hold quotes, backslashes, braces, < or >.")
    return name
