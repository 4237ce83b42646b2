"""What the page asks to have done to a layout's elements.

A step is a list of these, done whole or not at all. `tag` is where a tag started in the text that
the page last saw. The elements that a step adds are -1, -2 and so on within that step.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Literal

from cardgen._edit import block_edits, layout_edits
from cardgen._edit.layout_edits import EditedLayout
from cardgen._edit.layout_markup import LayoutCode
from cardgen._edit.shifting import Scale, spelled, with_offset
from cardgen._edit.source_text import Refusal, SourceText, Splice
from cardgen._studio.messages import Message

KeyOf = Callable[[int], int]
_NOWHERE = sys.maxsize


class Operation(Message, frozen=True, tag_field="op"):
    tag: int

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        raise NotImplementedError


class SetOperation(Operation, frozen=True, tag="set"):
    name: str
    value: str | None
    """None removes the attribute."""
    is_code: bool = False

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        if self.value is None:
            layout.apply(layout_edits.RemoveAttribute(key_of(self.tag), self.name))
        else:
            value = LayoutCode(self.value) if self.is_code else self.value
            layout.apply(layout_edits.SetAttribute(key_of(self.tag), self.name, value))


class ShiftOperation(Operation, frozen=True, tag="shift"):
    """Being relative, it is still right when made before the last one has been drawn."""

    name: str
    by: float
    """In mm, or in degrees."""
    now: float
    """What it comes to on the card. It counts where no number is written to add to."""
    whole: float = 100
    """What 100% is, in mm."""
    dpi: float = 300
    replace: bool = False
    """Whether code gives way to a plain number."""

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        layout.apply(self.edit(layout, key_of))

    def edit(self, layout: EditedLayout, key_of: KeyOf) -> layout_edits.SetAttribute:
        tag, scale = layout.tag(key_of(self.tag)), Scale(self.whole, self.dpi)
        old = next((each for each in tag.attributes if each.name == self.name), None)
        value: str | LayoutCode | None = None
        if old and (old.is_literal or not self.replace):
            written = old.value_span.of(tag.source.text)
            value = with_offset(written, self.by, scale, tag.stands_in("macro"))
            value = value if old.is_literal or value is None else LayoutCode(value)
        value = value or spelled(self.now + self.by)
        return layout_edits.SetAttribute(key_of(self.tag), self.name, value)


class ContentOperation(Operation, frozen=True, tag="content"):
    value: str
    is_code: bool = False

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        content = LayoutCode(self.value) if self.is_code else self.value
        layout.apply(layout_edits.SetContent(key_of(self.tag), content))


class AddOperation(Operation, frozen=True, tag="add"):
    """Before, after or inside `tag`."""

    code: str
    relation: Literal["before", "after", "inside"]

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        code = LayoutCode(self.code)
        layout.apply(layout_edits.AddElement(code, self.relation, key_of(self.tag)))


class MoveOperation(Operation, frozen=True, tag="move"):
    relation: Literal["before", "after", "inside"]
    anchor: int

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        layout.apply(layout_edits.MoveElement(key_of(self.tag), self.relation, key_of(self.anchor)))


class RemoveOperation(Operation, frozen=True, tag="remove"):
    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        layout.apply(layout_edits.RemoveElement(key_of(self.tag)))


class UnwrapOperation(Operation, frozen=True, tag="unwrap"):
    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        layout.apply(layout_edits.UnwrapElement(key_of(self.tag)))


class BlockOperation(Operation, frozen=True, tag="block"):
    kind: Literal["if", "for"]
    index: int | None
    """Among the blocks that the tag stands in. None puts a new one round it."""
    head: str | None
    """What follows the word `kind`. None takes the block away."""

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        tag = layout.tag(key_of(self.tag))
        if self.index is None:
            layout.splice(block_edits.wrapping(tag, self.kind, self.head) if self.head else [])
        elif self.head is None:
            layout.splice(block_edits.releasing(tag, self.kind, self.index))
        else:
            layout.splice(block_edits.rewording(tag, self.kind, self.index, self.head))


class DefineOperation(Operation, frozen=True, tag="define"):
    """Changes a `{% set %}` in the file of `tag`."""

    name: str
    expression: str

    def apply(self, layout: EditedLayout, key_of: KeyOf) -> None:
        layout.splice(
            block_edits.defining(layout.tag(key_of(self.tag)), self.name, self.expression)
        )


AnyOperation = (
    SetOperation
    | ShiftOperation
    | ContentOperation
    | AddOperation
    | MoveOperation
    | RemoveOperation
    | UnwrapOperation
    | BlockOperation
    | DefineOperation
)
LayoutStep = Sequence[AnyOperation]


def after_step(layout: EditedLayout, step: LayoutStep, key_of: KeyOf = int) -> EditedLayout:
    """`layout` stays as it is."""
    result, added = copy(layout), dict[int, int]()
    if splices := _shifts_at_once(layout, step, key_of):
        result.splice(splices)
        return result
    for operation in step:
        first = -result.added - 1
        operation.apply(result, lambda tag: added.get(tag, _NOWHERE) if tag < 0 else key_of(tag))
        if isinstance(operation, AddOperation):
            added[-len(added) - 1] = first
    return result


def _shifts_at_once(layout: EditedLayout, step: LayoutStep, key_of: KeyOf) -> list[Splice]:
    """A drag's step, if its parts cannot disturb each other. The layout is then read only once."""
    shifts = [each for each in step if isinstance(each, ShiftOperation) and each.tag >= 0]
    if len(shifts) < len(step):
        return []
    splices = [splice for each in shifts for splice in layout.setting(each.edit(layout, key_of))]
    return splices if len({splice.start for splice in splices}) == len(splices) else []


def replayed(path: Path, text: str, steps: Sequence[LayoutStep]) -> tuple[EditedLayout, list[int]]:
    """Steps that are refused are passed over, as they were when saved.

    Also gives the key of the first tag that each step added, or 0.
    """
    layout, firsts = EditedLayout(SourceText(path, text.encode())), []
    for step in steps:
        before = layout.added
        with suppress(Refusal):
            layout = after_step(layout, step)
        firsts.append(-before - 1 if layout.added > before else 0)
    return layout, firsts


def replayed_text(path: Path, text: str, steps: Sequence[LayoutStep]) -> str:
    """If the last step is a drag's, which changes only numbers, the result is not read again."""
    layout, _ = replayed(path, text, steps[:-1])
    with suppress(Refusal):
        if splices := _shifts_at_once(layout, steps[-1], int):
            return layout.source.with_splices(splices).text
        layout = after_step(layout, steps[-1])
    return layout.source.text
