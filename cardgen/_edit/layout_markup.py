"""Values and new elements, as the text that a layout needs for them."""

import re
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from jinja2 import TemplateSyntaxError

from cardgen._core.wording import excerpt
from cardgen._edit.source_text import Refusal
from cardgen._template.jinja_errors import syntax_problem
from cardgen._template.jinja_source import JINJA
from cardgen._template.layout_source import LayoutSource

OPENS_JINJA = re.compile(r"\{(?=[{%#])")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_BARE = re.compile(r"<|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")
_ENTITIES = {'"': "&quot;", "'": "&apos;"}


class LayoutCode(NamedTuple):
    """To be written as it is, such as {{ card.cost }}. A plain string is always text."""

    code: str


def checked_markup_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z\d-]*", name):
        raise Refusal(f"{excerpt(name)} cannot be a name in a layout.")
    return name


def quoted(value: str | LayoutCode, quote: str = '"') -> str:
    """An attribute's value, in these quotes unless it is code that holds one."""
    if isinstance(value, str):
        spaces = {"\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}
        return quote + _as_text(value, {quote: _ENTITIES[quote], **spaces}) + quote
    source = _read(value)
    if _BARE.search(source.jinja.masked):
        raise Refusal("In a value, write &lt; for < and &amp; for &.")
    for each in (quote, *_ENTITIES):
        if each not in source.jinja.masked:
            return each + source.text + each
    raise Refusal('A value cannot hold both kinds of quote. Write &quot; for ".')


def markup_of(elements: LayoutCode) -> str:
    return _whole_elements(elements).strip()


def inner_markup(content: str | LayoutCode) -> str:
    if isinstance(content, LayoutCode):
        return _whole_elements(content)
    return "<br/>".join(_as_text(line, {}) for line in re.split("\r\n|[\r\n]", content))


def _as_text(text: str, entities: dict[str, str]) -> str:
    if found := _NOT_IN_XML.search(text):
        raise Refusal(f"A layout cannot hold the character {found[0]!r}.")
    return OPENS_JINJA.sub("&#123;", escape(text, entities))


def _read(value: LayoutCode) -> LayoutSource:
    text = re.sub("\r\n?", "\n", value.code)
    _as_text(text, {})
    try:
        JINJA.parse(text)
        return LayoutSource(Path(), text)
    except TemplateSyntaxError as error:
        problem = syntax_problem(text, error)
        raise Refusal(f"In that code, {problem.message}. {problem.hint}") from None


def _whole_elements(value: LayoutCode) -> str:
    source = _read(value)
    rest = list(re.sub(r"(?s)<!--.*?-->", lambda found: " " * len(found[0]), source.jinja.masked))
    for tag in source.tags.values():
        for span in filter(None, (tag.start_tag, tag.end_tag) if tag.span else ()):
            rest[span.start] = " "
    if _BARE.search("".join(rest)):
        raise Refusal("In that code, close each tag, and write &lt; for < and &amp; for &.")
    return source.text
