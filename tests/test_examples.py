"""The examples game, and the guide that quotes it."""

import re
import textwrap

import jsonschema
import pypdfium2
import pytest
import yaml
import zxingcpp
from PIL import Image

import cardgen
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from cardgen._layout.glyph_runs import glyph_outlines
from docs.make_layout_pictures import pictures
from tests.pdf_reading import difference, rendered, text_of
from tests.support import ROOT

EXAMPLES = ROOT / "templates" / "examples"
GUIDE = (ROOT / "docs" / "layouts.md").read_text(encoding="utf-8")
QUOTES = re.findall(r"From `([\w.-]+)`:\n\n```\w+\n(.*?)\n```", GUIDE, re.DOTALL)


def test_a_copy_is_whole_and_has_no_findings(shop):
    shop.run("new", "mine", "--from", "examples")
    assert [f.code for f in cardgen.validate("mine") if f.code != "empty-slots"] == []
    assert len(cardgen.load("mine").decks) == 10
    schema, game = (
        yaml.safe_load((shop.folder / "mine" / name).read_text(encoding="utf-8"))
        for name in ("game.schema.json", "game.yaml")
    )
    jsonschema.validate(game, schema)


def test_no_layout_needs_trigonometry_or_slicing():
    layouts = {path.name: path.read_text(encoding="utf-8") for path in EXAMPLES.glob("*.j2")}
    assert len(layouts) == 11
    slicing = r"\b(sin|cos|split|replace)\b|\w\[[^\]]*:"
    assert [name for name, text in layouts.items() if re.search(slicing, text)] == []


def test_the_guide_quotes_every_front_and_all_but_its_first_layout_is_a_quote():
    fronts = {path.name for path in EXAMPLES.glob("*.j2")} - {"back.xml.j2"}
    assert {name for name, _ in QUOTES} == {*fronts, "game.yaml"}
    assert len(re.findall(r"```(?:xml|yaml)", GUIDE)) == len(QUOTES) + 1


@pytest.mark.parametrize(("name", "quote"), QUOTES, ids=[name for name, _ in QUOTES])
def test_a_quote_is_in_its_file(name, quote):
    lines, length = (EXAMPLES / name).read_text("utf-8").splitlines(), quote.count("\n") + 1
    runs = ("\n".join(lines[at : at + length]) for at in range(len(lines)))
    assert quote in map(textwrap.dedent, runs)


@pytest.mark.slow
def test_the_guide_shows_the_cards_as_they_are_drawn():
    drawn = {f"{name}.jpg": picture for name, picture in pictures()}
    assert re.findall(r'src="images/layouts/(.*?)"', GUIDE) == list(drawn)
    for name, picture in drawn.items():
        with Image.open(ROOT / "docs" / "images" / "layouts" / name) as shown:
            assert difference(picture, shown) < 2, f"{name}: run docs.make_layout_pictures"


def test_the_trading_cards_words_go_round_its_stat_box():
    face = next(f for f in lay_out(cardgen.load("examples")).faces if f.card.deck == "creatures")
    rules, stats = (next(t for t in face.front.texts if w in t.text) for w in ("Dive", "4/6"))
    letters = [contour.start for contour in glyph_outlines(rules)]
    beside = [x for x, y in letters if y > stats.box.y]
    assert max(beside) < stats.box.x - 4 * MM < stats.box.x < max(x for x, _ in letters)


@pytest.mark.parametrize("mode", ["--low-ink", "--greyscale"])
def test_flowing_text_tables_and_codes_survive_saving_ink(shop, mode):
    decks = "creatures,spells,events"
    shop.run("pdf", "examples", mode, "--deck", decks, "--art-dpi", 100, "-o", "cards.pdf")
    page = rendered("cards.pdf", dpi=200)
    with pypdfium2.PdfDocument("cards.pdf") as pdf:
        other = pdf[0].render(200 / 72).to_pil().convert("RGB").resize(page.size)
    assert difference(page, other) < 3
    for each in (page, other):
        assert [code.text for code in zxingcpp.read_barcodes(each)] == [
            "https://example.com/squall"
        ]
    words = " ".join(text_of("cards.pdf").split())
    for phrase in ("and not one of them back", "until you next speak", "Rides out the storm"):
        assert phrase in words
