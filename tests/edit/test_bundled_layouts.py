"""Seeded sequences of every kind of edit, on a copy of each bundled layout."""

import random
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from cardgen._edit.element_edits import whole_span
from cardgen._edit.layout_edits import (
    AddElement,
    MoveElement,
    RemoveAttribute,
    RemoveElement,
    SetAttribute,
)
from cardgen._files.textfile import read_text
from cardgen._studio.changes.layout_steps import replayed
from cardgen._studio.editing import Refusal
from cardgen._template.jinja_source import JINJA
from cardgen._template.layout_source import LayoutSource
from tests.editing import edit, layout_change, new_text, redo, undo
from tests.support import ROOT

LAYOUTS = sorted(
    path for top in ("templates", "card_data") for path in (ROOT / top).rglob("*.xml*")
)
KINDS = ("set", "add attribute", "remove attribute", "add", "move", "remove")
PIECES = [*"a é𝄞\"'<>&{}%#\t", "{{", "}}", "{%", "{#", "&amp;", "]]>", "{% endraw %}"]
WORDS_OF = {}


def read(path):
    return LayoutSource(path, read_text(path))


def rendered(markup):
    """By Jinja and an XML parser, which share nothing with the editor."""
    return ElementTree.fromstring(JINJA.from_string(markup).render())


def values(tag):
    return {each.name: each.span.of(tag.source.text) for each in tag.attributes}


def any_edit(kind, source, chance):
    tag, anchor = (chance.choice([*source.tags.values()]) for _ in range(2))
    at, words = tag.start_tag.start, "".join(chance.choices(PIECES, k=6))
    relation = chance.choice(["before", "after", "inside"])
    match kind:
        case "set" | "add attribute":
            fitting = {"id": words, "font": words, "x": "1.5", "width": "9", "size": "8"}
            names = [name for name in fitting if (name in values(tag)) == (kind == "set")]
            return names and SetAttribute(at, name := chance.choice(names), fitting[name])
        case "remove attribute":
            return tag.attributes and RemoveAttribute(at, chance.choice(tag.attributes).name)
        case "add":
            WORDS_OF[element := new_text(words, id=words)] = words
            return AddElement(element, relation, at)
        case "move":
            return tag is not anchor and MoveElement(at, relation, anchor.start_tag.start)
    left = [each for each in source.tags.values() if not tag.span.holds(each.start_tag)]
    return len(left) > 3 and RemoveElement(at)


def check_attribute(change, old, new):
    before, after = old.source.text, new.source.text
    assert before[: old.start_tag.start] == after[: new.start_tag.start]
    assert before[old.start_tag.end :] == after[new.start_tag.end :]
    others, written = values(old), values(new)
    was = others.pop(change.name, "")
    if isinstance(change, SetAttribute):
        assert rendered(f"<a {written.pop(change.name)}/>").get(change.name) == change.value
    assert written == others
    lines, new_lines = Counter(before.split("\n")), Counter(after.split("\n"))
    assert (lines - new_lines).total() <= 1 + was.count("\n") and (new_lines - lines).total() <= 1


def check_place(change, tag, anchor):
    if change.relation == "inside":
        assert tag.parent is anchor
        first, second = whole_span(tag).end, anchor.end_tag.start
    else:
        assert tag.parent is anchor.parent
        order = (tag, anchor) if change.relation == "before" else (anchor, tag)
        first, second = whole_span(order[0]).end, whole_span(order[1]).start
    assert first <= second and not tag.source.text[first:second].strip()


def lines_without(source, span):
    """Apart from the line that the span had to itself, and an empty parent's way of closing."""
    text = source.text if span is None else source.text[: span[0]] + source.text[span[1] :]
    text = re.sub(r"(<([\w-]+)(?:[^<>]|\{\{.*?\}\})*?(?<!/))>\s*</\2>", r"\1/>", text)
    return [line for line in text.replace(" />", "/>").split("\n") if line.strip()]


def check(change, old, new, offsets):
    now = {key: new.tags[at] for key, at in offsets.items()}
    if isinstance(change, SetAttribute | RemoveAttribute):
        return check_attribute(change, old.tags[change.tag], now[change.tag])
    cut = put = None
    if isinstance(change, AddElement):
        put, element = now[-1].span, rendered(now[-1].span.of(new.text))
        words = WORDS_OF[change.element]
        assert (element.tag, element.attrib, element.text) == ("text", {"id": words}, words)
        check_place(change, now[-1], now[change.anchor])
    else:
        cut = whole_span(old.tags[change.tag], with_comments=isinstance(change, MoveElement))
    if isinstance(change, MoveElement):
        start = now[change.tag].span.start
        words = cut.of(old.text).split()
        put = next(
            found.span()
            for found in re.finditer(r"\s+".join(map(re.escape, words)), new.text)
            if found.start() <= start < found.end()
        )
        check_place(change, now[change.tag], now[change.anchor])
    assert lines_without(old, cut) == lines_without(new, put)
    return None


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda path: f"{path.parent.name}/{path.name}")
@pytest.mark.slow
def test_edits_change_their_own_span_and_are_undone_to_the_byte(shop, open_game, layout):
    chance = random.Random(layout.relative_to(ROOT).as_posix())
    path = shop.game().folder / "copy.xml.j2"
    newline, encoding = chance.choice([("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
    # Some layouts are only calls of macros. These tags give every kind of edit a place in each.
    extra = (
        '\n<box x="1">\n  <line x="1"/>\n  <box x="1"/>\n  <row x="1"/>\n  <box x="1"/>\n</box>\n'
    )
    bundled = read(layout)
    text = bundled.text + extra * (len(bundled.tags) < 8)
    assert all(tag.span for tag in bundled.tags.values())
    path.write_text(text, encoding=encoding, newline=newline)
    game = open_game()
    states, new = [path.read_bytes()], read(path)
    for kind in chance.sample(KINDS, len(KINDS)):
        old = new
        for change in filter(None, (any_edit(kind, old, chance) for _ in range(300))):
            try:
                edit(game, saved := layout_change(path.name, old.text, change))
            except Refusal:
                assert path.read_bytes() == states[-1]
                continue
            moved = replayed(path, old.text, [saved.step])[0].offsets
            check(change, old, new := read(path), moved)
            if path.read_bytes() != states[-1]:
                break
        else:
            pytest.fail(f"no edit of the kind '{kind}' was made")
        states.append(path.read_bytes())
        assert states[-1] == read_text(path).replace("\n", newline).encode(encoding)
    for state in reversed(states[:-1]):
        undo(game)
        assert path.read_bytes() == state
    for state in states[1:]:
        redo(game)
        assert path.read_bytes() == state
