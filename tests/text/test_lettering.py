"""Underlines, pills and filled letters: their geometry, and what each output makes of them."""

import pickle

import pypdfium2
import pytest

from cardgen._core.geometry import outline_bounds
from cardgen._export.targets.lettering import lift_text
from cardgen._layout.frame import Shape
from cardgen._layout.glyph_runs import glyph_outlines
from cardgen._layout.lettering import bar_outlines
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.greyscale import Greyscale
from cardgen._paint.low_ink import LowInk
from cardgen._paint.raster import render_views
from cardgen._paint.views import Viewport
from cardgen._preflight.insides import is_inside
from tests.pdf_reading import text_of

RED_TO_BLUE = "linear-gradient(to right, #f00, #00f)"


def view(frame):
    return Viewport(frame, frame.trim, tuple(round(side * 2) for side in frame.size))


def colors_at(frame, *points):
    (image,) = render_views([view(frame)])
    return [image.convert("RGB").getpixel((int(x * 2), int(y * 2))) for x, y in points]


def shapes(frame):
    return [item for item in frame.items if isinstance(item, Shape)]


def test_bars_run_the_length_of_their_words(shop):
    runs = shop.frame('<text size="10">a <u>b <s>c</s></u></text>').texts[0].runs
    assert [len(run.bars) for run in runs] == [0, 1, 2]
    under = outline_bounds(bar_outlines(runs[1]))
    assert under == pytest.approx((runs[1].x, runs[1].y + 1.0, runs[1].width, 0.6))
    assert outline_bounds(bar_outlines(runs[2])).y == pytest.approx(runs[2].y - 3.0)


def test_bars_are_painted_and_lifted_for_the_press(shop):
    frame = shop.frame('<text size="40" color="#f00"><u>a a</u></text>')
    (run,) = frame.texts[0].runs
    assert colors_at(frame, (run.x + run.width / 2, run.y + 5.2)) == [(255, 0, 0)]
    below, (lifted,) = lift_text(view(frame))
    assert colors_at(below.frame, (run.x + run.width / 2, run.y + 5.2)) == [(255, 255, 255)]
    plain = lift_text(view(shop.frame('<text size="40" color="#f00">a a</text>')))[1][0]
    assert lifted.in_press_inks().count(" f") == plain.in_press_inks().count(" f") + 1


@pytest.mark.parametrize("font", ["Source Sans 3", "Alegreya"])
def test_a_strike_leaves_no_hole_in_the_shadow_of_a_letter(shop, font):
    (block,) = shop.frame(f'<text size="40" font="{font}"><s>I</s></text>').texts
    assert is_inside(glyph_outlines(block), outline_bounds(bar_outlines(block.runs[0])).center)


def test_a_strike_goes_on_across_an_icon_and_hides_nothing(shop):
    frame = shop.frame('<card padding="6"><text><s>a<icon name="acorn"/>b</s></text></card>')
    (bar,), (first, second) = shapes(frame), frame.texts[0].runs
    assert (bar.box.x, bar.box.right) == pytest.approx((first.x + first.width, second.x))
    assert bar.box.y == pytest.approx(outline_bounds(bar_outlines(first)).center[1])
    assert shop.findings() == []


def test_a_pill_takes_room_and_is_centred_on_its_capitals(shop):
    frame = shop.frame('<text size="10">a <span fill="red">B <b>C</b> </span>d</text>')
    (pill,), runs = shapes(frame), frame.texts[0].runs
    assert frame.texts[0].text == "a B C d"
    assert pill.box.x == pytest.approx(runs[0].x + runs[0].width) == runs[1].x - 4
    assert pill.box.right == pytest.approx(runs[2].x + runs[2].width + 4)
    assert runs[-1].x > pill.box.right + 1
    assert pill.box.center[1] == pytest.approx(runs[1].ink.center[1], abs=0.05)
    assert frame.items.index(pill) < frame.items.index(frame.texts[0])


