"""The splices that set, add and remove an attribute in a layout."""

from cardgen._edit.layout_markup import LayoutCode, checked_markup_name, quoted
from cardgen._edit.layout_safety import check_not_raw, check_unneeded, refusal
from cardgen._edit.source_text import Splice
from cardgen._template.layout_source import SourceAttribute, SourceTag


def setting(tag: SourceTag, name: str, value: str | LayoutCode) -> list[Splice]:
    text, written = tag.source.text, _written(tag, name)
    if isinstance(value, LayoutCode):
        check_not_raw(tag, tag.blocks, value.code)
    if any(attribute.blocks for attribute in written) or len(written) > 1:
        raise refusal(tag, f"has its {name} only on a condition, or more than once")
    if written:
        start, end = written[0].value_span
        return [Splice(start - 1, end + 1, quoted(value, text[end]))]
    last = next((each for each in reversed(tag.attributes) if not each.blocks), None)
    at = last.span.end if last else tag.start_tag.start + 1 + len(tag.name)
    new = f" {checked_markup_name(name)}={quoted(value, text[at - 1] if last else chr(34))}"
    return [Splice(at, at, new)]


def unsetting(tag: SourceTag, name: str) -> list[Splice]:
    text, splices = tag.source.text, []
    for attribute in _written(tag, name):
        start, end = attribute.span
        before, after = text[:start].rstrip(" \t"), text[end:].lstrip(" \t")
        if not before.endswith("\n"):
            if text[end].isspace() or text[end] in "/>":  # Or the next one needs the space.
                start = len(before)
        elif after.startswith("\n"):  # It has a line to itself.
            start, end = len(before), len(text) - len(after) + 1
        else:
            end = len(text) - len(after)
        splices.append(Splice(start, end, ""))
    return splices


def _written(tag: SourceTag, name: str) -> list[SourceAttribute]:
    blocks_at = tag.source.jinja.blocks_at
    for start, end in (tag.start_tag, *(each.span for each in tag.attributes)):
        if blocks_at(start) != blocks_at(end):
            raise refusal(tag, "has a tag or a value that starts and ends in different blocks")
    written = [attribute for attribute in tag.attributes if attribute.name == name]
    if tag.computes_attributes and not written:
        raise refusal(tag, f"has code or a value without quotes in its tag, which may set {name}")
    for attribute in written:
        check_unneeded(tag, attribute.value_span)
    return written
