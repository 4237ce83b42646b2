"""A field, a screen or a game is left while something is still typed or on its way."""

import shutil

from playwright.sync_api import expect

from tests.studio.herd import column, herd, tile, write_herd

RULE = "rules:\n  - {name: Few, check: things.count < 9}"


def go(studio, address):
    """As Back does: no click takes the focus away first."""
    studio.page.evaluate("(hash) => (location.hash = hash)", address)


def other_game(shop, studio):
    """Opens a copy of the game on the server, and gives its address and its folder."""
    folder = shutil.copytree(shop.folder, shop.folder.with_name(f"{shop.folder.name}-other"))
    return f"#/{studio.server.studio.open(folder).id}/cards", folder


def here(studio, screen):
    return f"#/{studio.server.studio.first}/{screen}"


def text_of(folder, name="game.yaml"):
    return (folder / name).read_text()


def test_a_property_that_is_being_typed_is_saved_on_going_back(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="design")
    studio.page.get_by_role("treeitem", name="Text", exact=True).click()
    studio.field("Height").fill("17")
    go(studio, here(studio, "cards"))
    expect(studio.button("Undo the change of height")).to_be_enabled()
    studio.saved()
    assert 'height="17"' in text_of(shop.folder, "front.xml.j2")


def test_a_setting_is_saved_by_ctrl_s_and_into_the_game_that_it_was_typed_in(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="check?tab=settings")
    address, other = other_game(shop, studio)
    studio.field("Title").fill("Ox")
    studio.page.keyboard.press("Control+s")
    expect(studio.page).to_have_title("Check · Ox · cardgen")
    studio.field("Title").fill("Oxen")
    go(studio, address)
    expect(tile(studio.page, "Ox0")).to_be_visible()
    studio.saved()
    assert ("title: Oxen" in text_of(shop.folder), "title" in text_of(other)) == (True, False)


def test_the_print_record_goes_to_its_own_game(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="print")
    address, other = other_game(shop, studio)
    before = {path.name for path in other.iterdir()}
    with studio.held("print.record"):
        studio.button("Mark as printed").click()
        go(studio, address)
        expect(tile(studio.page, "Ox0")).to_be_visible()
    expect(studio.page.get_by_role("log")).to_contain_text("Marked")
    assert {path.name for path in other.iterdir()} == before
    assert {path.name for path in shop.folder.iterdir()} > before


def test_a_new_row_typed_while_cardgen_is_stopped_reaches_the_next_run(shop, open_studio):
    write_herd(shop, herd(1))
    studio = open_studio(screen="cards?view=table")
    expect(studio.field("name, row 1")).to_be_focused()
    with studio.stopped():
        expect(studio.status).to_have_text("Offline")
        studio.page.keyboard.press("ArrowDown")
        studio.page.keyboard.type("Yak")
        studio.page.keyboard.press("Tab")
        studio.page.keyboard.type("woolly")
    studio.page = studio.new_tab(studio.server.url)
    expect(studio.page.locator("[data-card]")).to_have_count(2)
    expect(studio.page.locator("[data-card]").last).to_contain_text("Yak")
    studio.saved()
    assert (column(shop, "name")[1:], column(shop, "kind")[1:]) == (["Yak"], ["woolly"])


def test_a_rule_that_is_refused_after_its_tab_was_left_is_kept(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="check?tab=rules")
    studio.button("Something else", exact=False).click()
    studio.field("The rule as it is written").fill("name: [Mine")
    with studio.held("game.edit"):
        studio.button("Add this rule").click()
        studio.link("Cards").click()
        expect(tile(studio.page, "Ox0")).to_be_visible()
    expect(studio.page.get_by_role("log")).to_contain_text("The rule is not saved")
    studio.link("Check").click()
    expect(studio.field("The rule as it is written")).to_have_value("name: [Mine")


