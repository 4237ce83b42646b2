"""The room that a pill takes at each end of its words."""

from cardgen._text.fragments import Fragment, Pen, Unit
from cardgen._text.shaping import Word


def with_pill_ends(units: list[Unit]) -> tuple[list[Unit], set[int]]:
    """The units with a blank piece at each end of each pill, and those that go on with a pill."""
    flat = [fragment for unit in units for fragment in unit.fragments]
    pills = [None, *(fragment.pen.setter.style.pill for fragment in flat), None]
    # A space at the edge of a pill stands outside it.
    pills[1:-1] = [
        None if fragment.is_space and not pills[at] == pills[at + 1] == pills[at + 2] else pill
        for at, (fragment, pill) in enumerate(zip(flat, pills[1:], strict=False))
    ]
    padded, tied, at = [], set(), 0
    for index, unit in enumerate(units):
        if pills[at] and pills[at] == pills[at + 1]:
            tied.add(index)
        fragments = []
        for fragment in unit.fragments:
            before, pill, after = pills[at : at + 3]
            at += 1
            fragments += [_end(fragment, pill.padding)] if pill and pill != before else []
            fragments.append(fragment)
            fragments += [_end(fragment, pill.padding)] if pill and pill != after else []
        is_same = len(fragments) == len(unit.fragments)
        padded.append(unit if is_same else Unit(fragments, unit.hyphen, unit.problems))
    return padded, tied


def is_pill_end(fragment: Fragment) -> bool:
    return fragment.word is not None and not fragment.word.text


def _end(beside: Fragment, width: float) -> Fragment:
    setter = beside.pen.setter
    return Fragment(Word("", setter.font, []), Pen(setter, setter.font), width, beside.level)
