"""Typing meets slow and failed replies, other tabs and programs, reloads and a stopped server."""

import pytest
from playwright.sync_api import expect

from tests.studio.herd import column, expect_titles, herd, tile, write_herd


@pytest.fixture
def studio(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards?card=things/Ox0")
    studio.field("Text").press("End")
    return studio


def type_until_sent(studio, text):
    with studio.page.expect_request("**/call/game.edit"):
        studio.page.keyboard.type(text)


def test_text_typed_during_a_slow_save_is_kept_as_one_step(shop, studio):
    with studio.held("game.edit"):
        type_until_sent(studio, " one")
        studio.page.keyboard.type(" two")
        expect(studio.status).to_have_text("Saving…")
    studio.page.keyboard.type(" three")
    studio.saved()
    assert column(shop, "text")[0] == studio.field("Text").inner_text() == "Moo one two three"
    studio.button("Undo the change to the text of Ox0").click()
    expect(studio.field("Text")).to_have_text("Moo")


def test_text_typed_just_before_remove_comes_back_with_undo(shop, studio):
    with studio.held("game.edit"):
        studio.page.keyboard.type("!")
        studio.button("Remove").click()
    studio.page.get_by_role("log").get_by_role("button", name="Undo").click()
    expect_titles(studio.page, "Ox0", "Ox1", "Ox2")
    assert column(shop, "text")[0] == "Moo!"


def test_an_edit_whose_reply_is_lost_is_made_once(shop, studio):
    studio.lose_reply("game.edit")
    studio.button("Duplicate").click()
    expect(studio.field("Name")).to_have_value("Ox0 2")
    assert column(shop, "name") == ["Ox0", "Ox0 2", "Ox1", "Ox2"]


def test_a_failed_save_shows_the_text_and_can_be_tried_again(shop, studio):
    failure = {"kind": "bug", "error": "The disk is full.", "conflicts": []}
    studio.page.route("**/call/game.edit", lambda r: r.fulfill(status=500, json=failure), times=1)
    studio.field("Text").fill("Baa")
    expect(studio.field("What you typed")).to_have_value("Baa")
    studio.check_accessible()
    studio.button("Try again").click()
    studio.saved()
    assert column(shop, "text")[0] == "Baa"


def test_a_reload_keeps_what_was_not_sent(shop, studio):
    studio.page.route("**/call/game.edit", lambda route: route.abort())
    studio.page.keyboard.type(" again")
    studio.field("Name").fill("Yak")
    studio.page.reload()
    expect(studio.field("Text")).to_have_text("Moo again")
    assert column(shop, "text")[0] == "Moo"
    studio.page.unroute("**/call/game.edit")
    studio.saved()
    assert (column(shop, "name")[0], column(shop, "text")[0]) == ("Yak", "Moo again")


def test_a_closed_tab_leaves_its_edits_to_another(shop, studio):
    other = studio.new_tab(studio.page.url)
    expect(other.get_by_label("Text", exact=True)).to_have_text("Moo")
    studio.page.route("**/call/game.edit", lambda route: route.abort())
    studio.field("Text").fill("Baa")
    studio.page.close()
    studio.page = other
    expect(studio.field("Text")).to_have_text("Baa")
    studio.saved()
    assert column(shop, "text")[0] == "Baa"


@pytest.mark.parametrize("old_tab", ["open", "closed"])
def test_what_is_typed_while_cardgen_is_stopped_is_saved_by_the_next_run(shop, studio, old_tab):
    old = studio.page
    studio.field("Name").fill("Yak")
    expect(tile(old, "Yak")).to_be_visible()
    studio.saved()
    with studio.stopped():
        expect(studio.status).to_have_text("Offline")
        studio.field("Text").fill("Baa")
        expect(old.get_by_text("This browser keeps your latest changes")).to_be_visible()
        if old_tab == "closed":
            old.close()
    studio.page = studio.new_tab(studio.server.url)
    expect(studio.button("Undo the change to the text of Yak")).to_be_enabled()
    studio.saved()
    assert column(shop, "text") == ["Baa", "Moo", "Moo"]
    if old_tab == "open":
        expect(old.get_by_text("cardgen goes on in a new tab")).to_be_visible()


def test_an_outside_change_to_another_value_is_merged_and_leaves_undo(shop, studio):
    theirs = herd(3).replace("kind: a", "kind: c", 1)
    with studio.held("game.edit"):
        type_until_sent(studio, "!")
        shop.write("cards.yaml", theirs)
        expect(studio.field("Kind")).to_have_value("c")
        studio.page.keyboard.type("?")
    studio.saved()
    assert (column(shop, "kind")[0], column(shop, "text")[0]) == ("c", "Moo!?")
    studio.button("Undo", exact=False).click()
    expect(studio.field("Text")).to_have_text("Moo")
    assert (shop.folder / "cards.yaml").read_text() == theirs


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", "Moo!?"), ("Keep theirs", "Baa")])
def test_the_same_value_changed_in_two_tabs_asks_which_to_keep(shop, studio, choice, kept):
    other = studio.new_tab(studio.page.url)
    theirs = other.get_by_label("Text", exact=True)
    with studio.held("game.edit"):
        type_until_sent(studio, "!")
        studio.page.keyboard.type("?")
        with other.expect_response("**/call/game.edit"):
            theirs.fill("Baa")
    expect(studio.field("Yours")).to_have_value("Moo!?")
    expect(studio.field("Theirs, in the file now")).to_have_value("Baa")
    studio.button(choice).click()
    studio.saved()
    expect(theirs).to_have_text(kept)
    expect(studio.field("Text")).to_have_text(kept)
    assert column(shop, "text")[0] == kept


def test_a_refused_keystroke_gives_way_to_the_next(shop, studio):
    page, refusal = studio.page, {"kind": "refused", "error": "Not so.", "conflicts": []}
    page.route("**/call/game.edit", lambda r: r.fulfill(status=409, json=refusal), times=1)
    page.clock.install(time=0)
    page.clock.pause_at(3600)  # So the typist never pauses long enough to be asked.
    page.keyboard.type("n")
    page.keyboard.press("Control+s")
    expect(studio.status).to_have_text("Not saved")
    page.keyboard.type("light")
    page.clock.resume()
    studio.saved()
    assert column(shop, "text")[0] == "Moonlight"


def test_a_name_may_pass_through_that_of_a_card_that_is_otherwise_the_same(shop, open_studio):
    file = shop.write("cards.csv", "name,text\nOx,Moo\nOxen,Moo\n")
    studio = open_studio(file, "cards")
    tile(studio.page, "Oxen").click()
    studio.field("Name").fill("Ox")
    studio.saved()
    expect(studio.button("Undo", exact=False)).to_be_enabled()
    studio.page.keyboard.type(" cart")
    studio.saved()
    assert file.read_text() == "name,text\nOx,Moo\nOx cart,Moo\n"
