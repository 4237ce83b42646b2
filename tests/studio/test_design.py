import base64
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import cardgen
from tests.studio.canvas import Canvas

LAYOUT = """\
{# The designer's own note. 🂡 #}
{% set margin = 6 %}
<card fill="white">
  <text id="Title" x="{{ margin }}" y="0.25in" width="30" height="8" size="12">{{ card.name }}</text>
  <ellipse id="Badge" right="5" y="5" width="10" height="10" fill="gold">
    <text id="Cost" align="center" valign="middle">{{ card.cost }}</text>
  </ellipse>
  <box id="Flag" x="{{ 'center' if card.cost > 1 else 5 }}" y="20" width="10" height="5" fill="red"/>
  {% for n in range(3) %}
  <box id="Pip" x="{{ 5 + n * 6 }}" y="30" width="4" height="4" fill="teal"/>
  {% endfor %}
  <column id="Words" x="5" y="50" width="50" height="34" size="8">
    <text id="First" height="8">One</text>
    <text id="Second" height="8">Two of {{ card.name }}</text>
    <text id="Rules" height="12">{{ card.text }}</text>
  </column>
</card>
"""  # noqa: E501
CARDS = f"name,cost,text\nOwl,2,Look.\nOx,1,\nLong-winded heron,3,{'Stand very still. ' * 7}\n"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "birds").mkdir()
    settings = "title: Birds\ndecks:\n  birds:\n    cards: cards.csv\n    layout: front.xml.j2\n"
    for name, text in (("game.yaml", settings), ("cards.csv", CARDS), ("front.xml.j2", LAYOUT)):
        (folder / name).write_text(text, "utf-8")
    return folder


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def written(canvas, folder, name=None, file="front.xml.j2"):
    """The attributes of the element with that id, or the whole layout."""
    canvas.drawn()
    text = (folder / file).read_text("utf-8")
    tag = name and re.search(rf'<\w+ id="{name}"(?:"[^"]*"|[^">])*>', text)[0]
    return dict(re.findall(r'([\w-]+)="([^"]*)"', tag)) if name else text


def undo_all(canvas):
    undo = canvas.studio.button(re.compile("^Undo")).first
    while canvas.drawn() or undo.is_enabled():
        with canvas.page.expect_response("**/call/game.undo"):
            undo.click()
        expect(canvas.page.get_by_text("Undid")).to_be_visible()


def test_dragging_keeps_to_how_each_place_is_written(open_studio, folder):
    before, studio = files(folder), open_studio(folder, "design")
    canvas = Canvas(studio)

    # The element's own picture and its handles do not wait for the server.
    with studio.held("design.side"):
        canvas.drag((10, 10), (14, 35.4), "Control", release=False)
        expect(studio.page.locator(".lifted img")).to_be_visible()
        corner = studio.page.locator("[data-frame]").bounding_box()
        assert (corner["x"], corner["y"]) == pytest.approx(canvas.at(10, 31.75), abs=2)
        studio.page.mouse.up()
    title = written(canvas, folder, "Title")
    assert re.fullmatch(r"\{\{ margin \+ (3\.9|4|4\.1) }}", title["x"])
    assert float(title["y"].removesuffix("in")) == pytest.approx(1.25, abs=0.01)

    canvas.drag((53.5, 10), (32.1, 10), "Shift")  # It snaps to the card's centre, with its number.
    assert written(canvas, folder, "Badge") | {"right": "26.75", "y": "5"} == written(
        canvas, folder, "Badge"
    )
    canvas.drag(canvas.handle("se"), (42, 21), "Control")
    badge = written(canvas, folder, "Badge")
    sizes = [float(badge[name]) for name in ("right", "width", "height")]
    assert sizes == pytest.approx([21.5, 15.25, 16], abs=0.3)
    canvas.drag(canvas.handle("rotation-control"), (60, 13), "Shift")
    assert written(canvas, folder, "Badge")["rotate"] == "90"

    canvas.drag((31, 22.5), (48, 44))
    studio.button("Cancel").click()
    assert "center" in written(canvas, folder, "Flag")["x"]
    canvas.drag((31, 22.5), (48, 44))
    studio.button("Use a fixed number").click()
    assert float(written(canvas, folder, "Flag")["x"]) == pytest.approx(43.75, abs=1)

    canvas.click(7, 31)
    expect(canvas.notes).to_contain_text("A change goes to the 2 others outlined here.")
    expect(studio.page.locator("polygon.twin")).to_have_count(2)
    canvas.press("Shift+ArrowRight")
    assert written(canvas, folder, "Pip")["x"] == "{{ 5 + n * 6 + 1 }}"

    canvas.click(20, 54, "Control")
    canvas.drag((20, 54), (20, 64))
    assert re.findall('id="(First|Second)"', written(canvas, folder)) == ["Second", "First"]
    canvas.has_selected("First")
    canvas.drag((20, 62), (20, 22))
    assert written(canvas, folder, "First").items() >= {"x": "5", "size": "8"}.items()
    assert '</column>\n  <text id="First"' in written(canvas, folder)

    studio.check_accessible()
    undo_all(canvas)
    assert files(folder) == before
    canvas.has_selected("First")


