import re
import zlib

import pdfplumber
import pytest

from cardgen._branding.branding import read_branding
from cardgen._core.findings import Findings
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from tests.rulebook.test_rulebook import A4, A6, book, saved, words

DIAGRAM = """<card size="10"><box fill="#ff0"/>
<face card="Lamp" side="back" x="2" y="2" width="10"/>
<text y="20">{{ "Deck" | translate }} of {{ params.hand }}</text></card>"""


def widths(path, color):
    with pdfplumber.open(path) as pdf:
        shapes = [shape for page in pdf.pages for shape in page.rects + page.curves]
        return [s["width"] / MM for s in shapes if s["fill"] and s["non_stroking_color"] == color]


@pytest.mark.parametrize(("paper", "asked", "width"), [(A4, 60, 60), (A6, 120, 90.3)])
def test_a_diagram_has_its_size_or_shrinks_whole(shop, paper, asked, width):
    shop.write("setup.xml.j2", DIAGRAM)
    path = saved(shop, f'![](setup.xml.j2 "{asked}x30")', paper=paper)
    assert widths(path, (1, 1, 0)) == [pytest.approx(width, abs=0.1)]
    # The back's fill has its bleed, a tenth of its width, which the cut hides.
    assert widths(path, (0, 1, 0)) == [pytest.approx(11 * width / asked, abs=0.1)]


def test_a_card_that_is_shown_many_times_is_stored_once(shop):
    def drawn_backs(times):
        shop.write(
            "setup.xml.j2",
            "<card>" + '<face card="Lamp" side="back" width="9"/>' * times + "</card>",
        )
        path = saved(shop, "![](setup.xml.j2)")
        streams = re.findall(rb"/FlateDecode.*?stream\r?\n(.*?)endstream", path.read_bytes(), re.S)
        return len(widths(path, (0, 1, 0))), sum(
            zlib.decompress(s).count(b"0 1 0 rg") for s in streams
        )

    assert drawn_backs(9) == (9, 1)


def test_its_labels_and_the_time_are_translated(shop):
    shop.write("setup.xml.j2", DIAGRAM)
    shop.write(
        "translations/fr.yaml",
        'strings: {Deck: Pioche, "{count} minutes": "{count} min", rules: règles, '
        '"{count} players": "{count} joueurs"}',
    )
    shop.write("rulebook.fr.md", "---\ntime: 20-30\n---\n![](setup.xml.j2)")
    text = words(shop, "Play.", top="languages: [fr]", lang="fr")
    assert "Pioche of 4" in text and "2–4 joueurs · 20–30 min" in text


@pytest.mark.parametrize(("time", "shown"), [("15", "15 minutes"), ("about an hour",) * 2])
def test_the_cover_gives_the_playing_time(shop, time, shown):
    assert f"players · {shown}" in words(shop, f"---\ntime: {time}\n---\nPlay.")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('![](setup.xml.j2 "wide")', "bad-rulebook"),
        ("See ![](setup.xml.j2).", "bad-rulebook"),
        ("![](set-up.xml.j2)", "missing-layout"),
    ],
)
def test_a_slip_is_reported_at_its_line(shop, line, code):
    shop.write("setup.xml.j2", DIAGRAM)
    (finding,) = book(shop, f"Play.\n\n{line}").findings
    assert (finding.code, finding.location.line) == (code, 3) and finding.hint


def test_the_cover_shows_cards_though_there_are_more_tokens(shop):
    shop.write(
        "game.yaml",
        "format: 1\ndecks:\n  cars: {cards: [{name: Comet}]}\n"
        "  fuel: {cards: [{name: Can, copies: 30}], card: {size: 30, shape: round}}\n",
    )
    branding = read_branding(lay_out(shop.load()), None, Findings())
    assert [face.card.id for face in branding.cover] == ["Comet"]
