import io
import uuid
from contextlib import ExitStack

import pytest
from PIL import Image

from cardgen._layout.elements import ELEMENTS
from cardgen._server.running import running_studio
from cardgen._studio.canvas.drawing import KnownLayout, SideRequest, side_state
from cardgen._studio.canvas.lifting import LiftRequest, lifted
from cardgen._studio.canvas.palette import palette
from cardgen._studio.canvas.state import PictureRows
from cardgen._studio.changes import layout_steps as steps
from cardgen._studio.changes.first_layouts import StartLayout
from cardgen._studio.changes.layouts import EditLayout
from cardgen._studio.editing import Conflict, Refusal

FILE = "front.xml.j2"
LAYOUT = """\
{# 🂡 #}
<card>
  <box id="a" x="10" y="10" width="20" height="10" fill="red" rotate="90">
    <text>Hi</text>
  </box>
  {% if card.cost > 5 %}<box id="b" x="1"/>{% endif %}
</card>
"""
CARDS = "name,cost,Rules text,art,tint\nOwl,2,Look.,owl.png,#336699\n"
A, B, TEXT = (LAYOUT.index(start) for start in ('<box id="a"', '<box id="b"', "<text"))


@pytest.fixture
def open_game(tmp_path):
    (tmp_path / FILE).write_text(LAYOUT, "utf-8")
    (tmp_path / "cards.csv").write_text(CARDS, "utf-8")
    Image.new("RGB", (750, 1050), "olive").save(tmp_path / "owl.png")
    with ExitStack() as stack:

        def open_game(settings=f"layout: {FILE}"):
            decks = f"  birds: {{cards: cards.csv, {settings}}}\n  more: {{cards: cards.csv}}\n"
            (tmp_path / "game.yaml").write_text(f"title: Birds\ndecks:\n{decks}", "utf-8")
            studio = stack.enter_context(running_studio(tmp_path)).studio
            return studio.game(studio.first)

        yield open_game


def side(game, name="front", **known):
    layouts = {FILE: KnownLayout(LAYOUT, is_ahead=True, **known)} if known else {}
    return side_state(game, SideRequest(game.id, game.state.order[0], name, layouts))


def save(game, change):
    game.edit(str(uuid.uuid4()), "", [change])


def test_a_side_tells_where_elements_lie_and_are_written(open_game):
    state = side(open_game())
    shown, absent = state.root.children
    assert (shown.area, shown.state, absent.state) == ((10, 10, 20, 10), "placed", "absent")
    assert shown.transform == pytest.approx((0, 1, -1, 0, 35, -5))
    assert shown.outer == pytest.approx((1, 0, 0, 1, 0, 0), abs=1e-9)
    start, end = state.tags[absent.tag].extent
    as_in_a_browser = LAYOUT.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")
    assert as_in_a_browser == '{% if card.cost > 5 %}<box id="b" x="1"/>{% endif %}'


def test_steps_made_on_one_text_follow_each_other(open_game, tmp_path):
    game = open_game()
    group = [steps.AddOperation(A, "<row/>", "before"), steps.MoveOperation(B, "inside", -1)]
    refused = [steps.RemoveOperation(TEXT), steps.SetOperation(A, "x", "nonsense")]
    last = [steps.UnwrapOperation(A), steps.ContentOperation(TEXT, "Ho\nho")]
    save(game, EditLayout(FILE, LAYOUT, group))
    with pytest.raises(Refusal):
        save(game, EditLayout(FILE, LAYOUT, refused, (group,)))
    save(game, EditLayout(FILE, LAYOUT, last, (group, refused)))
    text = (tmp_path / FILE).read_text("utf-8")
    assert text.endswith("{% endif %}\n  </row>\n  <text>Ho<br/>ho</text>\n</card>\n")
    drawn = side(game, steps=(group, refused, last)).layouts[FILE]
    assert (drawn.text, drawn.moved[TEXT]) == (text, text.index("<text"))
    assert drawn.added == [[text.index("<row")], [], [text.index("<br")]]


def test_the_same_value_changed_twice_asks_and_keeps_their_other_changes(open_game, tmp_path):
    game, step = open_game(), [steps.ShiftOperation(A, "x", 1, 10)]
    theirs = "{# New #}\n" + LAYOUT.replace('x="10"', 'x="30"').replace("red", "tan")
    (tmp_path / FILE).write_text(theirs, "utf-8")
    with pytest.raises(Conflict):
        save(game, EditLayout(FILE, LAYOUT, step))
    save(game, EditLayout(FILE, LAYOUT, step, old=""))
    assert (tmp_path / FILE).read_text("utf-8") == theirs.replace('x="30"', 'x="11"')


