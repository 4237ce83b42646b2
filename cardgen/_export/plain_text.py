"""A card's rich text as plain words, for places that cannot draw it."""

from collections.abc import Iterator
from itertools import count, repeat

from cardgen._core.findings import Problem
from cardgen._model.game import Card, Game
from cardgen._sandbox.lookup import quoted_value
from cardgen._sandbox.text_filters import rich_source
from cardgen._template.rich import replaced, tokens
from cardgen._template.rich_marks import Token
from cardgen._text.list_markers import NUMBERINGS, marker_for


def plain_text(game: Game, card: Card, *keys: str | None) -> str:
    """A line for each field. Values are filled in, and the icon {coin:3} is [3 coin]."""
    text = "\n".join(rich_source(card.fields.get(key)) for key in keys if key)
    text = replaced(text, game.decks[card.deck].replacements)
    found = _numbered(tokens(text, game.icons, game.text_settings.markdown))
    lines = "".join(_words(token, game, card) for token in found).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _numbered(found: list[Token]) -> Iterator[Token]:
    """With the marker of each item of a list as its label, and each row of a table on one line."""
    lists: list[Iterator[str]] = []
    cells = 0
    for token in found:
        attrs = dict(token.attrs)
        if token.kind in ("row", "end"):
            cells = 0
        elif token.kind == "cell":
            token, cells = token._replace(label="|" if cells else ""), cells + 1
        elif token.kind == "break" and cells:
            token = Token("text", " ")
        if token[:2] == ("open", "li"):
            token = token._replace(label=attrs.get("marker") or (next(lists[-1]) if lists else "-"))
        elif token[:2] == ("open", "ol"):
            start, kind = attrs.get("start", ""), attrs.get("type", "")
            numbers = count(int(start) if start.isdecimal() and len(start) < 5 else 1)
            lists.append(map(marker_for, numbers, repeat(kind if kind in NUMBERINGS else "1")))
        elif token[:2] == ("open", "ul"):
            lists.append(repeat("-"))
        elif token.kind == "close" and token.text in ("ol", "ul") and lists:
            lists.pop()
        yield token


def _words(token: Token, game: Game, card: Card) -> str:
    match token.kind:
        case "text":
            return token.text
        case "value":
            return _value(token.text, game, card)
        case "icon":
            return "[" + f"{_value(token.label, game, card)} {token.text}".strip() + "]"
        case "open" if token.text == "li":
            return f"\n{token.label} "
        case "open" if token.text == "sup":
            return "^"  # Or 10² would read as 102.
        case "open" | "close" if token.text == "s":
            return "~~"  # Or what no longer applies would read as if it did.
        case "row" | "end":
            return "\n"
        case "cell":
            return " | " if token.label else ""
        case "rule":
            return "\n---\n"
    return "\n" if token.kind == "break" or token.text in ("li", "ul", "ol", "p") else ""


def _value(reference: str, game: Game, card: Card) -> str:
    """What is no reference, or a broken one, stays as it was written."""
    if not reference.startswith(("card.", "params.")):
        return reference
    try:
        return quoted_value(reference, card, game)
    except Problem:
        return reference
