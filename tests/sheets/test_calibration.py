import math

import pdfplumber
import pytest

from tests.pdf_reading import MM, page_sizes, patches
from tests.sheets.printing import FLAGGED_BACK, FLAGGED_FRONT, pdf

SAVE = ("calibrate", "--save", "home", "--flip", "short", "--back-offset", "0.5,-1")


def center(thing):
    return (thing["x0"] + thing["x1"]) / 2 / MM, (thing["top"] + thing["bottom"]) / 2 / MM


def read_against_the_light(path, flip, drift):
    """What someone reads whose printer turns on `flip` and prints the back `drift` mm off."""
    with pdfplumber.open(path) as document:
        front, back = document.pages
        width, height = front.width / MM, front.height / MM

        def through(thing):
            x, y = center(thing)
            x, y = (width - x, y) if (height > width) == (flip == "long") else (x, height - y)
            return x - drift[0], y - drift[1]

        def nearest(words, point):
            return min(words, key=lambda word: math.dist(center(word), point))["text"]

        words = back.extract_words()
        (dot,) = [curve for curve in front.curves if curve["fill"]]
        readings = [nearest([w for w in words if w["text"] in ("long", "short")], through(dot))]
        for axis, length in enumerate(("height", "width")):
            behind = [through(line)[axis] for line in front.lines if line[length] > 1]
            ticks = [center(line) for line in back.lines if line[length] > 1]
            tick = min(ticks, key=lambda at: min(abs(at[axis] - other) for other in behind))
            level = [w for w in words if abs(center(w)[axis] - tick[axis]) < 1]
            readings.append(float(nearest(level, tick)))
        return readings


@pytest.mark.parametrize(
    ("options", "flip", "drift"),
    [
        ("", "long", (1.25, -0.5)),
        ("--paper letter", "short", (-3, 2.75)),
        ("--orientation landscape", "long", (0.25, 2)),
        ("--back-offset 5,-1", "short", (-6.5, 0.25)),
    ],
)
def test_the_sheet_names_the_flip_edge_and_the_offset_that_undoes_the_drift(
    shop, options, flip, drift
):
    shop.run("calibrate", *options.split())
    readings = read_against_the_light("output/calibration.pdf", flip, drift)
    assert readings == [flip, -drift[0], -drift[1]]


def test_a_saved_printer_is_used_until_something_else_is_asked_for(shop):
    shop.game(layout=FLAGGED_FRONT, back=FLAGGED_BACK)
    plain = patches(pdf(shop))
    corrected = patches(pdf(shop, "--flip", "short", "--back-offset", "0.5,-1"))
    shop.run(*SAVE)
    assert patches(pdf(shop)) == corrected != plain
    assert "on the printer 'home'" in shop.run("build", "--paper", "a4").stdout
    assert patches(f"output/{shop.folder.name}/{shop.folder.name}-a4.pdf") == corrected
    assert patches(pdf(shop, "--printer", "none")) == plain
    assert patches(pdf(shop, "--flip", "long", "--back-offset", "0,0")) == plain
    shop.run("calibrate", "--use", "none")
    assert patches(pdf(shop)) == plain
    assert patches(pdf(shop, "--printer", "home")) == corrected


def test_printers_are_listed_changed_and_forgotten(shop):
    shop.run(*SAVE)
    shop.run("calibrate", "--save", "no: 007", "--flip", "long", "--back-offset", "0,0")
    shop.run("calibrate", "--save", "home", "--paper", "letter", "--margin", "6.35")
    assert shop.run("calibrate", "--list").stdout.splitlines()[:2] == [
        "'home' (flip short; back-offset 0.5,-1; margin 6.35; paper letter), in use",
        "'no: 007' (flip long; back-offset 0,0)",
    ]
    assert page_sizes(pdf(shop.game())) == [(215.9, 279.4)]
    assert "Did you mean 'home'?" in shop.run("calibrate", "--forget", "hom", status=2).output
    shop.run("calibrate", "--forget", "home")
    assert page_sizes(pdf(shop)) == [(210, 297)]


def test_pages_stay_portrait_until_landscape_is_measured(shop):
    shop.game(layout=FLAGGED_FRONT, back=FLAGGED_BACK).run(*SAVE)
    assert page_sizes(pdf(shop, "--bleed", "3"))[0] == (210, 297)
    refusal = shop.run("pdf", "--orientation", "landscape", status=2).output
    assert "calibrate --orientation landscape" in refusal
    expected = patches(pdf(shop, "--bleed", "3", "--back-offset", "2,1"))
    shop.run("calibrate", "--save", "home", "--orientation", "landscape", "--back-offset", "2,1")
    path = pdf(shop, "--bleed", "3")
    assert (page_sizes(path)[0], patches(path)) == ((297, 210), expected)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("format: 2\ndevices: []", "A newer cardgen saved them"),
        ("format: 1\nprinters: {a: {flip: lnog}}", "line 2): 'lnog' is not allowed here"),
        ("format: 1\nprinters: {a: {back-offset: 3}}", "two lengths"),
        ("format: 1\ndefault: b", "line 2"),
        ("printers: [", "cannot be read"),
        ("just words", "keys and values"),
    ],
)
def test_a_file_that_cannot_be_used_is_explained_and_left_alone(shop, own_config, text, advice):
    (own_config / "printers.yaml").write_text(text)
    assert advice in shop.game().run("pdf", status=2).output
    shop.run(*SAVE, status=2)
    assert (own_config / "printers.yaml").read_text() == text
    shop.run("pdf", "--printer", "none")


@pytest.mark.parametrize(
    "options",
    ["--flip long", "--save new", "--save none", "--list --use a", "--paper a6", "--back-offset 1"],
)
def test_wrong_usage_writes_nothing(shop, own_config, options):
    shop.run("calibrate", *options.split(), status=2)
    assert [*own_config.iterdir(), *shop.folder.iterdir()] == []


def test_the_summary_tells_how_to_get_letter_for_good(shop):
    shop.game()
    assert "US Letter" not in shop.run("pdf", "--paper", "a4").output
    said = " ".join(shop.run("pdf").output.split())
    assert "sheet of A4" in said and "add --paper letter" in said
    shop.run(*said.partition("run `cardgen ")[2].partition("`")[0].split())
    said = " ".join(shop.run("pdf").output.split())
    assert "sheet of Letter" in said and "--paper" not in said
