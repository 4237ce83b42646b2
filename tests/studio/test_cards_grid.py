"""The Cards screen's grid, filters and hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.studio.herd import column, expect_titles, herd, tile, tiles, write_herd

MARKET = """
- {name: Thief’s Épée, text: "Draw **two** cards.", tags: [sharp, old], deal: 2 wood = 1 ore}
- {name: Mill, text: "Two players draw <b>cards</b>.", tags: [old], deal: 1 ore = 3 wheat}
- {name: Well, text: TODO, tags: [wet], deal: 1 wood / 1 clay = 1 water}
"""


def test_search_finds_printed_words_in_either_language(shop, open_studio):
    write_herd(shop, MARKET)
    shop.write("translations/fr.yaml", "format: 1\ncards: {things: {Mill: {name: Moulin}}}")
    studio = open_studio()
    page, search = studio.page, studio.field("Search cards")
    for query, titles in [
        ("draw two cards", ["Thief’s Épée"]),
        ("cards two", ["Thief’s Épée", "Mill"]),
        ("<b>", []),
        ("thief's epee", ["Thief’s Épée"]),
        ("**", []),
    ]:
        search.fill(query)
        expect_titles(page, *titles)
    studio.button("Language", exact=False).click()
    page.get_by_role("menuitemcheckbox", name="French").click()
    search.fill("moulin")
    expect_titles(page, "Moulin")


def test_filters_see_inside_lists_and_trades_and_survive_a_reload(shop, open_studio):
    write_herd(shop, MARKET, deck="fields: {deal: trade}")
    studio = open_studio(size=(1024, 640))
    page = studio.page
    studio.button("Filter").click()
    studio.choose("By the field", "deal")
    page.get_by_role("checkbox", name="wood").check()
    expect_titles(page, "Thief’s Épée", "Well")
    studio.choose("And by the field", "tags")
    page.get_by_role("checkbox", name="old").check()
    studio.check_accessible()
    page.reload()
    expect_titles(page, "Thief’s Épée")
    expect(page.get_by_role("status", name="Cards shown")).to_have_text("1 of 3 cards")
    studio.button("Filter", exact=False).click()
    studio.button("Show all cards").click()
    studio.choose("Findings", "With any finding")
    expect_titles(page, "Well")


def test_backs_guides_and_colour_vision(shop, open_studio):
    write_herd(shop)
    studio = open_studio()
    page, first = studio.page, tile(studio.page, "Ox0")
    studio.button("Show").click()
    page.get_by_role("radio", name="Both").check()
    page.get_by_role("switch", name="Bleed and safe zone").check()
    studio.choose("Colour vision", "Greyscale")
    page.reload()
    expect(first.locator("img")).to_have_count(2)
    expect(first.locator(".face path")).to_have_count(4)
    expect(first.locator(".window").last).to_have_css("filter", re.compile("url"))
    red, green, blue = studio.colour_of(first.locator(".window").last)
    assert max(red, green, blue) - min(red, green, blue) <= 2  # The back is navy.


def test_adding_duplicating_and_removing_once_for_a_double_click(shop, open_studio):
    before = write_herd(shop, herd(1)).folder.joinpath("cards.yaml").read_bytes()
    studio = open_studio(screen="cards?q=ox")
    page = studio.page
    studio.button("Add a card to things").dblclick()
    expect(studio.field("Name")).to_be_focused()
    page.keyboard.type("Yak\n")
    studio.button("Duplicate").dblclick()
    expect_titles(page, "Ox0", "Yak", "Yak 2")
    studio.button("Remove").dblclick()
    expect_titles(page, "Ox0", "Yak")
    studio.saved()
    assert column(shop, "name") == ["Ox0", "Yak"]
    expect(studio.button("Undo removing Yak 2")).to_be_enabled()
    tile(page, "Ox0").focus()
    for _ in range(4):
        page.keyboard.press("Control+z")
    expect_titles(page, "Ox0")
    studio.saved()
    assert (shop.folder / "cards.yaml").read_bytes() == before
    page.keyboard.press("Control+Shift+z")
    expect_titles(page, "Ox0", "New card")


def test_a_card_with_no_copies_and_an_empty_deck_have_a_way_back(shop, open_studio):
    write_herd(shop, herd(1))
    studio = open_studio()
    page = studio.page
    tile(page, "Ox0").click()
    studio.field("Copies").fill("0")
    expect(tile(page, "Ox0")).to_contain_text("0 copies")
    studio.field("Copies").press("ArrowUp")
    expect(tile(page, "Ox0")).not_to_contain_text("0 copies")
    studio.button("Remove").click()
    expect(page.get_by_text("This deck is empty.")).to_be_visible()
    studio.check_accessible()
    studio.button("Add a card to things").click()
    expect_titles(page, "New card")


def test_by_keyboard_alone(shop, open_studio):
    write_herd(shop, herd(5))
    studio = open_studio(size=(1024, 640))
    page, press = studio.page, studio.page.keyboard.press
    studio.button("Add a card to things").focus()
    for key in ("Tab", "ArrowRight", "Shift+ArrowRight"):
        press(key)
    expect(page.get_by_role("group", name="Selected cards")).to_contain_text("2 selected")
    studio.check_accessible()
    press("Delete")
    expect(tile(page, "Ox3")).to_be_focused()
    press("Enter")
    expect(studio.field("Name")).to_be_focused()
    press("End")
    page.keyboard.type("!")
    press("Escape")
    expect(tile(page, "Ox3!")).to_be_focused()
    studio.saved()
    assert column(shop, "name") == ["Ox0", "Ox3!", "Ox4"]


def test_a_double_click_opens_the_card_under_it_and_back_closes_it(shop, open_studio):
    write_herd(shop, herd(12))
    page = open_studio().page
    tile(page, "Ox3").dblclick(delay=50)
    expect(page.get_by_role("complementary").get_by_role("heading")).to_have_text("Ox3")
    page.go_back()
    expect(page.get_by_role("complementary")).to_have_count(0)
    expect(tile(page, "Ox3")).to_be_visible()


def test_two_thousand_cards_make_only_the_tiles_in_view(shop, open_studio):
    write_herd(shop, herd(2000))
    studio = open_studio()
    page = studio.page
    tile(page, "Ox0").press("End")
    expect(tile(page, "Ox1999").locator("img")).to_be_in_viewport()
    assert tiles(page).count() < 60
    assert page.evaluate("performance.getEntriesByType('resource').length") < 120


def test_an_outside_save_redraws_its_card_and_keeps_the_scroll(shop, open_studio):
    write_herd(shop, herd(60))
    studio = open_studio()
    page = studio.page
    tile(page, "Ox0").press("End")
    last, other = (tile(page, title).locator("img") for title in ("Ox59", "Ox58"))
    old, same, place = last.get_attribute("src"), other.get_attribute("src"), last.bounding_box()
    shop.write("cards.yaml", herd(59) + "- {name: Ox59, kind: b, text: Baa}\n")
    expect(last).not_to_have_attribute("src", old)
    assert (other.get_attribute("src"), last.bounding_box()) == (same, place)


@pytest.mark.parametrize("file", ["cards.yaml", "game.yaml"])
def test_a_broken_file_shows_over_the_last_good_cards(shop, open_studio, file):
    good = write_herd(shop).folder.joinpath(file).read_text()
    page = open_studio().page
    shop.write(file, good + "\n  - [oops")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"{file}.* cannot be read"))
    expect_titles(page, "Ox0", "Ox1", "Ox2")
    shop.write(file, good)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_hand_fits_follows_the_files_and_can_be_read_by_keyboard(shop, open_studio):
    write_herd(shop, herd(30))
    studio = open_studio(screen="cards?view=hand&hand=30", size=(1024, 640))
    page = studio.page
    hand = page.get_by_role("list", name="Sample hand")
    cards = hand.get_by_role("button")
    cards.first.press("ArrowRight")
    expect(cards.nth(1)).to_be_focused()
    expect(cards.nth(1)).to_have_accessible_description(re.compile("Moo"))
    page.keyboard.press("Enter")
    expect(studio.field("Name")).to_be_visible()
    studio.check_accessible()
    room = hand.bounding_box()
    for box in (cards.first.bounding_box(), cards.last.bounding_box()):
        assert room["x"] <= box["x"] <= room["x"] + room["width"] - box["width"]
    shop.write("cards.yaml", "- {name: Yak, text: Moo, copies: 2}")
    expect(hand.get_by_role("button", name="Yak")).to_have_count(2)
    expect(cards).to_have_count(2)
