"""Refuses what the table of elements would report. What code yields is known only on a card."""

from cardgen._core.findings import Problem
from cardgen._edit.layout_markup import LayoutCode
from cardgen._edit.source_text import Refusal
from cardgen._layout.elements import ELEMENTS
from cardgen._template.layout_source import SourceTag
from cardgen._template.name_advice import attribute_advice


def check_attribute(tag: str, name: str, value: str | LayoutCode) -> None:
    if (kind := ELEMENTS.get(tag)) is None:
        return
    if name not in kind.attributes:
        advice = attribute_advice(kind, name, ELEMENTS)
        raise Refusal(f"<{tag}> has no attribute '{name}'. {advice}")
    try:
        if isinstance(value, str) and value.strip():
            kind.attributes[name].read(value.strip())
    except Problem as bad:
        raise Refusal(f"In {name} of <{tag}>, {bad.message}. {bad.hint}") from None


def check_parent(tag: str, parent: SourceTag | None) -> None:
    kind, outer = ELEMENTS.get(tag), parent and ELEMENTS.get(parent.name)
    if kind and parent and outer and outer.holds not in kind.stands_in:
        raise Refusal(f"<{tag}> cannot stand inside <{parent.name}>.")