def test_a_text_that_is_lifted_out_keeps_room_for_longer_ones(open_studio, folder):
    rules = '<text id="Rules">{{ card.text }}</text>'
    layout = "{% macro rules() %}" + rules + "{% endmacro %}\n"
    layout += '<card><column x="5" y="50" width="50" height="34">{{ rules() }}</column></card>'
    (folder / "front.xml.j2").write_text(layout, "utf-8")
    with (folder / "game.yaml").open("a") as settings:
        settings.write("format: 1\n")
    canvas = Canvas(studio := open_studio(folder, "design"))
    canvas.layer("Rules").click()
    canvas.drag((8, 52), (8, 58))
    expect(studio.page.get_by_text("keeps it in line")).to_contain_text("every card that uses it")
    studio.button("Lift it out").click()
    assert float(written(canvas, folder, "Rules")["y"]) == pytest.approx(6, abs=1)
    assert "overflow" not in [f.code for f in cardgen.validate(folder)]


def test_the_canvas_has_the_engines_pixels_after_a_lost_reply(open_studio, folder):
    studio = open_studio(folder, "design")
    canvas, page = Canvas(studio), studio.page
    canvas.drag((10, 10), (14, 40))
    canvas.drawn()
    page.mouse.dblclick(*canvas.at(8, 68))
    studio.lose_reply("design.side")
    canvas.press(*"Hoot", "Enter")
    canvas.drawn()
    with page.expect_request("**/call/design.side") as asked:
        canvas.press("Shift+ArrowUp")
    canvas.drawn()

    game = studio.server.studio.game(studio.server.studio.first)
    game.checked()
    request = asked.value.post_data_json
    saved = game.images.png(game.state.faces[request["card"]].front, request["dpi"])
    address = page.get_by_label("The front of Owl").evaluate("(canvas) => canvas.toDataURL()")
    shown = base64.b64decode(address.partition(",")[2])
    pixels = [Image.open(io.BytesIO(png)).convert("RGB").tobytes() for png in (saved, shown)]
    assert "Owl,2,Hoot" in (folder / "cards.csv").read_text("utf-8") and pixels[0] == pixels[1]


