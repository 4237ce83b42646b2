"""What people type or paste for a list, a heading or a picture, written as Markdown wants it."""

import re

# Word's own bullet is a private character of the font Symbol.
_BULLET = re.compile(r"^([\s>]*)[•◦▪▫■●‣\uf0b7\uf0a7]\s+")
_HEADING = re.compile(r"^([ >]*#{1,6})(?![0-9a-fA-F]{6}\b|[0-9a-f]{3}\b)(?=[^\W\d_])")
_CODE_OR_PICTURE = re.compile(
    r"`[^`]*+`|(!\[[^\[\]]*+\]\()((?:[^()<>\"“”]|\([^()<>]*+\))++)(?:[\"“”]([^\"“”]*+)[\"“”] *)?\)"
)
_QUOTED_WIDTH = re.compile(r"\s'[^']*'\s*$")


def as_markdown(line: str) -> str:
    line = _HEADING.sub(r"\1 ", _BULLET.sub(r"\1- ", line))
    return _CODE_OR_PICTURE.sub(_picture, line)


def _picture(match: re.Match[str]) -> str:
    """Markdown takes a name with a space only between < and >."""
    start, name, width = match.groups()
    if not start or _QUOTED_WIDTH.search(name):
        return match[0]
    return f"{start}<{name.strip()}>" + (f' "{width}")' if width else ")")
