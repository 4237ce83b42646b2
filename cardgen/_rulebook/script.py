"""Runs the lines that steer a rulebook ({if}, {for}, {let}, {check}), and fills in the rest."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.values import Text
from cardgen._core.wording import excerpt
from cardgen._model.game import Deck
from cardgen._rulebook import bounds
from cardgen._rulebook.near_markdown import as_markdown
from cardgen._rulebook.values import COMMANDS, SLOT, Command, Scope, Value, Values
from cardgen._template.elements import Element

Line = tuple[str, Location]

_DIRECTIVE = re.compile(r"[\s>]*\{(if|elif|else|end|for|let|check)(?:\s++([^{}]*))?\}\s*")
_FENCE = re.compile(r"[\s>]*(```|~~~)[^`]*")
_NAMING = {
    "for": (re.compile(r"(\w+(?:\s*,\s*\w+)?)\s+in\s+(.+)"), "{for item in items}"),
    "let": (re.compile(r"(\w+)\s*=\s*(.+)"), "{let lamp = card('items/Lantern')}"),
}


@dataclass
class _Statement:
    word: str
    """A directive's first word, or 'text', or 'code' for a line that is printed as it is."""
    text: str
    place: Location
    body: list["_Statement"] = field(default_factory=list)
    otherwise: "_Statement | None" = None


def run_script(lines: Iterable[Line], values: Values, findings: Findings) -> list[Line]:
    """Plain Markdown, each line with its place in the file. Raises a Problem if blocks cross."""
    return list(_Run(values, findings).lines(_nested(_steps(lines)), dict(values.scope)))


def _steps(lines: Iterable[Line]) -> Iterator[_Statement]:
    fence = None
    for typed, place in lines:
        text = SLOT.sub("", typed)
        if (match := _FENCE.fullmatch(text)) and fence in (None, match[1]):
            fence = None if fence else match[1]
        if fence or match:
            yield _Statement("code", text, place)
        elif directive := _DIRECTIVE.fullmatch(text):
            yield _Statement(directive[1], directive[2] or "", place)
        else:
            yield _Statement("text", text, place)


def _nested(steps: Iterable[_Statement]) -> list[_Statement]:
    top: list[_Statement] = []
    opened: list[_Statement] = []
    for step in steps:
        if step.word in ("elif", "else", "end"):
            _close(opened, step)
            continue
        (opened[-1].body if opened else top).append(step)
        if step.word in ("if", "for"):
            opened.append(step)
        if len(opened) > limits.NESTING:
            raise limits.over_limit("levels of nesting", limits.NESTING, "Flatten it.", step.place)
    if opened:
        message = f"this {{{opened[-1].word}}} never ends"
        hint = "Put {end} on a line of its own after the text that it covers."
        raise Problem("bad-rulebook", message, hint, opened[-1].place)
    return top


def _close(opened: list[_Statement], step: _Statement) -> None:
    if not opened or (step.word != "end" and opened[-1].word not in ("if", "elif")):
        message = f"this {{{step.word}}} belongs to no {{if}}"
        hint = "Remove it, or put {if …} on a line of its own above."
        raise Problem("bad-rulebook", message, hint, step.place)
    if step.word == "else" and step.text:
        message = "{else} takes no condition"
        raise Problem("bad-rulebook", message, "For another condition, write {elif …}.", step.place)
    closed = opened.pop()
    if step.word != "end":
        closed.otherwise = step
        opened.append(step)


