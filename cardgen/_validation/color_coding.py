"""Colours that carry meaning, but that some players or printers cannot tell apart.

A colour carries meaning if it follows a field that sorts the deck into a few groups. That is fine
whatever the colours, as long as a word, icon or shape also tells the groups apart.
"""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from cardgen._core.colors import WHITE, Color
from cardgen._core.findings import Findings
from cardgen._core.memo import Memo
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._core.values import show
from cardgen._core.wording import Worded, listed
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._layout.frame import Art, Frame, Leaf, Shape, Symbol, TextBlock, leaves
from cardgen._model.game import Deck
from cardgen._preflight.layers import over
from cardgen._validation.vision import merging_views

_MOST_GROUPS = 12
_GLANCE = 6
_ILLUSTRATION = 20 * MM
_Marks = dict[Location, frozenset[Hashable]]
_NONE: frozenset[Hashable] = frozenset()


class _Merged(NamedTuple):
    origin: Location
    one: Color
    other: Color
    views: set[str]


def check_color_coding(laid_out: LaidOutGame, findings: Findings) -> None:
    for name, deck in laid_out.game.decks.items():
        faces = [each for each in laid_out.faces if each.card.deck == name and each.part == 1]
        _check_deck(deck, faces, findings)


def _check_deck(deck: Deck, faces: list[CardFaces], findings: Findings) -> None:
    reported: set[Location] = set()
    for key, groups in _groupings(deck, faces):
        confusions = list(_confusions(groups))
        if not confusions or confusions[0][2].origin in reported:
            continue
        (first, second, merged), *others = confusions
        reported.add(merged.origin)
        message: str = (
            Worded(
                f"only colour tells {key} {first} ({merged.one}) from {second} ({merged.other})",
                f"only colour tells {key} {first} from {second}",
            )
            + f", and they look alike {', '.join(sorted(merged.views))}"
        )
        message += f"; so do {listed((f'{a} and {b}' for a, b, _ in others), 3)}" * bool(others)
        hint = "Add a word, icon or shape for each, or make one colour much lighter."
        findings.add("colors-merge", message, merged.origin, hint, card=groups[second][0].card)


def _confusions(groups: dict[str, list[CardFaces]]) -> Iterator[tuple[str, str, _Merged]]:
    # A few cards of each group usually show that the colours do not follow this field.
    glance = [_shared(members[:_GLANCE], _colors) for members in groups.values()]
    if not any(_merged(one, other) for one, other in itertools.combinations(glance, 2)):
        return
    colors = {value: _shared(members, _colors) for value, members in groups.items()}
    forms = Memo[str, _Marks](lambda value: _shared(groups[value], _forms))
    for first, second in itertools.combinations(groups, 2):
        merged = _merged(colors[first], colors[second])
        if merged and not _differ(forms[first], forms[second]):
            yield first, second, merged


def _groupings(
    deck: Deck, faces: list[CardFaces]
) -> Iterator[tuple[str, dict[str, list[CardFaces]]]]:
    for key in deck.labels:
        groups: dict[str, list[CardFaces]] = defaultdict(list)
        for each in faces:
            groups[show(each.card[key])].append(each)
            if len(groups) > _MOST_GROUPS:
                break
        is_declared = key in deck.specs and deck.specs[key].type in ("color", "choice")
        sorts = 1 < len(groups) <= min(_MOST_GROUPS, len(faces) - 1) and key != deck.copies_field
        # A column of bare colours may be mere decoration; a declared one is taken as meant.
        if sorts and (is_declared or not all(map(_is_color_code, groups))):
            yield key, groups


def _is_color_code(text: str) -> bool:
    return text.startswith(("#", "rgb(", "hsl("))


def _shared(members: list[CardFaces], marks_of: Callable[[Leaf], list[Hashable]]) -> _Marks:
    """What each line of the layout draws alike on all these cards."""
    common, *others = (_marks(each.front, marks_of) for each in members)
    for drawn in others:
        common = {origin: marks & drawn.get(origin, _NONE) for origin, marks in common.items()}
    return common


def _marks(frame: Frame, marks_of: Callable[[Leaf], list[Hashable]]) -> _Marks:
    if (note := f"marks{marks_of.__name__}") not in frame.notes:
        drawn: dict[Location, set[Hashable]] = defaultdict(set)
        for item in leaves(frame.items):
            drawn[item.origin].update(marks_of(item))
        frame.notes[note] = {origin: frozenset(marks) for origin, marks in drawn.items()}
    marks: _Marks = frame.notes[note]
    return marks


def _colors(item: Leaf) -> list[Hashable]:
    is_illustration = isinstance(item, Symbol) and item.box.height > _ILLUSTRATION
    if item.role == "decoration" or (is_illustration and item.role == "art"):
        return []
    if isinstance(item, TextBlock):
        return [over(color, WHITE) for color in {run.color for run in item.runs}]
    if not isinstance(item, Shape | Symbol):
        return []
    paint = item.fill or (item.stroke.color if isinstance(item, Shape) and item.stroke else WHITE)
    if not isinstance(paint, Color):
        paint = paint.stops[0][1].mixed(paint.stops[-1][1], 0.5)
    return [over(paint, WHITE)]


def _forms(item: Leaf) -> list[Hashable]:
    if isinstance(item, TextBlock):
        return list(item.text.split())
    if isinstance(item, Symbol):
        return [item.icon.name]
    if isinstance(item, Art):
        return [item.picture.digest]
    return [hash(item.outline)]  # Of numbers alone, so it is the same in every run.


def _differ(first: _Marks, second: _Marks) -> bool:
    """Whether one group always shows something that the other group does not always show."""
    return any(
        first.get(origin, _NONE) != second.get(origin, _NONE) for origin in {*first, *second}
    )


def _merged(first: _Marks, second: _Marks) -> _Merged | None:
    """A pair of colours that differ, if some view loses every such difference."""
    found, lost = None, None
    for origin, marks in first.items():
        if (others := second.get(origin, marks)) == marks:
            continue
        own, theirs = marks - others, others - marks
        colors = [sorted(c for c in side if isinstance(c, Color)) for side in (own, theirs)]
        for one, other in zip(*colors, strict=False):
            if (views := merging_views(one, other)) is not None:
                found, lost = found or (origin, one, other), views if lost is None else lost & views
    return _Merged(*found, lost) if found and lost else None
