from pathlib import Path

import pytest

from cardgen._edit.shifting import Scale, with_offset
from cardgen._edit.tag_matching import matching_tags
from cardgen._template.layout_source import LayoutSource

SCALE = Scale(whole=50, dpi=300)


@pytest.mark.parametrize(
    ("written", "by", "expected"),
    [
        ("4", 1.25, "5.25"),
        ("4mm", -4, "0mm"),
        ("0.5in", 25.4, "1.5in"),
        ("1 cm", 5, "1.5 cm"),
        ("72pt", 25.4, "144pt"),
        ("30px", 2.54, "60px"),
        ("10%", 5, "20%"),
        ("{{ margin }}", 2, "{{ margin + 2 }}"),
        ("{{ margin + 2 }}", 1, "{{ margin + 3 }}"),
        ("{{ margin + 2 }}", -2, "{{ margin }}"),
        ("{{ margin - 2 }}%", -5, "{{ margin - 12 }}%"),
        ("{{ a * 2 }}", -1, "{{ a * 2 - 1 }}"),
        ("{{ a * -2 }}", 1, "{{ a * -2 + 1 }}"),
        ("{{ 3 if a else b + 1 }}", 1, "{{ (3 if a else b + 1) + 1 }}"),
        ("{{ (3 if a else 4) + 1 }}", -1, "{{ 3 if a else 4 }}"),
        ("{{ card.x }}", 1, "{{ card.x + 1 if card.x is number else card.x }}"),
        ("{{ card.x + 1 if card.x is number else card.x }}", -1, "{{ card.x }}"),
        ("center", 1, None),
        ("{{ 'center' if a else 4 }}", 1, None),
        ("{{ 4 if a }}", 1, None),
        ("{{ a }}{{ b }}", 1, None),
        ("{% if a %}4{% else %}5{% endif %}", 1, None),
    ],
)
def test_a_shift_keeps_the_unit_and_the_code(written, by, expected):
    assert with_offset(written, by, SCALE) == expected


def test_tags_are_known_again_after_being_moved_changed_or_added_to():
    old = '<card><box id="a" x="1"/><text>Hi</text><box x="2" y="2"/><line/></card>'
    new = '<card><icon/><text size="4">Hi</text><box x="3" y="2"/><box id="a" x="9"/></card>'
    found = matching_tags(LayoutSource(Path(), old), LayoutSource(Path(), new))
    pairs = [("<card",) * 2, ("<box id",) * 2, ("<text",) * 2, ("<box x",) * 2]
    assert found == {old.index(before): new.index(after) for before, after in pairs}
