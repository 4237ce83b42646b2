"""How a value is written in YAML and in JSON."""

import json
import re
from typing import Any

from cardgen._edit.yaml_edits import plain_or_quoted, spelling

_JSON_WORD = re.compile(r"true|false|-?(0|[1-9][0-9]*)(\.[0-9]+)?")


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
    return spelling(value, old, in_brackets) if value else "''"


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
