"""Renaming a field, a deck, a card or a setting in expressions, layouts and card text."""

import html
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from urllib.parse import unquote

from cardgen._core.values import field_key

_STRING = r"""'[^'\n]*'|"[^"\n]*\""""
_ACCESS = rf"(?:\.(?P<word>\w+)|\[\s*(?P<quoted>{_STRING})\s*\])"
_ARGUMENTS = rf"\((?:{_STRING}|[^()'\"]|\((?:{_STRING}|[^()'\"])*+\))*+\)"
_IN_CARD_TEXT = re.compile(r"(?<=(?<!\{)\{card\.)[^{}.:\s|]+(?=[.:}])")
FRONT_MATTER = re.compile(r"\A---\n.*?\n---", re.DOTALL)
LAYOUT_CODE = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
RULEBOOK_CODE = re.compile(r"(?<!\\)\{(?!\w+(?::\w+)?\})[^{}\n]*\}")
"""A lone word in braces is an icon."""


def in_expressions(deck: str) -> str:
    return deck.replace("-", "_")


def within(code: re.Pattern[str], text: str, change: Callable[[str], str]) -> str:
    return code.sub(lambda match: change(match[0]), text)


class FieldNames:
    """The fields of some decks, each with the name that it is to have."""

    def __init__(self, decks: Collection[str], names: Mapping[str, str]) -> None:
        self.decks, self.names = decks, names
        words = "|".join(re.escape(in_expressions(deck)) for deck in decks)
        self._exact = "|".join(map(re.escape, decks))
        self._named = (
            rf"(?:(?:game\.)?decks\.)?(?:{words})\b|(?:game\.)?decks\[.(?:{self._exact}).\]"
        )

    def heading(self, name: str) -> str:
        return self.names.get(field_key(name), name)

    def path(self, text: str) -> str:
        """As in power.kind."""
        head, dot, rest = (text, "", "") if field_key(text) in self.names else text.partition(".")
        return self.heading(head) + dot + rest

    def card_text(self, text: str) -> str:
        return _IN_CARD_TEXT.sub(lambda match: self._key(match[0]), text)

    def card_names(self, text: str) -> list[str]:
        """The variables that hold a card of these decks."""
        cards = rf"(?:{self._named})(?![^{{}}]*\.(?:values|fields|shown|count|sum|mean|distinct))"
        one = (
            rf"card\(.(?:{self._exact})/[^()]*\)\s*[-%}}]|{cards}[^{{}}]*(?:first|last|\])\s*[-%}}]"
        )
        found = re.finditer(rf"\b(?:for (\w+) in {cards}|(?:let|set) (\w+) ?= ?(?:{one}))", text)
        return [match[1] or match[2] for match in found]

    def code(self, text: str, is_own: bool, card_names: Collection[str] = ()) -> str:
        """`is_own` says that `card` and `deck` are of these decks."""
        deck = self._named + r"|deck\b" * is_own
        cards = [*card_names, *("card",) * is_own, rf"card\(.(?:{self._exact})/[^()]*\)"]
        holders = "|".join([*cards, rf"(?:{deck})\.(?:longest|fields)"])
        text = re.sub(rf"(?<![\w.])(?P<card>{holders}){_ACCESS}", self._access, text)
        calls = rf"(?<![\w.])(?:{deck})(?:\.(?:where|sum|mean|values){_ARGUMENTS})+"
        return re.sub(calls, lambda match: self._calls(match[0]), text)

    def is_used(self, code: str, is_own: bool, card_names: Collection[str] = ()) -> bool:
        return self.code(code, is_own, card_names) != code

    def doubtful(self, code: str, hands_card_on: bool, others: Collection[str]) -> bool:
        """Whether it may name a field in a way that cannot be followed. `others` are not ours."""
        words = [text[1:-1] for text in re.findall(rf"(?<!=\s)(?<!==)(?:{_STRING})", code)]
        known = (*others, "params", "theme", "deck", "game", "card", "loop")
        for holder, word in re.findall(r"(?<![\w.])(\w+)\.(\w+)", code) if hands_card_on else ():
            words += [word] * (holder not in known)
        return any(self._key(word) != word for word in words)

    def _key(self, name: str) -> str:
        key = field_key(self.heading(name))
        return name if key == field_key(name) else key

    def _access(self, match: re.Match[str]) -> str:
        old = match["word"] or match["quoted"][1:-1]
        if (key := self._key(old)) == old:
            return match[0]
        return match["card"] + _accessing(key, match["quoted"])

    def _calls(self, chain: str) -> str:
        def renamed(match: re.Match[str]) -> str:
            old = match["keyword"] or (match["field"] or "")[1:-1]
            if not old or (key := self._key(old)) == old:
                return match[0]
            if match["field"]:
                return match["call"] + _literal(key, match["field"])
            return key if key.isidentifier() else match[0]

        field = rf"(?P<call>\.(?:sum|mean|values)\(\s*)(?P<field>{_STRING})"
        return re.sub(rf"{field}|{_STRING}|(?<![\w.])(?P<keyword>\w+)(?=\s*=[^=])", renamed, chain)


