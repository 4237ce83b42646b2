"""One card's values or faults never show on another."""

import pytest

from cardgen._faces.faces import lay_out


def printed(shop, **options):
    faces = lay_out(shop.load(**options)).faces
    return [None if each.failed else each.front.texts[0].text for each in faces]


def calling(shop, macro, call, cards):
    shop.write("own.j2", macro)
    start = '{% import "own.j2" as own %}<card padding="6"><text>'
    return shop.game(cards, start + "{{ own." + call + " }}</text></card>")


def test_a_macro_tells_apart_words_that_are_translated_alike(shop):
    cards = "- {name: A, v: Bow}\n- {name: B, v: Bow}\n- {name: C, v: Arch}"
    macro = "{% macro m(v) %}{{ v }} {{ v | untranslated }}{% endmacro %}"
    calling(shop, macro, "m(card.v | translate)", cards)
    shop.write("translations/fr.yaml", "format: 1\nstrings: {Bow: Arc, Arch: Arc}")
    assert printed(shop, lang="fr") == ["Arc Bow", "Arc Bow", "Arc Arch"]


def test_a_macro_heeds_a_value_of_any_name(shop):
    macro = "{% macro m(my_vars) %}{{ my_vars }}{% endmacro %}"
    calling(shop, macro, "m(my_vars=card.name)", "- name: A\n- name: B\n- name: C")
    assert printed(shop) == ["A", "B", "C"]


def test_a_file_that_cannot_be_read_spoils_only_the_cards_that_include_it(shop):
    shop.write("good.j2", "{{ card.name }}")
    shop.write("bad.j2", "{{ card.name }")
    cards = "- {name: A, v: bad}\n- {name: B, v: good}\n- {name: C, v: bad}"
    shop.game(cards, '<card padding="6"><text>{% include card.v ~ ".j2" %}</text></card>')
    assert printed(shop) == [None, "B", None]
    assert "1 other" in shop.only_finding("template-syntax", "bad.j2:1", "A").message


@pytest.mark.parametrize("formula", ["range(card.v) | length", "2 ** card.v"])
def test_a_number_that_is_too_large_spoils_only_its_own_card(shop, formula):
    layout = '<card padding="6"><text>{{ ' + formula + " > 0 }}</text></card>"
    shop.game("- {name: A, v: 1000000}\n- {name: B, v: 2}", layout)
    assert printed(shop) == [None, "true"]


@pytest.mark.parametrize(
    "own",
    [
        "{% set ink = 'red' | lighten(30) %}{% macro m() %}a{% endmacro %}",
        "{% macro m() %}{% include 'inner.j2' %}{% endmacro %}",
        "{% import 'inner.j2' as inner %}{% macro m() %}{{ inner.m() }}{% endmacro %}",
    ],
)
def test_every_card_hears_of_a_slip_in_what_is_imported_once(shop, own):
    shop.write("inner.j2", "{% macro m() %}{card.name}{% endmacro %}{{ m() }}")
    calling(shop, own, "m() ~ card.name", "- name: A\n- name: B\n- name: C\n- name: D")
    assert "3 other" in shop.only_finding("layout-slip").message


def test_a_fault_in_rich_text_is_told_at_each_text_that_has_it(shop):
    text = """<text>{{ '<b><span color="purpel">a</span></b>' | rich }}</text>"""
    shop.game(layout=f'<card padding="6"><column>\n{text}\n{text}</column></card>')
    assert [finding.line for finding in shop.findings()] == [2, 3]
