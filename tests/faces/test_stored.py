"""After an edit to any kind of input, a run with a warm cache writes what a cold run writes."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen._faces import faces, stored
from cardgen._faces.packs import Pack
from cardgen._workers import keepsakes, pool
from tests.faces.test_cache import ALL, EDITS, made, own_font, replacing  # noqa: F401

RULEBOOK = """
    ---
    cover: [d/Cat]
    ---
    # Rules

    A hand has {params.hand} cards. {card('d/Bee').text}. ![](card:d/Cat) ![](map.png)
    """
DESK = ("calibrate", "--save", "desk", "--flip", "long", "--back-offset")


@pytest.fixture
def game(shop, made, monkeypatch):  # noqa: F811
    """Its cards are small, so that they are quick to draw."""
    replacing("game.yaml", "card: {", "card: {size: 40x75, ")(shop)
    shop.write("rulebook.md", RULEBOOK), shop.image("map.png", (40, 20))
    shop.image("box.png", (20, 40))
    monkeypatch.setattr(pool, "usable_cores", lambda: 1)
    return made


def built(output="output", **options):
    """All that a build tells and writes."""
    loaded = cardgen.load(".", lang="fr", force=True)
    result = cardgen.build(loaded, output, force=True, **{"papers": ["a4"], **options})
    written = [*result.images, *result.extras, *(each.path for each in result.printouts)]
    summary = [(each.cards, each.sheets, each.printer) for each in result.printouts]
    return result.findings, summary, {path.name: path.read_bytes() for path in written}


def cold(**options):
    shutil.rmtree("output/cold", ignore_errors=True)
    return built("output/cold", cache=False, **options)


def rewritten(action):
    """The names of the files that it replaces or makes."""
    for path in Path("output").rglob("*.*"):
        os.utime(path, (0, 0))
    action()
    return {path.name for path in Path("output").rglob("*.*") if path.stat().st_mtime}


def built_on_two_cores(cache, **options):
    """Every face is made by a worker and comes back packed, and workers draw every image."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE_DIR", str(cache))
        patch.setattr(pool, "usable_cores", lambda: 2)
        patch.setattr(faces, "parallel_map", lambda f, jobs: pool.map_in_workers(f, jobs, 1))
        patch.setattr("cardgen._paint.png_files._IMAGES_WORTH_A_WORKER", 1)
        return built("output/two", **options)


def printed(**options):
    loaded = cardgen.load(".", lang="fr", force=True)
    result = cardgen.write_pdf(loaded, "output/cards.pdf", force=True, **options)
    return result.findings, Path("output/cards.pdf").read_bytes()


@pytest.mark.parametrize("kind", EDITS)
def test_a_warm_pdf_equals_a_cold_one_and_only_what_was_touched_is_made(shop, game, kind):
    edit, touched = EDITS[kind]
    before = printed()
    edit(shop)
    game.clear()
    warm = printed()
    assert game == set(touched.split())
    assert warm == printed(cache=False) != before


BUILD_EDITS = {
    **{kind: EDITS[kind][0] for kind in ("data", "parent layout", "macro", "back", "param")},
    **{kind: EDITS[kind][0] for kind in ("picture", "font", "icon file", "translation")},
    "a pictured card": replacing("count.j2", " of ", " in "),
    "rulebook": replacing("rulebook.md", "A hand", "One hand"),
    "the rulebook's settings": replacing("rulebook.md", "d/Cat]", "d/Bee]"),
    "the rulebook's picture": lambda shop: shop.image("map.png", (40, 20), "blue"),
    "the box's settings": replacing("game.yaml", "decks:", "box: {thickness: 2}\ndecks:"),
    "the box's layout": lambda shop: shop.write("box/tuck-box.xml.j2", '<card fill="tan"/>'),
    "a booklet": replacing("game.yaml", "thickness: 2", "thickness: 0.1, booklet: true"),
    "a longer booklet": replacing("rulebook.md", "One hand", "Go.\n\n" * 40 + "One hand"),
    "the front": replacing("game.yaml", "booklet: true", "booklet: true, front: box.png"),
    "the front's picture": lambda shop: shop.image("box.png", (20, 40), "green"),
    "printer": lambda shop: shop.run(*DESK, "1,2"),
    "options": lambda _: {"marks": "lines", "jpeg": 40},
}


@pytest.mark.slow
def test_a_warm_build_on_one_core_or_two_equals_a_cold_one_after_each_edit(shop, game, own_cache):
    before = built()
    assert built_on_two_cores(own_cache / "two") == before
    for kind, edit in BUILD_EDITS.items():
        options = options if isinstance(options := edit(shop), dict) else {}
        warm = built(**options)
        assert warm == built_on_two_cores(own_cache / "two", **options) == cold(**options), kind
        assert warm[2] != before[2], kind
        before = warm


