"""Every edit of a layout that was typed by hand, against the same edit of the tree it gives."""

import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from jinja2 import Environment

from cardgen._edit.layout_edits import (
    AddElement,
    EditedLayout,
    MoveElement,
    RemoveAttribute,
    RemoveElement,
    SetAttribute,
)
from cardgen._edit.source_text import SourceText
from tests.editing import new_text

LAYOUT = """{# It's the <card id="no"> #}
<card id="card">
\t<!-- <box id="old"/> isn't used -->
\t<row id='a' x = '1'
\t     {% if 2 > 1 %}gap="1"{% endif %}
\t     y="{{ {"é": "2"}["é"] }}" {# x="9" #} >   \n
      <box id="b"/><box id="c" x="1" ></box >
\t\t<column id="d"
\t\t\tx="1"
\t\t/> {# the tall one #}
  </row>
{%- if true -%}
  <!-- only sometimes -->
  <box id="e" x="a > b"/> <!-- > -->
{%- endif %}
  {% for n in [1] %}<box id="f" y="{{ n }}"/>{% endfor %} <row id="g"><box id="h"/>
  </row></card>"""
TAGS = {found[1]: found.start() for found in re.finditer(r"<\w+ id=.([a-h])\b", LAYOUT)}
WORDS = '"It\'s" R&D <b> {{ 1 }} {% if {# --> é'
RELATIONS = ("before", "after", "inside")


def tree(text):
    return ElementTree.fromstring(Environment().from_string(text).render().strip())


def shape(element):
    return element.tag, element.attrib, (element.text or "").strip(), [*map(shape, element)]


def cases():
    """Each edit, and the tree that it should give."""
    for name, at in TAGS.items():
        for attribute in ("id", "x", "y", "width"):
            root, value = tree(LAYOUT), WORDS if attribute == "id" else "3"
            element = root.find(f".//*[@id='{name}']")
            element.set(attribute, value)
            yield SetAttribute(at, attribute, value), shape(root)
            del element.attrib[attribute]
            yield RemoveAttribute(at, attribute), shape(root)
        yield RemoveElement(at), moved(name)
        for relation in RELATIONS:
            new = new_text(WORDS, id=WORDS)
            yield AddElement(new, relation, at), moved(None, relation, name)
    for name, relation, anchor in product(TAGS, RELATIONS, TAGS):
        if name + anchor not in ("ab", "ac", "ad", "gh") and name != anchor:
            yield MoveElement(TAGS[name], relation, TAGS[anchor]), moved(name, relation, anchor)


def moved(name, relation=None, anchor=None):
    root, element = tree(LAYOUT), ElementTree.Element("text", id=WORDS)
    element.text = WORDS
    if name:
        element = root.find(f".//*[@id='{name}']")
        root.find(f".//*[@id='{name}']/..").remove(element)
    if anchor:
        target, parent = (root.find(f".//*[@id='{anchor}']{up}") for up in ("", "/.."))
        if relation == "inside":
            target.append(element)
        else:
            parent.insert([*parent].index(target) + (relation == "after"), element)
    return shape(root)


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "cp1252"), ("\r\n", "utf-8-sig")])
def test_each_edit_gives_the_tree_that_was_asked_for(newline, encoding):
    source = SourceText(Path("a.xml.j2"), LAYOUT.replace("\n", newline).encode(encoding))
    assert len(TAGS) == 8
    for edit, expected in cases():
        layout = EditedLayout(source)
        layout.apply(edit)
        text = layout.source.text
        assert shape(tree(text)) == expected, edit
        assert layout.source.to_bytes() == text.replace("\n", newline).encode(encoding)
        if not isinstance(edit, RemoveElement):
            assert all(comment in text for comment in re.findall("{#.*?#}|<!--.*?-->", LAYOUT))