def test_a_pill_goes_whole_to_the_next_line_or_breaks_in_two(shop):
    frame = shop.frame('<text width="24">Now gain <span fill="red">Rapid Fire</span></text>')
    assert (frame.texts[0].text, len(shapes(frame))) == ("Now gain\nRapid Fire", 1)
    frame = shop.frame('<text width="12"><span fill="red">Rapid Fire</span></text>')
    assert (frame.texts[0].text, len(shapes(frame))) == ("Rapid\nFire", 2)


def test_a_pill_shrinks_and_holds_its_word_from_right_to_left(shop):
    inside = '\u200f<span fill="red">MMMMMM</span> 1'
    frame = shop.frame(f'<text size="40" min-size="6" width="30" max-lines="1">{inside}</text>')
    (pill,), word = shapes(frame), next(run for run in frame.texts[0].runs if "M" in run.text)
    assert word.size < 20
    assert word.x - pill.box.x == pytest.approx(0.4 * word.size)
    assert pill.box.right - word.x - word.width == pytest.approx(0.4 * word.size)


@pytest.mark.parametrize(("fill", "codes"), [("navy", []), ("yellow", ["faint-text"])])
def test_words_are_checked_against_their_pill(shop, fill, codes):
    inside = f'a <span fill="{fill}" color="white">Fire</span>'
    found = shop.game(layout=f'<card padding="6"><text>{inside}</text></card>').findings()
    assert [finding.code for finding in found] == codes


def test_a_gradient_spans_the_letters_of_each_line(shop):
    inside = 'I<b>I</b>I<br/>I <span color="green">I</span>'
    frame = shop.frame(f'<text size="60" color="{RED_TO_BLUE}">{inside}</text>')
    block = frame.texts[0]
    first, middle, last, below, green = block.runs
    assert first.fill == middle.fill == last.fill != below.fill
    assert green.fill is None
    block.runs, every = block.runs[:3], block.runs
    assert first.fill.box == pytest.approx(outline_bounds(glyph_outlines(block)), abs=0.1)
    block.runs = every
    left, right = colors_at(frame, first.ink.center, last.ink.center)
    assert left[0] > 220 > 35 > left[2] and right[2] > 220 > 35 > right[0]
    assert pickle.loads(pickle.dumps(frame)).texts[0].runs[0].fill == first.fill


def test_a_picture_fills_letters_and_is_checked(shop):
    shop.image("lava.png", (20, 20), "#008000")
    frame = shop.frame('<card padding="6"><text size="60" color="url(lava.png)">I</text></card>')
    assert colors_at(frame, frame.texts[0].runs[0].ink.center) == [(0, 128, 0)]
    shop.only_finding("low-dpi")


def test_filled_letters_are_found_once_by_a_search(shop):
    text = f'<text color="{RED_TO_BLUE}" outline="0.2 white">Gilded <u>Oak</u></text>'
    shop.game(layout=f'<card padding="6">{text}</card>').run("pdf", "-o", "out.pdf")
    path = shop.folder / "out.pdf"
    assert pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range().count("Gilded Oak") == 1
    assert text_of(path).count("Gilded Oak") == 1


def test_filled_letters_in_grey_in_low_ink_and_for_the_press(shop):
    frame = shop.frame(f'<text size="60" color="{RED_TO_BLUE}">III</text>')
    ((red, green, blue),) = colors_at(Greyscale().frame(frame), frame.texts[0].runs[0].ink.center)
    assert red == green == blue < 200
    (run,) = LowInk().frame(frame, (), False).texts[0].runs
    assert run.fill is None and run.color.luminance < 0.13
    assert lift_text(view(frame))[1] == []


def test_the_pale_end_of_a_gradient_is_too_faint(shop):
    text = '<text color="linear-gradient(to right, black 70%, white 80%)">One two three end</text>'
    shop.game(layout=f'<card padding="6">{text}</card>').only_finding("faint-text")


def test_each_look_has_its_own_fingerprint(shop):
    looks = ["", 'underline="true"', 'strike="true"', 'fill="red"', f'color="{RED_TO_BLUE}"']
    looks.append(looks[-1].replace("right", "left"))
    frames = [shop.frame(f"<text><span {look}>a</span></text>") for look in looks]
    assert len(set(map(Fingerprints().fingerprint, frames))) == len(looks)