def test_only_the_files_that_an_edit_touches_are_written_again(shop, game):
    first = built()
    game.clear()
    assert rewritten(built) == set()
    assert not game
    assert built() == first
    EDITS["picture"][0](shop)
    names = {name.removeprefix(shop.folder.name) for name in rewritten(built)}
    assert names == {"d-ant.png", "contact-sheet.png", "-a4.pdf", "-box-a4.pdf"}
    replacing("plain.j2", "}}", "}}!")(shop)
    names = {name.removeprefix(shop.folder.name) for name in rewritten(built)}
    assert names == {"d-doe.png", "contact-sheet.png", "-a4.pdf"}


def test_an_output_that_is_deleted_or_damaged_is_made_again(game):
    first = built()
    files = list(Path("output").rglob("*.p??"))
    for path in files:
        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 1
        path.write_bytes(data)
    assert built() == first
    for path in files:
        path.unlink()
    assert built() == first


def test_another_version_of_cardgen_makes_everything_again(game, monkeypatch):
    first = built()
    game.clear()
    monkeypatch.setattr(keepsakes, "code_version", lambda: "newer")
    assert sum(name.endswith(".pdf") for name in rewritten(built)) == 3
    assert game == set(ALL.split())
    assert built() == first


def test_the_version_follows_the_code(tmp_path, monkeypatch):
    monkeypatch.setattr("cardgen._workers.code_version._PACKAGE", tmp_path)
    (tmp_path / "_layout").mkdir()
    versions = set()
    for code in ("a = 1", "a = 22"):
        (tmp_path / "_layout" / "flex.py").write_text(code)
        versions.add(keepsakes.code_version.__wrapped__())
    assert len(versions) == 2


def test_a_font_in_a_subfolder_is_followed(shop, game):
    replacing("plain.j2", "own.ttf", "type/own.ttf")(shop)
    (shop.folder / "type").mkdir()
    results = [printed()]
    for family in ("limelight", "young-serif"):
        own_font(family)(shop)
        shutil.copyfile("own.ttf", "type/own.ttf")
        own_font("limelight")(shop)
        results.append(printed())
        assert results[-1] == printed(cache=False) != results[-2]


def test_an_unchanged_card_is_printed_without_being_unpacked(shop, monkeypatch):
    shop.game("\n".join(f"- name: C{n}" for n in range(20)))
    first = cardgen.write_pdf(".").printouts[0].path.read_bytes()
    monkeypatch.setattr(Pack, "contents", None)
    assert cardgen.write_pdf(".").printouts[0].path.read_bytes() == first


def test_many_edits_leave_few_packs(shop, monkeypatch):
    monkeypatch.setattr(stored, "_MOST_SMALL_PACKS", 2)
    put, counts = keepsakes.Keepsakes.put, []
    monkeypatch.setattr(keepsakes.Keepsakes, "put", lambda *a: counts.append(len(a[2])) or put(*a))
    for edited in range(8):
        shop.game("\n".join(f"- name: {'CD'[n < edited]}{n}" for n in range(20)))
        cardgen.write_pdf(".")
    assert len(counts) == 8 and max(counts) <= 5


def test_a_damaged_cache_is_only_slower(game, own_cache):
    first = built()
    for entry in own_cache.iterdir():
        entry.write_bytes(entry.read_bytes()[:-3])
    assert built() == first


def test_no_cache_reads_and_keeps_nothing(game, own_cache):
    cold()
    assert not any(own_cache.iterdir())
    printed()
    game.clear()
    printed(cache=False)
    assert game == set(ALL.split())


def test_faces_are_never_read_from_a_folder_that_came_with_the_game(game, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", ".cache")
    first = printed()
    game.clear()
    assert printed() == first
    assert game == set(ALL.split())


def test_the_contact_sheet_shows_each_image_whoever_drew_it(shop):
    layout = '<card fill="{{ card.name }}"/>'
    shop.game("\n".join(f"- name: {name}" for name in ("red", "lime", "blue", "white")), layout)
    fresh = cardgen.build(".", "output/a", papers=["a4"], cache=False).folder
    cardgen.write_images(".")
    reused = cardgen.build(".", papers=["a4"]).folder
    assert (fresh / "contact-sheet.png").read_bytes() == (reused / "contact-sheet.png").read_bytes()
    with Image.open(fresh / "contact-sheet.png") as image:
        middles = [image.getpixel((150 + 289 * (n % 3), 200 + 399 * (n // 3))) for n in range(4)]
    assert middles == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
