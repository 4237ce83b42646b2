"""Emoji from each kind of colour font."""

import pytest

import cardgen
from cardgen._assets.font_files import color_faces_of
from cardgen._core.units import MM
from cardgen._layout.frame import Art, leaves
from tests.assets import color_fonts
from tests.assets.color_fonts import EMOJI
from tests.pdf_reading import rendered, text_of
from tests.support import poppler

LAYOUT = '<card padding="8"><text size="24" %s>{{ card.text | rich }}</text></card>'


def game_with(shop, make, text=f"Win {EMOJI}{EMOJI} now", attributes="", top=""):
    (shop.folder / "fonts").mkdir(exist_ok=True)
    if make:
        make(shop.folder / "fonts/smiles.ttf")
    return shop.game(f'- {{name: One, text: "{text}"}}', LAYOUT % attributes, top=top)


def pictures(shop):
    return [item for item in leaves(shop.frames()[0].items) if isinstance(item, Art)]


@pytest.mark.parametrize("make", color_fonts.KINDS)
def test_emoji_print_in_colour_and_can_be_searched(shop, make):
    assert game_with(shop, make).findings() == []
    first, second = pictures(shop)
    assert first.box[2:] == pytest.approx((24, 24), abs=0.3)
    assert second.box.x == pytest.approx(first.box.right)
    image, (x, y) = cardgen.render(shop.load(), shop.cards()[0], dpi=144), second.box.center
    assert image.getpixel((2 * x, 2 * y - 12))[:3] == (255, 0, 0)
    assert image.getpixel((2 * x, 2 * y + 12))[:3] == (0, 0, 255)
    shop.run("pdf", "-o", "out.pdf", "--marks", "none")
    assert f"Win{EMOJI}{EMOJI}now" in "".join(text_of("out.pdf").split())
    counts = rendered("out.pdf", 1, 72).getcolors(10**6)
    assert sum(n for n, (red, *rest) in counts if red > 250 and max(rest) < 5) == pytest.approx(
        24 * 24, rel=0.25
    )
    is_vector = len(poppler("pdfimages", "-list", "out.pdf").splitlines()) == 2
    assert is_vector == (make is color_fonts.colr_0)
    shop.run("pdf", "-o", "grey.pdf", "--marks", "none", "--greyscale")
    assert all(max(c) - min(c) < 3 for _, c in rendered("grey.pdf", 1, 40).getcolors(10**6))


@pytest.mark.parametrize(
    ("text", "attributes", "count"),
    [
        ("♥", "", 0),
        ("♥\ufe0f", "", 1),
        ("♥", 'font="Smiles"', 1),
        (f"{EMOJI}\ufe0e", "", 0),
        ("🐸", "", 0),
        (f"Go {EMOJI}", 'font="smiles.ttf"', 1),
    ],
)
def test_which_characters_take_colour(shop, text, attributes, count):
    game_with(shop, color_fonts.cbdt, text, attributes)
    assert len(pictures(shop)) == count


def test_an_emoji_keeps_its_place_in_right_to_left_text(shop):
    game_with(shop, color_fonts.colr_0, f"\u200f{EMOJI} 12")
    (picture,), (text,) = pictures(shop), shop.frames()[0].texts
    assert picture.box.right == pytest.approx(text.box.right, abs=0.1 * MM)


def test_a_bitmap_set_too_large_is_low_dpi(shop):
    game_with(shop, color_fonts.cbdt, EMOJI)
    shop.write("front.xml.j2", (LAYOUT % "").replace("24", "90"))
    assert "96 dpi" in shop.only_finding("low-dpi").message


def test_a_font_of_the_computer_is_used_only_when_chosen(shop, tmp_path_factory, monkeypatch):
    color_fonts.sbix(path := tmp_path_factory.mktemp("system") / "smiles.ttf")
    monkeypatch.setattr("cardgen._assets.fonts.system_color_fonts", lambda: color_faces_of(path))
    assert pictures(game_with(shop, None)) == []
    assert len(pictures(game_with(shop, None, top="emoji-font: Smiles"))) == 2
    shop.only_finding("system-font")
    game_with(shop, None, top="emoji-font: Frowns")
    assert "Smiles" in shop.only_finding("missing-font", "front.xml.j2:1").hint


@pytest.mark.parametrize(
    "make",
    [
        lambda path: color_fonts.sbix(path, color_fonts._png()[:60]),
        lambda path: color_fonts.svg(path, '<image href="../../elsewhere.png"/>'),
        lambda path: color_fonts.svg(path, "<g>"),
    ],
)
def test_a_glyph_that_cannot_be_drawn_is_a_finding(shop, make):
    assert "smiles.ttf" in game_with(shop, make).only_finding("bad-font", "front.xml.j2:1").message


def test_the_font_is_in_the_revision_of_just_the_cards_with_emoji_and_is_credited(shop):
    def stamps(make):
        game_with(shop, make)
        cards = f"- {{name: A, text: {EMOJI}}}\n- {{name: B, text: é}}"
        shop.game(cards, '<card padding="8"><text>{{ stamp }} {{ card.text }}</text></card>')
        return [frame.texts[0].text[:4] for frame in shop.frames()]

    with_emoji, without = zip(
        *map(stamps, (None, color_fonts.colr_0, color_fonts.cbdt)), strict=True
    )
    assert (len(set(with_emoji)), len(set(without))) == (3, 1)
    shop.run("build", "-o", "out")
    assert "Smiles" in next(shop.folder.rglob("credits.txt")).read_text()


def test_emoji_go_on_to_further_cards_with_their_words(shop):
    words = [f"wonderful{number}{EMOJI}" for number in range(30)]
    game_with(shop, color_fonts.colr_0, " ".join(words), 'overflow="cards" hyphenate="true"')
    frames = shop.frames()
    assert len(frames) > 1
    text = "".join(block.text for frame in frames for block in frame.texts)
    assert "".join(text.replace("-", "").split()) == "".join(words)
    assert sum(isinstance(item, Art) for frame in frames for item in leaves(frame.items)) == 30