class DeckName:
    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new

    def name(self, text: str) -> str:
        return self.new if text == self.old else text

    def lead(self, text: str, mark: str) -> str:
        """As in items/Lantern and items.price."""
        head, found, rest = text.partition(mark)
        return self.name(head) + found + rest

    def in_layout(self, code: str) -> str:
        """Layouts know decks only through `decks`, and by `deck.name`."""
        code = re.sub(rf"(?<!\w)(?P<decks>decks){_ACCESS}", self._access, code)
        compared = rf"(deck\.name\s*(?:[=!]=\s*(?:{_STRING})|(?:not )?in\s*[\[(][^\])]*))"
        return re.sub(compared, lambda match: re.sub(_STRING, self._string, match[0]), code)

    def in_faces(self, layout: str) -> str:
        """As in <face card="items/Lantern">."""
        old, new = (name.replace("&", "&amp;") for name in (self.old, self.new))
        return re.sub(
            rf"""(<face\b[^>]*?\bcard=["']){re.escape(old)}(?=/)""",
            lambda match: match[1] + new,
            layout,
        )

    def code(self, text: str) -> str:
        word = in_expressions(self.new)
        word = word if word.isidentifier() else "decks" + _accessing(self.new, None)
        old = rf"(?<![\w.|])(?<!\| ){re.escape(in_expressions(self.old))}\b(?!\s*=[^=]|\()"

        def renamed(match: re.Match[str]) -> str:
            if card := match["card"]:
                return match[0][:6] + self.lead(card, "/")
            return word if match["old"] else match[0]

        pattern = rf"card\(['\"](?P<card>[^\n]*?['\"]\))|{_STRING}|(?P<old>{old})"
        return re.sub(pattern, renamed, self.in_layout(text))

    def _string(self, match: re.Match[str]) -> str:
        return _literal(self.new, match[0]) if match[0][1:-1] == self.old else match[0]

    def _access(self, match: re.Match[str]) -> str:
        is_old = field_key(match["word"] or match["quoted"][1:-1]) == field_key(self.old)
        return "decks" + _accessing(self.new, match["quoted"]) if is_old else match[0]