def test_quick_edits_and_outside_edits_all_arrive(open_studio, folder):
    studio, layout = open_studio(folder, "design"), folder / "front.xml.j2"
    canvas = Canvas(studio)
    with studio.held("design.side"), studio.held("game.edit"):
        canvas.click(10, 10)
        canvas.press("Control+d", "ArrowRight", "ArrowRight")
        canvas.click(53.5, 10)
        canvas.press(*["Shift+ArrowDown"] * 3)
        canvas.drag((53.5, 13), (53.5, 43), "Shift", "Control")
        layout.write_text("{# New. #}\n" + LAYOUT.replace("gold", "plum"), "utf-8")
    badge = written(canvas, folder, "Badge")
    assert (float(badge["y"]), badge["fill"]) == (pytest.approx(38, abs=0.2), "plum")
    assert written(canvas, folder, "Title")["x"] == "{{ margin + 0.2 }}"
    assert written(canvas, folder, "Title copy")["x"] == "{{ margin + 2 }}"

    canvas.layer("Badge").click()
    canvas.room.focus()
    with studio.held("design.side"), studio.held("game.edit"):
        canvas.press("Shift+ArrowLeft")
        theirs = layout.read_text("utf-8").replace('right="5"', 'right="9"').replace("teal", "tan")
        layout.write_text(theirs, "utf-8")
    studio.button(re.compile("mine")).click()
    assert written(canvas, folder, "Badge")["right"] == "6"
    assert written(canvas, folder, "Pip")["fill"] == "tan"

    studio.page.get_by_role("button", name="Most text").click()
    expect(studio.page.get_by_label("The front of Long-winded heron")).to_be_visible()
    canvas.has_selected("Badge")

    # What is wrong is marked during the drag, before anything is saved.
    studio.page.evaluate("location.hash += '&file=front.xml.j2&line=17'")
    canvas.has_selected("Rules")
    expect(studio.page.locator("polygon.fault")).to_have_count(2)  # Its title, and the copy.
    canvas.drag(canvas.handle("s"), (30, 69), release=False)
    expect(studio.page.locator("polygon.fault")).to_have_count(3)
    canvas.press("Escape")
    studio.page.mouse.up()
    assert written(canvas, folder, "Rules")["height"] == "12"


def test_a_back_is_made_from_nothing_and_arranged(open_studio, folder):
    before, studio = files(folder), open_studio(folder, "design", size=(1024, 640))
    canvas, page = Canvas(studio), studio.page

    canvas.click(10, 10, click_count=2)
    page.get_by_label("name of Owl").fill("Barn")
    studio.saved()
    page.keyboard.type(" owl")
    canvas.press("Enter")
    canvas.click(20, 54, click_count=2)
    page.get_by_label("Words", exact=True).and_(page.locator("textarea")).fill("A < B {{")
    canvas.press("Enter")
    assert ">A &lt; B &#123;{</text>" in written(canvas, folder)
    canvas.click(20, 62, click_count=2)
    words = page.get_by_role("application").get_by_role("textbox", name="Words")
    expect(words).to_be_focused()
    expect(words).to_have_text("Two of name")
    page.keyboard.type(" & co")
    canvas.press("Enter")
    assert ">Two of {{ card.name }} &amp; co</text>" in written(canvas, folder)
    assert "Barn owl,2" in (folder / "cards.csv").read_text("utf-8")
    canvas.click(10, 10)
    canvas.press("Control+c")

    page.get_by_role("radio", name="Back").check(force=True)
    studio.button("Give it a back").click()
    expect(canvas.layer("Border")).to_be_visible()
    canvas.room.focus()
    canvas.press("Control+a", "Delete")
    expect(canvas.layer("Border")).to_be_hidden()
    canvas.press("Control+v")
    canvas.has_selected("Title")

    def back(name=None):
        return written(canvas, folder, name, "birds-back.xml.j2")

    assert back("Title")["x"] == "6" and "{{ card.name }}" in back()
    page.get_by_role("tab", name="Add").click()
    canvas.drag(studio.button("cost"), (20, 40))
    expect(canvas.room.get_by_role("status")).to_have_text("cost selected")
    assert back("cost").items() >= {"x": "14", "y": "35.5"}.items()
    Image.new("RGB", (600, 300), "olive").save(picture := io.BytesIO(), "PNG")
    dropped = page.evaluate_handle(
        """(data) => { const transfer = new DataTransfer();
          const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
          transfer.items.add(new File([bytes], "moss.png", {type: "image/png"}));
          return transfer; }""",
        base64.b64encode(picture.getvalue()).decode(),
    )
    x, y = canvas.at(32, 70)
    for event in ("dragover", "drop"):
        canvas.room.evaluate(
            "(room, [name, init]) => room.dispatchEvent(new DragEvent(name, init))",
            [event, {"dataTransfer": dropped, "clientX": x, "clientY": y, "bubbles": True}],
        )
    expect(canvas.room.get_by_role("status")).to_have_text("moss.png selected")
    assert 'width="42" height="21" src="art/moss.png"' in back()
    studio.check_accessible()

    page.get_by_role("tab", name="Layers").click()
    canvas.drag((-2, 2), (62, 50))
    canvas.has_selected("cost", "Title")
    studio.button("Align left").click()
    assert back("cost")["x"] == "6"
    canvas.press("Control+g")
    canvas.has_selected("Group")
    assert (back("Group")["x"], back("cost")["x"]) == ("6", "0")
    canvas.layer("Group").dblclick()
    page.get_by_role("tree").get_by_label("Name", exact=True).fill("Heading")
    canvas.press("Enter")
    canvas.has_selected("Heading")
    canvas.layer("Heading").drag_to(canvas.layer("moss.png"), target_position={"x": 60, "y": 2})
    expect(page.get_by_role("treeitem").first).to_have_accessible_name("Heading")
    canvas.press("Control+Shift+L")
    text = back()
    canvas.drag((10, 10), (30, 30))
    assert back() == text
    canvas.layer("Heading").click(button="right")
    page.get_by_role("menuitem", name="Unlock").click()
    canvas.layer("Heading").click(button="right")
    page.get_by_role("menuitem", name="Ungroup").click()
    canvas.has_selected("cost", "Title")
    assert back("cost")["x"] == "6" and "Heading" not in back()

    undo_all(canvas)
    assert files(folder) == before


