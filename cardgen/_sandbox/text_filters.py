"""The filters and methods of text. Each leaves markup whole, and keeps a cell's formatting."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import MethodType
from typing import Any

from jinja2 import Environment, Undefined, pass_environment
from jinja2.filters import do_title, do_truncate, do_wordcount
from jinja2.utils import Namespace
from markupsafe import Markup

from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import Bool, show
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.markup import Letters, has_markup, is_tag, words_of

_CONTROL = lazy_pattern("[\0-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
NEEDS_ESCAPE = lazy_pattern("[&<>\"'\0-\x1f\x7f\x85\u2029\ud800-\udfff\ufffe\uffff]")
_BREAK = lazy_pattern("\r\n|[\n\r\v\f\x85\u2029]")
DATA_BREAK = "\u2028"
"""A line break from data. Unlike the template's own, it survives the collapse of white space."""
_MAY_BE_MARKUP = lazy_pattern(r"[{*<&%]|~~")
_RICH_MARKS = lazy_pattern(r"(</?[a-z]+/?>|<span [^<>]*>|&#?\w+;)")
_CONTRACTION = lazy_pattern(r"(?<=\w['’])(?:S|T|D|M|Re|Ll|Ve)\b")
_LINE_END = lazy_pattern(r"(?:<br\s*/?>|%n|\n)\s*$", re.IGNORECASE)
_STOP = lazy_pattern(r"""[.!?…。！？][)"'”’»*]*(?:</\w+>)*\s*$""")
_OWN_LINE = lazy_pattern(r"<[bh]r\b|<li>|%n|\n", re.IGNORECASE)
_WHOLES = {Card: "card.name", Deck: "deck.name", Game: "game.title", Namespace: "totals.count"}


class Styled(str):
    """Plain text that has a fuller form for `rich`, as a formatted cell has."""

    markup: str


class Reworked(str):
    """Text whose markup a filter may have spoilt. `rich` can do the two in the other order."""

    original: str
    change: Callable[[str], str]


def text_of(value: object) -> str:
    """A value as it prints. Left to Jinja, a list would get brackets, and 6 / 2 its '.0'."""
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float):
        _check_printable(value)
    return show(value)


def _check_printable(value: object) -> None:
    if isinstance(value, str | Undefined):
        return
    if callable(value):
        hint = "Add brackets to call it, as in {{ badge() }}."
        raise Problem("bad-expression", "this names a macro or function without calling it", hint)
    for kind, example in _WHOLES.items():
        if isinstance(value, kind):
            message = f"a whole {kind.__name__.lower()} cannot be used as text"
            raise Problem("bad-expression", message, f"Name one of its values, as in {example}.")
    if isinstance(value, Iterable):
        for item in value.items() if isinstance(value, Mapping) else value:
            _check_printable(item)


def escape(value: object) -> Markup:
    """A value as XML text that prints literally."""
    if isinstance(value, Markup):
        return value
    if isinstance(value, list):
        are_sentences = len(value) > 1 and all(map(_is_whole_sentence, value))
        if are_sentences or any(map(has_markup, value)):
            return Markup(DATA_BREAK if are_sentences else ", ").join(map(escape, value))
    return Markup(escape_text(text_of(value)))


def _is_whole_sentence(item: object) -> bool:
    """A comma after its full stop would be wrong even in plain text."""
    return isinstance(item, str) and _STOP.search(item) is not None


def escape_text(text: str) -> str:
    if not NEEDS_ESCAPE.search(text):
        return text
    return html.escape(_CONTROL.sub("", _BREAK.sub(DATA_BREAK, text)))


def rich_source(value: object) -> str:
    """What `rich` reads. In a list, sentences get a line each, and tags are joined by commas."""
    if isinstance(value, str):
        return getattr(value, "markup", value)
    if not isinstance(value, list | tuple):
        return text_of(value)
    items = [rich_source(item) for item in value]
    if not _are_sentences(items):
        return ", ".join(items)
    return "\n".join(_LINE_END.sub("", item) for item in items if item.strip())


