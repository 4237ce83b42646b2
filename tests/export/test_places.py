"""Nothing is written through a downloaded game's links, or among a deck's own images."""

import sys
from pathlib import Path

import pytest

import cardgen
from tests.export.test_files import names, snapshot

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


@pytest.fixture
def elsewhere(shop, tmp_path_factory):
    shop.write("g.csv", "name\nOx")
    return tmp_path_factory.mktemp("elsewhere")


def link(name, target):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).symlink_to(target)


@needs_links
@pytest.mark.parametrize(
    ("command", "name"),
    [
        *[(c, n) for c in ("build", "pdf", "png", "export tts") for n in ("output", "output/g")],
        ("build", "output/g/cards"),
        ("png", "output/g/cards"),
        ("export mpc", "output/g/mpc"),
        ("export mpc", "output/g/mpc/fronts"),
        ("build -o output", "output/g"),
    ],
)
def test_a_link_to_a_folder_outside_is_refused(shop, elsewhere, command, name):
    link(name, elsewhere)
    assert f"{name} is a link" in shop.run(*command.split(), "g.csv", status=1).stderr
    assert names(elsewhere) == []
    Path(name).unlink()
    shop.run(*command.split(), "g.csv")


@needs_links
@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("build g.csv", "output/g/credits.txt"),
        ("build g.csv", "output/g/g-letter.pdf"),
        ("pdf g.csv", "output/g/g-a4.pdf"),
        ("export tts g.csv", "output/g/tts/credits.txt"),
        ("diff g.csv --html", "output/g/changes.html"),
        ("simulate sharewood --games 1 --jobs 1 --html", "output/sharewood/playtest.html"),
        ("calibrate", "output/calibration.pdf"),
    ],
)
def test_a_link_to_a_file_outside_is_refused(shop, elsewhere, command, name):
    shop.run("mark-printed", "g.csv")
    link(name, elsewhere / "new")
    assert f"{name} is a link" in shop.run(*command.split(), status=1).stderr
    assert names(elsewhere) == []


@needs_links
def test_the_print_record_is_not_written_through_a_link(shop, elsewhere):
    link("g.printed.yaml", elsewhere / "new")
    assert "outside" in shop.run("mark-printed", "g.csv", status=1).stderr
    assert names(elsewhere) == []


@needs_links
def test_a_link_that_was_named_is_followed(shop, elsewhere):
    link("output", elsewhere)
    with pytest.raises(cardgen.OutputError):
        cardgen.build("g.csv")
    cardgen.build("g.csv", "output", papers=["a4"])
    shop.run("png", "g.csv", "-o", "output/images")
    shop.run("pdf", "g.csv", "-o", "output/g.pdf")
    shop.run("export", "tts", "g.csv", "-o", "output/tts")
    assert names(elsewhere) == ["g", "g.pdf", "images", "tts"]


@needs_links
def test_a_link_that_stays_inside_is_followed(shop, elsewhere):
    Path("prints").mkdir()
    link("output", "prints")
    shop.run("build", "g.csv", "--paper", "a4")
    assert "g-a4.pdf" in names("prints/g")


@pytest.mark.parametrize(
    ("folder", "command"),
    [
        ("faces", "png g -o g/faces"),
        ("faces", "png g/faces -o g/faces/../faces"),
        ("faces", "export tts g -o g/faces"),
        ("things", "export gamecrafter g -o g"),
        ("out/g/cards", "build g -o g/out"),
        ("out/g", "build g -o g/out"),
    ],
)
def test_images_are_not_written_where_a_deck_would_read_them(shop, folder, command):
    shop.image(f"g/{folder}/Ox.png", (750, 1050))
    shop.write("g/game.yaml", f"format: 1\ndecks:\n  things: {{cards: {folder}}}")
    before = snapshot("g")
    assert "become cards" in shop.run(*command.split(), status=2).stderr
    assert snapshot("g") == before
    shop.run(*command.split()[:-1], "other")


def test_images_may_be_written_beside_a_data_file(shop):
    shop.game("- name: Ox").run("png", "-o", ".")
    assert Path("things-ox.png").is_file()
