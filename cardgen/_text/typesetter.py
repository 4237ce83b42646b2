"""The content of a <text>, with its inline elements, as paragraphs."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from operator import attrgetter
from typing import Any

from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._sandbox.markup import ICON
from cardgen._sandbox.text_filters import DATA_BREAK
from cardgen._template.attribute_values import PAINT
from cardgen._template.elements import ID, INHERITED, Content, Element
from cardgen._template.xml_pieces import XML_SPACES
from cardgen._text.fragments import InlineIcon, Setter
from cardgen._text.hyphenation import Hyphenator
from cardgen._text.paragraph_parts import INDENTS, PLAIN_FORM, Insert, ParagraphForm
from cardgen._text.paragraphs import BULLET, Paragraph, Prose, TextRun
from cardgen._text.style import Style, Styling

_LABELLED_ICON_SCALE = 1.3
_TIES, _HYPHENATES = attrgetter("ties"), attrgetter("style.hyphenate")


class Phrase(Styling):
    """A kind of element that stands inside a text."""

    attributes = INHERITED | {"color": PAINT} | ID
    holds: Content = "text"
    stands_in: tuple[Content, ...] = ("text",)

    def write(self, element: Element, builder: "ProseBuilder", setter: Setter) -> None:
        builder.gather(element, builder.setter_inside(element, setter))


class Typesetter:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.setters: Memo[Style, Setter] = Memo(
            lambda style: Setter(style, assets.fonts, assets.emoji)
        )
        self.inner_setters: Memo[tuple[Setter, Element], Setter] = Memo(
            lambda key: self.setters[key[0].style.inside(key[1])]
        )
        self._hyphenator = Hyphenator(assets.fonts.language)
        self.icons = Memo(self._inline_icon)

    def prose(self, element: Element, style: Style) -> Prose:
        """`style` already includes the element's own settings."""
        base = self.setters[style]
        builder = ProseBuilder(self, base, element.attrs)
        if not element.attrs.keys().isdisjoint(INDENTS):
            builder.form = PLAIN_FORM.inside(element.attrs, style.size)
        builder.gather(element, base)
        paragraphs, problems = builder.finish(), builder.problems
        for setter in builder.setters if paragraphs else ():
            problems += [setter.problem] if setter.problem else []
            if setter.has_met_problems:
                problems += [p for each in paragraphs for unit in each.units for p in unit.problems]
        if paragraphs and any(map(_HYPHENATES, builder.setters)):
            problems += self._hyphenator.problems
            for paragraph in paragraphs:
                paragraph.divide(self._hyphenator.syllables.__getitem__)
        problems = problems and list(dict.fromkeys(problems))
        return Prose(paragraphs, base, builder.uniform, problems, any(map(_TIES, paragraphs)))

    def _inline_icon(self, key: tuple[Setter, Element]) -> InlineIcon:
        style, element = key[0].style, key[1]
        attrs, size = element.attrs, style.inside(element).size
        icon = self.assets.icon(attrs["name"]).as_written(attrs)
        height = size * max(
            icon.scale, _LABELLED_ICON_SCALE if icon.label and not icon.parts else 0
        )
        height = attrs["height"].of(size) if "height" in attrs else height
        own = attrs.get("color") or icon.color
        return InlineIcon(icon, own or style.color, height, own is not None)


