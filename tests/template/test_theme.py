import random

import pytest

from cardgen._core.colors import parse_color
from cardgen._model.theme import PALETTE, Theme, ThemeColor
from cardgen._project.designs.catalogue import themes

THEME = "theme: {fonts: {title: Cinzel}, colors: {sky: skyblue}, types: {Wild Beast: '#123456'}}"


def printed(shop, expression, cards="- name: One", top=THEME, deck=""):
    layout = f"<card padding='5'><text>[{expression}]</text></card>"
    frames = shop.game(cards, layout, deck=deck, top=top).frames()
    return [frame.texts[0].text[1:-1] for frame in frames]


def test_what_is_left_out_has_its_usual_value(shop):
    names = "{{ theme.fonts.title }}, {{ theme.fonts.text }}, {{ theme.colors.sky }}"
    assert printed(shop, names) == ["Cinzel, Source Sans 3, skyblue"]


def test_every_type_has_a_colour(shop):
    kinds = ["wild beast", "[Wild Beast, Owl]", "''", "Gold", "'#ff0000'", "Hearts", "Owl", "7"]
    cards = "\n".join(f"- {{name: c{at}, kind: {kind}}}" for at, kind in enumerate(kinds))
    *known, owl, seven = printed(shop, "{{ theme.types[card.kind] }}", cards)
    assert known == ["#123456", "#123456", "#22668f", "#ffd700", "#ff0000", "#c0202c"]
    assert {owl, seven} <= set(PALETTE)
    assert printed(shop, "{{ theme.types[card.kind] }}", "- kind: Owl") == [owl]


def test_a_new_type_avoids_the_colours_that_are_taken():
    theme = Theme(palette=("red", "blue"), types={"A": "red"})
    assert {theme.color_of(f"kind {number}") for number in range(20)} == {"blue"}


def test_every_type_has_an_emblem(shop):
    cards = "- kind: Owl\n- kind: Spade\n- kind: ♥\n- kind: ''"
    found = printed(shop, "{{ theme.emblems[card.kind] }}", cards, "theme: {emblems: {Owl: owl}}")
    assert found == ["owl", "spades", "hearts", "round-star"]


@pytest.mark.parametrize("name", themes())
def test_the_shades_of_any_colour_read_on_each_other(name):
    theme, chance = Theme(colors=themes()[name].settings["colors"]), random.Random(1)
    paper, ink = (parse_color(theme.colors[key]) for key in ("paper", "ink"))
    for text in [
        "white",
        "black",
        "yellow",
        *(f"#{chance.getrandbits(24):06x}" for _ in range(40)),
    ]:
        shade = {k: parse_color(v) for k, v in ThemeColor(text).within(theme).shades.items()}
        pairs = [
            (shade["deep"], shade["pale"]),
            (shade["light"], shade["dark"]),
            (ink, shade["pale"]),
        ]
        assert min(a.contrast(b) for a, b in [*pairs, (shade["deep"], paper)]) >= 4.4, text
        assert shade["text"].contrast(parse_color(text)) >= 3


@pytest.mark.parametrize(
    ("theme", "code", "words"),
    [
        ("{colors: {paper: whyte}}", "bad-setting", "'white'"),
        ("{types: {Owl: }}", "bad-setting", "needs quotes"),
        ("{palette: [red, [blue]]}", "bad-setting", "quotes"),
        ("{weights: {title: blod}}", "bad-setting", "'bold'"),
        ("{colours: {}}", "unknown-key", "'colors'"),
    ],
)
def test_a_wrong_theme_is_told(shop, theme, code, words):
    assert words in shop.game(top=f"theme: {theme}").only_finding(code).hint


def test_a_misspelt_shade_is_told(shop):
    shop.game(layout="<card fill='{{ theme.colors.main.pail }}'/>", top=THEME)
    assert shop.only_finding("unknown-name").hint == "Choose from: pale, light, deep, dark, text."


def test_without_a_theme_the_name_is_the_layouts_own(shop):
    assert printed(shop, "{{ theme | default('night') }}", top="") == ["night"]


def test_a_cell_is_a_picture_or_an_icon(shop):
    shop.image("Heron.png")
    shop.image("art/wasp.png")
    both = "{{ card.art | picture }};{{ card.art | icon('sun') }}"
    cards = "- {name: A, art: owl}\n- {name: B, art: b.png}\n- {name: C, art: wasp}\n"
    cards += "- name: Heron\n- name: E"
    found = printed(shop, both, cards, deck="roles: {title: name, art: [art, name]}")
    assert found == [";owl", "b.png;", "art/wasp.png;", "Heron.png;", ";sun"]
    both, cards = both.replace("card.art", "card.name"), "- name: Heron\n- name: owl"
    assert printed(shop, both, cards, deck="roles: {title: name, art: name}") == [
        "Heron.png;",
        ";sun",
    ]
