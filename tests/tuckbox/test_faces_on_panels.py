import io

import pytest
from PIL import Image

from cardgen._branding.drawing_kit import DrawingKit
from cardgen._layout.frame import TextBlock, leaves
from tests.support import poppler

PANEL = '<card>\n<face card="{}" side="{}" x="1" y="1" width="3"/></card>'
FILES = ["templates/box/tuck-box.xml.j2", "templates/box/rulebook.xml.j2"]


def game(shop, file, card, side="front"):
    shop.game("- name: One\n- name: Two").write("rulebook.md", "Play.")
    shop.write(file, PANEL.format(card, side))


@pytest.mark.parametrize("file", FILES)
def test_a_panel_shows_a_card(shop, monkeypatch, file):
    game(shop, file, "Two")
    drawn, try_panel = set(), DrawingKit.try_panel

    def watched(kit, layout, size, **fields):
        items, problems = try_panel(kit, layout, size, **fields)
        if file.endswith(layout):
            drawn.update(i.text for i in leaves(tuple(items)) if isinstance(i, TextBlock))
        return items, problems

    monkeypatch.setattr(DrawingKit, "try_panel", watched)
    assert (shop.findings(), drawn) == ([], {"Two"})


@pytest.mark.parametrize(("card", "side"), [("things/Too", "front"), ("Two", "back")])
def test_what_cannot_be_shown_is_reported_at_its_line(shop, card, side):
    game(shop, FILES[0], card, side)
    shop.only_finding("unknown-card", f"{FILES[0]}:2")


def test_a_blend_does_not_hide_the_colour_of_its_panel(shop):
    def dark_share(blend):
        shop.game().write(FILES[0], f'<card><box width="2" height="2" fill="red" {blend}/></card>')
        shop.run("build", shop.folder, "-o", shop.folder / "out")
        box = min((shop.folder / "out").rglob("*box*.pdf"))
        page = Image.open(io.BytesIO(poppler("pdftoppm", "-r", 20, "-png", "-l", 1, box)))
        return sum(page.convert("L").histogram()[:128]) / (page.width * page.height)

    plain = dark_share("")
    assert plain > 0.1
    assert dark_share('blend="screen"') == pytest.approx(plain, abs=0.005)


@pytest.mark.parametrize("id", ["and/or", "two\\nlines", " spaced  out ", '<&\\">'])
def test_the_front_shows_a_card_whatever_it_and_its_deck_are_called(shop, id):
    shop.write("a.j2", '<card padding="6"><text>Card</text></card>')
    shop.write("game.yaml", f'format: 1\ndecks: {{a/b: {{cards: [{{id: "{id}"}}], layout: a.j2}}}}')
    shop.run("build", "--paper", "a4")
    assert list(shop.folder.rglob("*-box-a4.pdf"))
