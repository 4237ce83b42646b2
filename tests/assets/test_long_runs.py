"""Fonts and pictures in a process that outlasts them, as the studio does."""

import gc
import shutil
import weakref

from cardgen._assets import font_files
from cardgen._assets.library import Assets
from cardgen._assets.recoloring import recolored
from cardgen._assets.retouches import matte, tinted
from cardgen._assets.thumbnails import average_color
from cardgen._core.colors import BLACK
from cardgen._faces.cache import FaceCache
from cardgen._faces.faces import FacePipeline
from tests.assets import sample_fonts
from tests.support import ROOT


def test_a_font_in_use_outlasts_the_overwriting_of_its_file(shop):
    path = shop.write("fonts/mine.ttf", "")
    shutil.copyfile(ROOT / "fonts/limelight/Limelight_400Regular.ttf", path)
    (file,) = font_files.faces_of(path)
    outlines = file.face.reference_table("glyf").data
    # Were it mapped into memory, a shorter file in its place would end the process.
    path.write_bytes(bytes(path.stat().st_size))
    assert file.face.reference_table("glyf").data == outlines


def test_fonts_can_be_installed_and_removed_meanwhile(shop, tmp_path_factory, monkeypatch):
    installed, cache = tmp_path_factory.mktemp("installed") / "fonts", FaceCache()
    monkeypatch.setattr(font_files, "_system_folders", lambda: (installed,))
    shop.game(layout='<card padding="6"><text font="Sample">A</text></card>')

    def codes():
        return [each.code for each in FacePipeline(shop.load(), cache=cache).all_cards().findings]

    assert codes() == ["missing-font"]
    (installed / "new").mkdir(parents=True)
    sample_fonts.truetype(str(installed / "new/a.ttf"))
    assert codes() == ["system-font"]
    (installed / "new/a.ttf").unlink()
    assert codes() == ["missing-font"]


def test_a_drawing_is_not_kept_anew_each_time_that_its_game_is_read(shop):
    shop.write("a.svg", '<svg viewBox="0 0 9 9"><circle r="4" cx="4" cy="4"/></svg>')
    game, drawings = shop.game().load(), []
    for _ in range(3):
        picture = Assets(game).picture("a.svg")
        average_color(tinted(picture, BLACK))
        average_color(recolored(picture, BLACK, "black"))
        matte(picture, BLACK)
        drawings.append(weakref.ref(picture.svg))
    del picture
    gc.collect()
    assert [each() for each in drawings[1:]] == [None, None]
