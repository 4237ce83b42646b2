import re

import pytest


def laid(shop, inside):
    shop.image("art.png")
    return shop.game(layout=f'<card padding="6">{inside}</card>')


@pytest.mark.parametrize(
    ("inside", "wrong", "right"),
    [
        ('<text font-family="Cinzel">a</text>', "font-family", "font"),
        ('<text angle="1">a</text>', "angle", "rotate"),
        ('<image file="art.png"/>', "file", "src"),
        ('<icon src="acorn"/>', "src", "name"),
        ('<box rx="2"/>', "rx", "radius"),
        ('<row spacing="2"/>', "spacing", "gap"),
        ('<rectangle fill="red"/>', "rectangle", "box"),
    ],
)
def test_a_name_from_another_tool_gets_the_one_that_works(shop, inside, wrong, right):
    assert [f.hint for f in laid(shop, inside).findings()] == [f"Did you mean '{right}'?"]
    assert laid(shop, inside.replace(wrong, right)).findings() == []


@pytest.mark.parametrize("name", ["sepia", "vignette"])
def test_with_nothing_near_the_elements_own_attributes_come_first(shop, name):
    hint = laid(shop, f'<image src="art.png" {name}="2"/>').only_finding("unknown-attribute").hint
    assert hint.startswith("Remove it, or choose from: src, fit, focus")


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("size", "large"),
        ("line-height", "normal"),
        ("y", "middle"),
        ("outline", "white 0.3"),
        ("shadow", "black 1 1"),
    ],
)
def test_the_example_in_a_hint_is_a_value_that_works(shop, name, wrong):
    hint = laid(shop, f'<text {name}="{wrong}">a</text>').only_finding("bad-attribute").hint
    example = re.search('"[^"]+"', hint)[0]
    assert laid(shop, f"<text {name}={example}>a</text>").findings() == []


def test_a_colour_may_stop_at_two_places(shop):
    (shape,) = shop.frame('<box fill="linear-gradient(red 0% 40%, blue)"/>').items
    assert [(at, str(color)) for at, color in shape.fill.stops] == [
        (0, "#ff0000"),
        (0.4, "#ff0000"),
        (1, "#0000ff"),
    ]


def test_what_an_inline_icon_ignores_is_named(shop):
    icon = '<icon name="acorn" width="5" rotate="90"/>'
    finding = laid(shop, f"<text>a {icon}</text>").only_finding("layout-slip")
    assert "width, rotate" in finding.message
    assert laid(shop, f'<row align="start"><text>a</text>{icon}</row>').findings() == []
    assert laid(shop, '<text>a <icon name="acorn" height="5"/></text>').findings() == []
