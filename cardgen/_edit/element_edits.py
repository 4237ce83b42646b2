"""The splices that add, move and remove an element in a layout."""

import re
from typing import Literal

from cardgen._edit.layout_safety import check_movable, check_not_raw, check_unneeded, refusal
from cardgen._edit.source_text import Refusal, Splice
from cardgen._template.jinja_source import COMMENT, JinjaSource, SourceSpan
from cardgen._template.layout_source import SourceTag

Relation = Literal["before", "after", "inside"]
"""Inside an element means after all that it holds."""
_COMMENT = rf"(?:{COMMENT}++|(?>(?s:<!--.*?-->)))"
_COMMENTS = re.compile(rf"(?:\s|{_COMMENT})*")
_COMMENT_ENDING_LINE = re.compile(rf"(?:[ \t]*{_COMMENT})+(?=[ \t]*\n)")


def whole_span(tag: SourceTag, with_comments: bool = True) -> SourceSpan:
    """The element, with each condition or loop that is there for it alone.

    Its comments are those inside these, and one that ends its line.
    """
    span, text, statements = _checked_span(tag), tag.source.text, tag.source.jinja.statements
    masked, blank = tag.source.jinja.masked, _COMMENTS if with_comments else re.compile(r"\s*")
    for block in reversed(tag.blocks):
        last = next((each for each in statements if each.span.start == block.body.end), None)
        rest = masked[block.body.start : span.start] + masked[span.end : block.body.end]
        is_alone = blank.fullmatch(rest) and len(block.heads) == 1
        if not (is_alone and last and last.keyword in ("endif", "endfor", "endwith")):
            break
        span = SourceSpan(block.heads[0].span.start, last.span.end)
    comment = _COMMENT_ENDING_LINE.match(masked, span.end)
    if with_comments and comment and line_start(text, span.start) is not None:
        return SourceSpan(span.start, comment.end())
    return span


def _checked_span(tag: SourceTag) -> SourceSpan:
    if tag.span is None:
        raise refusal(tag, "does not start and end in the same block of Jinja")
    return tag.span


def adding(markup: str, anchor: SourceTag, relation: Relation) -> list[Splice]:
    splice = _inserting(markup, "", anchor, relation)
    check_not_raw(anchor, anchor.blocks, markup)
    return [splice]


def removing(tag: SourceTag) -> list[Splice]:
    """Comments stay, since one may hold a draft that the designer wants to keep."""
    check_unneeded(tag, span := whole_span(tag, with_comments=False))
    return [cutting(tag, span)]


def moving(tag: SourceTag, anchor: SourceTag, relation: Relation) -> list[Splice]:
    """The cut, and then the insertion."""
    if anchor.source is not tag.source:
        raise Refusal("An element can be moved only within its own file.")
    span, text = whole_span(tag), tag.source.text
    cut = cutting(tag, span)
    if anchor is tag and relation != "inside":
        return []
    if span.holds(anchor.start_tag):
        raise Refusal(f"This <{tag.name}> cannot be moved into itself.")
    insertion = _inserting(span.of(text), indent_at(text, span.start), anchor, relation)
    check_movable(tag, span, insertion.start)
    return [cut, insertion]


def filling(tag: SourceTag, markup: str) -> list[Splice]:
    """In place of what it holds. White space round that stays."""
    _checked_span(tag)
    check_not_raw(tag, tag.blocks, markup)
    text, start = tag.source.text, tag.start_tag.end
    if tag.end_tag is None:
        return [
            Splice(len(text[: start - len("/>")].rstrip(" ")), start, f">{markup}</{tag.name}>")
        ]
    old = text[start : tag.end_tag.start]
    check_unneeded(tag, SourceSpan(start, tag.end_tag.start))
    start += len(old) - len(old.lstrip()) if "\n" in old else 0
    return [Splice(start, start + len(old.strip() if "\n" in old else old), markup)]


