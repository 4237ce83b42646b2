import io
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen._core.geometry import polygon
from cardgen._faces.faces import lay_out
from cardgen._paint import png_files
from cardgen._paint.coats import coats_for
from cardgen._paint.painter import Painter
from cardgen._paint.pdfium import png_bodies
from cardgen._paint.png import encode_png
from cardgen._paint.raster import as_png, in_coats
from cardgen._paint.syntax import path as pdf_path
from cardgen._paint.views import view_of
from cardgen._workers import pool
from cardgen._workers.cache import Cache
from tests.support import ROOT, numbered

LAYOUT = """<card fill="ivory" padding="6" font="own.ttf"><image src="art.png" height="30"/>
<text y="40">{{ card.name }}</text></card>"""


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def deck(shop):
    Image.effect_noise((400, 300), 60).save("art.png")
    shutil.copy(ROOT / "fonts/limelight/Limelight_400Regular.ttf", "own.ttf")
    return shop.game(numbered(3), LAYOUT)


@pytest.fixture
def drawn(monkeypatch):
    """The number of images that each run had to draw."""
    counts, draw = [], png_files._draw
    monkeypatch.setattr(
        png_files, "_draw", lambda todo, *rest: (counts.append(len(todo)), draw(todo, *rest))
    )
    return counts


def test_png_encoding_is_lossless():
    image = Image.merge("RGB", [Image.effect_noise((37, 23), 90) for _ in "RGB"])
    assert Image.open(io.BytesIO(encode_png(image, 300))).tobytes() == image.tobytes()


def test_only_what_changed_is_drawn_again(deck, drawn):
    deck.run("png", "-o", "out")
    deck.run("png", "-o", "elsewhere")
    deck.game(numbered(2) + "\n- name: Other", LAYOUT).run("png", "-o", "out")
    deck.run("png", "-o", "out", "--no-cache")
    assert drawn == [3, 1, 3]


@pytest.mark.parametrize("change", ["art", "font", "layout", "truncated"])
def test_output_is_the_same_with_and_without_the_cache(deck, change):
    for command in (["png", "-o", "out"], ["pdf", "-o", "out/a.pdf"]):
        deck.run(*command)
    before = contents("out")
    if change == "art":
        deck.image("art.png", (400, 300))
    elif change == "font":
        Path(shutil.copy(ROOT / "fonts/cinzel/Cinzel_700Bold.ttf", "new.ttf")).replace("own.ttf")
    elif change == "layout":
        deck.write("front.xml.j2", LAYOUT.replace('y="40"', 'y="40.1"'))
    else:
        Path("out/things-card1.png").write_bytes(before["things-card1.png"][:-99])
    for folder, more in (("out", []), ("fresh", ["--no-cache"])):
        deck.run("png", "-o", folder, *more)
        deck.run("pdf", "-o", f"{folder}/a.pdf", *more)
    assert contents("out") == contents("fresh")
    assert (contents("out") == before) == (change == "truncated")


def test_damaged_entries_are_rebuilt(deck, own_cache):
    deck.run("build", "-o", "first")
    for index, entry in enumerate(sorted(own_cache.iterdir())):
        data = entry.read_bytes()
        entry.write_bytes([b"", data[:-9], data[:99] + b"damage" + data[105:]][index % 3])
    deck.run("build", "-o", "second")
    first, second = (
        {p.name: p.read_bytes() for p in Path(f).rglob("*.p*")} for f in ("first", "second")
    )
    assert first == second


def test_no_cache_keeps_nothing_and_an_unusable_cache_is_no_error(deck, own_cache, monkeypatch):
    deck.run("build", "--no-cache")
    assert list(own_cache.iterdir()) == []
    monkeypatch.setenv("CARDGEN_CACHE_DIR", "cards.yaml/cache")
    deck.run("png", "-o", "out")


def test_pruning_keeps_the_entries_used_last_and_other_files(own_cache):
    cache = Cache(own_cache, most_bytes=250)
    (own_cache / "notes.txt").write_text("x" * 999)
    for age, key in enumerate("abc"):
        cache.put(key, bytes(100))
        os.utime(own_cache / f"{key}.entry", (age, age))
    cache.get("a")
    cache.prune()
    assert sorted(path.name for path in own_cache.iterdir()) == ["a.entry", "c.entry", "notes.txt"]


