"""The splices that change an element's conditions and loops, and the names that it uses."""

import re

from cardgen._edit.element_edits import (
    cutting,
    indent_at,
    indent_step,
    line_start,
    next_line_start,
    whole_span,
)
from cardgen._edit.layout_safety import check_not_raw, check_unneeded, refusal
from cardgen._edit.source_text import Refusal, Splice
from cardgen._template.jinja_source import JinjaBlock, SourceSpan
from cardgen._template.layout_source import SourceTag

_HEAD = re.compile(r"(\{%[-+]?\s*\w+\s*)(.*?)(\s*[-+]?%\})", re.DOTALL)


def wrapping(tag: SourceTag, kind: str, head: str) -> list[Splice]:
    """`head` follows the word `kind`. A condition goes outside the element's own loops."""
    if tag.name == "card":
        raise Refusal("The card itself is always there, and only once.")
    whole, text = whole_span(tag, with_comments=False), tag.source.text
    span = tag.span if kind == "for" and tag.span else whole
    first, last = f"{{% {kind} {head} %}}", f"{{% end{kind} %}}"
    check_not_raw(tag, tag.blocks, first)
    if kind == "for":
        check_unneeded(tag, span)
    if line_start(text, span.start) is None or next_line_start(text, span.end) is None:
        return [Splice(span.start, span.start, first), Splice(span.end, span.end, last)]
    indent, step = indent_at(text, span.start), indent_step(tag.parent or tag)
    lines = re.compile(r"(?<=\n)(?!\n)").finditer(tag.source.jinja.masked, *span)
    return [
        Splice(span.start, span.start, f"{first}\n{indent}{step}"),
        *(Splice(*line.span(), step) for line in lines),
        Splice(span.end, span.end, f"\n{indent}{last}"),
    ]


def rewording(tag: SourceTag, kind: str, index: int, head: str) -> list[Splice]:
    statement = _block(tag, kind, index).heads[-1]
    found = _HEAD.fullmatch(tag.source.text, *statement.span)
    if not found or statement.keyword == "else":
        raise refusal(tag, "shows when no other case does")
    return [Splice(*found.span(2), head if found[1][-1].isspace() else f" {head}")]


def releasing(tag: SourceTag, kind: str, index: int) -> list[Splice]:
    """Takes away a block that holds this element alone."""
    block, source = _block(tag, kind, index), tag.source
    head = block.heads[-1].span
    if not whole_span(tag).holds(head):
        raise refusal(tag, "shares that with other elements")
    end = next(each.span for each in source.jinja.statements if each.span.start == block.body.end)
    first, last = cutting(tag, head), cutting(tag, end)
    body, indent = SourceSpan(first.end, last.start), indent_at(source.text, head.start)
    inner = re.compile(f"(?<=\n{indent})[ \t]+").match(source.text, body.start + len(indent))
    lines = re.compile(f"(?<=\n{indent}){inner[0]}") if inner else None
    shifts = lines.finditer(source.jinja.masked, *body) if lines else ()
    return [first, *(Splice(*shift.span(), "") for shift in shifts), last]


def _block(tag: SourceTag, kind: str, index: int) -> JinjaBlock:
    if not 0 <= index < len(tag.blocks) or tag.blocks[index].kind != kind:
        raise Refusal("That has changed meanwhile. Please try again.")
    return tag.blocks[index]


def defining(tag: SourceTag, name: str, expression: str) -> list[Splice]:
    """Gives another value to a name that the tag's file sets once."""
    source = tag.source
    form = re.compile(rf"\{{%[-+]?\s*set\s+{re.escape(name)}\s*=\s*(.*?)\s*[-+]?%\}}", re.DOTALL)
    found = [
        m for each in source.jinja.statements if (m := form.fullmatch(source.text, *each.span))
    ]
    if len(found) != 1:
        raise refusal(tag, f"uses '{name}', which is not set in one place")
    return [Splice(*found[0].span(1), expression)]
