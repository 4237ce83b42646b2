"""The tokens of rich text as well-formed XML, however the user's tags are crossed or left open."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise, takewhile

from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.text_filters import escape_text
from cardgen._template.rich_marks import Token

REFERENCE = r"(?:params|card)\.[^{}\n]+?"
_BRACED_REFERENCE = re.compile(rf"\{{({REFERENCE})\}}")
_BLOCKS = ("li", "ul", "ol", "p")
_END = Token("end", "")
_DEEPEST = 12
"""Paragraphs and lists inside each other. Any deeper ones are indented no further."""


class RichWriter:
    def __init__(self, value_of: Callable[[str], str], text_xml: Callable[[str], str]) -> None:
        self._value_of, self._text_xml = value_of, text_xml
        self._blocks: list[str] = []
        self._too_deep = self._repeated = 0

    def xml(self, found: list[Token]) -> Iterator[str]:
        # From the innermost out. A span is inside <b> and <i>, so that it has the last word.
        depth = {"sup": 0, "sub": 0, "u": 0, "s": 0, "span": 0, "i": 0, "b": 0}
        spans: list[dict[str, str]] = [{}]
        items_end_at_breaks = Token("close", "li") not in found
        stream = iter(_without_blanks_at_tables(found) if _END in found else found)
        for token in stream:
            if token.kind == "row":
                yield self._end_item() if items_end_at_breaks else ""
                yield from self._table(list(takewhile(_END.__ne__, stream)))
            elif token.kind == "break":
                yield self._end_item() + "<br/>" if items_end_at_breaks else "<br/>"
            elif token.kind == "rule":
                yield f"<hr{self._written(token.attrs)}/>"
            elif token.kind not in ("open", "close"):
                yield self._styled(token, depth, spans[-1])
            elif token.text in _BLOCKS:
                yield self._block(token)
            elif token.text == "span":
                if token.kind == "open":
                    spans.append(spans[-1] | dict(token.attrs))
                elif len(spans) > 1:
                    spans.pop()
            else:
                for mark in [token.text] if token.text in depth else token.text:
                    depth[mark] = max(0, depth[mark] + (1 if token.kind == "open" else -1))
        yield from (f"</{mark}>" for mark in reversed(self._blocks))

    def _table(self, found: list[Token]) -> Iterator[str]:
        """From after the start of its first row. Each cell starts with no tag open."""
        yield "<table><tr>"
        starts = [at for at, token in enumerate(found) if token.kind in ("row", "cell")]
        for start, stop in pairwise([*starts, len(found)]):
            if (token := found[start]).kind == "row":
                yield "</tr><tr>"
            else:
                yield f"<{token.text}{self._written(token.attrs)}>"
                yield from RichWriter(self._value_of, self._text_xml).xml(found[start + 1 : stop])
                yield f"</{token.text}>"
        yield "</tr></table>"

    def _styled(self, token: Token, depth: dict[str, int], span: dict[str, str]) -> str:
        """What the cell itself says comes before what a pattern does."""
        xml, look = self._content(token), dict(token.attrs) | span if token.attrs else span
        for mark, is_open in depth.items() if look or any(depth.values()) else ():
            if is_open:
                xml = f"<{mark}>{xml}</{mark}>"
            elif look and mark == "span":
                xml = f"<span{self._written(look.items())}>{xml}</span>"
        return xml

    def _block(self, token: Token) -> str:
        name, blocks = token.text, self._blocks
        # Plain bullets outside any list have one level, and need nothing round them.
        if name == "li" or (name == "ul" and not token.attrs and {"ol", "ul"}.isdisjoint(blocks)):
            ended = self._end_item()
            return ended + self._start(token) if token[:2] == ("open", "li") else ended
        if token.kind == "open":
            self._too_deep += len(blocks) >= _DEEPEST
            return "" if self._too_deep else self._start(token)
        if self._too_deep:
            self._too_deep -= 1
            return ""
        ended = ""
        while name in blocks and not ended.endswith(f"</{name}>"):
            ended += f"</{blocks.pop()}>"
        return ended

    def _start(self, token: Token) -> str:
        self._blocks.append(token.text)
        return f"<{token.text}{self._written(token.attrs)}>"

    def _end_item(self) -> str:
        return f"</{self._blocks.pop()}>" if self._blocks[-1:] == ["li"] else ""

    def _written(self, attrs: Iterable[tuple[str, str]]) -> str:
        filled = (
            (name, _BRACED_REFERENCE.sub(lambda match: self._value_of(match[1]), text))
            for name, text in attrs
        )
        written = "".join(f' {name}="{escape_text(text)}"' for name, text in filled)
        # A span is written anew round each piece of its text, so a short cell could make much.
        self._repeated += len(written)
        BUDGET.allow(self._repeated)
        return written

    def _content(self, token: Token) -> str:
        if token.kind == "text":
            return self._text_xml(token.text)
        if token.kind != "icon":
            return escape_text(token.text if token.kind == "filled" else self._value_of(token.text))
        is_reference = re.fullmatch(REFERENCE, token.label)
        label = self._value_of(token.label) if is_reference else token.label
        return f'<icon name="{escape_text(token.text)}" label="{escape_text(label)}"/>'


def _without_blanks_at_tables(found: list[Token]) -> Iterator[Token]:
    """Markdown wants a blank line on each side of a table, which has room of its own."""

    def is_blank(token: Token) -> bool:
        return token.kind == "break" or (token.kind == "text" and token.text.isspace())

    groups = [list(group) for _, group in groupby(found, is_blank)]
    for at, group in enumerate(groups):
        follows_one = at and groups[at - 1][-1] == _END
        leads_to_one = at + 1 < len(groups) and groups[at + 1][0].kind == "row"
        if not (is_blank(group[0]) and (follows_one or leads_to_one)):
            yield from group
