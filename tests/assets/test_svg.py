"""SVG art: the vector route against resvg, lists of fonts, and the time limit."""

import io
import random
import signal
import subprocess
import sys

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

import cardgen
from cardgen._assets.library import Assets
from cardgen._assets.outlines import parse_path
from cardgen._core import limits
from cardgen._core.findings import Problem
from tests.pdf_reading import difference

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
ENDLESS = SVG.format(
    '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="2000000000"/></filter>'
    '<rect width="100" height="100" filter="url(#f)"/>'
)
ARGUMENTS = {"L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "M": 2, "Z": 0, "A": 7}


def showing(shop, *drawings):
    for index, inside in enumerate(drawings):
        shop.write(f"{index}.svg", inside if inside.startswith("<svg") else SVG.format(inside))
    cards = "\n".join(f"- {{name: c{index}, art: {index}.svg}}" for index in range(len(drawings)))
    layout = '<card><image src="{{ card.art }}" role="decoration" bleed="false"/></card>'
    return shop.game(cards, layout, deck="card: {size: 1x1in}").load()


def by_resvg(inside, side=200):
    data = resvg_py.svg_to_bytes(SVG.format(inside), width=side, height=side, background="white")
    return Image.open(io.BytesIO(data)).convert("RGB")


def assert_like_resvg(shop, drawings):
    game = showing(shop, *drawings)
    for card, inside in zip(game.cards, drawings, strict=True):
        gap = ImageChops.difference(cardgen.render(game, card, dpi=200), by_resvg(inside))
        # Edges are smoothed differently, so only a patch of difference counts.
        assert gap.convert("L").filter(ImageFilter.BoxBlur(2)).getextrema()[1] < 40, inside
    assets = Assets(game)
    return [assets.picture(card["art"]).svg.shapes is not None for card in game.cards]


def spelled(dice, number):
    forms = [f"{number}", f"{number:04}", f"{number}.", f"{number / 10}e1", f"{number:+}"]
    return dice.choice([*forms, f"{number * 10}E-1", f"{number}.5".replace("0.", ".", number == 0)])


def some_path(dice):
    words = [f"M{spelled(dice, dice.randrange(90))} {spelled(dice, dice.randrange(90))}"]
    for command in dice.choices([*ARGUMENTS, "A", "A"], k=dice.randint(2, 6)):
        low, high = dice.choice([(0, 100), (-30, 30)])
        words.append(command.lower() if low else command)
        for _ in range(dice.choice([1, 1, 2])):
            numbers = [spelled(dice, dice.randint(low, high)) for _ in range(ARGUMENTS[command])]
            if command == "A":
                numbers[0] = dice.choice([numbers[0], numbers[0], "0", "1"])
                numbers[3:6] = [dice.choice(["00", "01", "1 0", "1,1 "]) + numbers[5]]
            words.append(dice.choice([" ", ",", "\n", " , ", "\t"]).join(numbers) + " ")
    return f'<path d="{"".join(words)}"/>'


def test_generated_paths_stay_vectors_and_draw_as_resvg_draws_them(shop):
    dice = random.Random(5)
    assert all(assert_like_resvg(shop, [some_path(dice) for _ in range(40)]))


def test_odd_shapes_draw_as_resvg_draws_them(shop):
    triangle = '<path d="M10 10H90V90z" {}/>'
    drawings = [
        '<path d="M10 10H90V90 # H10z"/>',
        '<path d="M10 10H90V90L,10 90z"/>',
        '<path d="M10 10H90V90L10"/>',
        '<path d="M10 10H90V90 A5 5 0 2 0 10 90"/>',
        '<path d="M10 10H90V90A30 30 0 1 1 90 90z"/>',
        '<path d="M10 10H90V90L1e30 5z"/>',
        '<polygon points="10,10 90,10 90,90 10"/>',
        '<polygon points="10,10 90,10 90,90,,10,90"/>',
        '<rect width="5_0" height="50"/>',
        '<rect x="010" y="1e1" width="50." height="+50" rx="9"/>',
        '<circle cx="50" cy="50" r="40" fill="#f008"/>',
        '<a:rect xmlns:a="urn:a" width="50" height="50"/>',
        triangle.format('fill-opacity="nan"'),
        triangle.format('fill="none"'),
        triangle.format('fill="RED" style="fill:blue"'),
        triangle.format('transform="scale(-1 1)translate(-100)"'),
        triangle.format('transform="translate(20,,20)"'),
        triangle.format('transform="translate(9),,scale(.5)"'),
        triangle.format('transform=",translate(20)"'),
        triangle.format('transform="matrix(1 1 1 1 0 0)"'),
    ]
    assert_like_resvg(shop, drawings)


def test_a_filled_straight_line_leaves_no_hairline(shop):
    game = showing(shop, '<path d="M5 5L90 90"/><rect x="50" width="0" height="90"/>')
    assert [outline for outline, _ in Assets(game).picture("0.svg").svg.shapes] == [(), ()]


def test_a_path_that_breaks_off_is_reported(shop):
    showing(shop, '<path d="M10 10H90V90L NaN 5z"/>')
    assert "NaN" in shop.only_finding("changed-image").message


def test_a_layouts_path_is_read_the_same_way():
    assert parse_path("M010 02.e1 A0 4 0 0130 040z") == parse_path("M10 20L30 40z")


@pytest.mark.parametrize(
    ("setting", "like"),
    [
        ("font-family=\"'No Such', Sans-Serif\"", ""),
        ('style="font-family: No Such, SERIF !important"', ""),
        ("font-family=\"'No Such', cinzel\"", 'font-family="Cinzel"'),
        ('style="font: 40px No Such, CINZEL"', 'font-family="Cinzel"'),
        ('font-family="inherit"', ""),
    ],
)
def test_text_is_set_in_the_first_font_of_its_list_that_is_here(shop, setting, like):
    text = '<text y="60" font-size="40" {}>Hug</text>'
    game = showing(shop, text.format(setting), text.format(like), "")
    first, second, blank = (cardgen.render(game, card, dpi=100) for card in game.cards)
    assert difference(first, second) == 0 < difference(first, blank)


def test_a_drawing_that_is_there_is_not_called_missing(shop):
    game = showing(shop, "<foreignObject/>")
    (frame,) = cardgen._faces.faces.lay_out(game).faces[0].frames
    assert " ".join(frame.texts[0].text.split()) == "not drawn: 0.svg"


@pytest.mark.parametrize("operator", ["dilate", "erode"])
def test_a_split_morphology_gives_the_same_picture(shop, operator):
    inside = (
        '<filter id="f" x="-1" y="-1" width="3" height="3">'
        f'<feMorphology in="SourceAlpha" operator="{operator}" radius="8 4" result="r"/>'
        '<feOffset in="r" dx="5"/></filter><circle cx="50" cy="50" r="25" filter="url(#f)"/>'
    )
    pixels = Assets(showing(shop, inside)).picture("0.svg").pixels(200)
    ours = Image.alpha_composite(Image.new("RGBA", (200, 200), "white"), pixels).convert("RGB")
    gap = ImageChops.difference(ours, by_resvg(inside)).convert("L")
    assert gap.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 8
    assert ours.getpixel((110, 100)) == (0, 0, 0)


def test_an_endless_drawing_is_a_finding_and_the_next_is_drawn(shop, monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.5)
    assets = Assets(showing(shop, ENDLESS, '<rect width="100" height="100" stroke="red"/>'))
    with pytest.raises(Problem, match=r"0\.svg.*more than 0\.5 seconds") as caught:
        assets.picture("0.svg")
    assert caught.value.code == "over-limit"
    monkeypatch.undo()
    assert assets.picture("1.svg").pixels(20).getpixel((10, 10)) == (0, 0, 0, 255)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_a_drawing_and_its_worker(tmp_path):
    script = f"""
import signal, threading
from cardgen._assets import resvg
from cardgen._workers.worker import Worker
signal.signal(signal.SIGINT, signal.default_int_handler)
worker = Worker("resvg_py")
worker.give_back()
threading.Timer(0.3, signal.pthread_kill, (threading.get_ident(), {int(signal.SIGINT)})).start()
try:
    resvg.draw({{"svg_string": {ENDLESS!r}}}, 50)
except KeyboardInterrupt:
    print(worker.process.poll() is not None)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=40)
    assert (done.stdout.split(), done.stderr) == ([b"True"], b"")
