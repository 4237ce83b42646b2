"""The Print screen, from choosing to the downloaded file."""

import io
import re
import threading
import zipfile

import pypdfium2
import pytest
from playwright.sync_api import expect

from cardgen._sheets.profiles import read_profiles
from tests.editing import edit, files, setting

CARDS = "- {name: Axe, copies: 7, text: Chops}\n- {name: Bow, copies: 4, text: Shoots}"
FRONT = '<card><column padding="6"><text>{{ card.name }} {{ card.text }}</text></column></card>'
BACK = '<card fill="#248"/>'


@pytest.fixture(autouse=True)
def game(shop):
    return shop.game(CARDS, FRONT, back=BACK)


def downloaded(studio, button):
    with studio.page.expect_download() as download:
        studio.button(button).click()
    return download.value.path().read_bytes()


def cold(shop, *flags):
    shop.run("pdf", ".", "-o", "output/cold.pdf", *flags)
    return (shop.folder / "output/cold.pdf").read_bytes()


def pick(studio, name):
    studio.page.get_by_role("radio", name=name, exact=True).check()


def says(studio, words):
    expect(studio.page.get_by_role("status", name="Result")).to_contain_text(words)


def change(studio, key, **values):
    (game,) = studio.server.studio.games.values()
    edit(game, *setting(game, key, **values))


def test_printing_and_then_reprinting_what_has_changed(shop, open_studio):
    studio = open_studio(screen="print", size=(1024, 640))
    page = studio.page
    says(studio, "11 cards on 2 sheets of A4")
    expect(page.get_by_role("img", name="Sheet 1, back")).to_be_visible()
    pick(studio, "Letter")
    pick(studio, "Lines")
    page.locator("summary").click()
    studio.field("Page margin").fill("wide")
    expect(page.get_by_role("alert")).to_contain_text("is not a length")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(studio.button("Download PDF")).to_be_disabled()
    studio.check_accessible()
    studio.field("Page margin").fill("4")
    says(studio, "11 cards on 2 sheets of Letter")
    flags = ["--paper", "letter", "--marks", "lines", "--margin", "4"]
    assert downloaded(studio, "Download PDF") == cold(shop, *flags)
    expect(page).to_have_url(re.compile("paper=letter"))

    # Another tab knows nothing of this one's address, and takes the filter along.
    other = studio.new_tab(page.url.partition("?")[0] + "?q=bow")
    expect(other.get_by_role("status", name="Result")).to_have_text("4 cards on 1 sheet of Letter")
    other.close()

    before = files(shop)
    studio.choose("Cards", "Changed since the last printing")
    studio.button("Mark all as printed").click()
    expect(page.get_by_text("Your printed cards are up to date")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.get_by_text("Nothing is marked as printed yet")).to_be_visible()
    assert files(shop) == before
    studio.button("Mark all as printed").click()
    expect(page.get_by_text("Your printed cards are up to date")).to_be_visible()
    change(studio, "things/Bow", text="Misses")
    expect(page.get_by_role("row").last).to_have_text(re.compile(r"Bow.*Shoots → Misses\s*4\s*4"))
    assert downloaded(studio, "Download PDF") == cold(shop, *flags, "--changed")

    change(studio, "things/Axe", text="Chops " * 900)
    expect(page.get_by_role("heading", name="1 error")).to_be_visible()
    assert downloaded(studio, "Download anyway") == cold(shop, *flags, "--changed", "--force")
    page.get_by_role("link", name="Axe").first.click()
    expect(page).to_have_url(re.compile("/cards.*card=things"))


def test_a_printer_is_measured_and_then_used(shop, open_studio):
    studio = open_studio(screen="print?flip=long")
    studio.button("Line up the backs on your printer…").click()
    with pypdfium2.PdfDocument(downloaded(studio, "Download test sheet")) as sheet:
        words = sheet[1].get_textpage().get_text_range()
    assert "Short edge" in words
    assert "--" not in words
    studio.button("Next").click()
    expect(studio.button("Next")).to_be_disabled()
    pick(studio, "Short edge")
    studio.button("Next").click()
    studio.field("X, from the row").fill("0.5")
    studio.field("Y, from the column").fill("-1")
    studio.check_accessible()
    studio.button("Next").click()
    studio.field("Name").fill("Attic")
    studio.field("Name").press("Enter")
    advice = studio.page.get_by_text("Use the printer “Attic”")
    expect(advice).to_contain_text("short edge. Backs that are upside down here come out")
    assert str(read_profiles().named("Attic")).startswith("'Attic' (flip short; back-offset 0.5,-1")
    assert downloaded(studio, "Download PDF") == cold(shop) != cold(shop, "--printer", "none")


