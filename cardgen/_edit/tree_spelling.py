"""How a value is written in YAML and in JSON."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen._core.findings import Findings, Problem, has_errors
from cardgen._core.source import typed_value
from cardgen._data.yaml_file import parse_yaml

_JSON_WORD = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?")


class Blank(str):
    """An empty value with no quotes, which would make the next number typed there a text."""


def as_json(value: Any, old: str = "") -> str:
    """A number stays in quotes if the old value was a number in quotes."""
    if isinstance(value, list):
        return f"[{', '.join(map(as_json, value))}]"
    if isinstance(value, dict):
        entries = (f"{json.dumps(k, ensure_ascii=False)}: {as_json(v)}" for k, v in value.items())
        return f"{{{', '.join(entries)}}}"
    was_quoted = old.startswith('"') and _JSON_WORD.fullmatch(old[1:-1])
    is_word = _JSON_WORD.fullmatch(value) and not was_quoted
    return str(value) if is_word else json.dumps(value, ensure_ascii=False)


def on_one_line(value: Any, old: str = "", in_brackets: bool = False) -> str:
    if isinstance(value, list):
        return f"[{', '.join(on_one_line(item, '', True) for item in value)}]"
    if isinstance(value, dict):
        entries = (f"{plain_or_quoted(k)}: {on_one_line(v, '', True)}" for k, v in value.items())
        return f"{{{', '.join(entries)}}}"
    return spelling(value, old, in_brackets) if value or isinstance(value, Blank) else "''"


def as_block(value: list[Any] | dict[str, Any], indent: int) -> str:
    """Its first line is not indented, as it may follow a dash."""
    if isinstance(value, dict):
        lines = [f"{plain_or_quoted(key)}:{after_key(item, indent)}" for key, item in value.items()]
    else:
        lines = [
            f"- {as_block(item, indent + 2) if needs_block(item) else on_one_line(item)}"
            for item in value
        ]
    return f"\n{' ' * indent}".join(lines)


def after_key(value: Any, indent: int) -> str:
    """What follows the colon of a key that is indented so far."""
    if needs_block(value):
        return f"\n{' ' * (indent + 2)}{as_block(value, indent + 2)}"
    return f" {on_one_line(value)}"


def needs_block(value: Any) -> bool:
    if isinstance(value, list):
        return not all(isinstance(item, str) for item in value)
    return isinstance(value, dict) and bool(value)


def plain_or_quoted(text: str) -> str:
    return text if re.fullmatch(r"\w[\w -]*\w|\w", text) else json.dumps(text, ensure_ascii=False)


def spelling(text: str, old: str, in_brackets: bool) -> str:
    """The first that reads back as `text`. Each is tried alone, which spares reading the file."""
    for each in _spellings(text, old):
        sample = f"{{a: {each}, b: c}}" if in_brackets else f"a: {each}\nb: c"
        if _reads_as(sample, {"a": text, "b": "c"}):
            return each
    return json.dumps(text)


def _spellings(text: str, old: str) -> Iterator[str]:
    """Ways to write `text`, the way that the old value was written first."""
    single, double = "'" + text.replace("'", "''") + "'", json.dumps(text, ensure_ascii=False)
    if old[:1] in ("|", ">") and (body := re.search(r"\n( +)\S", old)):
        lines = (text.replace("\n", "\n\n") if old[0] == ">" else text).split("\n")
        yield "\n".join([old.partition("\n")[0], *(line and body[1] + line for line in lines)])
    if text.startswith("{") and not old.startswith("{"):  # Other programs would read a mapping.
        yield double if old.startswith('"') else single
    yield from {"'": (single, double), '"': (double,)}.get(old[:1], (text, single, double))


def _reads_as(text: str, expected: Any) -> bool:
    findings = Findings()
    try:
        found = typed_value(parse_yaml(text, Path(), findings))
    except Problem:
        return False
    return found == expected and not has_errors(findings)
