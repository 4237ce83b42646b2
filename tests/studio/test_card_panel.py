"""A card's panel, and the control for each kind of value."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.studio.herd import column, herd, tile, write_herd

OPEN = "cards?card=things/Ox0"


def test_buttons_write_bold_icons_and_keywords(shop, open_studio):
    write_herd(shop, top="icons: {gold: two-coins}\nglossary: {Flying: It flies.}")
    studio = open_studio(screen=OPEN, size=(1024, 640))
    page, text = studio.page, studio.field("Text")
    text.press("End")
    studio.button("Bold").click()
    text.press("End")
    for query in ("gold", "crossed swords"):
        studio.button("Icon").click()
        studio.field("Search icons").fill(query)
        page.keyboard.press("Enter")
        expect(text).to_be_focused()
    studio.button("Keyword").click()
    studio.check_accessible()
    studio.button("Flying", exact=False).click()
    page.keyboard.type(" ")
    studio.button("Keyword").click()
    studio.field("New keyword").fill("Swift")
    studio.field("What it means").fill("It goes first.")
    page.keyboard.press("Enter")
    expect(text).to_have_text("**Moo**{gold}{crossed-swords}Flying Swift")
    studio.saved()
    assert column(shop, "text")[0] == text.text_content()
    assert [each.text for each in shop.load().glossary] == ["It flies.", "It goes first."]


def test_a_picture_is_chosen_or_added_and_replaces_none(shop, open_studio):
    first = shop.image("img/owl.png", color="red").read_bytes()
    write_herd(shop, "- {name: Ox0, text: Moo, art: ''}")
    studio = open_studio(screen=OPEN)
    page, art = studio.page, studio.field("Art")
    studio.button("Choose…").click()
    assert studio.colour_of(studio.button("img/owl.png").locator("img")) == (255, 0, 0)
    studio.check_accessible()
    studio.button("img/owl.png").click()
    expect(art).to_have_value("img/owl.png")
    studio.button("Choose…").click()
    chooser = page.locator("input[type=file]")
    chooser.set_input_files({"name": "notes.txt", "mimeType": "text/plain", "buffer": b"x"})
    expect(page.get_by_role("alert")).to_contain_text("notes.txt is not a picture")
    Image.new("RGB", (9, 9), "blue").save(file := io.BytesIO(), "PNG")
    chooser.set_input_files({"name": "owl.png", "mimeType": "image/png", "buffer": file.getvalue()})
    expect(art).to_have_value("img/owl-2.png")
    studio.saved()
    pictures = {path.name: path.read_bytes() for path in (shop.folder / "img").iterdir()}
    assert pictures == {"owl.png": first, "owl-2.png": file.getvalue()}


def test_choices_lists_trades_and_powers_have_real_controls(shop, open_studio):
    cards = """
    - name: Ox0   # the first
      text: Moo
      kind: tame
      big: no
      tags: [slow, old]
      deal: {give: 2 wood, get: 1 ore}
      power: {effect: draw}
    """
    fields = """
    fields:
      kind: {type: choice, choices: [tame, wild]}
      big: bool
      deal: trade
      power:
        type: map
        fields:
          effect: {type: choice, choices: [draw, steal]}
          amount: {type: int, required: false}
    """
    write_herd(shop, cards, deck=fields)
    studio = open_studio(screen=OPEN)
    page = studio.page
    studio.choose("Kind", "wild")
    studio.field("Big").check()
    studio.button("Remove tags 1").click()
    studio.button("Add to tags").click()
    expect(studio.field("tags 2")).to_be_focused()
    page.keyboard.type("very fast")
    studio.button("Move tags 2 up").click()
    give = page.get_by_role("group", name="Give")
    give.get_by_role("button", name="Or", exact=True).click()
    give.get_by_label("Good", exact=True).last.press_sequentially("red clay")
    give.get_by_label("How many").last.press("ArrowUp")
    studio.choose("Effect", "steal")
    studio.button("More").click()
    page.get_by_role("menuitem", name="Amount").click()
    studio.field("Amount").press_sequentially("12")
    studio.saved()
    studio.check_accessible()
    assert (shop.folder / "cards.yaml").read_text().splitlines() == [
        "- name: Ox0   # the first",
        "  text: Moo",
        "  kind: wild",
        "  big: true",
        "  tags: [very fast, old]",
        "  deal: {give: {or: [2 wood, 2 red clay]}, get: 1 ore}",
        "  power: {effect: steal, amount: 12}",
    ]


def test_a_fault_is_outlined_as_one_types_and_moves_no_field(shop, open_studio):
    write_herd(shop)
    studio = open_studio(screen=OPEN, size=(1024, 640))
    page, name = studio.page, studio.field("Name")
    panel, place = page.get_by_role("complementary"), name.bounding_box()
    with studio.held("game.edit"):
        studio.field("Text").fill("TODO {nothing} " + "moo " * 60)
        expect(panel.locator(".fault").first).to_be_visible()
        assert name.bounding_box() == place
    expect(tile(page, "Ox0").locator(".fault").first).to_be_visible()
    page.get_by_role("tab", name="Findings").click()
    studio.check_accessible()
    studio.link("Edit text").first.click()
    expect(studio.field("Text")).to_be_focused()


def test_a_shared_value_says_so_before_anything_is_typed(shop, open_studio):
    write_herd(shop, "- {name: Ox0, text: &cry Moo}\n- {name: Ox1, text: *cry}")
    studio = open_studio(screen=OPEN)
    expect(studio.field("Text")).not_to_be_editable()
    expect(studio.page.get_by_text("Other cards share this value")).to_be_visible()


def test_a_games_text_is_never_html(shop, open_studio):
    markup = "<b id=made>TODO</b>"
    write_herd(
        shop, f"- {{name: '{markup}', text: '{markup}', '{markup}': x}}", top=f"title: {markup}"
    )
    studio = open_studio()
    tile(studio.page, markup).click()
    expect(studio.field("Text")).to_have_text(markup)
    studio.page.get_by_role("tab", name="Findings").click()
    expect(studio.page.locator(".finding").first).to_be_visible()
    assert studio.page.locator("#made").count() == 0


def test_a_space_at_the_end_waits_in_the_field_for_what_follows(shop, open_studio):
    write_herd(shop, herd(1), top="glossary: {Flying: It flies.}")
    studio = open_studio(screen=OPEN)
    studio.field("Text").fill("Gain ")
    studio.saved()
    studio.button("Keyword").click()
    studio.button("Flying", exact=False).click()
    expect(studio.field("Text")).to_have_text("Gain Flying")
    studio.saved()
    assert "text: Gain Flying}" in (shop.folder / "cards.yaml").read_text()


def test_a_text_shows_what_its_marks_do_and_no_picker_covers_it(shop, open_studio):
    write_herd(
        shop, r'- {name: Ox0, text: "**Moo** {gold} {nope}\n  low"}', top="icons: {gold: sun}"
    )
    studio = open_studio(screen=OPEN, size=(1024, 640))
    text = studio.field("Text")
    expect(text.get_by_text("Moo", exact=True)).to_have_css("font-weight", "700")
    expect(text.locator("svg")).to_have_count(1)
    text.press("Control+End")
    studio.page.keyboard.type(" *é*\n{sun}")
    expect(text.locator("svg")).to_have_count(2)
    studio.saved()
    assert column(shop, "text")[0] == "**Moo** {gold} {nope}\n  low *é*\n{sun}"
    studio.button("Icon").click()
    picker = studio.page.get_by_role("dialog", name="Icons")
    expect(studio.field("Search icons")).to_be_focused()
    assert picker.bounding_box()["x"] + picker.bounding_box()["width"] < text.bounding_box()["x"]
