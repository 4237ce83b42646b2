"""From a rendered element to the text that it was written as."""

from pathlib import Path

import pytest

from cardgen._layout.elements import ELEMENTS
from cardgen._template import layout_source
from cardgen._template.layout_source import LayoutSource
from cardgen._template.layouts import Layouts

BASE = """<card>{# <box x="0"/> #}<!-- <box x="0"/> -->
  {% block art %}{% endblock %}{% include "part.xml.j2" %}
</card>
"""
FRONT = """{% extends "base.xml.j2" %}{% from "kit.xml.j2" import pip %}
{% block art -%}
  <text>Épée 𝄞 {{ "<box>" }}</text><box x='1'/><box x="{{ 2 if 3 > 1 else "a" }}"/>
  {%- for n in [1, 2] -%}   {{ pip(n) }}
  {%- endfor %}
  {% raw -%}  <text>{{ raw }}</text>  {%- endraw %}
  <box{% if true %} y="4"{% endif %} {{ 'x="1"' | safe }}><row {%- if 0 %} x="1"{% endif %}/></box>
  <text>{{ "**bold**" | rich }}</text>
{% endblock %}
"""


def walk(element):
    yield element
    for child in element.elements:
        yield from walk(child)


@pytest.fixture(params=[("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-16")])
def rendered(shop, request):
    newline, encoding = request.param
    game = shop.game().load()
    kit = '{% macro pip(n) %}\n<box width="{{ n }}"/>{% endmacro %}'
    for name, text in {"base": BASE, "front": FRONT, "kit": kit, "part": "\n<line/>"}.items():
        Path(f"{name}.xml.j2").write_text(text, encoding=encoding, newline=newline)
    layouts = Layouts(game, ELEMENTS)
    for _ in range(3):  # By now, macros are answered from memory.
        root = layouts.render("front.xml.j2", game.cards[0], game.decks["things"]).root
    return [layouts.source_of(element.start) for element in walk(root)]


def test_each_element_leads_to_its_own_text(rendered):
    assert [t and (t.source.path.name[:-7], t.span.of(t.source.text)) for t in rendered] == [
        ("base", BASE.strip()),
        ("front", '<text>Épée 𝄞 {{ "<box>" }}</text>'),
        ("front", "<box x='1'/>"),
        ("front", '<box x="{{ 2 if 3 > 1 else "a" }}"/>'),
        ("kit", '<box width="{{ n }}"/>'),
        ("kit", '<box width="{{ n }}"/>'),
        ("front", "<text>{{ raw }}</text>"),
        ("front", FRONT.splitlines()[6].strip()),
        ("front", '<row {%- if 0 %} x="1"{% endif %}/>'),
        ("front", '<text>{{ "**bold**" | rich }}</text>'),
        None,
        ("part", "<line/>"),
    ]


def test_attributes_and_blocks(rendered):
    plain, computed, pip, _, raw, mixed, inner = rendered[2:9]
    text = plain.source.text
    assert [
        (a.name_span.of(text), a.value_span.of(text), a.is_literal, [b.kind for b in a.blocks])
        for tag in (plain, computed, mixed)
        for a in tag.attributes
    ] == [
        ("x", "1", True, []),
        ("x", '{{ 2 if 3 > 1 else "a" }}', False, []),
        ("y", "4", True, ["if"]),
    ]
    assert [tag.computes_attributes for tag in (computed, mixed, inner)] == [False, True, False]
    assert [block.kind for block in raw.blocks] == ["block", "raw"]
    assert pip.stands_in("macro") and not pip.stands_in("for")
    assert inner.parent is mixed and mixed.end_tag.of(text) == "</box>"
    assert plain.source.location(plain.span)[1:5] == (3, 36, 3, 48)


def test_rendering_does_not_read_spans(shop, monkeypatch):
    monkeypatch.setattr(layout_source, "LayoutSource", None)
    assert shop.game().frames()


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("{% if a %}<row>{% endif %}<line/>{% if a %}</row>{% endif %}", ["card", "line"]),
        ('<box>{% if a %}<box x="1">{% else %}<box>{% endif %}</box></box>', ["card", "box"]),
        ("<box>{% if a %}</box><box>{% else %}<line/>{% endif %}</box>", ["card", "line"]),
        ("<box>{{ open_a_box() }}</box></box>", ["card"]),
        ("{% macro m() %}<row>{% endmacro %}<row></row>", ["card"]),
        ("<box {% if a %}/>{% else %}x='1'/>{% endif %}", ["card"]),
        ("{% set a | f(b=1) %}<row></row>{% endset %}{% set b = 1 %}", ["card", "row"]),
        ("<{{ kind }} x='1'><![CDATA[<b>]]></{{ kind }}>", ["card", "{{ kind }}"]),
    ],
)
def test_an_element_is_whole_only_if_its_end_is_sure(text, whole):
    tags = LayoutSource(Path("a"), f"<card>{text}</card>").tags.values()
    assert [tag.name for tag in tags if tag.span] == whole
