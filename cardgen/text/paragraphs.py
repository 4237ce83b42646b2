"""The content of a <text> as paragraphs of unbreakable units."""

import bisect
import itertools
import re
from dataclasses import dataclass, field

from unicode_segmentation_rs import line_break_units

from cardgen.assets.library import Assets
from cardgen.core.filters import DATA_BREAK
from cardgen.core.findings import Problem
from cardgen.template.elements import Element
from cardgen.text.bidi import has_right_to_left, levels_of
from cardgen.text.pieces import InlineIcon, Piece, Setter, Unit
from cardgen.text.style import Style

_OBJECT = "\ufffc"
_SPACES = re.compile("[ \t\r\n]+")
_LABELLED_ICON_SCALE = 1.3


@dataclass(slots=True)
class Paragraph:
    units: list[Unit]
    level: int = 0
    bullet: Unit | None = None


@dataclass(slots=True)
class Prose:
    paragraphs: list[Paragraph]
    setter: Setter
    """Of the <text> itself."""
    uniform: bool
    """True if every line has the same height."""
    problems: list[Problem]


@dataclass(slots=True)
class _Span:
    text: str
    setter: Setter
    icon: InlineIcon | None = None


@dataclass(slots=True)
class _Draft:
    spans: list[_Span] = field(default_factory=list)
    bullet: Setter | None = None
    follows_item: bool = False


class Typesetter:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._setters: dict[Style, Setter] = {}

    def setter(self, style: Style) -> Setter:
        if (setter := self._setters.get(style)) is None:
            setter = self._setters[style] = Setter(style, self._assets.fonts)
        return setter

    def prose(self, element: Element, style: Style) -> Prose:
        """`style` already includes the element's own settings."""
        drafts: list[_Draft] = [_Draft()]
        problems: list[Problem] = []
        base = self.setter(style)
        self._gather(element, base, drafts, problems)
        for draft in drafts:
            _trim_end(draft.spans)
        while drafts and not drafts[-1].spans:
            drafts.pop()
        spans = [span for draft in drafts for span in draft.spans]
        problems += [span.setter.problem for span in spans if span.setter.problem]
        uniform = all(
            span.setter.line_height == base.line_height
            and span.setter.style.size == style.size
            and not (span.icon and span.icon.height > base.line_height)
            for span in spans
        )
        paragraphs = [_paragraph(draft) for draft in drafts]
        problems += [p for each in paragraphs for unit in each.units for p in unit.problems]
        return Prose(paragraphs, base, uniform, list(dict.fromkeys(problems)))

    def _gather(
        self, element: Element, setter: Setter, drafts: list[_Draft], problems: list[Problem]
    ) -> None:
        for child in element.children:
            if isinstance(child, str):
                for index, text in enumerate(child.split(DATA_BREAK)):
                    if index:
                        _break_line(drafts)
                    _add_text(drafts[-1].spans, text, setter)
            elif child.tag == "br":
                _break_line(drafts)
            elif child.tag == "icon":
                self._add_icon(child, setter, drafts[-1].spans, problems)
            else:
                inner = self.setter(setter.style.inside(child))
                if child.tag == "li":
                    if not drafts[-1].spans:
                        drafts.pop()
                    drafts.append(_Draft(bullet=inner))
                self._gather(child, inner, drafts, problems)
                if child.tag == "li":
                    drafts.append(_Draft(follows_item=True))

    def _add_icon(
        self, element: Element, setter: Setter, spans: list[_Span], problems: list[Problem]
    ) -> None:
        name, label = element.attrs.get("name"), element.attrs.get("label", "")
        if not name:
            return
        try:
            icon = self._assets.icon(name)
        except Problem as problem:
            problems.append(problem)
            _add_text(spans, f"{{{name}:{label}}}" if label else f"{{{name}}}", setter)
            return
        size = setter.style.inside(element).size
        height = size * max(icon.scale, _LABELLED_ICON_SCALE if label else 0)
        if "height" in element.attrs:
            height = element.attrs["height"].of(size)
        paint = element.attrs.get("color") or icon.color or setter.style.color
        spans.append(_Span(_OBJECT, setter, InlineIcon(icon, paint, height, label)))


def _break_line(drafts: list[_Draft]) -> None:
    if drafts[-1].follows_item and not drafts[-1].spans:
        drafts[-1].follows_item = False  # The item's end has broken the line already.
    else:
        drafts.append(_Draft())


def _add_text(spans: list[_Span], text: str, setter: Setter) -> None:
    if "\n" in text or "  " in text or "\t" in text or "\r" in text:
        text = _SPACES.sub(" ", text)
    if not spans or spans[-1].text.endswith(" "):
        text = text.lstrip(" ")
    if setter.style.case != "none":
        text = text.upper() if setter.style.case == "upper" else text.lower()
    if spans and spans[-1].setter is setter and not spans[-1].icon:
        spans[-1].text += text
    elif text:
        spans.append(_Span(text, setter))


def _trim_end(spans: list[_Span]) -> None:
    if spans:
        spans[-1].text = spans[-1].text.rstrip(" ")
        if not spans[-1].text:
            spans.pop()


def _paragraph(draft: _Draft) -> Paragraph:
    spans = draft.spans
    text = "".join([span.text for span in spans])
    level, levels = levels_of(text) if has_right_to_left(text) else (0, None)
    ends = list(itertools.accumulate([len(span.text) for span in spans]))
    units, start, index = [], 0, 0
    for part in line_break_units(_for_breaking(text)):
        end = start + len(part)
        while ends[index] <= start:
            index += 1
        span = spans[index]
        if end <= ends[index] and not levels and not span.icon:
            part = text[start:end]
            units.append(span.setter.units.get(part) or span.setter.unit(part))
        else:
            units.append(_mixed_unit(text, range(start, end), spans, ends, levels))
        start = end
    return Paragraph(units, level, draft.bullet.unit("• ", level) if draft.bullet else None)


def _for_breaking(text: str) -> str:
    """An icon clings to its neighbours like a letter, but a string of icons may wrap."""
    return re.sub(f"{_OBJECT}(?!{_OBJECT})", "x", text) if _OBJECT in text else text


def _mixed_unit(
    text: str, indices: range, spans: list[_Span], ends: list[int], levels: list[int] | None
) -> Unit:
    """A unit that changes style or direction, or holds an icon."""
    pieces: list[Piece] = []
    problems: list[Problem] = []
    hyphen = None
    stretches = itertools.groupby(
        indices, key=lambda at: (bisect.bisect_right(ends, at), levels[at] if levels else 0)
    )
    for (index, level), places in stretches:
        span = spans[index]
        if span.icon:
            width = span.icon.height * span.icon.icon.aspect + span.setter.spacing
            pieces.append(Piece(span.icon, span.setter, width, level))
            continue
        part = "".join([text[at] for at in places])
        unit = (level == 0 and span.setter.units.get(part)) or span.setter.unit(part, level)
        pieces += unit.pieces
        problems += unit.problems
        hyphen = unit.hyphen
    return Unit.of(pieces, hyphen, problems)
