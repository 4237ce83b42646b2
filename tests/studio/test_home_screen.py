"""A designer's first minute: from files, a design or a bundled game to a game of their own."""

import pytest
from playwright.sync_api import expect

import cardgen
from cardgen._studio.home import shelf
from cardgen._studio.memory import remember_place
from tests.preview.test_importing import BOOK, png

_PASTE = """(text) => {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData: data, bubbles: true}));
}"""


@pytest.fixture
def place(tmp_path_factory):
    remember_place(folder := tmp_path_factory.mktemp("games"))
    return folder


def cards_of(studio):
    return studio.page.get_by_role("region", name="Cards", exact=True)


def test_a_folder_becomes_a_game_through_corrections_and_reloads(open_studio, place, tmp_path):
    (folder := tmp_path / "Forest").mkdir()
    (folder / "cards.xlsx").write_bytes(BOOK)
    (folder / "fox.png").write_bytes(png("red"))
    studio = open_studio(None, size=(1024, 640))
    page, cards = studio.page, cards_of(studio)
    page.route("**/uploads?*", lambda route: None)  # Not one file gets there before the reload.
    with page.expect_request("**/uploads?*"):
        page.locator("input[webkitdirectory]").set_input_files(folder)
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(cards).to_contain_text("Found 1 of 2 pictures.")

    studio.drop({"IMG_7.png": png("blue"), "logo.psd": b"\0"})
    expect(cards).to_contain_text("1 picture is on no card.")
    expect(cards).to_contain_text("Left out logo.psd.")
    studio.button("Match pictures…").click()
    studio.button("art/IMG_7.png").click()
    studio.check_accessible()
    studio.button("Done").click()
    studio.field("Make a deck of Events").uncheck()
    studio.field("Name of the game").fill("Woods")
    studio.choose("Use of # in deck", "Not printed")
    expect(cards.get_by_role("heading")).to_have_text("2 cards")
    page.reload()
    studio.button("Back to Home").click()
    studio.button("Continue").click()
    expect(cards).to_contain_text("Every card has its picture.")
    expect(cards).to_have_attribute("aria-busy", "false")
    studio.check_accessible()
    shown = cards.get_by_role("img", name="Owl").get_attribute("src").split("/")[-1].split("?")[0]
    assert list(place.iterdir()) == []

    studio.button("Create game").dblclick()
    expect(page.locator(f"img[src*='/face/{shown}']")).to_be_visible()
    assert list(place.iterdir()) == [place / "Woods"]
    assert [card.copies for card in cardgen.load(place / "Woods").cards] == [1, 1]


def test_an_import_warns_only_of_a_deck_that_has_some_of_its_pictures(open_studio, place):
    studio = open_studio(None)
    expect(studio.link("Start from a design")).to_be_visible()
    crew, damage = b"name,text\nFox,Run.\nOwl,Fly.\n", b"name,text\nLeak,Flood.\nJam,Stop.\n"
    studio.drop({"crew.csv": crew, "damage.csv": damage, "fox.png": png("red")})
    notice = cards_of(studio).locator("[data-tone]", has_text="Found")
    expect(notice.filter(has_text="1 of 2")).to_have_attribute("data-tone", "warning")
    studio.button("damage 2 cards").click()
    expect(notice.filter(has_text="0 of 2")).to_have_attribute("data-tone", "plain")


def test_the_imports_designs_are_shown_on_the_designers_own_card(open_studio, place):
    studio = open_studio(None)
    expect(studio.link("Start from a design")).to_be_visible()
    studio.drop({"mine.csv": b"name,cost,text\nYak,,Climb.\nOx,1,Pull a cart.\n"})
    studio.field("Design").click()
    party = studio.page.get_by_role("dialog").locator("label", has_text="Party")
    shown = party.locator("img").nth(1).get_attribute("src").split("?")[0]
    party.dblclick()
    expect(cards_of(studio).locator(f"img[alt=Ox][src^='{shown}']")).to_be_visible()


def test_a_game_from_a_design_goes_where_one_says_and_is_found_again(open_studio, place):
    studio = open_studio(None, size=(1024, 640))
    page = studio.page
    studio.link("Start from a design").click()
    studio.choose("Theme", "Legend")
    with studio.held("folders.list"):
        studio.field("Its folder").click()
        studio.button("New folder").click()
        studio.field("Name of the new folder").fill("Drafts")
    expect(studio.button("Make folder")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(studio.field("Folder")).to_have_value(str(place / "Drafts"))
    studio.check_accessible()
    studio.button("Use this folder").click()
    studio.field("Name of the game").fill("Owls")
    page.keyboard.press("Enter")
    studio.saved()
    assert cardgen.load(place / "Drafts" / "Owls").theme.fonts["title"] == "Cinzel"

    studio.link("Home").click()
    games = page.get_by_role("list", name="Your games")
    expect(games.locator("img")).to_have_count(3)
    studio.check_accessible()
    (place / "Drafts" / "Owls").rename(place / "Moved")
    page.goto(f"{studio.server.url}#/home")
    page.reload()
    games.get_by_text("Moved or deleted").click()
    studio.button("Up one folder").click()
    studio.button("Moved Game").click()
    studio.saved()
    studio.link("Home").click()
    studio.button("More for Owls").click()
    page.get_by_role("menuitem", name="Take off this list").click()
    expect(games).to_have_count(0)
    assert (place / "Moved" / "game.yaml").is_file()


def test_a_bare_sheet_offers_to_become_a_game_and_takes_pasted_rows(open_studio, place, tmp_path):
    (sheet := tmp_path / "Quests.csv").write_text("Name;Text\nHunt;Find it.\n", encoding="utf-8")
    studio = open_studio(sheet)
    studio.button("Make a game…").click()
    expect(cards_of(studio)).to_contain_text("Hunt")
    studio.page.evaluate(_PASTE, 'Name\tText\r\nAxe\t"Chop,\ntwice."\r\n')
    expect(studio.field("Make a deck of Pasted rows")).to_be_checked()
    studio.page.evaluate(_PASTE, "Question\nWho, me?\nWhy, then?")
    expect(studio.field("Make a deck of Pasted rows-2")).to_be_checked()
    studio.button("Create game").click()
    expect(studio.page.locator("header [aria-current=page]")).to_have_text("Cards")
    _, axe, who, _ = cardgen.load(place / "Quests").cards
    assert (axe["text"], who["question"]) == ("Chop,\ntwice.", "Who, me?")


def test_a_game_that_came_with_cardgen_offers_a_copy(shop, open_studio, place, monkeypatch):
    shop.game()
    monkeypatch.setattr(shelf, "is_installed", lambda path: path == shop.folder)
    studio = open_studio()
    studio.button("Make a copy…").click()
    studio.field("Name of the game").fill("Mine")
    studio.button("Create game").click()
    expect(studio.page.locator("header b")).to_have_text("Mine")
    expect(studio.button("Make a copy…")).to_have_count(0)
    assert (place / "Mine" / "game.yaml").is_file()
