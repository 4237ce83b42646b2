"""The Design screen's property panel, theme and code, as a designer uses them."""

import re

import pytest
from playwright.sync_api import expect

from cardgen._data.game_file import read_game
from cardgen._files.folders import BUNDLED
from cardgen._layout.elements import ELEMENTS
from tests.editing import files

CARDS = """Name,Type,Mana {Cost},Text
Wolf,Creature,2,Bites.
Bolt,"It's a ""Spell\"\"",3,Burns.
Chest,宝,,Opens.
"""
LAYOUT = """{% import "parts.xml.j2" as parts %}
<card fill="white">
  <box id="Panel" x="0.2in" y="30" width="40" height="{{ 10 + 10 }}" fill="#cccccc"/>
  <text id="Title" x="5" y="5" size="12">{{ card.name }}</text>
  <icon id="Pip" name="flame" x="5" y="70" width="6" height="6"/>
  {{ parts.dot() }}
</card>
"""
PARTS = """{% set ink = "teal" %}
{% macro dot() %}
<ellipse id="Dot" x="50" width="4" height="4" fill="{{ ink }}"/>
{% endmacro %}
"""
GAME = {
    "game.yaml": "title: Trial\ndecks:\n  cards:\n    cards: cards.csv\n    layout: front.xml.j2\n",
    "cards.csv": CARDS,
    "front.xml.j2": LAYOUT,
    "parts.xml.j2": PARTS,
}


class Designer:
    def __init__(self, studio, folder):
        self.studio, self.page, self.folder = studio, studio.page, folder
        self.panel = self.page.get_by_role("complementary", name="Properties")

    def select(self, name, **how):
        self.page.get_by_role("treeitem", name=name, exact=True).first.click(**how)

    def type(self, label, text):
        self.studio.field(label).fill(text)
        self.page.keyboard.press("Enter")

    def source(self, label, entry):
        self.studio.button(f"Where {label} comes from").click()
        self.menu(entry)

    def menu(self, entry):
        self.page.get_by_role("menu").get_by_text(entry, exact=True).click()

    def choose(self, label, choice):
        self.page.get_by_role("combobox", name=label, exact=True).click()
        self.page.get_by_role("listbox").get_by_text(choice, exact=True).click()

    def drag(self, locator, across):
        locator.hover()
        box = locator.bounding_box()
        self.page.mouse.down()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(middle[0] + across, middle[1], steps=5)

    def text(self, name="front.xml.j2"):
        return (self.folder / name).read_text(encoding="utf-8")

    def wrote(self, code, name="front.xml.j2"):
        while code not in self.text(name):
            self.page.wait_for_event("requestfinished")
        self.studio.saved()

    def undo_all(self):
        undo = self.page.get_by_role("button", name=re.compile("^Undo")).first
        while undo.is_enabled():
            with self.page.expect_response("**/call/game.undo"):
                undo.click()
            self.studio.saved()


@pytest.fixture
def designer(shop, open_studio):
    def start(screen="design", size=(1024, 640), **others):
        for name, text in (GAME | others).items():
            (shop.folder / name).write_text(text, encoding="utf-8")
        return Designer(open_studio(screen=screen, size=size), shop.folder)

    return start


def test_every_attribute_of_every_element_has_its_control(designer):
    def markup(name):
        own, place = f"\n<{name}/>\n", ELEMENTS[name].stands_in[0]
        rounds = {"text": "<text>a{}</text>", "rows": "<table>{}</table>"}
        return (rounds | {"cells": "<table><tr>{}</tr></table>"}).get(place, "{}").format(own)

    unlike = {repr(kind.attributes): name for name, kind in ELEMENTS.items() if name != "card"}
    names = list(unlike.values())
    layout = f"<card>{''.join(map(markup, names))}</card>"
    user = designer("design?code=1", (1280, 1400), **{"front.xml.j2": layout})
    for name in ("card", *names):
        if name != "card":
            line = user.page.locator(".cm-line", has_text=re.compile(f"^<{name}/>$"))
            line.click(position={"x": 20, "y": 8})
            expect(line).to_have_class(re.compile("cm-selected-element"))
        else:
            expect(user.panel.get_by_role("region", name="More")).to_be_visible()
        user.panel.evaluate(
            "p => p.querySelectorAll('h3 [aria-expanded=false]').forEach(b => b.click())"
        )
        shown = user.panel.evaluate(
            """p => [...p.querySelectorAll('[data-attribute]')]
              .filter(row => row.querySelector('.control :is(input, button)'))
              .map(({dataset}) => [dataset.attribute, dataset.control])"""
        )
        kinds = {key: each.kind for key, each in ELEMENTS[name].attributes.items()}
        assert {key: kind for key, kind in shown if key != "#content"} == kinds, name


