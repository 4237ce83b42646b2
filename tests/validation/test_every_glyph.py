"""Preflight sees each letter and inline icon, wherever it stands in a text."""

import random

import pytest
from PIL import Image, ImageChops, ImageDraw

import cardgen

ICON = '<icon name="acorn"/>'
LINES = "<br/>".join(f"Line {number} of the <b>long</b> rules" for number in range(12))
RULES = f'<text x="8" y="8" line-height="4mm">{LINES}</text>'
BIG = '<text x="10" y="10" size="30" line-height="10mm">{}</text>'
"""Its baseline is 18.5 mm down, and its capitals start at 11.5."""


def codes(shop, inside, **options):
    shop.game(layout=f"<card>\n{inside}</card>", **options)
    return [finding.code for finding in shop.findings()]


def test_a_speck_is_reported_exactly_when_it_changes_a_letters_pixels(shop):
    rng = random.Random(1)
    spots = [(rng.uniform(7, 42), rng.uniform(7, 57)) for _ in range(40)]
    cards = "\n".join(f"- {{name: c{n}, x: {x}, y: {y}}}" for n, (x, y) in enumerate(spots))
    speck = '<ellipse x="{{ card.x }}" y="{{ card.y }}" width="1.6" height="1.6" fill="white"/>'
    shop.game(cards + "\n- {name: clean, x: 50, y: 70}", f"<card>{RULES}{speck}</card>")
    (finding,) = shop.findings()
    reported = {finding.card, *(card for _, card in finding.shared_with)}
    game = shop.load()
    *images, clean = (cardgen.render(game, card, dpi=200).convert("L") for card in game.cards)
    lost = {
        card.id: sum(ImageChops.difference(image, clean).histogram()[128:])
        for card, image in zip(game.cards, images, strict=False)
    }
    hidden = {name for name, pixels in lost.items() if pixels > 8}
    untouched = {name for name, pixels in lost.items() if not pixels}
    assert len(hidden) > 10 and len(untouched) > 5
    assert hidden <= reported and not untouched & reported


@pytest.mark.parametrize(
    "cover",
    [
        '<box x="9" y="52" width="3" height="4" fill="silver"/>',
        '<box x="9" y="30" width="9" height="1" rotate="50" fill="silver"/>',
        '<box x="9" y="52" width="3" height="4" fill="silver" opacity="0.8"/>',
        '<box x="9" y="52" width="9" height="4" fill="linear-gradient(to left, #fff0, #fff)"/>',
        '<icon x="9" y="51" width="5" height="5" name="acorn"/>',
        f'<text x="9" y="51" size="14" role="decoration">{ICON}</text>',
        '<image x="9" y="52" width="3" height="4" src="solid.png"/>',
        '<line x1="10" y1="50" x2="10" y2="58" stroke-width="2"/>',
        '<pattern x="9" y="52" width="4" height="4"><box fill="silver"/></pattern>',
    ],
)
def test_anything_that_hides_a_letter(shop, cover):
    shop.image("solid.png")
    assert codes(shop, RULES + cover) == ["text-covered"]


@pytest.mark.parametrize(
    "cover",
    [
        '<line x1="5" y1="10" x2="50" y2="10"/>',
        '<box x="5" y="5" width="50" height="60" stroke="black" stroke-width="2" radius="3"/>',
        '<box x="5" y="5" width="50" height="60" fill="#f004"/>',
    ],
)
def test_hairlines_frames_and_tints_hide_nothing(shop, cover):
    assert codes(shop, RULES + cover) == []


@pytest.mark.parametrize(("left", "found"), [(37, []), (50, ["text-covered"])])
def test_a_picture_hides_only_where_it_is_solid(shop, left, found):
    frame = Image.new("RGBA", (550, 800), "silver")
    ImageDraw.Draw(frame).rectangle((left, 30, 520, 700), fill=(0, 0, 0, 0))
    frame.save(shop.folder / "frame.png")
    assert (
        codes(shop, RULES + '<image src="frame.png" x="4" y="4" width="55" height="80"/>') == found
    )