def test_the_view_a_white_icon_and_a_name_in_the_theme(open_studio, folder):
    with (folder / "game.yaml").open("a") as settings:
        settings.write(
            "icons: {snow: {icon: snowflake-1, color: white}}\ntheme: {colors: {colour_1: teal}}\n"
        )
    (folder / "front.xml.j2").write_text(
        LAYOUT.replace('"teal"', '"{{ theme.colors.colour_1 }}"'), "utf-8"
    )
    studio = open_studio(folder, "design")
    canvas, page = Canvas(studio), studio.page
    studio.field("Name of Colour 1").fill("Sea green")
    canvas.press("Enter")
    expect(studio.field("Name of Sea green")).to_be_visible()
    assert written(canvas, folder, "Pip")["fill"] == "{{ theme.colors.sea_green }}"

    canvas.layer("Words").click()
    canvas.press("ArrowLeft")
    for side, shown in (("Back", 0), ("Front", 1)):
        page.get_by_role("radio", name=side).check(force=True)
        expect(canvas.layer("Words")).to_have_count(shown)
    expect(canvas.layer("First")).to_have_count(0)

    canvas.drag(canvas.room.locator("svg.top"), (30, 41.5))
    canvas.drag((20, 8), (20, 43.4))
    assert written(canvas, folder, "Title")["y"] == "1.634in"

    page.get_by_role("tab", name="Add").click()
    studio.button("Icon…").click()
    canvas.drag(studio.button("snow"), (45, 30))
    expect(canvas.room.get_by_role("status")).to_contain_text("now selected")
    assert 'color="black" name="snow"' in written(canvas, folder)

    page.mouse.move(*(held := canvas.at(10, 10)))
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    page.mouse.wheel(0, 40)
    page.wait_for_function(
        "(top) => document.querySelector('[data-card]').getBoundingClientRect().y < top",
        arg=held[1] - 110,
    )
    assert canvas.at(10, 10) == pytest.approx((held[0], held[1] - 40), abs=2)


def test_a_lone_spreadsheet_is_offered_a_game_before_it_is_designed(open_studio, tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    (folder / "cards.csv").write_text(CARDS)
    studio, before = open_studio(folder / "cards.csv", "design"), files(folder)
    canvas, question = Canvas(studio), studio.page.get_by_text("Make a game of these cards?")
    canvas.click(25, 8)
    canvas.press("Delete")
    expect(question).to_be_visible()
    studio.button("Cancel").click()
    expect(question).to_be_hidden()
    studio.button("Designs").click()
    expect(question).to_be_visible()
    assert files(folder) == before
