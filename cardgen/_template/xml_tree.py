"""The XML that a layout yields, as checked `Element`s."""

from collections.abc import Mapping
from itertools import repeat
from typing import Any, NoReturn
from xml.parsers import expat

from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.source import Location
from cardgen._core.units import PIXELS_AN_INCH
from cardgen._core.wording import excerpt, listed
from cardgen._sandbox.text_filters import DATA_BREAK
from cardgen._template.elements import UNLISTED, Element, StartTag, Syntax
from cardgen._template.picture_paint import NamedArt
from cardgen._template.pixels import in_usual_pixels, stated_dpi
from cardgen._template.tag_origins import ORIGIN, ORIGIN_PATTERN
from cardgen._template.xml_pieces import XML_SPACE, Pieces, start_tag

_IN_A_TABLE = {
    "rows": "A table holds only rows: <tr><td>…</td></tr>.",
    "cells": "A row holds only <td> and <th>, which hold text and icons.",
}


class TreeBuilder:
    def __init__(self, kinds: Mapping[str, Syntax], places: list[Location], assets: Assets) -> None:
        self._assets = assets
        self._kinds = kinds
        self._places = places
        self._start_tags: dict[tuple[object, ...], StartTag] = {}
        self._pieces: Memo[float, Pieces] = Memo(lambda _dpi: Pieces(self._read_start_tag))
        self._elements: dict[tuple[object, ...], Element] = {}
        # An open element is its start tag, then its children so far.
        self._open: list[list[Any]] = []
        self._count = 0
        self.dpi = PIXELS_AN_INCH
        self.attributes_met: set[str] = set()
        self._file: Location

    def build(self, xml: str, file: Location, dpi: float = PIXELS_AN_INCH) -> Element:
        self._file, xml = file, xml.lstrip()
        for read in (self._read_in_pieces, self._read_whole):
            self._open, self._count, self.dpi = [[StartTag("", {}, origin=file)]], 0, dpi
            if read(xml):
                break
        root: Element = self._open[0][1]
        if root.kind is UNLISTED or root.kind.stands_in:
            hint = "Wrap the whole layout in <card> and </card>."
            raise Problem("unknown-element", "a layout must be one <card>", hint, root.origin)
        return root

    def _read_in_pieces(self, xml: str) -> bool:
        """False for XML that is faulty or unusual, which must be read whole."""
        before, *pieces = xml.split("<")
        is_usual = "<!" not in xml and "<?" not in xml and xml.rstrip(XML_SPACE).endswith(">")
        if before or not is_usual or len(pieces) > limits.ELEMENTS:
            return False
        opened = self._open
        try:
            if "dpi" in pieces[0]:
                self.dpi = stated_dpi(start_tag(pieces[0].partition(">")[0])[1]) or self.dpi
            for start, closes, text in map(self._pieces[self.dpi].__getitem__, pieces):
                if start:
                    opened.append([start])
                if len(opened) > limits.NESTING or (closes and closes != opened[-1][0].tag):
                    return False
                if closes:
                    self._end(closes)
                if text and (opened[-1][0].kind.holds == "text" or not text.isspace()):
                    opened[-1].append(text)
        except expat.ExpatError:
            return False
        return len(opened) == 1 and len(opened[0]) == 2

    def _read_whole(self, xml: str) -> bool:
        parser = expat.ParserCreate()
        parser.ordered_attributes = parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        try:
            parser.Parse(xml, True)
        except expat.ExpatError as error:
            raise self._explain(error, xml.encode(), parser.ErrorByteIndex) from None
        return True

    def _start(self, tag: str, attributes: list[str]) -> None:
        if not self._count and "dpi" in attributes:
            self.dpi = stated_dpi(attributes) or self.dpi
        key = (self.dpi, tag, *attributes)
        if (start := self._start_tags.get(key)) is None:
            start = self._start_tags[key] = self._read_start_tag(tag, attributes)
        self._open.append([start])
        self._count += 1
        if self._count > limits.ELEMENTS:
            hint = "For a repeating design, use <pattern>."
            raise limits.over_limit("elements on a card", limits.ELEMENTS, hint, self._origin())
        if len(self._open) > limits.NESTING:
            hint = "Flatten the layout."
            raise limits.over_limit("levels of nesting", limits.NESTING, hint, self._origin())

    def _text(self, text: str) -> None:
        parent = self._open[-1]
        if parent[0].kind.holds == "text" or not text.isspace():
            parent.append(text)

    def _end(self, _tag: str) -> None:
        key = tuple(self._open.pop())
        if (element := self._elements.get(key)) is None:
            element = self._element(key[0], key[1:])
            # A tag from `rich` has its faults placed at the text that holds it, which may differ.
            if key[0].origin or not element.problems:
                self._elements[key] = element
        self._open[-1].append(element)

    def _origin(self) -> Location:
        # Tags made by `rich` have no origin, and belong to the text that holds them.
        origin: Location = next(e[0].origin for e in reversed(self._open) if e[0].origin)
        return origin

    def _element(self, start: StartTag, children: tuple[Element | str, ...]) -> Element:
        origin = start.origin or self._origin()
        holds = start.kind.holds
        holds_text = holds == "text"
        if not start.problems and all(map(_is_faultless, children, repeat(holds))):
            return Element(start, children, origin)
        problems = [problem.at(origin) for problem in start.problems]
        kept = []
        for child in children:
            if isinstance(child, Element):
                problems += child.problems
                if child.kind is UNLISTED:
                    continue
                if holds_text and child.kind.heeded_in_text:
                    problems += _unheeded(child, child.kind.heeded_in_text)
            if start.kind is not UNLISTED and (problem := _misplaced(child, start, self._kinds)):
                problems.append(problem.at(origin))
            else:
                kept.append(child)
        return Element(start, tuple(kept), origin, tuple(problems))

    def _read_start_tag(self, tag: str, attributes: list[str]) -> StartTag:
        given = dict(zip(attributes[::2], attributes[1::2], strict=True))
        origin = self._place(given.pop(ORIGIN, ""))
        if (kind := self._kinds.get(tag)) is None:
            from cardgen._template.name_advice import element_advice

            message = f"there is no element <{tag}>"
            problem = Problem("unknown-element", message, element_advice(tag, self._kinds))
            return StartTag(tag, {}, UNLISTED, origin, (problem,))
        if self.dpi != PIXELS_AN_INCH:
            given = in_usual_pixels(given, kind, self.dpi)
        attrs, problems = {}, []
        for name, raw in given.items():
            text = raw.replace(DATA_BREAK, " ").strip()
            if name not in kind.attributes:
                from cardgen._template.name_advice import attribute_advice

                message = f"<{tag}> has no attribute '{name}'"
                hint = attribute_advice(kind, name, self._kinds)
                problems.append(Problem("unknown-attribute", message, hint))
            elif text:
                try:
                    attrs[name] = kind.attributes[name].read(text)
                except Problem as bad:
                    message = f"in {name} of <{tag}>, {bad.message}"
                    problems.append(Problem("bad-attribute", message, bad.hint, culprit=text))
        problems += self._open_art(attrs)
        self.attributes_met.update(attrs)
        written = {name: raw.strip() for name, raw in given.items() if raw.strip()}
        return StartTag(tag, attrs, kind, origin, tuple(problems), written)

    def _open_art(self, attrs: dict[str, Any]) -> list[Problem]:
        problems = []
        for name, named in [each for each in attrs.items() if isinstance(each[1], NamedArt)]:
            try:
                art = named.art_in(self._assets)
                attrs[name] = named.value_for(art)
                problems += art.problems if isinstance(art, Picture) else []
            except Problem as problem:
                del attrs[name]
                problems.append(problem)
        return problems

    def _place(self, mark: str) -> Location | None:
        known = mark.isdecimal() and len(mark) < 10 and int(mark) < len(self._places)
        return self._places[int(mark)] if known else None

    def _refuse_doctype(self, *_details: object) -> NoReturn:
        message = "a layout cannot have a DOCTYPE"
        raise Problem("xml-syntax", message, "Remove it, and start with <card>.", self._file)

    def _explain(self, error: expat.ExpatError, xml: bytes, index: int) -> Problem:
        from cardgen._template.xml_errors import xml_fault

        before, after = xml[:index].decode(errors="ignore"), xml[index:].decode(errors="ignore")
        opened = [each[0] for each in self._open[1:]]
        message, hint, at = xml_fault(expat.errors.messages[error.code], before, after, opened)
        if at is None:
            return Problem("xml-syntax", message, hint, self._origin())
        place, before = self._file, (before + after)[:at]
        if marks := list(ORIGIN_PATTERN.finditer(before)):
            place = self._place(marks[-1][1]) or place
            place = place._replace(line=(place.line or 1) + before.count("\n", marks[-1].end()))
        return Problem("xml-syntax", message, hint, place)