def test_a_messages_undo_never_takes_back_a_later_change(shop, open_studio):
    write_herd(shop, top=RULE)
    studio = open_studio(screen="check?tab=rules")
    studio.button("Remove the rule: Few").click()
    log = studio.page.get_by_role("log")
    expect(log).to_contain_text("The rule is removed.")
    studio.page.get_by_role("tab", name="Settings").click()
    studio.field("Title").fill("Oxen")
    log.get_by_role("button", name="Undo").click()
    expect(log).to_contain_text("Other changes came after it.")
    studio.saved()
    assert "title: Oxen" in text_of(shop.folder)


def test_escape_in_an_input_method_stays_in_the_field(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards?card=things/Ox0")
    studio.field("Name").dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    assert "card=" in studio.page.evaluate("location.hash")


def test_a_back_that_has_gone_is_no_longer_shown(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards?sides=back")
    expect(tile(studio.page, "Ox0").locator("img")).to_be_visible()
    shop.game(herd(3))
    expect(tile(studio.page, "Ox0")).to_contain_text("No back")
    expect(tile(studio.page, "Ox0").locator("img")).to_have_count(0)


def test_a_tab_of_check_that_gets_no_answer_says_so(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards")
    studio.page.route("**/call/check.rules", lambda route: route.abort())
    go(studio, here(studio, "check?tab=rules"))
    expect(studio.page.get_by_text("cardgen does not answer.")).to_be_visible()


def test_an_undo_that_waits_for_a_save_does_not_reach_the_next_game(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards")
    address, other = other_game(shop, studio)
    go(studio, f"{address}?card=things/Ox0")
    studio.field("Name").fill("Yak")
    studio.saved()
    go(studio, here(studio, "cards?card=things/Ox1"))
    expect(studio.field("Name")).to_have_value("Ox1")
    with studio.held("game.edit"):
        studio.field("Name").fill("Cow")
        studio.button("Undo", exact=False).click()
        go(studio, address)
        expect(tile(studio.page, "Yak")).to_be_visible()
    studio.saved()
    assert "Yak" in text_of(other, "cards.yaml")


def test_a_folder_that_was_given_up_does_not_complain_later(open_studio):
    studio = open_studio(None)
    studio.button("Open a game…").click()
    folder = studio.field("Folder")
    expect(folder).not_to_have_value("")
    start, late = folder.input_value(), []
    studio.page.route("**/call/folders.list", lambda route: late.append(route), times=1)
    for path in (f"{start}/nowhere", start):
        folder.fill(path)
        with studio.page.expect_request("**/call/folders.list"):
            folder.press("Enter")
    with studio.page.expect_response(lambda reply: not reply.ok) as refusal:
        studio.page.wait_for_timeout(300)  # For the second answer to come first.
        late[0].fallback()
    refusal.value.finished()
    studio.page.evaluate("new Promise(requestAnimationFrame)")
    assert studio.page.get_by_role("alert").count() == 0


def test_a_late_drawing_of_one_card_is_not_shown_as_the_next(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen="cards?card=things/Ox0")
    page, drawings = studio.page, []
    page.route("**/call/card.draw", lambda route: drawings.append(route))
    with studio.held("game.edit"):
        with page.expect_request("**/call/card.draw"):
            studio.field("Text").fill("Baa")
        studio.button("Next card").click()
        studio.field("Text").fill("Neigh")
        with (
            page.expect_response("**/call/card.draw") as late,
            page.expect_request("**/call/card.draw"),
        ):
            drawings[0].fallback()
        studio.pictures_shown()
        assert late.value.json()["front"] not in page.get_by_alt_text("Front of").get_attribute(
            "src"
        )
    page.unroute_all(behavior="ignoreErrors")


def test_an_import_does_not_show_one_sheets_cards_as_anothers(open_studio):
    studio = open_studio(None)
    expect(studio.link("Start from a design")).to_be_visible()
    studio.drop({"beasts.csv": b"name,text\nOx,Moo\n", "tools.csv": b"name,text\nAxe,Chop\n"})
    expect(ox := studio.page.get_by_alt_text("Ox")).to_be_visible()
    with studio.held("import.cards"):
        studio.button("tools", exact=False).click()
        expect(ox).to_have_count(0)
    expect(studio.page.get_by_alt_text("Axe")).to_be_visible()
