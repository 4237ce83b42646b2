"""The light markup of card text. Whatever is not clearly markup stays text."""

import html.entities
import re
from collections.abc import Callable, Collection, Mapping

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._sandbox.text_filters import escape_text
from cardgen._template.rich_marks import Token, marks_in
from cardgen._template.rich_xml import REFERENCE, RichWriter
from cardgen._template.typography import Typography

_MAY_START_A_TOKEN = lazy_pattern(r"[\\{*<&%\n]")
_MAY_BE_MORE_THAN_WORDS = lazy_pattern(r"[\\{*<&%\n~|]")
_TOKEN = lazy_pattern(
    r"\\(?P<escaped>[*{])"
    r"|(?P<literal>\{\{[^{}]*\}\})"
    rf"|\{{(?P<value>{REFERENCE})\}}"
    r"|\{(?P<icon>\w[\w-]*)(?::(?P<label>[^{}\s][^{}\n]{0,60}))?\}"
    r"|\{(?P<braced>[^{}\n]{1,80})\}"
    r"|(?P<stars>\*+)"
    r"|<(?P<tag>/?(?i:b|i|strong|em|br|li|ul|sup|sub))\s*/?>"
    r"|(?P<entity>&(?:\w{2,31}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});)"
    r"|(?P<newline>%n|\n)"
)
_SAME_TAG = {"strong": "b", "em": "i"}
_RAISED_OR_LOWERED = ("sup", "sub")
_LIKE_AN_ICON = lazy_pattern(r"\{\w+(?:/\w+)+(?::[^{}\s]+)?\}")
_STAR_TAGS = {1: "i", 2: "b", 3: "bi"}


def replaced(
    text: str, replacements: Mapping[str, str], counted: Callable[[str], str] = str
) -> str:
    """After a deck's `replace`. Each new text passes through `counted`."""
    if not replacements:
        return text
    pattern = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.sub(pattern, lambda match: counted(replacements[match[0]]), text)


def tokens(source: str, icons: Collection[str] = (), markdown: bool = False) -> list[Token]:
    """The names of a game's own `icons` may be more than words, as W/U or +1 is."""
    found: list[Token] = []
    waiting: dict[str, int] = {}
    end, marks = 0, marks_in(source, markdown)
    if "|" in source:
        from cardgen._template.pipe_tables import table_marks

        marks |= table_marks(source, lambda cell: tokens(cell, icons, markdown))
    starts = [candidate.start() for candidate in _MAY_START_A_TOKEN.finditer(source)]
    for start in sorted({*starts, *marks}) if marks else starts:
        if start >= end and start in marks:
            found += [Token("text", source[end:start])] if start > end else []
            end, marked = marks[start]
            found += marked
        if start < end or not (match := _TOKEN.match(source, start)):
            continue
        own = _own_icon(match[0][1:-1], icons) if match["braced"] or match["label"] else None
        if match["braced"] and not own:
            continue
        if match.start() > end:
            found.append(Token("text", source[end : match.start()]))
        end = match.end()
        if match["stars"]:
            _pair_stars(match, found, waiting)
        elif (match["tag"] or "").lower().lstrip("/") in _RAISED_OR_LOWERED:
            _pair_tags(match, found, waiting)
        else:
            found.append(own or _token(match))
    if end < len(source):
        found.append(Token("text", source[end:]))
    return found


def _own_icon(inside: str, icons: Collection[str]) -> Token | None:
    first, _, label = inside.partition(":")
    names = {name.casefold() for name in icons}
    if inside in icons or inside.casefold() in names:  # A table of icons need not list all it has.
        return Token("icon", inside)
    return Token("icon", first, label) if label.strip() and first.casefold() in names else None


def undeclared_icons(source: str, icons: Collection[str]) -> list[str]:
    """What prints as text, but is written as hybrid icons are: {2/W}."""
    if "/" not in source or not _LIKE_AN_ICON.search(source):
        return []
    unescaped = re.sub(r"\\\{|\{\{[^{}]*\}\}", "", source)
    return [each for each in _LIKE_AN_ICON.findall(unescaped) if not _own_icon(each[1:-1], icons)]