def _are_sentences(items: list[str]) -> bool:
    if len(items) < 2:
        return False
    # A last tag may well end in a full stop: [swords, axes, etc.]
    stopped = items if len(items[-1].split()) > 2 else items[:-1]
    return any(map(_STOP.search, stopped)) or any(
        len(item.split()) > 4 or _OWN_LINE.search(item) for item in items
    )


def _styled(text: str, markup: str) -> str:
    if markup == text:
        return text
    styled = Styled(text)
    styled.markup = markup
    return styled


def string(value: object) -> str:
    if isinstance(value, Markup):
        return value if "<" in value else str(words_of(value))
    if isinstance(value, Reworked):
        return value
    return _styled(str(text_of(value)), rich_source(value))


def join(parts: Iterable[object], separator: object = "") -> str:
    items, between = list(BUDGET.each(parts)), text_of(separator)
    BUDGET.allow(BUDGET.weigh(items) + len(items) * len(between))
    if any(isinstance(item, Markup) for item in (separator, *items)):
        return escape(separator).join(map(escape, items))
    text = between.join(map(text_of, items))
    if any(hasattr(item, "markup") for item in items if isinstance(item, str)):
        return _styled(text, between.join(map(rich_source, items)))
    return text


def percent_format(pattern: object, *values: object) -> str:
    text = text_of(pattern)
    widths = re.findall(r"%[-+ #0]*(\d*)\.?(\d*)", text)
    BUDGET.allow(sum(int(digits[:12] or 0) for pair in widths for digits in pair))
    if re.search(r"%[^a-zA-Z%]*[*(]", text):
        raise Problem("bad-expression", "a format cannot use %* or %(name)", "Write %s or %03d.")
    fillings = tuple(v if isinstance(v, int | float) else text_of(v) for v in values)
    return (escape(text) if any(map(has_markup, (text, *values))) else text) % fillings


def _reworked(text: str, result: str, change: Callable[[str], str]) -> str:
    if not (isinstance(text, Reworked) or hasattr(text, "markup") or _MAY_BE_MARKUP.search(text)):
        return result
    reworked = Reworked(result)
    reworked.original, reworked.change = text, change
    return reworked


def _recase(change: Callable[[str], str], value: object) -> str:
    text = string(value) if isinstance(value, list) else text_of(value)
    if isinstance(text, Markup):
        return Letters(text).recased(change)
    return _reworked(text, change(text), partial(_recase, change))


def _title_method(text: str) -> str:
    return _CONTRACTION.sub(lambda match: match[0].lower(), text.title())


def _stripped(side: str, value: object, chars: str | None = None) -> str:
    text = text_of(value)
    if chars is not None and has_markup(text):
        letters = Letters(text)
        kept = getattr(letters.text, side)(chars)
        start = 0 if side == "rstrip" else len(letters.text) - len(letters.text.lstrip(chars))
        return letters.cut(start, start + len(kept))
    result: str = getattr(text, side)(chars)
    if hasattr(text, "markup"):
        return _styled(result, getattr(text.markup, side)() if chars is None else result)
    return result


@pass_environment
def _truncate(
    env: Environment,
    value: object,
    length: int = 255,
    killwords: bool = False,
    end: str = "...",
    leeway: int | None = None,
) -> str:
    text, end = text_of(value), text_of(end)
    if length < len(end):
        message = f"'truncate' cannot cut to {show(length)}, as that leaves no room for its '{end}'"
        hint = f"Write truncate({show(max(length, 1))}, end='') to cut without it."
        raise Problem("bad-expression", message, hint)
    length = int(length)
    if not isinstance(text, Markup):
        again = partial(_truncate, env, length=length, killwords=killwords, end=end, leeway=leeway)
        return _reworked(text, do_truncate(env, text, length, killwords, end, leeway), again)
    letters, ending = Letters(text), str(words_of(end))
    short = do_truncate(env, letters.text, length, killwords, ending, leeway)
    return text if short == letters.text else letters.cut(0, len(short) - len(ending)) + escape(end)


