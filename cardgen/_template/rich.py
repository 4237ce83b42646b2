"""The light markup of card text. Whatever is not clearly markup stays text."""

import html.entities
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cardgen._core.filters import escape_text

_REFERENCE = r"(?:params|card)\.[^{}\n]+?"
_MAY_START_A_TOKEN = re.compile(r"[\\{*<&%\n]")
_TOKEN = re.compile(
    r"\\(?P<escaped>[*{])"
    r"|(?P<literal>\{\{[^{}]*\}\})"
    rf"|\{{(?P<value>{_REFERENCE})\}}"
    r"|\{(?P<icon>\w[\w-]*)(?::(?P<label>[^{}\s][^{}\n]{0,60}))?\}"
    r"|(?P<stars>\*+)"
    r"|<(?P<tag>/?(?i:b|i|strong|em|br|li|ul))\s*/?>"
    r"|(?P<entity>&(?:\w{2,31}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});)"
    r"|(?P<newline>%n|\n)"
)
_SAME_TAG = {"strong": "b", "em": "i"}
_STAR_TAGS = {1: "i", 2: "b", 3: "bi"}


class Token(NamedTuple):
    kind: str
    """text, icon, value, open, close or break."""
    text: str
    label: str = ""


def replaced(
    text: str, replacements: Mapping[str, str], counted: Callable[[str], str] = str
) -> str:
    """After a deck's `replace`. Each new text passes through `counted`."""
    if not replacements:
        return text
    pattern = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.sub(pattern, lambda match: counted(replacements[match[0]]), text)


def tokens(source: str) -> list[Token]:
    found: list[Token] = []
    waiting: dict[str, int] = {}
    end = 0
    for candidate in _MAY_START_A_TOKEN.finditer(source):
        if candidate.start() < end or not (match := _TOKEN.match(source, candidate.start())):
            continue
        if match.start() > end:
            found.append(Token("text", source[end : match.start()]))
        end = match.end()
        if match["stars"]:
            _pair_stars(match, found, waiting)
        else:
            found.append(_token(match))
    if end < len(source):
        found.append(Token("text", source[end:]))
    return found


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
    source: str, value_of: Callable[[str], str], text_xml: Callable[[str], str] = escape_text
) -> str:
    """Well-formed XML, however the user's tags are crossed or left open."""
    return "".join(_xml(tokens(source), value_of, text_xml))


def _xml(
    found: list[Token], value_of: Callable[[str], str], text_xml: Callable[[str], str]
) -> Iterator[str]:
    depth = {"b": 0, "i": 0}
    in_item = False
    items_end_at_breaks = Token("close", "li") not in found
    for token in found:
        if token.text in ("li", "ul") and token.kind in ("open", "close"):
            starts = token == Token("open", "li")
            yield "</li>" * in_item + "<li>" * starts
            in_item = starts
        elif token.kind in ("open", "close"):
            for tag in token.text:
                depth[tag] = max(0, depth[tag] + (1 if token.kind == "open" else -1))
        elif token.kind == "break":
            yield "</li><br/>" if in_item and items_end_at_breaks else "<br/>"
            in_item = in_item and not items_end_at_breaks
        else:
            xml = _content(token, value_of, text_xml)
            xml = f"<i>{xml}</i>" if depth["i"] else xml
            yield f"<b>{xml}</b>" if depth["b"] else xml
    yield "</li>" * in_item


def _content(token: Token, value_of: Callable[[str], str], text_xml: Callable[[str], str]) -> str:
    if token.kind == "text":
        return text_xml(token.text)
    if token.kind == "value":
        return escape_text(value_of(token.text))
    label = value_of(token.label) if re.fullmatch(_REFERENCE, token.label) else token.label
    return f'<icon name="{token.text}" label="{escape_text(label)}"/>'