def _is_faultless(child: Element | str, holds: str) -> bool:
    if isinstance(child, str):
        return holds == "text"
    if child.problems or holds not in child.kind.stands_in:
        return False
    heeded = child.kind.heeded_in_text
    return holds != "text" or not heeded or heeded.issuperset(child.attrs)


def _misplaced(
    child: Element | str, parent: StartTag, kinds: Mapping[str, Syntax]
) -> Problem | None:
    holds = parent.kind.holds
    if isinstance(child, str):
        if holds == "text":
            return None
        message = f"the text {excerpt(child)} stands loose in <{parent.tag}>"
        where = f", after the <{parent.tag}/>" if holds == "nothing" else ""
        hint = _IN_A_TABLE.get(holds, f"Put it inside <text> and </text>{where}.")
        return Problem("unknown-element", message, hint)
    if holds in child.kind.stands_in:
        return None
    if holds in _IN_A_TABLE:
        hint = _IN_A_TABLE[holds]
    elif not _IN_A_TABLE.keys().isdisjoint(child.kind.stands_in):
        hint = "A <td> or <th> belongs in a <tr>, and that in a <table>."
    elif holds == "nothing":
        in_text = child.kind.stands_in == ("text",) and "text" in parent.kind.stands_in
        hint = f"Put both inside a {'<text>' if in_text else '<box>'} instead."
    elif holds == "text":
        inline = sorted((k.stands_in, tag) for tag, k in kinds.items() if "text" in k.stands_in)
        hint = f"Text can hold only: {', '.join(tag for _, tag in inline)}."
    else:
        hint = "Put it inside <text> and </text>." if child.kind.stands_in else "Use a <box>."
    message = f"<{child.tag}> cannot stand inside <{parent.tag}>"
    return Problem("unknown-element", message, hint, child.origin)


def _unheeded(element: Element, heeded: frozenset[str]) -> list[Problem]:
    """What it is given that only one outside a text can follow."""
    if not (names := [name for name in element.attrs if name not in heeded]):
        return []
    tag = element.tag
    message = f"an <{tag}> inside text takes no notice of {listed(names)}"
    hint = f"Remove that, and size it with height. Or put the {tag} beside the <text>, in a <row>."
    if "height" not in heeded:
        message = message.replace("an ", "a ", 1)
        hint = f"Remove that, or put the {tag} under the <text>, in a <column>."
    return [Problem("layout-slip", message, hint, element.origin)]
