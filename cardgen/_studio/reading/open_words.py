"""Making the words that a game's own layout prints go by a translation's `strings`."""

import html
import re
from collections.abc import Callable

from cardgen._core.values import field_key

_TRANSLATE = "translate(required=false)"
_JINJA = r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}"
_CODE = re.compile(rf"""({_JINJA}|<!--.*?-->|<(?:{_JINJA}|"(?:{_JINJA}|[^"])*+"|[^>])*+>)""", re.S)
_FIELD = re.compile(r"""\{\{ *(card(?:\.(\w+)|\[["']([^"'\\]+)["']\])) *(\| *rich *)?\}\}""")
_PHRASE = re.compile(r"(?:[^\s:,.·–—-](?:[^\n]*[^\s:,·–—])?)")
_NOT_PLAIN = re.compile(r"\{%-? *(?:raw|filter)\b")


def with_words_opened(
    layout: str, is_phrase: Callable[[str], bool], is_field: Callable[[str], bool]
) -> str:
    """For the typed phrases and the fields that are wanted. It prints what it did before."""
    if _NOT_PLAIN.search(layout):
        return layout

    def phrase(match: re.Match[str]) -> str:
        words = html.unescape(match[0])
        is_wanted = any(map(str.isalpha, words)) and is_phrase(words)
        return f"{{{{ {_quoted(words)} | {_TRANSLATE} }}}}" if is_wanted else match[0]

    def field(match: re.Match[str]) -> str:
        opened = f"{{{{ {match[1]} | {_TRANSLATE}{' | rich' * bool(match[4])} }}}}"
        return opened if is_field(field_key(match[2] or match[3])) else match[0]

    pieces, depth = _CODE.split(layout), 0
    for at, piece in enumerate(pieces):
        if at % 2 == 0:
            pieces[at] = _PHRASE.sub(phrase, piece) if depth > 0 else piece
        elif re.match(r"</?text[\s>]", piece) and not piece.endswith("/>"):
            depth += -1 if piece[1] == "/" else 1
        elif depth > 0 and (match := _FIELD.fullmatch(piece)):
            pieces[at] = field(match)
    return "".join(pieces)


def as_opened(content: str) -> str:
    """A text's content, as it is once its phrases have been translated."""
    opened = with_words_opened(f"<text>{content}", lambda _: True, lambda _: False)
    return opened.removeprefix("<text>")


def _quoted(words: str) -> str:
    """Nothing that reads a layout's markup is misled by these escapes."""
    return '"' + re.sub(r'["\\<>&{}]', lambda sign: f"\\x{ord(sign[0]):02x}", words) + '"'