def _replace(value: object, old: object, new: object, count: int = -1) -> str:
    text, before, after = text_of(value), text_of(old), text_of(new)
    BUDGET.allow(len(text) + text.count(before) * len(after))
    if has_markup(after) or isinstance(text, Markup):
        return _replace_in_markup(escape(text), before, escape(after), count)
    result = text.replace(before, after, count)
    if not hasattr(text, "markup"):
        return result
    parts = _RICH_MARKS.split(text.markup)
    for at in range(0, len(parts), 2):
        found = parts[at].count(before)
        parts[at] = parts[at].replace(before, after, count)
        count = max(0, count - found) if count >= 0 else count
    markup = "".join(parts)
    # Where the words straddle a change of style, the replacement matters more than the style.
    is_whole = count == 0 or text.count(before) <= text.markup.count(before)
    return _styled(result, markup if is_whole else result)


def _replace_in_markup(text: Markup, old: str, new: Markup, count: int) -> Markup:
    if isinstance(old, Markup) and "<" in old:
        return text.replace(old, new, count)
    if old and " _at=" in text and "<" not in new:
        # The layout's own tags, unlike those of `rich`, can be recoloured in this way.
        word = re.compile(rf"(?<![\w-]){re.escape(escape(old))}(?![\w-])")
        values = re.compile(r'(?<!_at)="[^"]*"')

        def in_tag(tag: re.Match[str]) -> str:
            return values.sub(lambda value: word.sub(lambda _: new, value[0]), tag[0])

        text = Markup(re.sub(r"<[\w-]+ _at=[^>]*", in_tag, text))
    return Letters(text).replaced(_BREAK.sub(DATA_BREAK, words_of(old)), new, count)


def items_of(value: Any) -> Any:
    """Text that is gone through letter by letter. So is a yes or no, as it was typed."""
    if has_markup(value):
        return Letters(value).singly()
    return value.typed if isinstance(value, Bool) else value


def as_count(value: Any) -> Any:
    """Division and `round` give floats, which print as whole numbers and should count as them."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def sliced(value: Any, start: Any, stop: Any, step: Any) -> Any:
    part = slice(*map(as_count, (start, stop, step)))
    return Letters(value).picked(part) if has_markup(value) else items_of(value)[part]


def _split(name: str, text: Markup, *arguments: Any, **named: Any) -> list[Markup]:
    letters, parts, at = Letters(text), [], 0
    separator = named.get("sep", arguments[0] if arguments else None) if name == "split" else None
    for part in getattr(letters.text, name)(*arguments, **named):
        at = letters.text.index(part, at)
        parts.append(letters.cut(at, at + len(part)))
        at += len(part) + len(separator or "")
    return parts


def _method(name: str) -> Callable[..., Any]:
    def run(text: str, /, *arguments: Any, **named: Any) -> Any:
        if name in _CASES:
            return _recase(
                _title_method if name == "title" else _CASES[name], text, *arguments, **named
            )
        if name.endswith("strip"):
            return _stripped(name, text, *arguments, **named)
        if not has_markup(text) or any(map(is_tag, arguments)):
            return getattr(text, name)(*arguments, **named)
        if name.startswith("split"):
            return _split(name, Markup(text), *arguments, **named)
        return getattr(words_of(text), name)(*arguments, **named)

    run.__name__ = name
    return run


_CASES: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "title": do_title,
    "capitalize": str.capitalize,
}
TEXT_METHODS = {
    name: _method(name)
    for name in (
        *(*_CASES, "strip", "lstrip", "rstrip", "split", "splitlines"),
        *("startswith", "endswith", "isdigit", "count", "find"),
    )
}
TEXT_FILTERS: dict[str, Callable[..., Any]] = {
    **{name: partial(_recase, change) for name, change in _CASES.items()},
    "e": escape,
    "escape": escape,
    "format": percent_format,
    "replace": _replace,
    "safe": lambda value: Markup(text_of(value)),
    "string": string,
    "trim": partial(_stripped, "strip"),
    "truncate": _truncate,
    "wordcount": lambda value: do_wordcount(words_of(text_of(value))),
}


def text_method(text: str, name: str) -> Callable[..., Any]:
    return MethodType(TEXT_METHODS[name], text)
