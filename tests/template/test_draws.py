import hashlib
from collections import Counter

import pytest

from cardgen._faces import faces
from cardgen._faces.cache import FaceCache
from cardgen._validation.pipeline import inspect
from cardgen._workers import pool
from tests.support import numbered

ROLL = "{{ range(1000) | random }}"
MACROS = """{% set once = range(1000) | random %}
{% macro fixed() %}{{ once }}{% endmacro %}"""
PLAIN_MACROS = f"""{{% macro roll() %}}{ROLL}{{% endmacro %}}
{{% macro twice() %}}{{{{ roll() }}}} {{{{ roll() }}}}{{% endmacro %}}"""


def layout(inside):
    return f'<card padding="6"><text>{inside}</text></card>'


def texts(laid_out):
    assert [f for f in laid_out.findings if f.severity == "error"] == []
    return {each.card.id: each.front.texts[0].text for each in laid_out.faces}


def drawn(shop, inside, cards=None, **options):
    return texts(faces.lay_out(shop.game(cards or numbered(6), layout(inside), **options).load()))


def test_the_results_are_those_that_print_records_hold(shop):
    def number(key):
        return int(hashlib.sha256(key.encode()).hexdigest(), 16)

    key = '["things", "One", "%s", %d, "", "", "front.xml.j2", 1]'
    order = sorted(range(5), key=lambda place: number(key % ("shuffle", 5) + str(place)))
    expected = f"{number(key % ('random', 1000)) % 1000} {''.join(map(str, order))}"
    assert drawn(shop, ROLL + " {{ range(5) | shuffle | join }}", "- name: One") == {
        "One": expected
    }


def test_cards_and_uses_differ_and_other_cards_change_nothing(shop):
    six = drawn(shop, f"{ROLL} {ROLL}")
    assert len({roll for text in six.values() for roll in text.split()}) == 12
    more = drawn(shop, f"{ROLL} {ROLL}", "- name: New\n" + numbered(9))
    assert {name: more[name] for name in six} == six
    assert drawn(shop, f"{{% set a = [1, 2] | random %}}{ROLL} {ROLL}") == six


@pytest.mark.parametrize(
    ("macros", "call"), [(MACROS, "fixed()"), (PLAIN_MACROS, "twice()")], ids=["set", "nested"]
)
def test_an_imported_macro_draws_for_each_card_on_any_cores_and_cache(
    shop, monkeypatch, macros, call
):
    shop.write("m.j2", macros)
    inside = f'{{% import "m.j2" as m %}}{{{{ m.{call} }}}}'
    expected = drawn(shop, ROLL if call == "fixed()" else f"{ROLL} {ROLL}")
    assert drawn(shop, inside) == expected
    cache = FaceCache()
    for count in (3, 6, 6):
        game = shop.game(numbered(count), layout(inside)).load()
        assert texts(inspect(game, cache=cache).laid_out).items() <= expected.items()
    monkeypatch.setattr(faces, "parallel_map", lambda f, jobs: pool.map_in_workers(f, jobs, 2))
    assert drawn(shop, inside) == expected


def test_the_language_changes_nothing(shop):
    inside = ROLL + " {{ range(1000) | random(seed=card.name) }}"
    source = drawn(shop, inside, "- name: Cat", top="language: en", deck="translate: [name]")
    shop.write("translations/de.yaml", "format: 1\nstrings: {Cat: Katze}")
    game = shop.load(lang="de")
    assert game.cards[0]["name"] == "Katze"
    assert texts(faces.lay_out(game)) == source


def test_a_seed_draws_again_and_a_name_repeats_a_draw(shop):
    first, second = (drawn(shop, f"{{{{ range(1000) | random({n}) }}}}") for n in (1, 2))
    assert all(first[card] != second[card] for card in first)
    both = layout(ROLL + ' {{ range(1000) | random(name="loot") }}')
    (card,) = faces.lay_out(shop.game(layout=both, back=both).load()).faces
    front, back = (frame.texts[0].text.split() for frame in card.frames)
    assert (front[0] != back[0], front[1]) == (True, back[1])


def test_every_result_is_as_likely(shop):
    inside = '{% for n in range(1200) %}{{ "abc" | shuffle | join }} {% endfor %}'
    frame = shop.frame(f'<text size="0.5">{inside}</text>')
    counts = Counter(frame.texts[0].text.split())
    assert {"".join(sorted(order)) for order in counts} == {"abc"}
    assert len(counts) == 6 and all(160 < count < 240 for count in counts.values())


def test_nothing_to_draw_from_is_empty_and_a_number_gets_advice(shop):
    assert drawn(shop, "a{{ [] | random }}{{ '' | shuffle | join }}", "- name: A") == {"A": "a"}
    finding = shop.game(layout=layout("{{ 6 | random }}")).only_finding("bad-expression")
    assert "range(1, 7) | random" in finding.hint
    shop.game(deck="computed: {a: '[1, 2] | random'}")
    assert "Only a layout" in shop.findings()[0].hint
