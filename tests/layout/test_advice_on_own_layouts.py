"""What a designer has added to a layout is named as theirs to mend."""

import pytest

OVER_THE_GALLERY = """\
{%% extends "gallery/_base.xml.j2" %%}
{%% block card %%}<card><column x="9" y="9">{{ body(12) }}</column>
%s
</card>{%% endblock %%}"""


@pytest.mark.parametrize(
    ("added", "code"),
    [
        ('<qr value="a" x="9" y="6" width="18"/>', "text-covered"),
        ('<text x="9" y="9" size="12">WWWWW</text>', "text-overlap"),
    ],
)
def test_what_lies_over_a_ready_made_text_is_blamed(shop, added, code):
    shop.game("- {name: Ox, text: Draw a card.}", OVER_THE_GALLERY % added)
    hints = [f.hint for f in shop.findings() if (f.code, f.location.line) == (code, 3)]
    assert len(hints) == 1 and "move" in hints[0].lower()


def test_a_box_that_no_larger_card_would_help_is_named(shop):
    layout = '<card>\n<text x="9" y="9" width="20" height="4">{{ card.text }}</text></card>'
    shop.game(f"- {{name: Ox, text: {'Many words. ' * 9}}}", layout, deck="lenient: true")
    assert "more room at front.xml.j2:2." in shop.only_finding("overflow").hint
