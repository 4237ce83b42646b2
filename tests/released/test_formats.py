"""Files that users have stored open whole in every later release."""

import shutil
from pathlib import Path

import pytest

import cardgen
from cardgen._layout.frame import TextBlock, leaves
from tests.support import mm

SAMPLES = Path(__file__).with_name("format-1")


@pytest.fixture
def stored(shop, own_config):
    shutil.copytree(SAMPLES / "game", shop.folder, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "printers.yaml", own_config)
    return shop


def test_the_game_is_sound_and_holds_the_same_cards(stored):
    # A later release may add warnings.
    assert [finding for finding in stored.findings() if finding.severity == "error"] == []
    game = stored.load(preset="big-table")
    assert {deck.name: {card.id: card.copies for card in deck} for deck in game.decks.values()} == {
        "items": {"Lantern": 8, "Dumpling": 6, "Sledge": 2},
        "recipes": {"Stew": 1, "Soup": 1},
        "numbers": {f"{suit}-0{rank}": 1 for suit in ("Sun", "Moon") for rank in (1, 2, 3)},
        "coins": {"Coin": 12},
    }
    lantern = game.decks["items"].find("Lantern")
    assert (lantern["worth"], lantern["tags"], str(lantern["code"])) == (
        4,
        ["light", "paper"],
        "007",
    )
    assert (game.players, game.params["hand"]) == (range(5, 7), 2)


def test_the_layout_puts_the_same_words_in_the_same_places(stored):
    title, price, body, *_ = (
        item for item in leaves(stored.frames()[0].items) if isinstance(item, TextBlock)
    )
    assert (title.text, mm(title.box.x, title.box.width), title.size) == ("LANTERN", (5, 44.5), 14)
    assert (price.text, mm(*price.box)) == ("2", (50.5, 5, 8, 8))
    assert " ".join(body.text.split()) == "Fragile. Gain and a . 007 1.50 Worth 4 •light •paper"


def test_the_translation_still_applies(stored):
    game = stored.load(lang="fr")
    dumpling = game.decks["items"].find("Dumpling")
    assert (game.title, dumpling["Card Name"]) == ("Marché de nuit", "Ravioli")
    assert dumpling["text"].startswith("Rare. Soignez")


@pytest.mark.parametrize("language", [(), ("--lang", "fr")])
def test_the_print_record_still_matches_the_cards(stored, language):
    assert stored.json("diff", *language)["changes"] == []
    items = Path("items.csv")
    items.write_bytes(items.read_bytes().replace(b"treat,1,", b"treat,2,"))
    (change,) = stored.json("diff", *language)["changes"]
    assert (change["card"], change["to_print"]) == ("Dumpling", 6)


def test_layouts_built_on_the_bundled_ones_get_the_same_values_and_drawings(shop):
    # The release made this print record, which hashes all that the layouts yield.
    shutil.copytree(SAMPLES / "extending", shop.folder, dirs_exist_ok=True)
    assert [finding for finding in shop.findings() if finding.severity == "error"] == []
    assert shop.json("diff")["changes"] == []
    layout = Path("back.xml.j2")
    layout.write_bytes(layout.read_bytes().replace(b"pips(7", b"pips(8"))
    assert len(shop.json("diff")["changes"]) == 2


def test_the_printer_profile_still_applies(stored):
    (printout,) = cardgen.write_pdf(".", "out.pdf").printouts
    assert (printout.printer, printout.paper, printout.flip) == ("home", "letter", "short")
    listing = stored.run("calibrate", "--list").stdout
    assert all(part in listing for part in ("0.5,-1", "2,1", "office"))


def test_the_rules_file_still_plays(stored):
    report = stored.json("simulate", "--games", 3, "--players", 2, "--jobs", 1)
    assert (report["finished"], report["events"]) == (3, {"bought": 6})
    assert [seat["mean_score"] for seat in report["seats"]] == [6, 6]


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("game.yaml", "list"),
        ("translations/fr.yaml", "list --lang fr"),
        ("printed.yaml", "mark-printed"),
        ("printers.yaml", "calibrate --save other --flip long"),
    ],
)
def test_a_newer_format_is_explained_and_left_alone(stored, own_config, file, command):
    path = (own_config if file == "printers.yaml" else stored.folder) / file
    newer = path.read_bytes().replace(b"format: 1", b"format: 2\nsomething-new: 1")
    path.write_bytes(newer)
    output = stored.run(*command.split(), status=2 if file == "printers.yaml" else 1).output
    assert "format 2, and this cardgen reads format 1" in output and "newer cardgen" in output
    assert "something-new" not in output and Path(file).name in output
    assert path.read_bytes() == newer
