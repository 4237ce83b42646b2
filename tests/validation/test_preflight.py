import pytest

import cardgen
from tests.support import numbered

TEXT = '<text x="10" y="10" {}>Some words</text>'
CLIPPED = '<box x="10" y="20" clip="true" {}><text width="40" height="9">Some words</text></box>'
WHITE = TEXT.format('color="white"')


def laid(shop, inside, **options):
    """`inside` starts on line 2 of the layout."""
    shop.image("dark.png", color="#111")
    shop.image("small.png", (100, 100))
    return shop.game(layout=f"<card>\n{inside}</card>", **options)


@pytest.mark.parametrize(
    ("inside", "code"),
    [
        (TEXT.format('size="5"'), "small-text"),
        (TEXT.format('width="9" max-lines="1" min-size="3"'), "small-text"),
        ('<text x="2" y="10">Near</text>', "outside-safe-zone"),
        ('<text x="10" bottom="1">Near</text>', "outside-safe-zone"),
        (
            '<text x="10" y="9" width="20" height="5" rotate="90">Turned upright</text>',
            "outside-safe-zone",
        ),
        ('<text x="60" y="10" width="30">Far too far</text>', "text-off-card"),
        (TEXT.format("") + '<text x="20" y="11">More</text>', "text-overlap"),
        (TEXT.format("") + '<box x="20" y="5" width="20" height="20" fill="red"/>', "text-covered"),
        (CLIPPED.format('width="8" height="9"'), "text-covered"),
        (CLIPPED.format('width="40" height="2"'), "text-covered"),
        (CLIPPED.format('width="8" height="9" rotate="30"'), "text-covered"),
        (CLIPPED.format('width="40" height="40" radius="20"'), "text-covered"),
        (TEXT.format('color="yellow"'), "faint-text"),
        (TEXT.format('opacity="0.2"'), "faint-text"),
        (
            '<box x="5" y="5" width="50" height="20" radius="3" fill="navy"/>' + TEXT.format(""),
            "faint-text",
        ),
        ('<box bleed="true" fill="linear-gradient(white, black)"/>' + WHITE, "faint-text"),
        (
            '<image src="dark.png" x="5" y="5" width="40" height="40"/>' + TEXT.format(""),
            "faint-text",
        ),
        ('<pattern bleed="true"><box fill="black"/></pattern>' + TEXT.format(""), "faint-text"),
        ('<ellipse x="9" y="9" width="50" height="70" fill="black"/>' + WHITE, "faint-text"),
        ('<image src="small.png" x="9" y="9" width="30" height="30"/>', "low-dpi"),
        ('<box height="20" fill="red"/>', "short-bleed"),
        ('<box x="-1" y="20" width="9" height="20" fill="red"/>', "short-bleed"),
        ('<image src="dark.png"/>', "short-bleed"),
        ('<box rotate="180"><box height="20" fill="red"/></box>', "short-bleed"),
    ],
)
def test_a_fault_is_found_at_its_line(shop, inside, code):
    laid(shop, inside).only_finding(code, "front.xml.j2:2", "One")


@pytest.mark.parametrize(
    "inside",
    [
        TEXT.format('size="6"'),
        CLIPPED.format('width="30" height="9"'),
        CLIPPED.format('width="30" height="9" radius="1" rotate="30"'),
        TEXT.format('size="4" color="yellow" role="decoration"'),
        '<text x="3.2" y="3">Just inside</text>',
        '<text align="center" valign="middle">Only its box is at the edge</text>',
        TEXT.format("") + '<text x="30" y="10">Beside</text><text x="10" y="14">Below</text>',
        TEXT.format('color="white" outline="0.3 black"'),
        TEXT.format('color="white" fill="black" width="30" height="9"'),
        '<box bleed="true" fill="linear-gradient(black, white)"/>' + WHITE,
        '<image src="dark.png" bleed="true"/>' + WHITE,
        '<image src="small.png" x="9" y="9" width="12" height="12"/>',
        '<box height="20" fill="red" bleed="true"/><box x="2" y="30" width="9" '
        'height="9" fill="red"/>',
        '<box fill="white"/>',
        '<ellipse x="0" y="20" width="20" height="20" fill="red"/>',
        '<box rotate="180"><box height="20" fill="red" bleed="true"/></box>',
    ],
)
def test_sound_cards_raise_nothing(shop, inside):
    assert laid(shop, inside).findings() == []


