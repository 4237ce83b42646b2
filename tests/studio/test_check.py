"""The Check screen: findings, rules, odds, charts and settings."""

from playwright.sync_api import expect

from tests.editing import files

CARDS = """
    - {name: Axe, type: Tool, price: 1, copies: 6, text: TODO}
    - {name: Saw, type: Tool, price: 2, copies: 2, text: TODO later}
    - {name: Hut, type: House, price: 5, copies: 2, text: Sleep.}
"""


def tab(studio, name):
    studio.page.get_by_role("tab", name=name).click()


def settings_text(studio, shop):
    studio.saved()
    return (shop.folder / "game.yaml").read_text()


def undo_all(studio):
    studio.saved()
    game = studio.server.studio.game(studio.server.studio.first)
    for step in range(100):
        if game.history.undoable is not None:
            game.undo(f"undo {step}")


def test_a_broken_game_is_mended_and_a_warning_silenced(shop, open_studio):
    shop.game(CARDS, top="players: [2-4\n")
    before = files(shop)
    studio = open_studio(screen="check", size=(1024, 640))
    page = studio.page
    studio.link("Mend game.yaml").click()
    lines = page.get_by_role("textbox", name="The text of game.yaml")
    lines.get_by_text("players").click()
    with studio.held("game.edit"):
        page.keyboard.press("End")
        page.keyboard.press("Shift+Home")
        page.keyboard.type("players: lots")
    expect(studio.link("Change the setting")).to_be_visible()
    studio.check_accessible()
    studio.button("Close the file").click()
    studio.link("Change the setting").click()
    studio.field("Most players").fill("4")
    page.keyboard.press("Enter")
    assert settings_text(studio, shop).endswith("players: 4\n")

    tab(studio, "Findings")
    expect(page.get_by_role("heading", name="1 warning")).to_be_visible()
    studio.button("On 2 cards").click()
    expect(studio.link("Edit the text of Saw")).to_be_visible()
    studio.button("Silence").click()
    page.get_by_role("menuitem", name="On these 2 cards").click()
    expect(page.get_by_role("heading", name="Nothing to mend")).to_be_visible()
    assert not shop.findings()
    studio.button("Show again").click()
    studio.link("Edit the text of Axe").click()
    expect(page.locator("[role=textbox]:focus")).to_have_text("TODO")
    undo_all(studio)
    assert files(shop) == before


def test_rules_odds_and_charts_show_their_numbers(shop, open_studio):
    shop.game(CARDS, top="silence: [todo]")
    before = files(shop)
    studio = open_studio(screen="check?tab=rules", size=(1024, 640))
    page, numbers = studio.page, studio.page.get_by_role("status", name="Numbers")
    studio.button("A number of cards", exact=False).click()
    studio.button("where…").click()
    studio.button("Value: choose").click()
    page.get_by_role("menuitem", name="Tool").click()
    expect(numbers).to_contain_text("Does not hold. Needs exactly 10, has 8")
    page.reload()
    studio.choose("Number of cards: bound", "at least")
    studio.field("Number of cards").fill("7")
    expect(numbers).to_contain_text("Holds. Needs 7, has 8")
    studio.check_accessible()
    studio.button("Add this rule").dblclick()
    expect(page.get_by_role("heading", name="The rule holds")).to_be_visible()
    assert settings_text(studio, shop).endswith(
        "rules:\n  - name: The deck things has at least 7 cards where type is Tool\n"
        "    count: things\n    where: card.type == 'Tool'\n    min: 7\n"
    )
    studio.button("Change the rule", exact=False).click()
    studio.button("Edit as text").click()
    studio.field("The rule as it is written").fill("name: Even\ncheck: things.count % 2 == 1")
    expect(numbers).to_contain_text("Does not hold")
    studio.button("Save the rule").click()
    expect(page.get_by_role("heading", name="1 of 1 rule does not hold")).to_be_visible()
    studio.button("Remove the rule: Even").click()

    tab(studio, "Odds")
    studio.field("Cards in a hand").fill("2")
    expect(page.get_by_role("status", name="Chance")).to_contain_text("37.78%")  # 1 - 28/45
    studio.check_accessible()
    studio.button("Make this a rule").click()
    expect(numbers).to_contain_text("Holds. Allows at most 38%")
    studio.button("Cancel").click()

    tab(studio, "Charts")
    studio.button("Price 2: 2 cards").focus()
    page.keyboard.press("ArrowRight")
    expect(studio.button("Price 3: 0 cards")).to_be_focused()
    studio.button("Price 1: 6 cards").click()
    expect(studio.button("Type Tool: 6 of 8 cards")).to_be_visible()
    studio.check_accessible()
    studio.button("Show these cards").click()
    assert "/cards?" in page.url and "where=" in page.url
    assert files(shop) == before