class _Run:
    def __init__(self, values: Values, findings: Findings) -> None:
        self._values = values
        self._findings = findings
        self._lines = bounds.BoundCounter("lines", bounds.LINES)
        self._characters = bounds.BoundCounter("characters", bounds.CHARACTERS)
        self._braces = bounds.BoundCounter("values in braces", bounds.VALUES)

    def lines(self, steps: list[_Statement], scope: dict[str, object]) -> Iterator[Line]:
        for step in steps:
            self._count(step)
            if step.word in ("text", "code"):
                yield from ((text, step.place) for text in self._filled(step, scope))
            elif step.word == "if":
                yield from self.lines(self._chosen(step, scope), scope)
            elif step.word == "for":
                for inner in self._rounds(step, scope):
                    self._count(step)
                    yield from self.lines(step.body, inner)
            else:
                self._perform(step, scope)

    def _count(self, step: _Statement) -> None:
        self._values.work.add(0, step.place)  # An expression's own failure does not end the run.
        self._lines.add(1, step.place)
        self._characters.add(len(step.text), step.place)
        self._braces.add(step.text.count("{"), step.place)

    def _filled(self, step: _Statement, scope: Scope) -> list[str]:
        if step.word == "code":
            return [step.text]
        if (alone := step.text.strip()) in [f"{{{name}}}" for name in COMMANDS]:
            return ["", self._values.slot(Command(alone[1:-1])), ""]
        if inside := re.search(r"(?<![\\`{])\{(if |for |let |else\}|end\})", step.text):
            message = f"{{{inside[1].strip(' }')}}} stands among other text"
            hint = "Give it a line of its own. Within a line, write {'this' if test else 'that'}."
            self._findings.add("bad-rulebook", message, step.place, hint)
            return [step.text]
        filled = self._values.fill(step.text, scope, step.place)
        quoted = (self._values[number] for number in SLOT.findall(filled))
        self._characters.add(sum(map(_length, quoted)), step.place)
        return [as_markdown(filled)]

    def _chosen(self, first: _Statement, scope: Scope) -> list[_Statement]:
        step: _Statement | None = first
        while step:
            with self._findings.catching(step.place):
                if step.word == "else" or self._values.evaluate(step.text, scope, step.place):
                    return step.body
            step = step.otherwise
        return []

    def _rounds(self, step: _Statement, scope: Scope) -> Iterable[dict[str, object]]:
        with self._findings.catching(step.place):
            written, source = _naming(step)
            names = [name.strip() for name in written.split(",")]
            entries = _entries(self._values.evaluate(source, scope, step.place), names, source)
            return ({**scope, **dict(zip(names, entry, strict=True))} for entry in entries)
        return ()

    def _perform(self, step: _Statement, scope: dict[str, object]) -> None:
        with self._findings.catching(step.place):
            if step.word == "let":
                _let(step, scope, self._values)
            elif not self._values.evaluate(step.text, scope, step.place):
                message = f"the text relies on {excerpt(step.text, 100)}, which is not so"
                hint = "The game has changed: rewrite this passage, or pick other cards for it."
                raise Problem("bad-rulebook", message, hint)


def _length(value: Value) -> int:
    if isinstance(value, Element):
        return sum(map(_length, value.children)) or 1
    return len(value) if isinstance(value, str) else 1


def _entries(things: object, names: list[str], source: str) -> Iterable[Iterable[object]]:
    """Each round's value for each name. A table gives its keys, and a second name its values."""
    if isinstance(things, dict):
        keys = [Text(key) if type(key) is str else key for key in things]
        return zip(keys) if len(names) == 1 else zip(keys, things.values(), strict=True)
    if things == "":
        return ()  # A card that lacks the list.
    if isinstance(things, str) or not isinstance(things, Deck | Collection):
        message = f"{excerpt(source)} is a single value, which cannot be gone through"
        hint = "After 'in', name a deck or a list, or a table such as game.glossary."
        raise Problem("bad-rulebook", message, hint)
    if len(names) == 1:
        return zip(things)
    pairs = [thing for thing in things if isinstance(thing, list | tuple) and len(thing) == 2]
    if len(pairs) < len(things):
        message = f"{excerpt(source)} gives one value at a time, not two"
        raise Problem("bad-rulebook", message, f"Write {{for {names[0]} in {source}}}.")
    return pairs


def _let(step: _Statement, scope: dict[str, object], values: Values) -> None:
    name, source = _naming(step)
    try:
        scope[name] = values.evaluate(source, scope, step.place)
    except Problem as problem:
        scope[name] = problem.at(step.place)
        raise


def _naming(step: _Statement) -> tuple[str, str]:
    pattern, example = _NAMING[step.word]
    if not (match := pattern.fullmatch(step.text.strip())):
        message = f"this {{{step.word}}} cannot be read"
        raise Problem("bad-rulebook", message, f"Write it like this: {example}.")
    return match[1], match[2]
