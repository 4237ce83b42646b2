"""A design's layout, with a deck's own columns in place of its slots.

It relies on how the designs are written: a tag, an `if` or an `endif` a line, indented by depth.
"""

import re
from collections.abc import Iterator
from itertools import takewhile

from cardgen._model.game import Deck
from cardgen._project.designs.catalogue import SLOT_IN_LAYOUT
from cardgen._project.designs.slots import Filling

_TRANSLATE = "translate(required=false)"
_HEADING = re.compile(r'(id=")?\{\{ deck\.fields\.(\w+) \}\}')
_EMPTY_GROUP = re.compile(r"^ *<(row|column)(?![^\n]*fill=)[^\n]*[^/\n]>\n *</\1>\n", re.MULTILINE)
_WITHOUT = {
    "color": (re.compile(r"theme\.types\[card\.color\]"), "theme.colors.main"),
    "type": (re.compile(r"\{\{ theme\.emblems\[card\.type\] \}\}"), "round-star"),
    "picture": (re.compile(r"\{\{ card\.picture \| icon\('([\w-]+)'\) \}\}"), r"\1"),
}
"""What still shows when its slot is empty. Anything else that names the slot is left out."""


def bound(layout: str, deck: Deck, filling: Filling, *, is_translated: bool) -> str:
    for slot, (pattern, instead) in _WITHOUT.items():
        layout = layout if slot in filling else pattern.sub(instead, layout)
    if is_translated:
        layout = with_type_translated(layout, "type")
    lines = _lines(layout.splitlines(), deck, filling, is_translated)
    layout = "".join(f"{line}\n" for line in lines)
    while _EMPTY_GROUP.search(layout):
        layout = _EMPTY_GROUP.sub("", layout)
    return layout


def as_literal(text: str) -> str:
    """It stays text, in an element or an attribute, to both Jinja and XML."""
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return re.sub(r'[&<>"{}]', lambda sign: f"&#{ord(sign[0])};", printable)


def caption_of(heading: str) -> str:
    return as_literal(heading.replace("_", " "))


def translated_caption(key: str) -> str:
    return f"{{{{ deck.fields[{_quoted(key)}] | {_TRANSLATE} }}}}"


def with_type_translated(layout: str, key: str) -> str:
    """Only where it is a text of its own, and so is printed."""
    field = f"card{_step(key)}"
    return layout.replace(f">{{{{ {field} }}}}<", f">{{{{ {field} | {_TRANSLATE} }}}}<")


def _lines(lines: list[str], deck: Deck, filling: Filling, is_translated: bool) -> Iterator[str]:
    while lines:
        slots = SLOT_IN_LAYOUT.findall(lines[0])
        if not all(slot in filling for slot in slots):
            length = _block_length(lines)
            holds_anyway = " not in " in lines[0]
            kept = [line[2:] for line in lines[1 : length - 1] if holds_anyway]
            lines = kept + lines[length:]
        elif "details" in slots and len(filling["details"]) > 1:
            length = _block_length(lines)
            for key in filling["details"]:
                yield from _lines(lines[:length], deck, filling | {"details": [key]}, is_translated)
            lines = lines[length:]
        else:
            yield _line(lines[0], deck, filling, is_translated)
            lines = lines[1:]


def _block_length(lines: list[str]) -> int:
    """Of the first line, what it holds, and the line that closes it."""
    deeper = " " * (len(lines[0]) - len(lines[0].lstrip()) + 1)
    inside = list(takewhile(lambda line: line.startswith(deeper), lines[1:]))
    return len(inside) + 2 if inside else 1


def _line(line: str, deck: Deck, filling: Filling, is_translated: bool) -> str:
    def written(match: re.Match[str]) -> str:
        whole, in_id, slot = match[0], match[2], match[3] or match[4] or "text"
        keys = filling[slot]
        if match[1]:
            parts = [f"{{{{ card{_step(key)} | rich }}}}" for key in keys]
            return "".join(f"<p>{part}</p>" for part in parts) if parts[1:] else parts[0]
        if not _HEADING.match(whole):
            return f"card{_step(keys[0])}"
        if is_translated and not in_id:
            return translated_caption(keys[0])
        return (in_id or "") + caption_of(deck.labels.get(keys[0], keys[0]))

    # In one pass, so that a column called like a slot is not taken for it.
    text = r"(\{\{ card\.text \| rich \}\})"
    return re.sub(f"{text}|{_HEADING.pattern}|{SLOT_IN_LAYOUT.pattern}", written, line)


def _step(key: str) -> str:
    return f".{key}" if key.isidentifier() else f"[{_quoted(key)}]"


def _quoted(key: str) -> str:
    """Jinja reads these escapes, and nothing that reads a layout's markup is misled."""
    spelt = (f"\\u{ord(c):04x}" if c in "'\"\\<>&{}%#" or c < " " else c for c in key)
    return f"'{''.join(spelt)}'"
