"""An option's declaration is all that there is to say about it."""

import inspect
import json
from dataclasses import FrozenInstanceError, replace
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

import cardgen
from cardgen._app.exporting import ExportRequest
from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.requests import Loader
from cardgen._core.options import Request, option, switch
from cardgen._export.targets.tts import TtsRequest
from tests.pdf_reading import patches, text_of
from tests.sheets.printing import FLAGGED_BACK, FLAGGED_FRONT
from tests.support import numbered


class Sauce(Request):
    hot: bool = switch("With chilli.")


class Meal(Request):
    guests: int = option("How many eat.", "N", "whole", most=8, required=True)
    dish: str = option("What they eat.", choices=("soup", "stew"), default="soup")
    sauce: Sauce = Sauce()
    drinks: tuple[str, ...] = option("What they drink.", "NAME", flags="--drink", many=True)


def test_values_are_read_as_their_kind_into_the_request_that_declares_them():
    meal = Meal.of(guests="3", dish=None, hot=True, drinks="tea")
    assert meal == Meal(guests=3, dish="soup", sauce=Sauce(hot=True), drinks=("tea",))
    assert replace(meal, guests=4).guests == 4 and meal.guests == 3
    with pytest.raises(FrozenInstanceError):
        meal.guests = 4
    with pytest.raises(TypeError, match="'cold'"):
        Meal.of(guests=1, cold=True)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"guests": None}, "--guests is needed"),
        ({"guests": 9}, "--guests takes one whole number from 1 to 8, not '9'"),
        ({"guests": 2.5}, "not '2.5'"),
        ({"dish": "stwe"}, "Did you mean 'stew'"),
        ({"drinks": [3]}, "--drink takes text"),
    ],
)
def test_a_wrong_value_is_refused_in_words(given, message):
    with pytest.raises(cardgen.OptionError, match=message):
        Meal.of(**{"guests": 1, **given})


def test_a_form_has_every_option_in_order():
    guests, dish, hot, drinks = json.loads(json.dumps(Meal.form()))
    assert (guests["name"], guests["least"], guests["most"]) == ("guests", 1, 8)
    assert (dish["choices"], dish["default"]) == (["soup", "stew"], "soup")
    assert (hot["kind"], hot["help"], drinks["many"]) == ("switch", "With chilli.", True)
    assert all(json.dumps(each.form()) for each in (Loader, PdfRequest, PngRequest, BuildRequest))


@pytest.mark.parametrize(
    ("function", "requests"),
    [
        ("load", [Loader]),
        ("write_pdf", [PdfRequest]),
        ("write_images", [PngRequest]),
        ("build", [BuildRequest]),
        ("write_export", [ExportRequest, TtsRequest]),
    ],
)
def test_released_signatures_agree_with_the_declarations(function, requests):
    parameters = inspect.signature(getattr(cardgen, function)).parameters.values()
    keywords = {each.name: each for each in parameters if each.kind is each.KEYWORD_ONLY}
    declared = {name: each for request in requests for name, each in request.options.items()}
    assert set(keywords) - set(declared) <= {"progress", "base", "force"}
    for name in keywords.keys() & declared.keys():
        written, declaration = keywords[name], declared[name]
        usual = declaration.default or () if declaration.many else declaration.default
        # None asks for the declared default, whatever that is.
        assert written.default is None or written.default == usual, name
        kinds = [written.annotation, *get_args(written.annotation)]
        choices = [get_args(kind) for kind in kinds if get_origin(kind) is Literal]
        assert choices == [declaration.choices] * bool(declaration.choices), name


def test_build_lays_its_sheets_out_as_pdf_does(shop):
    shop.game(numbered(3), FLAGGED_FRONT, back=FLAGGED_BACK)
    flags = ["--paper", "a5", "--sides", "fronts", "--bleed", 5, "--gap", 11, "--cut-files"]
    shop.run("pdf", "-o", "alone.pdf", *flags)
    shop.run("build", *flags)
    (built,) = Path("output").glob("*/*-a5-fronts.pdf")
    assert patches(built) == patches("alone.pdf") and text_of(built) == text_of("alone.pdf")
    shop.run("pdf", "-o", "usual.pdf", *flags[:4])
    assert patches(built) != patches("usual.pdf")
    assert list(built.parent.glob("*-cut-*.svg"))
    (printout,) = cardgen.build(".", papers=["a4"], marks="none", flip="short").printouts
    assert (printout.marks, printout.flip) == ("none", "short")
    with pytest.raises(TypeError, match="'paper'"):
        cardgen.build(".", paper="a4")