class CardNames:
    """Cards' new ids, by their decks and old names."""

    def __init__(self, ids: Mapping[tuple[str, str], str]) -> None:
        # A file keeps its lines, and the rulebook's expressions cannot hold braces.
        self._ids = {old: new for old, new in ids.items() if not re.search(r"[{}\r\n]", new)}

    def rulebook(self, text: str) -> str:
        """As in card('items/Lantern'), ![](card:items/Lantern) and the cards under `cover`."""
        end = match.end() if (match := FRONT_MATTER.match(text)) else 0
        head = within(re.compile(r"^cover:.*(?:\n[ -].*)*", re.MULTILINE), text[:end], self._cover)
        picture = (
            r"(?:(?<=\]\()|(?<=\]: ))(?:<(card|back):((?:\\.|[^>\n])*)>|(card|back):([^\s)]*))"
        )
        body = re.sub(picture, self._picture, text[end:])
        call = r"""(?<![\w.])(card\(\s*)('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")(?=\s*\))"""
        return head + within(RULEBOOK_CODE, body, lambda code: re.sub(call, self._call, code))

    def in_faces(self, layout: str, deck_of: Callable[[str], str | None]) -> str:
        """As in <face card="items/Lantern">. `deck_of` places a name that has no deck."""

        def renamed(match: re.Match[str]) -> str:
            old = html.unescape(match[2][1:-1])
            new = self._reference(old) or self._ids.get((deck_of(old) or "", old))
            return f'{match[1]}"{html.escape(new)}"' if new else match[0]

        return re.sub(rf"(<face\b[^>]*?\bcard=)({_STRING})", renamed, layout)

    def _reference(self, old: str) -> str | None:
        deck, _, name = (part.strip() for part in old.partition("/"))
        return f"{deck}/{new}" if (new := self._ids.get((deck, name))) else None

    def _call(self, match: re.Match[str]) -> str:
        new = self._reference(_unescaped(match[2][1:-1]))
        return match[1] + _literal(new, match[2]) if new else match[0]

    def _picture(self, match: re.Match[str]) -> str:
        if not (new := self._reference(unquote(_unescaped(match[2] or match[4] or "")))):
            return match[0]
        address = f"{match[1] or match[3]}:" + re.sub(r"[<>\\]", r"\\\g<0>", new)
        return f"<{address}>" if match[1] or re.search(r"[\s()\\]", address) else address

    def _cover(self, entry: str) -> str:
        def renamed(match: re.Match[str]) -> str:
            old = match[0]
            if old[0] in "'\"":
                old = old[1:-1].replace("''", "'") if old[0] == "'" else _unescaped(old[1:-1])
            if not (new := self._reference(old)):
                return match[0]
            return new if re.fullmatch(r"\w[\w /.-]*", new) else _literal(new, '"')

        item = r"""'(?:''|[^'\n])*'|"(?:\\.|[^"\\\n])*"|\w(?:[^,\[\]\n#:]*[^,\[\]\s#:])?"""
        return re.sub(item, renamed, entry)


class EntryName:
    """An entry of a table that expressions can read. `table` is a pattern, such as `params`."""

    def __init__(self, table: str, old: str, new: str) -> None:
        self._table, self._old, self._new = table, field_key(old), field_key(new)

    def card_text(self, text: str) -> str:
        found = rf"((?<![{{\\])\{{(?:[^{{}}:\n]+:)?{self._table}\.)([^{{}}.:\s|]+)(?=[.:}}])"
        return re.sub(found, lambda m: m[1] + self._new if self._is_old(m[2]) else m[0], text)

    def code(self, text: str) -> str:
        def renamed(match: re.Match[str]) -> str:
            if not self._is_old(match["word"] or match["quoted"][1:-1]):
                return match[0]
            return match["table"] + _accessing(self._new, match["quoted"])

        return re.sub(rf"(?<![\w.])(?P<table>(?:game\.)?{self._table}){_ACCESS}", renamed, text)

    def layout(self, text: str) -> str:
        return within(LAYOUT_CODE, self.card_text(text), self.code)

    def rulebook(self, text: str) -> str:
        return within(RULEBOOK_CODE, text, self.code)

    def _is_old(self, name: str) -> bool:
        return field_key(name) == self._old != self._new


class IconName:
    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = f"(?i:{re.escape(old)})", new

    def card_text(self, text: str) -> str:
        return re.sub(rf"(?<![{{\\])\{{{self._old}(?=[:}}])", "{" + self._new, text)

    rulebook = card_text

    def code(self, text: str) -> str:
        return text

    def layout(self, text: str) -> str:
        named = rf"""(\s(?:name|src)=(["'])){self._old}(?=\2)"""
        return re.sub(named, lambda match: match[1] + self._new, self.card_text(text))


def lines_where(code: re.Pattern[str], text: str, test: Callable[[str], bool]) -> Iterator[int]:
    found = (match for match in code.finditer(text) if test(match[0]))
    yield from dict.fromkeys(text.count("\n", 0, match.start()) + 1 for match in found)


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)


def _accessing(name: str, quoted: str | None) -> str:
    return f".{name}" if name.isidentifier() and not quoted else f"[{_literal(name, quoted)}]"


def _literal(text: str, like: str | None) -> str:
    quote = (like or "'")[0]
    return quote + text.replace("\\", "\\\\").replace(quote, f"\\{quote}") + quote
