"""Low ink and greyscale, judged from pixels."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw

import cardgen
from cardgen._core.colors import Color
from cardgen._core.findings import Findings
from cardgen._faces.faces import lay_out
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.pdfium import render_pages
from cardgen._paint.tints import text_color, tint
from cardgen._preflight.checks import FrameChecks
from cardgen._sheets.impose import impose
from cardgen._sheets.inks import reinked
from cardgen._sheets.options import PrintOptions
from cardgen._validation.marked_cards import check_marked_cards
from tests.pdf_reading import rendered, text_of
from tests.sheets.printing import ink, pdf
from tests.support import BUNDLED_GAMES

COLORS = st.builds(Color, *[st.floats(0, 1)] * 3)
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<path d="M0 0H9V9Z" fill="red"/></svg>"""
EVERYTHING = """<card fill="linear-gradient(navy, maroon)" padding="5" color="white"><column>
<text size="14" outline="0.2 red" shadow="1 1 1 lime">
Pale on dark {{ "{sword-wound:3}" | rich }}</text>
<image src="photo.jpg" height="25"/><image src="mark.svg" height="15"/>
<icon name="castle" height="12" color="gold"/>
<box height="12" stroke="teal"><pattern tile-width="4"><ellipse fill="orange"/></pattern></box>
</column></card>"""


def everything(shop):
    shop.image("photo.jpg", color="darkgreen")
    shop.write("mark.svg", SVG)
    return shop.game(layout=EVERYTHING)


def png(shop, *options):
    shop.run("png", "-o", "cards", "--dpi", "200", *options)
    with Image.open(next(shop.folder.glob("cards/*.png"))) as image:
        return image.convert("RGB")


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.slow
def test_bundled_games_take_a_quarter_of_the_ink_and_keep_their_words(shop, name):
    """On one sheet of cards, drawn evenly from the whole game, at the manual's 100 dpi."""
    full = lay_out(cardgen.load(name))
    low, used = reinked(full, low_ink=True, greyscale=False), {}
    for path, laid_out in (("full.pdf", full), ("low.pdf", low)):
        copies = [each for each in laid_out.faces for _ in range(each.card.copies)]
        drawn = [copies[len(copies) * index // 9] for index in range(9)]
        once = [each._replace(card=replace(each.card, copies=1)) for each in drawn]
        done = impose(laid_out, once, PrintOptions())
        Path(path).write_bytes(done.pdf)
        used[path] = sum(map(ink, render_pages(done.pdf, [(827, 1169)] * done.pages)))
    assert used["low.pdf"] <= used["full.pdf"] / 4
    assert text_of("low.pdf") == text_of("full.pdf")
    findings = Findings()
    check_marked_cards(replace(low, faces=drawn), findings)
    check = FrameChecks(low.game)
    for each in drawn:
        for frame in each.frames:
            for problem in check(frame, low.game.decks[each.card.deck].format):
                if not low.game.silences.covers(problem.code, each.card.deck, each.card.id):
                    findings.report(problem)
    assert [f for f in findings if f.code in ("faint-text", "text-covered", "marked-cards")] == []


@given(COLORS, COLORS, st.floats(0, 1))
def test_any_text_reads_on_any_tint(text, ground, strength):
    assert text_color(text).contrast(tint(ground, strength)) >= 3


def test_low_ink_turns_pale_text_dark_and_lightens_every_kind_of_item(shop):
    full, low = png(everything(shop)), png(shop, "--low-ink")
    assert ink(low) < ink(full) / 6
    darkest, lightest = low.crop((40, 40, 250, 80)).convert("L").getextrema()
    assert darkest < 50 and lightest == 255


def test_a_white_picture_still_shows_without_its_dark_ground(shop):
    disc = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(disc).ellipse((20, 20, 280, 280), "white")
    disc.save("disc.png")
    for size in (8, 40):
        image = f'<image src="disc.png" x="10" y="10" width="{size}" height="{size}"/>'
        low = png(shop.game(layout=f'<card fill="black">{image}</card>'), "--low-ink")
        assert low.crop((60, 60, 440, 440)).convert("L").getextrema()[0] < 150


def test_greyscale_leaves_no_colour_in_sheets_or_images(shop):
    def most_color(image):
        red, green, blue = image.split()
        return max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue))

    assert most_color(rendered(pdf(everything(shop)))) > 200
    assert most_color(rendered(pdf(shop, "--greyscale"))) <= 1
    assert most_color(png(shop, "--greyscale", "--low-ink")) <= 1
    assert ink(png(shop, "--greyscale")) > 0.4


def test_a_low_ink_card_does_not_depend_on_the_cards_before_it(shop):
    layout = """<card><box width="30" height="30" fill="red" stroke="blue">
        {% if card.note %}<text>{{ card.note }}</text>{% endif %}</box></card>"""
    full = lay_out(shop.game("- {name: A, note: Hi}\n- {name: B}", layout).load())

    def last_of(faces):
        low = reinked(replace(full, faces=faces), low_ink=True, greyscale=False)
        return Fingerprints().fingerprint(low.faces[-1].front)

    assert last_of(full.faces) == last_of(full.faces[1:])