def test_writing_a_rulebook_and_packing_it_for_playtesters(shop, open_studio):
    studio = open_studio(screen="print?make=rulebook")
    studio.button("Start a rulebook").click()
    rules = studio.field("The rules")
    rules.press("Control+End")
    with studio.held("game.edit"):
        rules.press_sequentially("The richest ")
    rules.press_sequentially("player wins.")
    studio.saved()
    assert (shop.folder / "rulebook.md").read_text().endswith("broken.\nThe richest player wins.")
    expect(studio.page.get_by_role("img", name="Page 1")).to_be_visible()
    studio.button("Done writing").click()
    studio.button("Edit the text").click()
    expect(studio.link("Playtest pack")).to_be_hidden()
    studio.link("Cards").click()
    studio.link("Print").click()
    expect(studio.button("Edit the text")).to_be_visible()

    studio.link("Playtest pack").click()
    studio.page.get_by_role("checkbox", name="Letter").uncheck()
    says(studio, re.compile("11 cards, for A4$"))
    with zipfile.ZipFile(io.BytesIO(downloaded(studio, "Download zip"))) as pack:
        (name,) = [name for name in pack.namelist() if "-rules-" in name]
        with pypdfium2.PdfDocument(pack.read(name)) as book:
            assert "richest player wins" in book[0].get_textpage().get_text_range()

    studio.link("MakePlayingCards").click()
    with zipfile.ZipFile(io.BytesIO(downloaded(studio, "Download zip"))) as order:
        assert sum(name.endswith(".png") for name in order.namelist()) == 22
    says(studio, "place the fronts and then the backs")
    studio.check_accessible()


def test_long_work_is_cancelled(open_studio, monkeypatch):
    def endless(_order, _folder, progress):
        while not threading.Event().wait(0.01):
            progress("Painting sheets", 1, 4)

    monkeypatch.setattr("cardgen._server.calls.print_desk.make", endless)
    studio = open_studio(screen="print")
    studio.button("Download PDF").dblclick()
    bar = studio.page.get_by_role("progressbar", name="Painting sheets")
    expect(bar).to_have_attribute("aria-valuenow", "25")
    studio.button("Cancel").click()
    expect(studio.page.get_by_text("Cancelled. Nothing was saved.")).to_be_visible()
    assert [job.state.status for job in studio.server.studio.jobs.all()] == ["cancelled"]


def test_a_booklet_is_shown_put_in_the_box_and_downloaded(shop, open_studio):
    shop.write("rulebook.md", "## The goal\n\nThe richest player wins.")
    studio = open_studio(screen="print?make=booklet")
    says(studio, re.compile("4 pages on 1 sheet of A4$"))
    expect(studio.page.get_by_role("img", name="Sheet 1, back")).to_be_visible()
    studio.page.get_by_text("Put a booklet in the box").click()
    expect(studio.page.get_by_text("no room for this booklet")).to_be_hidden()
    assert "booklet: true" in (shop.folder / "game.yaml").read_text()
    with pypdfium2.PdfDocument(downloaded(studio, "Download PDF")) as sheets:
        assert "richest player wins" in sheets[1].get_textpage().get_text_range()


def test_a_language_that_was_never_printed_is_named(shop, open_studio):
    shop.write("translations/es.yaml", "format: 1")
    shop.run("mark-printed")
    studio = open_studio(screen="print?cards=changed")
    expect(studio.page.get_by_text("Your printed cards are up to date")).to_be_visible()
    studio.choose("Language", "Spanish")
    expect(studio.page.get_by_text("Nothing is marked as printed in Spanish yet")).to_be_visible()