@pytest.mark.parametrize(
    ("plain", "reaching", "y"), [("nun", "nug", 19.2), ("EVE", "EVÉ", 8)], ids=["tail", "accent"]
)
def test_tails_and_accents_count(shop, plain, reaching, y):
    cover = f'<box x="9" y="{y}" width="40" height="3" fill="silver"/>'
    window = 'height="19.2"' if y > 10 else 'y="11" height="30"'
    inner = BIG.replace('y="10"', f'y="{10 if y > 10 else -1}" height="11"')
    clip = f'<box {window} clip="true">{inner}</box>'
    other = f'<text x="10" y="{y - 1}" size="12">HHHHHHHHH</text>'
    for inside, code in (
        (BIG + cover, "text-covered"),
        (clip, "text-covered"),
        (BIG + other, "text-overlap"),
    ):
        assert codes(shop, inside.format(plain)) == []
        assert codes(shop, inside.format(reaching)) == [code]


def test_tails_and_accents_keep_to_the_safe_zone(shop):
    for place, plain, reaching in (('y="2"', "E", "É"), ('bottom="2"', "n", "p")):
        text = BIG.replace('y="10"', place)
        assert codes(shop, text.format(plain)) == []
        assert codes(shop, text.format(reaching)) == ["outside-safe-zone"]


def test_a_round_cut_is_measured_from_the_ink(shop):
    text = '<text align="center" valign="middle" size="{}" line-height="0.7">O</text>'
    token = "card: {shape: round, size: 30}"
    assert codes(shop, text.format(98), deck=token) == []
    assert codes(shop, text.format(98).replace(">O<", ">H<"), deck=token) == ["outside-safe-zone"]


@pytest.mark.parametrize(
    ("inside", "code"),
    [
        (f'<text x="1" y="10">{ICON}{ICON} Gain</text>', "outside-safe-zone"),
        (f'<text x="1" y="10">{ICON}</text>', "outside-safe-zone"),
        (
            f'<text x="9" y="10">{ICON} a</text><box x="8" y="9" width="3" height="5" fill="red"/>',
            "text-covered",
        ),
        (f'<box x="10" y="9" clip="true"><text x="-2">{ICON} a</text></box>', "text-covered"),
        (f'<text x="9" y="10">{ICON}{ICON}</text><text x="10" y="10">Over</text>', "text-overlap"),
    ],
)
def test_inline_icons_count_as_letters(shop, inside, code):
    assert codes(shop, inside) == [code]


def test_labels_are_not_in_the_way_of_their_own_icons(shop):
    labelled = '<icon name="acorn" label="3" height="6"/>'
    assert codes(shop, f'<text x="9" y="9">Pay {labelled}{labelled} now</text>') == []


@pytest.mark.parametrize(
    ("ground", "found"),
    [
        ('<box x="7" y="52" width="7.5" height="4" fill="black"/>', ["faint-text"]),
        ('<box x="14.3" y="12" width="2.3" height="4" fill="navy"/>', ["faint-text"]),
        (
            '<box x="5" y="50" width="9" height="9" fill="radial-gradient(#000 80%, #fff)"/>',
            ["faint-text"],
        ),
        ('<box x="9" y="52" width="0.4" height="4" fill="black"/>', []),
        ('<box bleed="true" fill="black"/><box bleed="true" fill="#fffc"/>', []),
        ('<box bleed="true" fill="black"/><box bleed="true" fill="#fff3"/>', ["faint-text"]),
    ],
)
def test_one_faint_word_is_enough(shop, ground, found):
    assert codes(shop, ground + RULES) == found


def test_a_card_that_overflows_is_still_checked(shop):
    spilling = f'<text x="8" y="70" height="5">{LINES}</text>'
    assert codes(shop, spilling) == ["overflow"]
    title = '<text x="8" y="8" color="yellow">Title</text>'
    assert codes(shop, title + spilling) == ["overflow", "faint-text"]
    column = f'<column x="8" y="60"><text color="yellow">Title</text><text>{LINES}</text></column>'
    assert codes(shop, column) == ["overflow", "faint-text"]


def test_advice_on_small_text_names_its_cause(shop):
    layout = (
        '<card padding="6"><text max-lines="1" min-size="2" {}>{{{{ card.text }}}}</text></card>'
    )
    cards = f"- {{name: a, text: ok}}\n- {{name: b, text: {'long ' * 20}}}"
    grouped = shop.game(cards, layout.format('same-size="t"')).only_finding("small-text")
    assert 'longest text with same-size="t"' in grouped.hint
    assert (
        shop.game(cards, layout.format('size="5"')).only_finding("small-text").hint
        == "Give it a larger size."
    )


def test_a_thick_border_asks_for_padding(shop):
    cell = '<card padding="9"><text stroke="red" stroke-width="2" {}>Hi</text></card>'
    assert "padding" in shop.game(layout=cell.format("")).only_finding("text-covered").hint
    assert shop.game(layout=cell.format('padding="1"')).findings() == []
