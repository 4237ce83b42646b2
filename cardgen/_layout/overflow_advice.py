"""One finding for each cause of overflow, with advice that has been tried on the card."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.wording import Worded, counted, studio_words
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.overflow import Overflow
from cardgen._layout.text_fit import SMALLEST_LEGIBLE
from cardgen._template.elements import Element
from cardgen._template.rewriting import with_attrs, with_children
from cardgen._template.xml_pieces import XML_SPACES
from cardgen._text.lines import SIZE_STEP, largest_fitting

_ROUND_NUMBERS = [*range(1, 20), *range(20, 200, 5), *range(200, 1000, 20), *range(1000, 9999, 100)]
_LARGEST_MIN_SIZE = 14
_MOST_ELEMENTS = 1000
"""Each trial lays the card out again, so one with more keeps the general hints."""


def advised(
    root: Element, placed: Placed, context: LayoutContext, place: Callable[[Element], Placed]
) -> list[Problem]:
    """The problems of `placed`, which is what `place` makes of `root`."""
    overflows = {p.element: p for p in placed.problems if isinstance(p, Overflow)}
    if not overflows:
        return placed.problems
    problems = [problem for problem in placed.problems if not isinstance(problem, Overflow)]
    if _count(root) > _MOST_ELEMENTS:
        return [*problems, *(overflow.at(None) for overflow in overflows.values())]
    trials = _Trials(root, place)
    left = set(overflows)
    # The longest text is the likeliest cause, also of the overflow of its neighbours.
    for element in sorted(overflows, key=lambda each: -_length(_longest_text(each))):
        if element not in left:
            continue
        overflow, text = overflows[element], _longest_text(element)
        others = set(overflows) - {element}
        if others and element not in (rest := trials.run(text, _cut(text, 1))):
            others &= rest
        left &= others
        problems.append(problem := overflow.at(None))
        if context.advises(element.origin):
            context.advice_given[element.origin] += 1
            problem.hint = _Advice(overflow, trials, others).hint(context.trim)
    return problems


class _Trials:
    def __init__(self, root: Element, place: Callable[[Element], Placed]) -> None:
        self._root = root
        self._place = place

    def run(self, old: Element, new: Element) -> set[Element]:
        """The card's elements that would overflow, with `new` in the place of `old`."""
        originals = {new: old}

        def rebuilt(element: Element) -> Element:
            if element is old:
                return new
            children = tuple(c if isinstance(c, str) else rebuilt(c) for c in element.children)
            if children == element.children:
                return element
            copy = with_children(element, children)
            originals[copy] = element
            return copy

        problems = self._place(rebuilt(self._root)).problems
        return {originals.get(p.element, p.element) for p in problems if isinstance(p, Overflow)}


class _Advice:
    def __init__(self, overflow: Overflow, trials: _Trials, others: set[Element]) -> None:
        """`others` are the elements that overflow for another cause, and may go on doing so."""
        self._element = overflow.element
        self._needs = overflow.needs
        self._trials = trials
        self._others = others

    def hint(self, trim: Rect) -> str:
        element = self._element
        name, gifts = Worded(f"the <{element.tag}> at {element.origin}", "it"), [*self._gifts(trim)]
        given = name + Worded(
            f" {' or '.join(gifts)}.", f" {' or '.join(map(studio_words, gifts))} in the design."
        )
        if shorten := self._shortening():
            return f"{shorten}, or give " + given if gifts else f"{shorten}."
        return "Give " + given if gifts else "Put less in " + name + "."

    def _works(self, old: Element, new: Element) -> bool:
        return self._trials.run(old, new) <= self._others

    def _works_with(self, name: str, value: float) -> bool:
        return self._works(self._element, with_attrs(self._element, {name: value}))

    def _gifts(self, trim: Rect) -> Iterator[str]:
        attrs, needs = self._element.attrs, self._needs
        if needs.lines > attrs.get("max-lines", needs.lines):
            if self._works_with("max-lines", needs.lines):
                yield Worded(f'max-lines="{needs.lines}"', f"up to {needs.lines} lines")
        elif needs.width <= trim.width and needs.height <= trim.height:
            yield "more room"
        if self._works_with("min-size", SMALLEST_LEGIBLE):
            size = largest_fitting(
                attrs.get("min-size", _LARGEST_MIN_SIZE) // 1,
                SMALLEST_LEGIBLE,
                SIZE_STEP,
                lambda size: self._works_with("min-size", size),
            )
            yield Worded(f'min-size="{size:g}"', f"a smallest size of {size:g} pt")

    def _shortening(self) -> str | None:
        text = _longest_text(self._element)
        longest_word = max(map(len, _letters(text).split()), default=0)
        if self._needs.has_long_word and (most := self._most(text, longest_word, _with_words_cut)):
            return f"Keep its words to about {counted(most, 'letter')}"
        if most := self._most(text, _length(text), _cut):
            which = "it" if text is self._element else "its longest text"
            return f"Shorten {which} from {_length(text):,} characters to about {most:,}"
        return None

    def _most(self, text: Element, now: int, cut: Callable[[Element, int], Element]) -> int | None:
        counts = [count for count in _ROUND_NUMBERS if count < now]
        first_too_many = bisect_left(
            counts, True, key=lambda n: not self._works(text, cut(text, n))
        )
        return counts[first_too_many - 1] if first_too_many else None


def _count(element: Element) -> int:
    return 1 + sum(map(_count, element.elements))


def _longest_text(element: Element) -> Element:
    """The element itself if it holds none."""
    return max(_texts_in(element), key=_length, default=element)


def _texts_in(element: Element) -> Iterator[Element]:
    if element.kind.holds == "text":
        yield element
    else:
        for child in element.elements:
            yield from _texts_in(child)


def _length(text: Element) -> int:
    return len(_letters(text)) if text.kind.holds == "text" else 0


def _letters(text: Element) -> str:
    """As the designer would count them: an icon is one, and so is a stretch of white space."""

    def written(element: Element) -> str:
        if element.kind.holds == "nothing":
            return "*"
        return "".join(c if isinstance(c, str) else written(c) for c in element.children)

    return XML_SPACES.sub(" ", written(text)).strip(" ")


def _cut(text: Element, count: int) -> Element:
    """With only the first `count` characters."""
    if text.kind.holds != "text":
        return text
    after_space = True

    def start_of(element: Element) -> Element:
        nonlocal count, after_space
        if element.kind.holds == "nothing":
            count, after_space = count - 1, False
            return element
        children: list[Element | str] = []
        for child in element.children:
            if count <= 0:
                break
            if isinstance(child, str):
                kept = XML_SPACES.sub(" ", child).lstrip(" " * after_space)[:count]
                count, after_space = count - len(kept), kept.endswith(" ") if kept else after_space
                children.append(kept)
            else:
                children.append(start_of(child))
        return with_children(element, tuple(children))

    return start_of(text)


def _with_words_cut(element: Element, count: int) -> Element:
    children = tuple(
        re.sub(rf"(\S{{{count}}})\S+", r"\1", child)
        if isinstance(child, str)
        else _with_words_cut(child, count)
        for child in element.children
    )
    return with_children(element, children)
