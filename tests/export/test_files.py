import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import cardgen
from cardgen._files.names import NameBook, slug


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def test_one_image_a_distinct_face_with_its_dpi(shop):
    cards = "- {name: Ox, copies: 3}\n- {name: Yak, note: a}\n- {name: Yak, note: b}"
    shop.game(
        cards, '<card padding="6"><text>{{ card.name }}</text></card>', back='<card fill="red"/>'
    )
    shop.run("png", "-o", "fronts", "--dpi", 150)
    assert len(names("fronts")) == 2
    with Image.open("fronts/things-ox.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == ((375, 525), 150)
    shop.run("png", "-o", "both", "--sides", "both")
    assert set(names("both")) - set(names("fronts")) == {"things-back.png"}


@given(
    st.lists(
        st.text(max_size=300)
        | st.sampled_from(["CON", "nul.", "../a", "A", "a", "É", "E\u0301", ""])
    )
)
def test_names_are_distinct_and_valid_on_windows(texts):
    book = NameBook()
    claimed = [book.claim(slug(text), ".png") for text in texts]
    assert len({name.casefold() for name in claimed}) == len(texts)
    for name in claimed:
        assert not re.search(r'[<>:"/\\|?*\0-\x1f]|^[. ]|^(con|prn|aux|nul|com\d|lpt\d)\.', name)
        assert len(name.encode()) < 120


def test_stale_images_go_and_other_files_stay(shop):
    shop.game("- name: Ox\n- name: Yak").run("png", "-o", "out")
    shutil.copy("out/things-ox.png", "out/favourite.png")
    mine = shop.image("out/things-elk.png").read_bytes()
    shop.game("- name: Elk\n- name: Yak").run("png", "-o", "out", "--only", "card.name == 'Elk'")
    assert names("out") == ["favourite.png", "things-elk-2.png", "things-elk.png", "things-yak.png"]
    assert Path("out/things-elk.png").read_bytes() == mine


def test_a_game_with_errors_leaves_earlier_output_whole(shop):
    shop.game().run("build")
    before = snapshot("output")
    shop.game(layout='<card><image src="none.png"/></card>').run("build", status=1)
    assert snapshot("output") == before


def test_an_interrupted_build_leaves_earlier_output_whole(shop):
    shop.game("- name: Ox\n- name: Yak").run("build")
    before = snapshot("output")

    def interrupt(task, done, total):
        if task == "Rendering images" and done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cardgen.build(shop.game("- name: Elk\n- name: Emu").folder, progress=interrupt)
    assert snapshot("output") == before


def test_a_locked_file_undoes_the_whole_build(shop, monkeypatch):
    shop.game("- name: Ox").run("build")
    before, replace = snapshot("output"), Path.replace

    def locked(source, target):
        if target.name == "contact-sheet.png":
            raise PermissionError(13, "Permission denied", str(source), None, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    result = shop.game("- name: Elk").run("build", status=1)
    assert "contact-sheet.png" in result.stderr and "Close it" in result.stderr
    assert snapshot("output") == before


def test_build_writes_everything_and_credits_the_icons(shop):
    shop.run("new", "my game")
    last_line = shop.run("build", "my game").stdout.splitlines()[-1]
    assert str(Path("output/my game")) in last_line and "100%" in last_line
    expected = {"cards", "contact-sheet.png", "credits.txt", "my-game-a4.pdf", "my-game-letter.pdf"}
    assert expected <= set(names("output/my game"))
    assert "Icons made by Lorc" in Path("output/my game/credits.txt").read_text(encoding="utf-8")


def test_new_never_replaces_a_file(shop):
    shop.write("g/cards.yaml", "mine")
    assert "cards.yaml" in shop.run("new", "g", status=2).stderr
    assert snapshot("g") == {Path("g/cards.yaml"): b"mine"}


@pytest.mark.slow
def test_new_from_a_bundled_game_uses_its_own_copy_of_the_layouts(shop):
    shop.run("new", "mine", "--from", "sharewood")
    assert cardgen.validate("mine") == []
    shop.write("mine/rules/__init__.py", "raise ValueError('my own rules')")
    assert "my own rules" in shop.run("simulate", "mine", "--games", 1, status=1).stderr
    shop.write("mine/templates/sharewood/back.xml.j2", "<card><nonsense/></card>")
    assert [finding.code for finding in cardgen.validate("mine")] == ["unknown-element"]


def test_the_zip_holds_the_build_and_the_fonts_licences(shop):
    shop.run("new", "g")
    shop.write("g/rulebook.md", "# Rules\n\nDeal {params.hand} cards.")
    shop.run("build", "g", "--paper", "a4")
    shop.run("build", "g", "--paper", "a4", "--zip")
    with zipfile.ZipFile("output/g/g.zip") as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    built = {
        p.relative_to("output").as_posix(): p.read_bytes() for p in Path("output").rglob("*.*")
    }
    del built["g/g.zip"]
    assert built.items() < packed.items()
    assert {"g/g-rules-a4.pdf", "g/g-box-a4.pdf", "g/credits.txt"} <= built.keys()
    assert b"Open Font License" in packed["g/licences/cinzel-ofl.txt"]


def test_a_rulebook_that_has_drifted_stops_a_build_but_not_the_sheets(shop):
    shop.game().write("rulebook.md", "Deal {params.hand} cards.")
    for command, status in (("validate", 1), ("build", 1), ("pdf", 0)):
        assert ("rulebook.md:1" in shop.run(command, status=status).stderr) == bool(status)


def test_build_watch_builds_again_at_a_save(shop):
    shop.game("- name: Ox")
    command = [sys.executable, "-m", "cardgen", "build", "--watch", "--paper", "a4"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            builds = (line for line in process.stderr if line.startswith("Watching"))
            next(builds)
            shop.write("cards.yaml", "- name: Yak")
            assert any(list(Path("output").glob("*/cards/things-yak.png")) for _ in builds)
        finally:
            process.terminate()


def test_build_does_not_write_among_the_games_own_files(shop):
    shop.game("- name: Ox").write("credits.txt", "mine")
    assert "own files" in shop.run("build", "-o", "..", status=2).stderr
    assert Path("credits.txt").read_text() == "mine"


def test_build_names_what_an_earlier_build_left(shop):
    assert "out of date" not in shop.game("- name: Ox").run("build", "--zip").stdout
    left = shop.run("build", "--paper", "a4").stdout.partition("out of date")[2]
    assert ".zip" in left and "-letter.pdf" in left and "-a4.pdf" not in left


def test_pdf_does_not_take_a_folder_for_its_file(shop):
    assert "cards.pdf" in shop.game("- name: Ox").run("pdf", "-o", "out/", status=2).stderr
