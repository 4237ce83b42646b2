"""Carrying a change over to a text that someone else has changed meanwhile.

Lines are matched first. Within a line that both changed, values are: cells, quoted strings, and
what stands between brackets and commas.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from cardgen._edit.source_text import Splice

_VALUES = re.compile(r'"[^"\n]*"|[^",;\t\n{}\[\]<>]+|.', re.DOTALL)
_MOST_LINES_COMPARED = 50

_Opcode = tuple[str, int, int, int, int]


class Clash(Exception):
    """Both changed the same value."""


def merging(base: str, ours: str, theirs: str) -> list[Splice]:
    """The splices that make in `theirs` the change from `base` to `ours`."""
    old, new, other = ([f"{line}\n" for line in text.split("\n")] for text in (base, ours, theirs))
    now_at, starts = _matched_lines(old, other), [0, *accumulate(map(len, other))]
    splices = []
    for tag, i1, i2, j1, j2 in _opcodes(old, new):
        if tag == "equal":
            continue
        if any(index not in now_at for index in range(i1, i2)):
            raise Clash
        if i2 - i1 == j2 - j1:
            for index, line in zip(range(i1, i2), new[j1:j2], strict=True):
                at = now_at[index]
                merged = _merged_line(old[index], line, other[at])
                splices.append(Splice(starts[at], starts[at + 1], merged))
            continue
        gone = [now_at[index] for index in range(i1, i2)]
        if [other[at] for at in gone] != old[i1:i2] or _is_split(gone, now_at):
            raise Clash
        above = next((now_at[i] + 1 for i in range(i1 - 1, -1, -1) if i in now_at), 0)
        start = starts[gone[0] if gone else above]
        splices.append(Splice(start, start, "".join(new[j1:j2])))
        splices += [Splice(starts[at], starts[at + 1], "") for at in gone]
    return _as_one(splices, theirs)


def _is_split(lines: list[int], now_at: dict[int, int]) -> bool:
    """Whether a new line stands among them, which would be left behind."""
    return bool(lines) and not set(range(min(lines), max(lines))) <= set(now_at.values())


def _as_one(splices: list[Splice], text: str) -> list[Splice]:
    """Without the line end that every last line was given, and without what stays the same."""
    lines, parts, done = text + "\n", list[str](), 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += lines[done:start], new
        done = end
    return _differences(text, "".join([*parts, lines[done:]])[:-1])


def _differences(old: str, new: str) -> list[Splice]:
    """Whole lines, so that the others keep their bytes."""
    before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, before))]
    return [
        Splice(starts[i1], starts[i2], "".join(after[j1:j2]))
        for tag, i1, i2, j1, j2 in _opcodes(before, after)
        if tag != "equal"
    ]


def _opcodes(old: Sequence[str], new: Sequence[str]) -> Iterator[_Opcode]:
    """Most of a file is the same at both ends, where difflib would be slow."""
    most = min(len(old), len(new))
    head = next((at for at in range(most) if old[at] != new[at]), most)
    tail = next((at for at in range(most - head) if old[~at] != new[~at]), most - head)
    yield "equal", 0, head, 0, head
    middle = SequenceMatcher(None, old[head : len(old) - tail], new[head : len(new) - tail])
    for tag, i1, i2, j1, j2 in middle.get_opcodes():
        yield tag, i1 + head, i2 + head, j1 + head, j2 + head
    yield "equal", len(old) - tail, len(old), len(new) - tail, len(new)


def _matched_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """Where each old line now is: unchanged, moved, or changed in part."""
    found, blocks = dict[int, int](), []
    for tag, i1, i2, j1, j2 in _opcodes(old, new):
        if tag == "equal":
            found.update(zip(range(i1, i2), range(j1, j2), strict=True))
        else:
            blocks.append((range(i1, i2), range(j1, j2)))
    counts, places = Counter([*old, *new]), {line: at for at, line in enumerate(new)}
    for index, line in enumerate(old):
        if counts[line] == 2 and line in places:
            found.setdefault(index, places[line])
    taken = set(found.values())
    for before, after in blocks:
        free = [at for at in after if at not in taken]
        for index in (index for index in before if index not in found):
            likeness = {at: _likeness(old[index], new[at]) for at in free[:_MOST_LINES_COMPARED]}
            if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= 0.5:
                found[index] = best
                free = [at for at in free if at > best]
    return found


def _likeness(one: str, other: str) -> float:
    """The share of their words that two lines have in common."""
    first, second = (Counter(re.findall(r"\w+", line)) for line in (one, other))
    return 2 * (first & second).total() / (first.total() + second.total() or 1)


def _merged_line(base: str, ours: str, theirs: str) -> str:
    if theirs in (base, ours):
        return ours
    old = _VALUES.findall(base)
    changes = sorted({*_value_changes(old, ours), *_value_changes(old, theirs)})
    merged, done = [], -1
    for start, end, new in changes:
        if start <= done:
            raise Clash
        merged += [*old[max(done, 0) : start], new]
        done = end
    return "".join([*merged, *old[max(done, 0) :]])


def _value_changes(old: list[str], line: str) -> Iterator[Splice]:
    new = _VALUES.findall(line)
    if len(old) == len(new):  # Else a repeated value, as in 1,1,2, could match its neighbour.
        yield from (Splice(at, at + 1, new[at]) for at in range(len(old)) if old[at] != new[at])
        return
    for tag, i1, i2, j1, j2 in _opcodes(old, new):
        if tag != "equal":
            yield Splice(i1, i2, "".join(new[j1:j2]))