def unwrapping(tag: SourceTag) -> list[Splice]:
    _checked_span(tag)
    if tag.end_tag is None:
        return removing(tag)
    first, last = cutting(tag, tag.start_tag), cutting(tag, tag.end_tag)
    masked, indent = tag.source.jinja.masked, indent_at(tag.source.text, tag.start_tag.start)
    lines = re.compile(f"(?<=\n{indent}){re.escape(indent_step(tag))}")
    shifts = [Splice(*m.span(), "") for m in lines.finditer(masked, first.end, last.start)]
    return [first, *shifts, last]


def cutting(tag: SourceTag, span: SourceSpan) -> Splice:
    if tag.name == "card":
        raise Refusal("The <card> holds the whole layout, so it has to stay.")
    text = tag.source.text
    start, end = line_start(text, span.start), next_line_start(text, span.end)
    if start is None:
        return Splice(*span, "")
    if end is None:  # What follows on its line takes its place.
        return Splice(span.start, len(text) - len(text[span.end :].lstrip(" \t")), "")
    return Splice(start, end, "")


def _inserting(markup: str, old_indent: str, anchor: SourceTag, relation: Relation) -> Splice:
    text, span = anchor.source.text, whole_span(anchor)
    if relation != "inside":
        if anchor.name == "card":
            raise Refusal("Nothing can stand beside the <card>. Put it inside.")
        indent, at = indent_at(text, span.start), span.start if relation == "before" else span.end
        line = (line_start if relation == "before" else next_line_start)(text, at)
        is_on_lines = line_start(text, span.start) is not None
    else:
        outer = indent_at(text, anchor.start_tag.start)
        indent = outer + indent_step(anchor)
        if anchor.end_tag is None:
            new = _indented(markup, old_indent, indent)
            if line_start(text, anchor.start_tag.start) is not None:
                new = f"\n{indent}{new}\n{outer}"
            start = anchor.start_tag.end - len("/>")
            if line_start(text, start) is None:
                start = len(text[:start].rstrip(" "))
            return Splice(start, anchor.start_tag.end, f">{new}</{anchor.name}>")
        at = anchor.end_tag.start
        line, is_on_lines = line_start(text, at), True
    new = _indented(markup, old_indent, indent)
    if line is None or not is_on_lines:
        return Splice(at, at, new)
    return Splice(line, line, f"{indent}{new}\n")


def indent_step(parent: SourceTag) -> str:
    """How much further in than its parent a child stands, here or else elsewhere in the file."""
    text, tags = parent.source.text, parent.source.tags.values()
    for tag in sorted(tags, key=lambda tag: (tag.parent is not parent, len(tag.blocks))):
        if tag.parent and line_start(text, tag.start_tag.start) is not None:
            inner, outer = (indent_at(text, each.start_tag.start) for each in (tag, tag.parent))
            return inner.removeprefix(outer)
    return "  "


def _indented(markup: str, old: str, new: str) -> str:
    """Lines that start inside Jinja stay as they are, since they may be part of a string."""
    if old == new or "\n" not in markup:
        return markup
    masked, (first, *others) = JinjaSource(markup).masked, markup.split("\n")
    lines, at = [first], len(first)
    for line in others:
        is_shifted = masked[at] == "\n" and line.strip() and line.startswith(old)
        lines.append(new + line.removeprefix(old) if is_shifted else line)
        at += len(line) + 1
    return "\n".join(lines)


def indent_at(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line.removesuffix(line.lstrip(" \t"))


def line_start(text: str, at: int) -> int | None:
    """Where the line starts, if nothing stands on it before `at`."""
    start = text.rfind("\n", 0, at) + 1
    return None if text[start:at].strip(" \t") else start


def next_line_start(text: str, at: int) -> int | None:
    """Where the next line starts, if nothing stands on this one after `at`."""
    end = text.find("\n", at) + 1
    return end if end and not text[at : end - 1].strip(" \t") else None
