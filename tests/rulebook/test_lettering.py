"""The rulebook quotes a card's lists, pills and rules, and follows the game's quotes."""

import pdfplumber

from cardgen._faces.faces import lay_out
from cardgen._rulebook.book import make_rulebook
from tests.pdf_reading import text_of
from tests.rulebook.booklets import pdf_of
from tests.rulebook.test_rulebook import A4, words


def test_a_quoted_card_keeps_its_lettering(shop):
    text = "<span fill=lime>Fire</span><hr color=blue><ol><li>Draw<li>Pass</ol>"
    shop.game(f"- {{name: Ox, text: {text}}}")
    shop.write("rulebook.md", "{rich(card('things/Ox'), 'text')}")
    (path := shop.folder / "rules.pdf").write_bytes(pdf_of(make_rulebook(lay_out(shop.load()), A4)))
    assert "Fire 1. Draw 2. Pass" in " ".join(text_of(path).split())
    with pdfplumber.open(path) as pdf:
        assert (0, 1, 0) in [c["non_stroking_color"] for page in pdf.pages for c in page.curves]
        assert (0, 0, 1) in [c["stroking_color"] for page in pdf.pages for c in page.lines]


def test_tildes_strike_words_out(shop):
    assert "Pay 4 5." in words(shop, "Pay ~~4~~ 5.")


def test_quotes_are_those_of_the_language_where_the_game_asks(shop):
    assert "“Los”" in words(shop, '"Los"', top="language: de")
    assert "„Los“" in words(shop, '"Los"', top="language: de\ntext: {quotes: true}")
