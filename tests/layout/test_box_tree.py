import re

import pytest

import cardgen
from cardgen._core.geometry import Transform
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from cardgen._files.folders import BUNDLED
from cardgen._layout import box_tree as tracing
from cardgen._layout.frame import Art, Group, Repeat, Shadow
from cardgen._studio.canvas.box_trees import box_tree
from tests.support import BUNDLED_GAMES, mm

TEMPLATES = BUNDLED / "templates"
READY_MADE = [
    "default.xml.j2",
    "text-back.xml.j2",
    "starter/front.xml.j2",
    "starter/back.xml.j2",
    *sorted(f"gallery/{path.name}" for path in TEMPLATES.glob("gallery/[!_]*.j2")),
]
LONG = "word " * 30


def boxes(shop, inside, cards="- name: One", **options):
    """The first card's elements, by id."""
    layout = inside if inside.startswith("{%") else f"<card>{inside}</card>"
    game = shop.game(cards, layout, **options).load()
    return {each.element.attrs.get("id"): each for each in box_tree(game, game.cards[0]).walk()}


def on_card(node):
    return [mm(*node.transform.apply(corner)) for corner in node.box.corners]


def test_what_draws_nothing_has_a_box(shop):
    found = boxes(
        shop,
        """<box id="a" x="5" y="6" width="30" height="20" padding="2">
        <text id="b" y="50%"/><polygon id="faulty" right="0" width="4" height="5"/></box>""",
    )
    assert mm(*found[None].box) == (0, 0, 63.5, 88.9)
    assert (mm(*found["a"].box), mm(*found["a"].inner)) == ((5, 6, 30, 20), (7, 8, 26, 16))
    assert mm(*found["b"].box) == (7, 16, 26, 8)
    assert mm(*found["faulty"].box) == (29, 8, 4, 5)


def test_a_row_says_what_it_lines_up(shop):
    found = boxes(
        shop,
        """<row id="row" x="2" y="3" height="10" gap="1"><box id="a" width="5"/><text id="empty"/>
        <box id="free" x="9" width="2"/>
        <column id="b" width="7">
        <text id="c" height="4"><b id="bold">a</b></text></column></row>""",
    )
    assert {name: (each.flow, mm(*each.box)) for name, each in found.items() if name} == {
        "row": (None, (2, 3, 61.5, 10)),
        "a": ("across", (2, 3, 5, 10)),
        "empty": ("across", (7, 3, 0, 0)),
        "free": (None, (11, 3, 2, 10)),
        "b": ("across", (8, 3, 7, 10)),
        "c": ("down", (8, 3, 7, 4)),
        "bold": ("text", (8, 3, 7, 4)),
    }


def test_turns_and_mirrors_add_up(shop):
    found = boxes(
        shop,
        """<box id="a" x="10" y="10" width="20" height="10" rotate="90" clip="true" opacity="0.5">
        <box id="b" width="4" height="2" flip="x"><box id="c" width="1"/></box></box>""",
    )
    assert mm(*found["c"].box) == (10, 10, 1, 2)
    assert on_card(found["a"]) == [(25, 5), (25, 25), (15, 25), (15, 5)]
    assert on_card(found["b"]) == [(25, 9), (25, 5), (23, 5), (23, 9)]
    assert on_card(found["c"]) == [(25, 9), (25, 8), (23, 8), (23, 9)]


def test_what_a_pattern_repeats_lies_in_the_middle_tile(shop):
    inside = '<pattern width="40" height="20" tile-width="4" angle="180"><box id="a" width="1"/>'
    found = boxes(shop, inside + "</pattern>")
    assert on_card(found["a"]) == [(22, 12), (21, 12), (21, 8), (22, 8)]


def test_the_boxes_are_those_after_shrinking(shop):
    inside = f"""<column height="20" size="20" min-size="4" line-height="1">
    <text id="a">One</text><text id="b">{LONG}</text></column>"""
    found, (first, second) = boxes(shop, inside), shop.frames()[0].texts
    assert 4 < first.size < 20
    assert (found["a"].box, found["b"].box) == (first.box, second.box)
    assert found["b"].box.y == pytest.approx(first.size)


def test_the_boxes_are_those_after_same_size(shop):
    inside = """<column size="20" line-height="1"><text same-size="a" min-size="4" max-lines="2">
    {{ card.text }}</text><box id="below" height="5"/></column>"""
    found = boxes(shop, inside, f"- text: a\n- text: {LONG[:90]}")
    size = shop.frames()[1].texts[0].size
    assert size < 20
    assert found["below"].box.y == pytest.approx(size)