def test_a_finished_image_is_not_short_of_bleed(shop):
    shop.image("back.png", (750, 1050))
    assert shop.game(deck="back: back.png").findings() == []


def test_thresholds_and_safe_zone_can_be_set(shop):
    laid(shop, TEXT.format('size="7"'), top="preflight: {min-size: 8}").only_finding("small-text")
    laid(shop, TEXT.format(""), deck="card: {safe: 12}").only_finding("outside-safe-zone")


def test_shrunken_text_is_blamed_on_the_card(shop):
    layout = '<card padding="6"><text max-lines="1" min-size="2">{{ card.text }}</text></card>'
    shop.game(f"- {{name: a, text: ok}}\n- name: b\n  text: {'long ' * 20}", layout)
    shop.only_finding("small-text", "cards.yaml:3", "b")


def suited(shop, first, second, cue=""):
    cards = "\n".join(f"- {{name: c{n}, suit: {'ab'[n % 2]}}}" for n in range(6))
    panel = f"<box fill=\"{{{{ '{first}' if card.suit == 'a' else '{second}' }}}}\" height='9'/>"
    return shop.game(
        cards, f'<card padding="6">\n{panel}\n<text y="20">{{{{ card.name }}}} {cue}</text></card>'
    )


@pytest.mark.parametrize(
    ("first", "second", "view"),
    [("#1f618d", "#a93226", "in greyscale"), ("#e05040", "#70a030", "deuteranopia")],
)
def test_colours_that_merge(shop, first, second, view):
    assert (
        view in suited(shop, first, second).only_finding("colors-merge", "front.xml.j2:2").message
    )


def test_colours_are_fine_if_lightness_or_a_word_tells_them_apart(shop):
    assert suited(shop, "navy", "gold").findings() == []
    assert suited(shop, "#1f618d", "#a93226", "{{ card.suit }}").findings() == []


@pytest.mark.parametrize(
    ("setting", "marked"),
    [
        ("back: copy.xml.j2", False),
        ("back: other.xml.j2", True),
        ("back: copy.xml.j2, card: {size: bridge}", True),
        ("id: name", True),
    ],
)
def test_marked_cards(shop, setting, marked):
    shop.write("copy.xml.j2", '\n<card fill="#f00"></card>')
    shop.write("other.xml.j2", '<card fill="#f01"/>')
    money = f"  money: {{cards: [{{name: Coin}}], layout: front.xml.j2, {setting}}}"
    shop.game(numbered(2), back='<card fill="red"/>')
    head = (shop.folder / "game.yaml").read_text().rstrip()
    shop.write("game.yaml", f"{head}\n{money}\nmixed: [things, money]")
    if marked:
        shop.only_finding("marked-cards", "game.yaml:7", "Coin")
    else:
        assert shop.findings() == []


def test_a_back_that_shows_the_card_marks_it(shop):
    shop.game(
        numbered(3),
        back='<card padding="9"><text>{{ number }}</text></card>',
        top="mixed: [things]",
    )
    shop.only_finding("marked-cards", "game.yaml:6")


@pytest.mark.parametrize(("cards", "noted"), [(6, False), (7, True), (17, True), (18, False)])
def test_an_empty_slot_or_two_is_a_note(shop, cards, noted):
    findings = cardgen.validate(shop.game(numbered(cards)).folder)
    assert [(f.code, f.severity, f.line) for f in findings] == [("empty-slots", "note", 3)] * noted