def test_a_bundled_layout_is_copied_by_its_first_edit(open_game, tmp_path):
    game = open_game("lenient: true")
    before = side(game)
    tag = before.tags[0]
    layout, step = before.layouts[tag.file], [steps.SetOperation(tag.at, "opacity", "0.5")]
    save(game, EditLayout(tag.file, layout.text, step))
    after = side(game)
    assert layout.is_bundled and not after.layouts[tag.file].is_bundled
    assert after.root.values["opacity"] == "0.5"
    game.undo("undo")
    assert side(game).picture == before.picture and not (tmp_path / tag.file).exists()


def test_only_the_rows_that_the_page_lacks_are_sent(open_game):
    game = open_game()

    def drawn(by, known=None, dpi=100, up_to="picture"):
        step = [steps.ShiftOperation(A, "y", by, 10)]
        layouts = {FILE: KnownLayout(LAYOUT, (step,), is_ahead=True)}
        card = game.state.order[0]
        request = SideRequest(game.id, card, "front", layouts, (), dpi, known, up_to)
        return side_state(game, request)

    def whole(state, dpi=100):
        return Image.open(io.BytesIO(game.images.png(state.picture, dpi))).convert("RGBA").tobytes()

    first = drawn(1)
    assert (first.rows, first.attached) == (PictureRows(275, 375, 0), whole(first))
    second, pixels = drawn(5, first.picture), bytearray(first.attached)
    start = 4 * 275 * second.rows.top
    pixels[start : start + len(second.attached)] = second.attached
    assert pixels == whole(second) and len(second.attached) < len(pixels) / 3
    same = drawn(5, second.picture, up_to="boxes")
    assert (same.picture, same.attached) == (second.picture, b"")
    assert drawn(5, "forgotten").attached == whole(second)
    assert drawn(1, second.picture, dpi=50).attached == whole(first, 50)


def test_findings_that_are_skipped_for_a_picture_come_afterwards(open_game):
    game, faint = open_game(), '<card><text x="9" y="9" color="#eee">Faint</text></card>'
    layouts = {FILE: KnownLayout(LAYOUT, typed=faint, is_ahead=True)}
    first, second = (
        side_state(game, SideRequest(game.id, game.state.order[0], "front", layouts, up_to=each))
        for each in ("picture", "findings")
    )
    assert (first.picture, first.findings) == (second.picture, [])
    assert [each.finding.code for each in second.findings] == ["faint-text"]


def test_an_element_is_lifted_off_the_card(open_game):
    game = open_game()
    found = lifted(
        game, LiftRequest(game.id, game.state.order[0], "front", {}, elements=[1], dpi=99)
    )
    rest, own = (Image.open(io.BytesIO(png)) for png in (found.rest, found.own))
    assert found.area == pytest.approx((15, 5, 10, 20), abs=0.6)
    assert (rest.convert("L").getextrema(), own.getpixel((9, 60))) == ((255, 255), (255, 0, 0, 255))


def test_all_that_the_palette_offers_is_seen_and_sound(open_game):
    game = open_game()
    offered = palette(game.reading.game, game.reading.card(game.state.order[0]))
    free = {name for name, kind in ELEMENTS.items() if "elements" in kind.stands_in}
    assert free - {sample.kind for sample in offered.elements} == {"image", "icon"}
    assert [each.kind for each in offered.columns] == ["text", "text", "text", "image", "box"]
    for sample in (*offered.elements, *offered.columns):
        place = f'x="5" y="30" width="{sample.width}" height="{sample.height}"'
        head, _, rest = sample.code.replace(">", " >", 1).replace("/ >", "/>").partition(" ")
        state = side(game, typed=f"<card>{head} {place} {rest}</card>")
        picture = Image.open(io.BytesIO(game.images.png(state.picture, 60)))
        assert picture.convert("L").getextrema()[0] < 200, sample
        assert [each.finding.message for each in state.findings] == [], sample


@pytest.mark.parametrize(
    "back", ["owl.png", "{field: art}", "{field: cost, map: {'2': owl.png}}", "none"]
)
def test_a_picture_or_no_back_becomes_a_layout(open_game, back):
    game = open_game(f"layout: {FILE}, back: {back}")
    assert side(game, "back").kind == ("none" if back == "none" else "image")
    save(game, StartLayout(game.state.order[0], "back"))
    game.checked()
    state = side(game, "back")
    assert (state.kind, state.findings) == ("layout", [])
    assert state.root.children[0].values.get("src") == (None if back == "none" else "owl.png")