def test_settings_are_written_as_a_person_would(shop, open_studio):
    shop.game(top="params:\n  hand: 4  # Cards each\n")
    before = files(shop)
    studio = open_studio(screen="check?tab=settings", size=(1024, 640))
    page = studio.page

    def enter(label, text):
        studio.field(label).fill(text)
        page.keyboard.press("Enter")

    with studio.held("game.edit"):
        enter("hand", "5")
        enter("hand", "6")
        enter("Name of the param hand", "hand size")
        enter("New param", "rounds")
        enter("rounds", "3")
        enter("New keyword", "Flying")
        enter("Meaning of Flying", "Hard to block.")
        studio.button("Flying in italics").click()
        enter("Width", "60")
        enter("Height", "90")
    enter("New icon", "crown")
    expect(studio.button("Icon for crown: crown")).to_be_visible()
    studio.field("Title").fill("Night Market")
    page.reload()
    expect(page.locator("header")).to_contain_text("Night Market")
    studio.check_accessible()
    assert settings_text(studio, shop).endswith(
        "params:\n  hand_size: 6  # Cards each\n  rounds: 3\n"
        "glossary:\n  Flying:\n    text: Hard to block.\n    style: italic\n"
        "card: 60x90\nicons:\n  crown: crown\ntitle: Night Market\n"
    )
    studio.choose("Shape", "Round")
    expect(studio.field("Diameter")).to_have_value("60")
    studio.button("Remove Flying").click()
    assert "glossary" not in settings_text(studio, shop)
    undo_all(studio)
    assert files(shop) == before


def test_letters_in_braces_are_made_symbols_and_one_is_given_an_icon(shop, open_studio):
    cards = "[{name: Ember, text: '{F}'}, {name: Mist, text: '{W}'}]"
    shop.game(cards, "<card><text x='9' y='9'>{{ card.text | rich }}</text></card>")
    studio = open_studio(screen="check")
    words = (
        "On Ember, in the column “Text”, there is no icon 'F'. A fault of this kind is on 1 more"
    )
    expect(studio.page.get_by_role("heading", name=words)).to_be_visible()
    studio.button("Make symbols for {F} and the like").click()
    studio.button("Choose icons").click()
    studio.button("Icon for F: The letter F").click()
    studio.page.get_by_role("dialog").get_by_label("flame", exact=True).click()
    studio.saved()
    icons = shop.load().icons
    assert [(each.source, each.label) for each in icons.values()] == [("flame", ""), ("", "W")]


def test_an_icon_is_chosen_from_its_finding_and_the_design_follows_a_new_size(shop, open_studio):
    cards = "[{name: Diver, text: '{oxygen}'}, {name: Mate, text: '{power}'}]"
    shop.game(cards, '<card><text x="10" y="20">{{ card.text | rich }}</text></card>')
    studio = open_studio(screen="check")
    for name, icon in (("oxygen", "bubbles"), ("power", "battery-pack")):
        studio.button(f"Choose an icon for {name}").click()
        expect(studio.page.get_by_label("Search icons")).to_be_focused()
        studio.page.keyboard.type(icon)
        studio.page.keyboard.press("Enter")
        expect(studio.button(f"Choose an icon for {name}")).to_be_hidden()
    tab(studio, "Settings")
    expect(studio.button("Icon for power: battery-pack")).to_be_visible()
    for width in ("50", "31.75"):
        studio.page.get_by_label("Width", exact=True).fill(width)
        studio.page.keyboard.press("Enter")
        studio.saved()
    offer = studio.page.get_by_text("was drawn for 63.5 × 88.9 mm")
    expect(offer).to_be_visible()
    studio.button("Scale it to fit").click()
    assert "oxygen: bubbles" in settings_text(studio, shop)
    assert '<text x="5" y="10">' in (shop.folder / "front.xml.j2").read_text()
    expect(offer).to_be_hidden()
    studio.page.keyboard.press("Control+z")
    expect(offer).to_be_visible()
    with studio.held("check.settings"):  # So the page never hears of the scaled layout.
        studio.button("Scale it to fit").click()
        studio.button("Undo scaling the design of things").click()
        expect(studio.button("Redo scaling the design of things")).to_be_enabled()
        studio.saved()
    expect(offer).to_be_visible()


def test_the_icon_picker_in_settings_opens_on_its_search(shop, open_studio):
    shop.game(top="icons: {oxygen: bubbles}")
    tab(studio := open_studio(screen="check"), "Settings")
    studio.button("Icon for oxygen: bubbles").click()
    expect(studio.page.get_by_label("Search icons")).to_be_focused()
