"""Everything that prints, exports or counts cards, with a card that takes three."""

import json
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._faces.faces import lay_out
from cardgen._studio.released.preview import ReleasedPreview
from cardgen._studio.studio import Studio
from cardgen._tuckbox.boxes import make_tuck_boxes
from tests.faces.test_continuing import BACK, layout, words
from tests.support import poppler


def game(shop, count=120, copies=2, mode="cards", back=BACK, **options):
    cards = [{"name": "Short", "text": "Brief.", "copies": 1}]
    cards.append({"name": "Long", "text": words(count), "copies": copies})
    return shop.game(json.dumps(cards), layout(mode=mode), back=back, **options)


def names(folder, pattern="*.png"):
    return sorted(path.name for path in Path(folder).rglob(pattern))


@pytest.mark.parametrize(
    ("sides", "pages", "fronts"),
    [("duplex", 2, 2), ("fronts", 1, 2), ("backs", 1, 0), ("fold", 2, 2)],
)
def test_sheets_hold_every_part_of_every_copy(shop, sides, pages, fronts):
    assert "7 cards on" in game(shop).run("pdf", "--sides", sides, "-o", "a.pdf").output
    text = poppler("pdftotext", "a.pdf", "-").decode()
    assert text.count("\f") == pages
    assert [text.count(word) for word in ("w000", "w075", "w119")] == [fronts] * 3


def test_a_continued_back_makes_the_sheets_double_sided(shop):
    game(shop, 80, mode="back", back=None).run("pdf", "-o", "a.pdf")
    fronts, backs, _ = poppler("pdftotext", "a.pdf", "-").decode().split("\f")
    assert (fronts.count("w000"), fronts.count("w079"), backs.count("w079")) == (2, 0, 2)


def test_images_are_named_by_part_and_stale_ones_go(shop):
    def drawn():
        shop.run("png", "--dpi", 30, "--sides", "both", "-o", "out")
        return [name.removeprefix("things-").removesuffix(".png") for name in names("out")]

    game(shop)
    assert drawn() == ["back", "long-1-of-3", "long-2-of-3", "long-3-of-3", "short"]
    game(shop, 80, mode="back")
    assert drawn() == ["back", "long-back", "long", "short"]


def test_exports_to_tabletops(shop):
    for target in ("tts", "vtt", "atlas"):
        game(shop).run("export", target, "--dpi", 30, "-o", target)
    (deck,) = json.loads(next(Path("tts").glob("*.json")).read_text())["ObjectStates"]
    nicknames = [card["Nickname"] for card in deck["ContainedObjects"]]
    assert nicknames == ["Short", *[f"Long ({part}/3)" for part in (1, 2, 3)] * 2]
    with zipfile.ZipFile(next(Path("vtt").glob("*.vtt"))) as archive:
        widgets = json.loads(archive.read("0.json")).values()
    types = [widget["cardType"] for widget in widgets if "cardType" in widget]
    assert types == ["short", *["long-1-of-3", "long-2-of-3", "long-3-of-3"] * 2]
    (deck,) = json.loads(Path("atlas/manifest.json").read_text())["decks"]
    listed = [(c["id"], c.get("part"), c["copies"]) for c in deck["sheets"][0]["cards"]]
    assert listed == [("Short", None, 1), ("Long", 1, 2), ("Long", 2, 2), ("Long", 3, 2)]


def test_exports_to_shops(shop):
    for target in ("gamecrafter", "mpc", "drivethru"):
        assert "7 poker cards" in game(shop).run("export", target, "-o", target).output
    assert "long-2-of-3[face,2].png" in names("gamecrafter")
    assert names("mpc/fronts")[2:5] == [
        *("003-long-2-of-3.png", "004-long-3-of-3.png", "005-long-1-of-3.png")
    ]
    assert b" 14\n" in poppler("pdfinfo", "drivethru/things.pdf")


def test_a_text_that_grows_from_two_cards_to_three_is_reprinted_whole(shop):
    assert "Recorded 5 cards" in game(shop, 80).run("mark-printed").output
    assert "Nothing has changed" in shop.run("pdf", "--changed").output
    game(shop, 120)
    assert "6 cards to print, and 4 to take out" in shop.run("diff", "--html", "d.html").output
    assert Path("d.html").read_text().count("data:image/jpeg") == 5
    said = shop.run("pdf", "--changed").output
    assert "Take out 4 cards:\n  2 × Long (things), in 2 parts" in said
    assert "6 cards on" in said
    shop.run("mark-printed")
    assert "3 cards on" in game(shop, 120, copies=3).run("pdf", "--changed").output


def test_the_box_holds_the_further_cards(shop):
    laid_out = lay_out(game(shop, copies=33, top="box: {thickness: 0.3}").load())
    (said,) = make_tuck_boxes(laid_out, parse_size("a3", PAPER_SIZES)).descriptions
    assert "× 32 mm, for 100 " in said


def test_the_preview_has_one_entry_with_its_further_cards(shop):
    with closing(Studio()) as studio:
        opened = studio.open(game(shop).folder)
        preview = ReleasedPreview(opened)
        short, long = preview.state()["cards"]
        assert short["further"] == []
        faces = opened.checked().report.laid_out.faces[1:]
        assert [each.front.texts[1].text for each in faces] == ["1 of 3", "2 of 3", "3 of 3"]
        shown = [each["front"] for each in (long, *long["further"])]
        assert shown == [opened.images.name(each.front) for each in faces]
        assert len(preview.draft("things/Long", {"text": words(80)})["further"]) == 1


def test_summaries_tell_both_counts_and_rules_and_odds_count_the_card_once(shop):
    game(shop, top="rules: [{name: Three, count: things, exactly: 3}]")
    for command in ("validate", "list", "pdf"):
        assert "things, 3 cards (copies from 'copies'), printed as 7" in shop.run(command).output
    assert "room for 2 more cards" in shop.run("validate").output
    (deck,) = shop.json("stats")["decks"]
    assert (deck["count"], deck["printed"]) == (3, 7)
    assert "printed" in shop.run("stats").output
    assert [card.get("parts") for card in shop.json("list")["cards"]] == [None, 3]
    assert "from the 3 cards" in shop.run("odds", "--draw", 1, "--at-least", 1, "true").output
