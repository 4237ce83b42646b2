"""Where the Jinja stands in a layout's text, and which blocks it makes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from jinja2 import Environment

# What each kind of Jinja is overwritten with, so that the XML round it can be read in place.
EXPRESSION, STATEMENT, COMMENT = "\x01", "\x02", "\x03"
_MASKS = {"variable": EXPRESSION, "block": STATEMENT, "raw": STATEMENT, "comment": COMMENT}
_OPENERS = {"if", "for", "macro", "call", "block", "filter", "with", "autoescape", "raw", "capture"}
JINJA = Environment(keep_trailing_newline=True)  # Only to lex and parse.


class SourceSpan(NamedTuple):
    """`text[start:end]`, in a file's text as it is read: line feeds for line ends, and no BOM."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def holds(self, other: "SourceSpan") -> bool:
        return self.start <= other.start and other.end <= self.end


class Statement(NamedTuple):
    keyword: str
    """Its first word, but 'capture' for a `set` that has an `endset`."""
    span: SourceSpan


@dataclass(eq=False)
class JinjaBlock:
    """What lies between two statements. Each branch of an `if` or `for` is a block of its own."""

    kind: str
    """The keyword that opened it: 'for', 'if', 'macro', 'block', 'call', 'capture' and so on."""
    heads: tuple[Statement, ...]
    """Its own statement last, after those of the branches before it."""
    body: SourceSpan


class JinjaSource:
    def __init__(self, text: str) -> None:
        """Raises a TemplateSyntaxError for what Jinja cannot lex."""
        self.data: list[SourceSpan] = []
        """What Jinja passes on as it is."""
        self.statements: list[Statement] = []
        masked = list(text)
        words: list[str] = []
        opened = 0
        for token, span in _tokens(text):
            kind, _, edge = token.rpartition("_")
            if token == "data":
                self.data.append(span)
            elif edge == "begin":
                opened, words = span.start, []
            elif token in ("name", "operator"):
                words.append(span.of(text))
            if edge == "end" or token == "raw_begin":
                start = span.start if kind == "raw" else opened
                end = span.start + len(span.of(text).rstrip())
                masked[start:end] = _MASKS[kind] * (end - start)
                if _MASKS[kind] == STATEMENT:
                    self.statements.append(
                        Statement(_keyword(token, words), SourceSpan(start, end))
                    )
        self.masked = "".join(masked)
        self.blocks = _blocks(self.statements, len(text))

    def blocks_at(self, offset: int) -> tuple[JinjaBlock, ...]:
        """Those that something written at `offset` would stand in, the outermost first."""
        return tuple(b for b in self.blocks if b.body.start <= offset <= b.body.end)


def _tokens(text: str) -> Iterator[tuple[str, SourceSpan]]:
    at = 0
    for _, token, value in JINJA.lex(text):
        # The lexer leaves out nothing but the white space before a {%- and the like.
        start = text.index(value, at)
        at = start + len(value)
        yield token, SourceSpan(start, at)


def _keyword(token: str, words: list[str]) -> str:
    if token.startswith("raw"):
        return "raw" if token == "raw_begin" else "endraw"
    if words[:1] == ["set"] and next((w for w in words if w in ("=", "|")), "|") == "|":
        return "capture"
    return words[0] if words else ""


def _blocks(statements: list[Statement], end: int) -> list[JinjaBlock]:
    blocks: list[JinjaBlock] = []
    unclosed: list[JinjaBlock] = []
    for statement in statements:
        kind, heads, is_branch = statement.keyword, [statement], statement.keyword[:2] == "el"
        if unclosed and (is_branch or kind.startswith("end")):
            last = unclosed.pop()
            last.body = SourceSpan(last.body.start, statement.span.start)
            if is_branch:
                kind, heads = last.kind, [*last.heads, statement]
        if kind in _OPENERS:
            unclosed.append(JinjaBlock(kind, tuple(heads), SourceSpan(statement.span.end, end)))
            blocks.append(unclosed[-1])
    return blocks