def test_a_design_is_changed_and_bound_without_code(designer, shop):
    user = designer()
    studio, page, before = user.studio, user.page, files(shop)
    user.select("Panel")
    user.type("X", "0.25")
    user.wrote('x="0.25in"')
    with page.expect_response("**/call/design.side"):
        user.drag(user.panel.locator("[data-attribute=width] .handle"), 40)
    assert 'width="40"' in user.text()
    page.mouse.up()
    user.wrote('width="45"')
    page.keyboard.press("Control+z")
    user.wrote('x="0.25in" y="30" width="40"')
    expect(user.panel.get_by_text("Here: 20")).to_be_visible()
    studio.button("Replace").click()
    user.wrote('height="20"')

    user.source("Fill", "Different for each value of a field")
    user.choose("Fill depends on", "Type")
    studio.button('Fill for It\'s a "Spell": #CCCCCC').click()
    user.type("Hex colour", "c33")
    table = r"""{'It\'s a "Spell"': '#cc3333'}.get(card.type | untranslated, '#cccccc')"""
    user.wrote('fill="{{ ' + table + ' }}"/>')
    studio.check_accessible()
    page.keyboard.press("Escape")

    studio.button("Show only when…").click()
    user.menu("Mana {Cost}")
    user.choose("Test", "is more than")
    cost = 'card["mana_{cost}"]'
    user.wrote(f"  {{% if {cost} is number and {cost} > 2 %}}\n    <box")
    expect(user.panel.get_by_text("It is not shown on this card.")).to_be_visible()
    studio.button("Remove this condition").click()
    user.wrote('<card fill="white">\n  <box id="Panel"')

    user.select("Pip")
    user.choose("Repeat", "As often as Mana {Cost}")
    user.wrote(f'x="5" y="70">\n    {{% for n in range({cost} | int(0)) %}}\n      <icon id="Pip"')

    user.select("Title")
    studio.field("Words").click()
    page.keyboard.press("End")
    page.keyboard.type(" {{ & ")
    studio.button("Add a field to Words").click()
    page.get_by_role("dialog").get_by_role("button", name="Type").click()
    user.wrote(">{{ card.name }} &#123;{ &amp; {{ card.type }}</text>")
    # What is typed counts for the element that it was typed for.
    studio.field("Size").fill("15")
    user.select("Panel", modifiers=["Control"])
    user.wrote('size="15"')
    expect(studio.field("Y")).to_have_attribute("placeholder", "Mixed")
    user.type("Y", "8")
    user.wrote('id="Title" x="5" y="8"')
    assert 'x="0.25in" y="8"' in user.text() and user.text().count("size=") == 1

    user.select("Dot")
    studio.button("Fill: Teal").click()
    user.type("Hex colour", "#123456")
    user.wrote("{% set ink = '#123456' %}", "parts.xml.j2")
    page.keyboard.press("Escape")

    user.undo_all()
    assert files(shop) == before


def test_theme_font_and_design_change_every_card(designer, shop):
    user = designer()
    studio, page, before = user.studio, user.page, files(shop)
    studio.button("Change design").click()
    page.get_by_role("radio", name="Standard").check()
    expect(page.get_by_role("dialog").locator("img").first).to_be_visible()
    studio.button("Use this design").click()
    user.wrote("layout: cards-standard-front.xml.j2", "game.yaml")
    assert user.text() == LAYOUT

    studio.button("Colour of 宝: ", exact=False).click()
    user.drag(page.get_by_role("slider", name="Shade"), 50)
    page.mouse.up()
    chosen = studio.field("Hex colour").input_value().lower()
    user.wrote(chosen, "game.yaml")
    assert read_game(shop.folder / "game.yaml").theme.types["宝"] == chosen
    page.keyboard.press("Escape")

    studio.button("Titles font: ", exact=False).click()
    chooser = page.get_by_role("dialog").locator("input[type=file]")
    chooser.set_input_files({"name": "no.ttf", "mimeType": "font/ttf", "buffer": b"words"})
    expect(page.get_by_text("no.ttf is not a font that cardgen reads")).to_be_visible()
    font = next((BUNDLED / "fonts").rglob("Limelight*.ttf"))
    chooser.set_input_files(font)
    user.wrote("title: Limelight", "game.yaml")
    assert (shop.folder / "fonts" / font.name).read_bytes() == font.read_bytes()

    studio.button("Ready-made themes").click()
    studio.button("Gothic").click()
    user.wrote("title: Grenze", "game.yaml")
    studio.check_accessible()
    page.keyboard.press("Escape")
    user.undo_all()
    assert {path: data for path, data in files(shop).items() if data} == before


def test_code_and_canvas_stay_in_step_and_lose_nothing(designer, shop):
    user = designer("design?code=1", (1800, 700))
    studio, page, keyboard = user.studio, user.page, user.page.keyboard
    code = studio.field("Code of front.xml.j2")
    code.locator(".cm-line", has_text='id="Title"').click(position={"x": 60, "y": 8})
    expect(user.panel.get_by_role("heading", level=2)).to_have_text("Title")
    keyboard.press("End")
    keyboard.type("<text>{{ card.man")
    expect(page.get_by_role("option", name="mana_{cost}")).to_be_visible()
    page.get_by_role("option", name="mana_{cost}").click()
    user.wrote("<text>{{ card['mana_{cost}']")
    expect(page.get_by_role("button", name=re.compile(r"^Line \d"))).to_be_visible()
    expect(page.locator(".cm-lint-marker-error")).to_be_visible()
    studio.check_accessible()

    keyboard.press("End")
    keyboard.press("Shift+Home")
    keyboard.press("Shift+Home")  # The line may have wrapped.
    with studio.held("game.edit"):
        keyboard.insert_text('<text id="Title" x="5" y="5" size="12">Ty</text>')
        (shop.folder / "front.xml.j2").write_text(user.text().replace("flame", "moon"))
        for _ in "</text>":
            keyboard.press("ArrowLeft")
        keyboard.type("pe")
    expect(code).to_contain_text('name="moon"')
    keyboard.type("d")
    user.wrote(">Typed</text>")

    user.type("X", "12.5")
    expect(code).to_contain_text('x="12.5"')
    code.focus()
    keyboard.type("!")
    user.wrote('x="12.5" y="5" size="12">Typed!</text>')
    keyboard.press("Control+z")
    expect(code).to_contain_text("Typed</text>")
    keyboard.press("Control+z")
    expect(code).not_to_contain_text('x="12.5"')
    assert "moon" in user.text()

    user.select("Dot")
    expect(page.locator(".cm-selected-element")).to_contain_text('<ellipse id="Dot"')
