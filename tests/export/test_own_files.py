"""A build replaces only what cardgen wrote."""

import shutil
import zipfile
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from tests.export.test_files import snapshot

BUILD = ("build", "pond", "--paper", "a4", "--zip")
OUT = Path("output/pond")
CREDITS = OUT / "credits.txt"
NAMES = ("credits.txt", "contact-sheet.png", "pond-a4.pdf", "pond-a4-cut-sheet-1.svg", "pond.zip")


@pytest.fixture(params=["first release", "today"])
def built(shop, request):
    """The archive holds the game 'pond', and the first release's BUILD of it."""
    shutil.unpack_archive(Path(__file__).with_name("built-by-first-release.zip"))
    if request.param == "today":
        shutil.rmtree("output")
        shop.run(*BUILD)
    return request.param


def edit(path, old, new):
    Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), "utf-8")


def refuses(shop, name, command=BUILD):
    before = snapshot("output")
    assert f"{name} is in the way" in shop.run(*command, status=1).stderr
    assert snapshot("output") == before


def test_a_built_folder_rebuilds_after_its_cards_change(shop, built):
    before = {name: (OUT / name).read_bytes() for name in NAMES}
    edit("pond/frog.xml.j2", "<text ", '<text font="Cinzel" ')
    edit("pond/game.yaml", "size: 20", "size: 22")
    shop.run(*BUILD)
    assert [name for name in NAMES if (OUT / name).read_bytes() == before[name]] == []
    assert {path.name for path in OUT.iterdir()} == {*NAMES, "cards"}


def test_it_rebuilds_after_its_credits_change(shop, built):
    before = CREDITS.read_bytes()
    edit("pond/game.yaml", "By Ada.", "By Bo.")
    said = shop.run(*BUILD).stdout
    assert "By Bo." in CREDITS.read_text("utf-8")
    # Nothing tells whether the first release's file was edited, so that one is kept.
    kept = [path.read_bytes() for path in OUT.glob("credits-earlier.txt")]
    assert kept == ([before] if built == "first release" else [])
    assert ("credits-earlier.txt" in said) == bool(kept)


@pytest.mark.parametrize("name", NAMES)
def test_a_users_file_stays_and_the_advice_works(shop, built, name):
    (OUT / name).write_text("Art by Jo.\n")
    refuses(shop, name)
    (OUT / name).rename("mine")
    shop.run(*BUILD)


@pytest.mark.parametrize(("old", "new"), [("Ada.", "Ada.\nAnd Jo."), ("3.\n", "3.\nAnd Jo.\n")])
def test_credits_that_were_added_to_stay(shop, built, old, new):
    edit(CREDITS, old, new)
    refuses(shop, "credits.txt")


def test_credits_stay_in_a_folder_that_was_never_built(shop):
    shop.game().write(f"output/{shop.folder.name}/credits.txt", "Me\n\nFonts: Mine.\n")
    refuses(shop, "credits.txt", ["build"])


def _annotate(path):
    writer = pypdf.PdfWriter(path, incremental=True)
    writer.add_metadata({"/Subject": "Notes"})
    writer.write(path)


def _add_notes(path):
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("notes.txt", "Mine")


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("pond-a4.pdf", _annotate),
        ("pond.zip", _add_notes),
        ("contact-sheet.png", lambda path: Image.open(path).rotate(180).save(path)),
        ("pond-a4-cut-sheet-1.svg", lambda path: edit(path, "</g>", '<circle r="1"/></g>')),
    ],
)
def test_a_file_that_another_program_saved_stays(shop, built, name, change):
    change(OUT / name)
    refuses(shop, name)


def test_pdf_shares_its_default_file_with_build_and_replaces_only_a_named_one(shop, built):
    shop.run("pdf", "pond", "--marks", "none")
    shop.run(*BUILD)
    (OUT / "pond-a4.pdf").write_text("Mine")
    refuses(shop, "pond-a4.pdf", ["pdf", "pond"])
    shop.run("pdf", "pond", "-o", OUT / "pond-a4.pdf")
    assert len(pypdf.PdfReader(OUT / "pond-a4.pdf").pages) == 1