def test_workers_draw_the_same_pixels_and_import_nothing_from_the_game(deck, monkeypatch):
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry not in ("", ".")])
    deck.write("pickle.py", "raise SystemExit")
    game = deck.game(numbered(20), LAYOUT).load()
    images = cardgen.write_images(game, "out", dpi=100).images
    for card, path in list(zip(game.cards, images, strict=True))[::6]:
        with Image.open(path) as image:
            assert image.tobytes() == cardgen.render(game, card, dpi=100).tobytes()


def test_images_that_start_alike_share_those_pixels_and_come_out_as_they_do_alone(shop):
    layout = """<card fill="{{ card.back }}"><box width="40" height="50" radius="4" fill="#f008"/>
    <box x="9.1" y="9.1" width="30" height="30" fill="{{ card.box }}" opacity="0.6"/>
    <text x="8" y="20">{{ card.name }}</text></card>"""
    looks = ["tan blue", "tan blue", "tan blue", "tan red", "pink red", "pink lime"]
    rows = [
        f"- {{name: N{n}, back: {a}, box: {b}}}" for n, (a, b) in enumerate(map(str.split, looks))
    ]
    faces = lay_out(shop.game("\n".join(rows), layout).load()).faces
    views = [view_of(each.front, 60, 3) for each in faces]
    pdf, coats = in_coats(views, Painter())
    assert [coat.start for coat in coats] == [0, 2, 3, 3, 3, 2, 0, 2, 2]
    together = png_bodies(pdf, [view.size for view in views], coats=coats)
    for each, body in zip(faces, together, strict=True):
        assert as_png(each.front, 60, 3).endswith(body)


# Tests that run as a background job ignore Ctrl-C, and their children would inherit that.
AS_AT_A_TERMINAL = (
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
    "from cardgen.__main__ import main; main()"
)


def start(*arguments):
    return subprocess.Popen(
        [sys.executable, "-c", AS_AT_A_TERMINAL, *arguments],
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def test_two_builds_at_once_share_one_cache(deck):
    deck.game(numbered(20), LAYOUT)
    for process in [start("png", "-o", folder) for folder in ("one", "two")]:
        assert process.communicate()[1] == b"" and process.returncode == 0
    deck.run("png", "-o", "three")
    assert contents("one") == contents("two") == contents("three")


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
def test_ctrl_c_stops_every_worker_and_leaves_nothing(deck):
    deck.game(numbered(900), LAYOUT)
    process = start("png", "-o", "out", "--dpi", "600")
    while not any(Path().glob("out/.*/*.png")):
        assert process.poll() is None
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    assert b"Traceback" not in process.communicate()[1] and process.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert not Path("out").exists()


def test_an_image_is_the_same_whichever_others_are_drawn_with_it(shop):
    Image.effect_mandelbrot((400, 400), (-2, -1, 1, 1), 60).save("gem.png")
    layout = '<card><text size="{{ card.size }}">{{ "{gem}" | rich }}</text></card>'
    cards = "- {name: A, size: 8}\n- {name: B, size: 30}"
    game = shop.game(cards, layout, top="icons: {gem: gem.png}").load(force=True)
    together = cardgen.write_images(game, "output/both", force=True, cache=False).images
    (alone,) = cardgen.write_images(game, "output/one", only="card.size == 8", force=True).images
    assert alone.read_bytes() == together[0].read_bytes()


def test_a_shorter_start_is_kept_under_a_longer_one():
    images = ["abcx", "abcy", "abdx", "abdy", "z"]
    assert list(coats_for(images)) == [
        [(0, 2), (2, 3), (3, None)],
        [(3, None)],
        [(2, 3), (3, None)],
        [(3, None)],
        [(0, None)],
    ]


def test_a_path_has_no_needless_zeros():
    corners = [(100, 0), (-0.0004, 10.1), (-10.05, -0.0001), (1.0006, 20)]
    assert pdf_path(polygon(corners)) == "100 0 m 0 -10.1 l -10.05 0 l 1.001 -20 l h"
