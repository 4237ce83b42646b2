"""A layout's text for the code editor, and the other layouts that it draws on."""

import re
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._files.textfile import read_text
from cardgen._studio.messages import Message
from cardgen._studio.reading.layout_files import is_bundled, is_layout
from cardgen._studio.reading.reading import Reading

# Jinja's own parser would find none of them in a half-typed layout.
_NAMED = re.compile(r"""\{%[-+]?\s*(?:extends|import|from|include)\s*(["'])(.+?)\1""")
_MOST_FILES = 50


class LayoutText(Message, frozen=True):
    file: str
    text: str
    is_bundled: bool


class LayoutTexts(Message, frozen=True):
    layouts: list[LayoutText]


def layout_texts(reading: Reading, names: list[str]) -> LayoutTexts:
    """`names` are as the page knows them. Those that cannot be read are left out."""
    folders, found = reading.game.folders, dict[Path, LayoutText]()
    bases = folders.search_path("templates")
    owners = [base.parent for base in bases if base != folders.game]
    waiting = [(name, [folders.game, *owners]) for name in names]
    while waiting and len(found) < _MOST_FILES:
        with suppress(Problem):
            path = folders.find(*waiting.pop(0))
            if path and path not in found and is_layout(path):
                text = read_text(path)
                found[path] = LayoutText(reading.layout_name(path), text, is_bundled(path))
                waiting += [(name, bases) for _, name in _NAMED.findall(text)]
    return LayoutTexts(list(found.values()))
