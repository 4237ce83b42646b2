"""Each overflow is one finding, and each piece of its advice is followed here."""

import re

import pytest

WORDS = "Draw a card, then discard one unless you control a tower. "


def played(shop, layout, text, given=""):
    """GIVEN marks the element that the advice is about."""
    inside = layout.replace("GIVEN", given).replace("TEXT", "{{ card.text | rich }}")
    return shop.game(f"- name: Ox\n  text: '{text}'", f'<card padding="4">{inside}</card>')


def column(attributes="", text='grow="1" size="8"'):
    return f"<column {attributes} GIVEN><text>Title</text><text {text}>TEXT</text></column>"


@pytest.mark.parametrize(
    ("layout", "text", "setting"),
    [
        ('<text height="20" GIVEN>TEXT</text>', WORDS * 4, "min-size"),
        ('<text height="20" GIVEN>TEXT</text>', WORDS * 40, None),
        ('<text max-lines="1" GIVEN>TEXT</text>', WORDS[:50], "min-size"),
        (column(), WORDS * 24, "min-size"),
        (column(), WORDS * 60, None),
        (column('min-size="8"'), WORDS * 24, "min-size"),
        (column('min-size="6"', 'size="8" min-size="6"'), WORDS * 60, None),
        (column(text='max-lines="3"'), WORDS * 60, None),
        (
            f"<column GIVEN><column>{column().replace('GIVEN', '')}</column></column>",
            WORDS * 60,
            None,
        ),
        ('<row height="9" GIVEN><text>Title words</text><text>TEXT</text></row>', WORDS * 30, None),
        ('<row GIVEN><text>Cost</text><text max-lines="1">TEXT</text></row>', WORDS * 3, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_finding_whose_advice_works(shop, layout, text, setting):
    hint = played(shop, layout, text).only_finding("overflow", "cards.yaml:2", "Ox").hint
    now, most = re.search(r"from ([\d,]+) characters to about ([\d,]*\d)", hint).groups()
    now, most = (int(number.replace(",", "")) for number in (now, most))
    assert now == len(text.strip())
    assert played(shop, layout, text[:most]).findings() == []
    played(shop, layout, text[: int(most * 1.3)]).only_finding("overflow")
    given = re.search(r'min-size="[\d.]+"', hint)
    assert bool(given) == bool(setting)
    if given:
        assert played(shop, layout.replace('min-size="8"', ""), text, given[0]).findings() == []


def test_more_lines_are_offered_where_there_is_room_for_them(shop):
    layout = '<text max-lines="1" height="{}">TEXT</text>'
    assert 'max-lines="2"' in played(shop, layout.format(9), WORDS).only_finding("overflow").hint
    assert played(shop, layout.format(9).replace('"1"', '"2"'), WORDS).findings() == []
    assert "max-lines" not in played(shop, layout.format(4), WORDS).only_finding("overflow").hint


def test_a_long_word_is_told_its_length(shop):
    layout, word = '<text width="20">TEXT</text>', "Donaudampfschifffahrtsgesellschaft"
    hint = played(shop, layout, f"Die {word} zieht").only_finding("overflow").hint
    most = int(re.search(r"about (\d+) letters", hint)[1])
    assert played(shop, layout, f"Die {word[:most]} zieht").findings() == []


def test_text_is_not_blamed_for_boxes_that_are_too_large(shop):
    layout = '<column height="20"><box height="30"/><text>TEXT</text></column>'
    hint = played(shop, layout, "Ox").only_finding("overflow").hint
    assert hint.startswith("Give the <column>") and hint.endswith("more room.")
    assert played(shop, layout.replace("20", "35"), "Ox").findings() == []


def test_more_room_is_not_asked_of_a_card_that_has_none(shop):
    assert "room" not in played(shop, column(), WORDS * 60).only_finding("overflow").hint


def test_two_causes_are_two_findings(shop):
    layout = f'<text height="9">TEXT</text><text y="40" height="9">{WORDS * 3}</text>'
    assert [f.code for f in played(shop, layout, WORDS * 4).findings()] == ["overflow"] * 2


def test_a_deck_that_overflows_throughout_has_every_card_named_and_the_first_advised(shop):
    cards = "\n".join(f"- {{name: c{n}, text: '{n} {WORDS}'}}" for n in range(30))
    shop.game(cards, '<card padding="6"><text height="4">{{ card.text }}</text></card>')
    findings = shop.findings()
    assert [finding.card for finding in findings] == [f"c{n}" for n in range(30)]
    assert ["characters" in finding.hint for finding in findings] == [True] * 25 + [False] * 5
