"""The page itself, in real Chromium."""

import shutil
from pathlib import Path

import pypdf
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import need

LAYOUT = """<card fill="ivory" padding="6"><text>{{ card.name }}</text>
<text y="20" height="12">{{ card.text }}</text>
<image y="40" height="20" src="{{ card.art }}"/></card>"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    program = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    need(program, "Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def herd(count):
    return "".join(
        f"- {{name: Ox{n}, kind: {'ab'[n % 2]}, text: Moo, art: {'a.png' * (n == 1)}}}\n"
        for n in range(count)
    )


@pytest.fixture
def show(shop, serve, browser):
    context, strays = browser.new_context(viewport={"width": 1300, "height": 800}), []

    def open_page(cards=None):
        shop.image("a.png")
        shop.game(cards or herd(4), LAYOUT, back='<card fill="navy"/>')
        url, page = serve().url, context.new_page()
        page.on("pageerror", strays.append)
        page.on("request", lambda r: r.url.startswith((url, "data:")) or strays.append(r.url))
        page.goto(url)
        expect(page.locator(".card img").first).not_to_have_js_property("naturalWidth", 0)
        return page

    yield open_page
    context.close()
    assert strays == []


def pictures(page):
    return page.locator("#cards img").evaluate_all(
        "images => images.map(image => image.getAttribute('src'))"
    )


def picture(page, name):
    return page.locator(f'[data-key="things/{name}"] img').first


def test_search_filters_and_ways_of_looking(show):
    page = show(herd(4) + "- {name: Épée, text: TODO}")
    cards = page.locator(".card")
    page.fill("#search", "epee")
    expect(cards).to_have_count(1)
    page.fill("#search", "")
    page.select_option("#field", "kind")
    page.select_option("#value", "b")
    expect(cards).to_have_text(["Ox1", "Ox3"])
    page.select_option("#field", "")
    page.select_option("#finding", "todo")
    expect(cards).to_have_text(["Épéetodo"])
    page.check("#backs")
    expect(page.locator("#cards img")).to_have_count(2)
    seen = set()
    for change in (
        lambda: None,
        lambda: page.check("#guides"),
        lambda: page.select_option("#vision", "greyscale"),
        lambda: page.fill("#zoom", "5"),
    ):
        change()
        seen.add(page.locator("#cards").screenshot())
    assert len(seen) == 4


def test_a_save_updates_just_its_cards_and_keeps_the_scroll(show, shop):
    page = show(herd(60))
    page.evaluate("scroller.scrollTop = 900")
    before = pictures(page)
    shop.write(
        "cards.yaml", herd(60).replace("Ox20, kind: a, text: Moo", "Ox20, kind: a, text: Baa")
    )
    expect(picture(page, "Ox20")).not_to_have_attribute("src", before[20])
    shop.image("a.png", color="blue")
    expect(picture(page, "Ox1")).not_to_have_attribute("src", before[1])
    assert [index for index, src in enumerate(pictures(page)) if src != before[index]] == [1, 20]
    shop.write("front.xml.j2", LAYOUT.replace("ivory", "pink"))
    expect(picture(page, "Ox59")).not_to_have_attribute("src", before[59])
    assert page.evaluate("scroller.scrollTop") == 900


@pytest.mark.parametrize(
    ("file", "code"), [("cards.yaml", "yaml-syntax"), ("front.xml.j2", "xml-syntax")]
)
def test_a_broken_file_shows_over_the_last_good_cards_and_recovers(show, file, code):
    page, good = show(), Path(file).read_text()
    before = pictures(page)
    Path(file).write_text(good + "<a: b: [")
    expect(page.locator("#problems")).to_contain_text(code)
    expect(page.locator("#problems")).to_be_visible()
    assert pictures(page) == before
    Path(file).write_text(good)
    expect(page.locator("#problems")).to_be_hidden()


def test_editing_by_keyboard_alone(show):
    page = show()
    page.locator(".card").first.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter", "Tab", "End"):
        page.keyboard.press(key)
    before = page.locator("#editor-face img").get_attribute("src")
    page.keyboard.type(" more")
    expect(page.locator("#editor-face img")).not_to_have_attribute("src", before)
    assert Path("cards.yaml").read_text() == herd(4)
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Saved.")
    assert Path("cards.yaml").read_text() == herd(4).replace(
        "Ox2, kind: a, text: Moo", "Ox2, kind: a, text: Moo more"
    )
    page.keyboard.press("Escape")
    expect(page.locator('[data-key="things/Ox2"]')).to_be_focused()
    page.keyboard.press("Control+z")
    expect(page.locator("#toast")).to_contain_text("Undid")
    assert Path("cards.yaml").read_text() == herd(4)


def test_a_fault_is_outlined_as_one_types(show):
    page = show()
    page.locator(".card").first.click()
    page.fill("#fields [name=text]", "word " * 99)
    expect(page.locator("#editor-findings")).to_contain_text("does not fit")
    face, box = (page.locator(f"#editor-face .{name}").bounding_box() for name in ("face", "fault"))
    assert (box["y"] - face["y"]) / face["height"] * 88.9 == pytest.approx(26, abs=0.5)


def test_add_duplicate_remove_and_copies(show):
    page = show(herd(2))
    page.locator(".card").first.click()
    page.click("#duplicate")
    expect(page.locator("#editor-title")).to_have_text("Ox0 2")
    page.fill("#fields [name=copies]", "3")
    page.click("#save")
    expect(page.locator("#totals")).to_have_text("5 cards")
    page.get_by_text("Add a card").click()
    expect(page.locator(".card")).to_have_text(["Ox0", "Ox0 2×3", "Ox1", "New card"])
    page.click("#remove")
    expect(page.locator(".card")).to_have_count(3)


def test_typing_survives_a_conflict_and_overwrites_nothing(show, shop):
    page = show()
    page.locator(".card").first.click()
    page.fill("#fields [name=text]", "Mine")
    theirs = shop.write("cards.yaml", herd(5).replace("Moo", "Theirs")).read_text()
    expect(page.locator(".card")).to_have_count(5)
    page.click("#save")
    expect(page.locator("#toast")).to_contain_text("changed on disk")
    expect(page.locator("#fields [name=text]")).to_have_value("Mine")
    assert Path("cards.yaml").read_text() == theirs


def test_card_text_is_never_html(show):
    markup = "<b id=made>TODO</b>"
    page = show(
        f"- {{name: '{markup}', text: x, art: , kind: '{markup}', copies: 2}}\n- {{name: "
        f"b, kind: c}}"
    )
    page.locator(".card").first.click()
    page.click("#health")
    page.click("[data-view=stats]")
    expect(page.locator("#stats")).to_contain_text(markup)
    expect(page.locator("#made")).to_have_count(0)


def test_sheets_hand_and_download(show):
    page = show(herd(20))
    page.click("[data-view=sheets]")
    expect(page.locator("#sheets img")).to_have_count(6)
    expect(page.locator("#sheets img").first).not_to_have_js_property("naturalWidth", 0)
    page.click("[data-view=hand]")
    hands = set()
    for _ in range(3):
        page.click("#deal")
        hands.add(
            tuple(page.locator("#fan img").evaluate_all("all => all.map(image => image.alt)"))
        )
    assert len(hands) > 1 and all(len(set(hand)) == 7 for hand in hands)
    with page.expect_download() as download:
        page.click("#download")
    assert len(pypdf.PdfReader(download.value.path()).pages) == 6


def test_two_thousand_cards_load_only_the_pictures_in_view(show):
    page = show(herd(2000))
    expect(page.locator(".card")).to_have_count(2000)
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") < 200
    page.fill("#search", "ox1999")
    expect(picture(page, "Ox1999")).not_to_have_js_property("naturalWidth", 0)


def test_the_page_uses_the_designers_words_and_clips_none_of_its_own(show, shop):
    cards = "- {name: Ox, Hit Points: 1, text: a, art: a.png, Designer notes: x, copies: 2}\n"
    page = show(cards + "- {name: Yak, Hit Points: 2}")
    tokens = "  oil: {cards: [{name: Oil, copies: 5}], card: {kind: token, size: 40}}\n"
    shop.write("game.yaml", Path("game.yaml").read_text() + tokens)
    expect(page.locator("#totals")).to_have_text("3 cards and 5 tokens")
    expect(page.locator(".deck .heading span").last).to_have_text("5 tokens · 1 different")
    expect(page.locator("#field option[value=hit_points]")).to_have_text("Hit Points")
    width = "menu => menu.offsetWidth"
    shown = page.locator("#finding").evaluate(width)
    page.locator("#finding").evaluate("menu => menu.style.maxWidth = 'none'")
    assert page.locator("#finding").evaluate(width) == shown
    page.click("[data-view=stats]")
    expect(page.locator(".chart h3")).to_have_text(
        ["By deck", "By name", "By Hit Pointsmean 1.33", "By text"]
    )


@pytest.mark.parametrize("paper", [None, "letter", "a3"])
def test_the_download_is_what_pdf_writes_with_the_saved_printer(show, shop, paper):
    if paper:
        readings = ("--flip", "short", "--back-offset", "2,1", "--paper", paper)
        shop.run("calibrate", "--save", "home", *readings)
    page = show()
    expect(page.locator("#paper")).to_have_value(paper or "a4")
    with page.expect_download() as download:
        page.click("#download")
    shop.run("pdf", "-o", "own.pdf")
    theirs, ours = (
        [(each.mediabox, each.get_contents().get_data()) for each in pypdf.PdfReader(path).pages]
        for path in (download.value.path(), "own.pdf")
    )
    assert theirs == ours
