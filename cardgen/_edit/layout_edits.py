"""The edits that a layout can be given, made one after another on its text.

An edit names a tag by the offset of its '<' before any of them was made.
"""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import TemplateSyntaxError

from cardgen._edit import attribute_edits, element_edits
from cardgen._edit.element_edits import Relation
from cardgen._edit.element_rules import check_attribute, check_parent
from cardgen._edit.layout_markup import OPENS_JINJA, LayoutCode, inner_markup, markup_of
from cardgen._edit.source_text import Refusal, SourceText, Splice
from cardgen._template.jinja_source import JINJA, SourceSpan
from cardgen._template.layout_source import LayoutSource, SourceTag


class SetAttribute(NamedTuple):
    """Adds the attribute if the tag lacks it."""

    tag: int
    name: str
    value: str | LayoutCode


class RemoveAttribute(NamedTuple):
    tag: int
    name: str


class AddElement(NamedTuple):
    element: LayoutCode
    relation: Relation
    anchor: int


class MoveElement(NamedTuple):
    """A condition or loop that holds only this element goes with it."""

    tag: int
    relation: Relation
    anchor: int


class RemoveElement(NamedTuple):
    tag: int


class SetContent(NamedTuple):
    tag: int
    content: str | LayoutCode


class UnwrapElement(NamedTuple):
    """What it holds takes its place."""

    tag: int


LayoutEdit = (
    SetAttribute
    | RemoveAttribute
    | AddElement
    | MoveElement
    | RemoveElement
    | SetContent
    | UnwrapElement
)


class EditedLayout:
    def __init__(self, source: SourceText) -> None:
        self.source = source
        self.layout = _read(source, f"{source.path.name} has a mistake to mend first")
        # What each tag is known by, in the order of the text. New ones count down from -1.
        self._keys = list(self.layout.tags)
        self.added = 0

    @property
    def offsets(self) -> dict[int, int]:
        """Where each tag now starts, by its offset at first. New tags are -1, -2 and so on."""
        return dict(zip(self._keys, self.layout.tags, strict=True))

    def apply(self, edit: LayoutEdit) -> None:
        carried: list[int] = []
        match edit:
            case SetAttribute():
                splices = self.setting(edit)
            case RemoveAttribute(tag, name):
                splices = attribute_edits.unsetting(self.tag(tag), name)
            case RemoveElement(tag):
                splices = element_edits.removing(self.tag(tag))
            case MoveElement(tag, relation, anchor):
                splices = element_edits.moving(self.tag(tag), self.tag(anchor), relation)
                check_parent(self.tag(tag).name, self._parent(relation, anchor))
                carried = self._keys_in(SourceSpan(*splices[0][:2])) if splices else []
            case AddElement(element, relation, anchor):
                markup = markup_of(element)
                splices = element_edits.adding(markup, self.tag(anchor), relation)
                carried = self._new_keys(markup, self._parent(relation, anchor))
            case SetContent(tag, content):
                owner, markup = self.tag(tag), inner_markup(content)
                splices = element_edits.filling(owner, markup)
                carried = self._new_keys(markup, owner)
            case UnwrapElement(tag):
                splices = element_edits.unwrapping(self.tag(tag))
        self.splice(splices, carried)

    def setting(self, edit: SetAttribute) -> list[Splice]:
        tag, name, value = edit
        check_attribute(self.tag(tag).name, name, value)
        return attribute_edits.setting(self.tag(tag), name, value)

    def _new_keys(self, markup: str, parent: SourceTag | None) -> list[int]:
        tags = LayoutSource(self.source.path, markup).tags.values()
        for new in tags:
            check_parent(new.name, new.parent or parent)
        self.added += len(tags)
        return list(range(len(tags) - self.added - 1, -self.added - 1, -1))

    def tag(self, key: int) -> SourceTag:
        if key not in self._keys:
            raise Refusal(f"That element is no longer in {self.source.path.name}.")
        return self.layout.tags[self.offsets[key]]

    def _parent(self, relation: Relation, anchor: int) -> SourceTag | None:
        return self.tag(anchor) if relation == "inside" else self.tag(anchor).parent

    def _keys_in(self, span: SourceSpan) -> list[int]:
        return [key for key, at in self.offsets.items() if span.start <= at < span.end]

    def splice(self, splices: list[Splice], carried: Sequence[int] = ()) -> None:
        """`carried` are the tags that the last splice writes."""
        text, keys, done = self.source.text, [], 0
        for splice in sorted(splices):
            start, end, new = splice
            after = text[end : end + 1]
            if OPENS_JINJA.match(text[start - 1 : start] + (new + after)[:1]):
                raise Refusal("That would make code of the { that stands before it.")
            keys += self._keys_in(SourceSpan(done, start)) + [*carried] * (splice is splices[-1])
            done = end
        keys += self._keys_in(SourceSpan(done, len(text)))
        source = self.source.with_splices(splices)
        layout = _read(source, "That would break the layout")
        if len(layout.tags) != len(keys):
            raise Refusal("That would change the tags round it, so it was not done.")
        self.source, self.layout, self._keys = source, layout, keys


def _read(source: SourceText, complaint: str) -> LayoutSource:
    try:
        return parsed(source.path, source.text)
    except TemplateSyntaxError as error:
        raise Refusal(f"{complaint}, on line {error.lineno}: {error.message}") from None


@lru_cache(16)  # An edit mostly starts from the text that the last one left.
def parsed(path: Path, text: str) -> LayoutSource:
    JINJA.parse(text)
    return LayoutSource(path, text)
