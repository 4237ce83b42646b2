import pytest

from cardgen._core.wording import nearest, suggest

KNOWN = [
    *("bottom", "cost", "copies", "color", "center", "padding", "gap", "height", "weight"),
    *("rotate", "min-size", "Ice Sword", "art/wagon.png", "description", "Épée", "text", "box"),
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("cots", "cost"), ("cst", "cost"), ("cosst", "cost"), ("COST", "cost"), ("gpa", "gap")],
        *[("costs", "cost"), ("copy", "copies"), ("boxes", "box"), ("colour", "color")],
        *[("centre", "center"), ("centered", "center"), ("rotation", "rotate")],
        *[("hieght", "height"), ("pading", "padding"), ("paadinng", "padding"), ("epee", "Épée")],
        *[("minsize", "min-size"), ("min_size", "min-size"), ("ice swrod", "Ice Sword")],
        *[("discripton", "description"), ("art/wagn.png", "art/wagon.png"), ("botom", "bottom")],
        ("art/wagon.jpeg", "art/wagon.png"),
    ],
)
def test_a_slip_gets_its_word(typed, meant):
    assert nearest(typed, KNOWN) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("zoom", "count", "corner", "heading", "map", "Fire Sword", "art/dragon.png", "right"),
        *("max-size", "cover", "button", "state", "direction", ""),
    ],
)
def test_another_word_gets_none(typed):
    assert nearest(typed, KNOWN) is None


def test_without_a_near_word_the_choices_are_listed():
    assert suggest("zoom", ["top", "bottom"]) == "Choose from: top, bottom."