def test_spans_lead_through_extends_macros_and_loops(shop):
    shop.write("base.xml.j2", '<card id="card">{% block all %}{% endblock %}</card>')
    shop.write("kit.xml.j2", '{% macro pip(n) %}<box id="p{{ n }}" x="{{ n }}"/>{% endmacro %}')
    found = boxes(
        shop,
        '{% extends "base.xml.j2" %}{% import "kit.xml.j2" as kit %}{% block all %}'
        "{% for n in (1, 2) %}{{ kit.pip(n) }}{% endfor %}"
        """<text id='t'>{{ "**a**" | rich }}</text>{% endblock %}""",
    )
    assert found.pop(None).source is None
    tags = {name: each.source for name, each in found.items()}
    assert {n: (t.source.path.stem, t.start_tag.of(t.source.text)) for n, t in tags.items()} == {
        "card": ("base.xml", '<card id="card">'),
        "p1": ("kit.xml", '<box id="p{{ n }}" x="{{ n }}"/>'),
        "p2": ("kit.xml", '<box id="p{{ n }}" x="{{ n }}"/>'),
        "t": ("front.xml", "<text id='t'>"),
    }
    assert [tuple(each.value_span) for each in tags["p2"].attributes] == [(27, 35), (40, 47)]
    assert mm(found["p1"].box.x, found["p2"].box.x) == (1, 2)


def test_a_side_without_a_layout_has_no_tree(shop):
    game = shop.game(back='<card id="back"/>').load()
    assert box_tree(game, game.cards[0], "back").element.attrs == {"id": "back"}
    shop.image("back.png")
    for options in ({}, {"deck": "back: back.png"}, {"back": "<card>"}):
        game = shop.game(**options).load()
        assert box_tree(game, game.cards[0], "back") is None


def test_nothing_is_traced_unless_it_is_asked_for(shop, monkeypatch):
    monkeypatch.setattr(tracing, "_Trace", None)
    game = shop.game().load()
    assert shop.frames()[0].items
    with pytest.raises(TypeError):
        box_tree(game, game.cards[0])


def drawn(items, transforms):
    """Each item, with its transforms to the card: several if a pattern repeats it."""
    for item in items:
        if isinstance(item, Group):
            yield from drawn(
                item.items, [(item.transform or Transform()).then(t) for t in transforms]
            )
        elif isinstance(item, Repeat):
            moves = [Transform(e=x, f=y).then(t) for x, y in item.offsets for t in transforms]
            yield from drawn(item.items, moves)
        elif not isinstance(item, Shadow):  # It has no box, and is meant to stick out.
            yield item, transforms


def holds(node, item, transforms):
    box = item.visible if isinstance(item, Art) else item.box
    slack = 3.2 * MM if node.element.attrs.get("bleed") else 0.01
    if node.element.kind.holds == "text" and box != node.inner:
        box = box._replace(y=box.center[1], height=0)  # An icon may be taller than its line.
    is_turned_alike = (
        max(abs(a - b) for a, b in zip(t, node.transform, strict=True)) < 1e-6 for t in transforms
    )
    return node.box.overhang(box) < slack and any(is_turned_alike)


def check_boxes_and_spans(game):
    """For the first card of each deck, and any other that draws from further tags."""
    laid_out, seen, count = lay_out(game), set(), 0
    for faces in laid_out.faces:
        for side, frame in zip(("front", "back"), faces.frames, strict=False):
            items = list(drawn(frame.items, [Transform()]))
            if (origins := {item.origin for item, _ in items}) <= seen:
                continue
            seen |= origins
            nodes = list(box_tree(game, faces.card, side, laid_out.pipeline).walk())
            by_origin = {}
            for node in nodes:
                by_origin.setdefault(node.element.origin, []).append(node)
                check_span(node)
            for item, transforms in items:
                assert any(holds(n, item, transforms) for n in by_origin[item.origin]), item.origin
            count += len(items)
    assert count


def check_span(node):
    if not (tag := node.source):
        assert node.flow == "text", node.element.origin
        return
    text, origin = tag.source.text, node.element.origin
    assert re.fullmatch(rf"<{node.element.tag}\b.*>", tag.start_tag.of(text), re.DOTALL)
    assert tag.source.location(tag.start_tag)[:2] == (origin.file, origin.line)
    for each in tag.attributes:
        assert each.name_span.of(text) == each.name
        if each.is_literal and not each.blocks:
            written = node.element.start.written.get(each.name, "")
            assert each.value_span.of(text).split() == written.split()


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_the_bundled_games_lie_in_their_boxes(name):
    check_boxes_and_spans(cardgen.load(BUNDLED / "card_data" / name))


@pytest.mark.parametrize("layout", READY_MADE)
def test_the_ready_made_layouts_lie_in_their_boxes(shop, layout):
    shop.image("dusk.png")
    rows = "Anvil,Treasure,3,anvil,Gain **2** {anvil}.,A,2\nDusk,Spell,1,dusk.png,Rest.,K,"
    shop.write("cards.csv", f"name,kind,cost,art,text,rank,value\n{rows}")
    shop.write("game.yaml", f"format: 1\ndecks: {{a: {{cards: cards.csv, layout: {layout}}}}}")
    check_boxes_and_spans(shop.load())
