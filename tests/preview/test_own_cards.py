"""A game that starts from a design, as the designer's own cards and words replace the samples."""

from pathlib import Path

from PIL import Image

import cardgen
from cardgen._project.scaffold import sample_files


def start(design="standard"):
    for name, content in sample_files(design, "Duel", None).items():
        name.parent.mkdir(exist_ok=True)
        name.write_bytes(content)


def paint(name):
    Path("art").mkdir(exist_ok=True)
    Image.new("RGB", (900, 1500), "navy").save(f"art/{name}.png")


def test_the_samples_set_no_terms_for_the_cards_that_replace_them(shop):
    start()
    paint("Io")
    shop.write("cards.csv", "Name,Type,Cost,Art,Text,Attack,Health\nIo,Moon,X,,,1,\n")
    assert [each.code for each in cardgen.validate(".") if each.severity == "error"] == []
    assert cardgen.load(".").cards[0].found_art == "art/Io.png"
