"""What stands in braces. Markdown sees only a numbered slot, so data is never read as markup."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen._branding.branding import span_text
from cardgen._branding.card_pictures import PicturedFace, find_card
from cardgen._branding.drawing_kit import DrawingKit
from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.values import Record, show
from cardgen._core.wording import excerpt, nearest
from cardgen._layout.elements import ELEMENTS
from cardgen._model.game import Card, Deck
from cardgen._model.translated import as_quoted
from cardgen._rulebook import bounds
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.expressions import Expression, scope_of
from cardgen._template.elements import Element, StartTag

Scope = Mapping[str, Any]
Inline = Element | str

RULING_MARK = "◆"
COMMANDS = ("components", "credits", "page")
# Unicode keeps these two characters for a program's own use.
SLOT = re.compile("\ufdd0(\\d+)\ufdd1")
_BRACES = re.compile(
    r"(?P<verbatim>\\.|(?P<ticks>`{1,20})[^`]+(?P=ticks)|\{\{[^{}]*\}\})"
    r"|(?<=\]\()(?P<side>card|back):(?P<card>(?:[^()\"]|\([^()]*\))+?)(?=(?: \"[^\"]*\")?\))"
    r"|(?P<ruling> ?\{ruling\})"
    r"|\{(?P<icon>\w[\w-]*)(?::(?P<label>[^{}\s][^{}]*))?\}"
    r"|\{(?P<expression>[^{}\s][^{}]*)\}"
)


class Command(NamedTuple):
    name: str


Value = Inline | Card | PicturedFace | Command


class Values:
    def __init__(self, kit: DrawingKit) -> None:
        self._kit = kit
        self._slots: list[Value] = []
        self.work = bounds.BoundCounter("steps of work", bounds.STEPS)
        self.has_rulings = False
        self.icons: set[str] = set()
        self.scope: Scope = {**scope_of(kit.game), "card": self._card, "rich": self._rich}

    def __getitem__(self, number: str) -> Value:
        return self._slots[int(number)]

    def slot(self, value: Value) -> str:
        self._slots.append(value)
        return f"\ufdd0{len(self._slots) - 1}\ufdd1"

    def content(self) -> list[object]:
        """What has been put in the slots, in a form that can be compared between runs."""
        return list(map(self._content, self._slots))

    def _content(self, value: Value) -> object:
        if isinstance(value, Card):
            return value.deck, value.id, self._kit.game.decks[value.deck].title_of(value)
        if isinstance(value, PicturedFace):
            return next(
                (each.card.deck, each.card.id, each.frames.index(value.frame))
                for each in self._kit.laid_out.faces
                if value.frame in each.frames
            )
        if isinstance(value, Element):
            return value.tag, value.attrs, value.origin, list(map(self._content, value.children))
        return value

    def fill(self, text: str, scope: Scope, place: Location) -> str:
        def replacement(match: re.Match[str]) -> str:
            if match["verbatim"]:
                return match[0]
            # Markdown must see the space, or the ** before it would not close after a full stop.
            space = "\u00a0" * bool(match["ruling"] and match[0].startswith(" "))
            with self._kit.findings.catching(place):
                return space + self.slot(self._value(match, scope, place))
            return self.slot(match[0])

        return _BRACES.sub(replacement, text)

    def evaluate(self, source: str, scope: Scope, place: Location) -> Any:
        """A name whose {let} failed holds that Problem. Raised again, one slip is one finding."""
        self.work.add(0, place)
        expression = Expression(source, place)
        for name in sorted(expression.names):
            if isinstance(failure := scope.get(name), Problem):
                raise failure.at(None)
        try:
            return expression(scope)
        finally:
            expression.report(self._kit.findings)
            self.work.add(BUDGET.steps, place)

    def _value(self, match: re.Match[str], scope: Scope, place: Location) -> Value:
        if match["side"]:
            side = "front" if match["side"] == "card" else "back"
            return self._kit.card_pictures.face(self._card(match["card"]), side)
        if match["ruling"]:
            self.has_rulings = True
            color = self._kit.branding.mark_color
            return inline("span", [RULING_MARK], place, color=color, weight=400)
        name = match["icon"]
        if not name and self._is_symbol(match["expression"]):
            name = match["expression"]
        if name == "players" and self._kit.game.players:
            return span_text(self._kit.game.players)
        if name and not self._is_value(name, scope):
            return self._icon(name, match["label"] or "", scope, place)
        return _printable(self._quoted(match[0][1:-1], scope, place), match[0])

    def _quoted(self, source: str, scope: Scope, place: Location) -> object:
        return as_quoted(self.evaluate(source, scope, place), self._kit.game.strings)

    def _is_symbol(self, inside: str) -> bool:
        """One that could be taken for arithmetic, as {W/U} could."""
        icons = self._kit.game.icons
        is_declared = "/" in inside and any(map(str.isalpha, inside)) and inside in icons
        return is_declared or bool(icons.derived(inside))

    def _is_value(self, name: str, scope: Scope) -> bool:
        """A name made with let or for. A deck must not hide the icon of its name."""
        return name == "players" or (name in scope and scope[name] is not self.scope.get(name))

    def _icon(self, name: str, label: str, scope: Scope, place: Location) -> Element:
        if name in COMMANDS:
            message = f"{{{name}}} stands among other text"
            raise Problem("bad-rulebook", message, "Give it a line of its own.")
        # Many a param shares its name with a bundled icon, which would print in silence.
        if name in self._kit.game.params and name not in self._kit.game.icons:
            hint = f"Write {{params.{name}}}. For an icon of that name, list it under icons:."
            raise Problem("bad-rulebook", f"{{{name}}} is the name of a param", hint)
        try:
            self._kit.laid_out.assets.icon(name)
        except Problem as problem:
            if word := nearest(name, (*COMMANDS, "ruling", "players"), 0.8):
                problem.hint = f"Did you mean {{{word}}}?"
            raise
        self.icons.add(name)
        if re.match(r"[^\W\d]\w*\.", label):
            label = show(self._quoted(label, scope, place))
        return inline("icon", [], place, name=name, label=label)

    def _card(self, reference: object) -> Card:
        return find_card(self._kit.game, show(reference))

    def _rich(self, card: object, field: object = "text") -> Element:
        """A card's field as its layout prints it: emphasis, icons and values."""
        if not isinstance(card, Card):
            hint = "Write it like this: rich(card('items/Lantern'), 'text')."
            raise Problem("bad-rulebook", "rich() needs a card, then a field's name", hint)
        deck = self._kit.game.decks[card.deck]
        quoting = replace(card, fields={**card.fields, "quoted_text": card[deck.key(show(field))]})
        rendered = self._kit.panels.render("box/quote.xml.j2", quoting, deck, self._kit.laid_out)
        for problem in rendered.problems:
            self._kit.findings.report(problem, card.location, card)
        parts = [part for text in rendered.root.elements for part in text.children]
        return inline("span", parts, card.location)


def inline(tag: str, children: list[Inline], origin: Location, /, **attrs: object) -> Element:
    return Element(StartTag(tag, attrs, ELEMENTS[tag]), tuple(children), origin)


def _printable(value: object, written: str) -> Value:
    if isinstance(value, Card | Element):
        return value
    if isinstance(value, Deck | Record):
        example = "count" if isinstance(value, Deck) else next(iter(value), "name")
        message = f"{excerpt(written, 60)} holds many values"
        raise Problem("bad-rulebook", message, f"Pick one, as in {written[:-1]}.{example}}}.")
    return span_text(value) if isinstance(value, range) else show(value)