def spoils(before: str, after: str, icons: Collection[str]) -> bool:
    """Whether a change to text has broken its markup, or made one icon into another."""

    def marks(source: str) -> tuple[int, list[str]]:
        found = tokens(source, icons)
        strays = (_MAY_START_A_TOKEN.findall(each.text) for each in found if each.kind == "text")
        names = (each.text for each in found if each.kind == "icon")
        tildes = sum(each.text.count("~~") for each in found if each.kind == "text")
        return sum(map(len, strays)) + tildes, [n if n in icons else n.casefold() for n in names]

    (strays, names), (new_strays, new_names) = marks(before), marks(after)
    return new_strays > strays or new_names != names[: len(new_names)]


def _pair_tags(match: re.Match[str], found: list[Token], waiting: dict[str, int]) -> None:
    """These count only when closed, since <sub> may as well stand for a word to fill in."""
    tag = match["tag"].lower()
    if tag[0] == "/" and tag[1:] in waiting:
        found[waiting.pop(tag[1:])] = Token("open", tag[1:])
        found.append(Token("close", tag[1:]))
        return
    waiting[tag] = len(found)
    found.append(Token("text", match[0]))


def _token(match: re.Match[str]) -> Token:
    if match["icon"]:
        return Token("icon", match["icon"], match["label"] or "")
    if match["value"]:
        return Token("value", match["value"])
    if match["entity"]:
        known = match[0][1] == "#" or match[0][1:] in html.entities.html5
        return Token("text", html.unescape(match[0]) if known else match[0])
    if match["newline"]:
        return Token("break", "")
    if tag := (match["tag"] or "").lower():
        name = _SAME_TAG.get(tag.lstrip("/"), tag.lstrip("/"))
        return Token("break" if name == "br" else "close" if tag[0] == "/" else "open", name)
    return Token("text", match["escaped"] or match[0])


def _pair_stars(match: re.Match[str], found: list[Token], waiting: dict[str, int]) -> None:
    """Stars are text until a partner turns up, so 2*X, 3 * 4 and */* print as typed."""
    stars, source = match[0], match.string
    before = source[match.start() - 1] if match.start() else " "
    after = source[match.end() : match.end() + 1] or " "
    single = len(stars) == 1
    closes = not (before.isspace() or before == "/" or (single and _is_operand(after)))
    opens = not (after.isspace() or after == "/" or before.isdigit())
    opens = opens and not (single and (_is_operand(before) or before in ")}"))
    # The *** of "**bold *both***" closes two pairs at once.
    partners = [stars] if stars in waiting or stars != "***" else ["*", "**"]
    if closes and all(partner in waiting for partner in partners):
        for partner in partners:
            found[waiting.pop(partner)] = Token("open", _STAR_TAGS[len(partner)])
        found.append(Token("close", _STAR_TAGS[len(stars)]))
        return
    if closes and "***" in waiting and len(stars) < 3:
        # "***both** one*" opened two pairs at once, and this closes the inner.
        at, outer = waiting.pop("***"), "*" * (3 - len(stars))
        found[at : at + 1] = [Token("text", outer), Token("open", _STAR_TAGS[len(stars)])]
        waiting.update({key: index + (index > at) for key, index in waiting.items()} | {outer: at})
        found.append(Token("close", _STAR_TAGS[len(stars)]))
        return
    if opens and len(stars) in _STAR_TAGS:
        waiting[stars] = len(found)
    found.append(Token("text", stars))


def _is_operand(character: str) -> bool:
    return character.isascii() and character.isalnum()


def to_xml(
    source: str,
    value_of: Callable[[str], str],
    text_xml: Callable[[str], str] = escape_text,
    icons: Collection[str] = (),
    typography: Typography | None = None,
) -> str:
    """Well-formed XML, however the user's tags are crossed or left open."""
    if not _MAY_BE_MORE_THAN_WORDS.search(source) and not (typography and typography.alters_words):
        return text_xml(source)
    found = tokens(source, icons, bool(typography and typography.markdown))
    if typography:
        found = typography.applied(found, value_of)
    if len(found) == 1 and found[0].kind == "text" and not found[0].attrs:
        return text_xml(found[0].text)
    return "".join(RichWriter(value_of, text_xml).xml(found))