class ProseBuilder:
    """Collects runs, with white space collapsed, and closes paragraphs at line breaks."""

    def __init__(self, typesetter: Typesetter, base: Setter, attrs: Mapping[str, Any]) -> None:
        self.attrs = attrs
        """Of the <text> itself."""
        self.problems: list[Problem] = []
        self.setters = [base]
        self.uniform = True
        self.form = PLAIN_FORM
        """Of the paragraph being written."""
        self.typesetter = typesetter
        self._paragraphs: list[Paragraph] = []
        self._runs: list[TextRun] = []
        self._bullet: tuple[Setter, str] | None = None
        self._markers: Iterator[str] | None = None
        """Those still to come, inside a list."""
        self._is_adorned = base.style.is_adorned
        self._follows_item = self._follows_rule = False

    def gather(self, element: Element, setter: Setter) -> None:
        for child in element.children:
            if isinstance(child, str):
                first, *rest = child.split(DATA_BREAK)
                self._add_text(first, setter)
                for text in rest:
                    self.break_line()
                    self._add_text(text, setter)
            elif isinstance(child.kind, Phrase):
                child.kind.write(child, self, setter)

    def finish(self) -> list[Paragraph]:
        self._close()
        self._drop_blanks()
        return self._paragraphs

    def _drop_blanks(self) -> None:
        """Blank lines at the end of what is written so far, and rules that divide nothing."""
        paragraphs = self._paragraphs
        while paragraphs and not (last := paragraphs[-1]).units:
            if last.insert and not last.insert.divides:
                break
            paragraphs.pop()

    def setter_inside(self, element: Element, outer: Setter) -> Setter:
        base, setter = self.setters[0], self.typesetter.inner_setters[outer, element]
        self.setters.append(setter)
        self._is_adorned |= setter.style.is_adorned
        if (setter.line_height, setter.line_size) != (base.line_height, base.line_size):
            self.uniform = False
        return setter

    def add_item(self, element: Element, setter: Setter) -> None:
        if self._markers and element.kind.is_empty(element):
            return
        if self._runs:
            self._close()
        marker = next(self._markers or iter(()), element.attrs.get("marker", BULLET))
        self._bullet, self._follows_item = (setter, marker), False
        self.gather(element, setter)
        if self._runs or not self._markers:
            self._close()
        self._bullet, self._follows_item = None, True

    @contextmanager
    def apart(self, form: ParagraphForm, markers: Iterable[str] = ()) -> Iterator[None]:
        """What is written inside stands in paragraphs of its own, and its items take `markers`."""
        if self._runs:
            self._close()
        outer = self.form, self._markers
        self.form, self._markers, self._follows_item = form, iter(markers), True
        yield
        if self._runs:
            self._close()
        (self.form, self._markers), self._follows_item = outer, True

    def add_insert(self, insert: Insert) -> None:
        if self._runs:
            self._close()
        if insert.divides:
            self._drop_blanks()
        if self._paragraphs or not insert.divides:
            paragraph = Paragraph([], None, self.form.for_list(0, 0))
            paragraph.insert = insert
            self._paragraphs.append(paragraph)
        self._follows_item, self._follows_rule = True, insert.divides

    def add_icon(self, element: Element, setter: Setter) -> None:
        if "name" not in element.attrs:
            return
        try:
            icon = self.typesetter.icons[setter, element]
        except Problem as problem:
            self.problems.append(problem.with_traceback(None))
            written = ":".join(filter(None, map(element.attrs.get, ("name", "label"))))
            self._add_text(f"{{{written}}}", setter)
            return
        self.uniform &= icon.height <= self.setters[0].line_height
        self._runs.append(TextRun(ICON, setter, icon))

    def _add_text(self, text: str, setter: Setter) -> None:
        runs = self._runs
        if "\n" in text or "  " in text or "\t" in text or "\r" in text:
            text = XML_SPACES.sub(" ", text)
        if not runs or runs[-1].text[-1] == " ":
            text = text.lstrip(" ")
        if setter.style.case != "none":
            text = text.upper() if setter.style.case == "upper" else text.lower()
        if runs and runs[-1].setter is setter and not runs[-1].icon:
            runs[-1].text += text
        elif text:
            runs.append(TextRun(text, setter))

    def break_line(self) -> None:
        # The end of a list item has broken the line already, and a rule has room of its own.
        if self._runs or not (self._follows_item or self._follows_rule):
            self._close()
        self._follows_item = False

    def _close(self) -> None:
        runs = self._runs
        if runs and runs[-1].text[-1] == " ":
            runs[-1].text = runs[-1].text[:-1]
            runs = runs if runs[-1].text else runs[:-1]
        self._paragraphs.append(paragraph := Paragraph(runs, self._bullet, self.form))
        if self._is_adorned:
            paragraph.adorn()
        self._runs, self._bullet, self._follows_rule = [], None, False
