"""A plain deck pays only for what it uses."""

import subprocess
import sys

import pytest

from cardgen._core.lazy_pattern import lazy_pattern

UNNEEDED_LIBRARIES = """
    PIL.ImageFilter charset_normalizer msgspec numpy openpyxl pkgutil
    pyphen pypdfium2 regex rich segno
"""
UNNEEDED_PARTS = """
    _analysis _edit _project _reprint _rulebook _server _tuckbox playtest
    _app.calibrating _app.reprinting _assets.retouches _assets.svg _data.workbooks _faces.dividing
    _layout.box_tree _layout.flex _layout.shaped_fit _layout.stencils _layout.surroundings
    _layout.table_fit _layout.elements.pattern _layout.elements.qr _layout.elements.shapes
    _template.jinja_source _template.layout_source _text.flowing _text.stretches
    _faces.leaving_off _layout.curved_text _layout.finished_faces _layout.overflow_advice
    _template.name_advice _template.pipe_tables
"""


def loaded_by(*arguments):
    """On one core, so that this process does all the work."""
    script = (
        "import sys, cardgen._cli as c, cardgen._workers.pool as p; p.usable_cores = lambda: 1; "
        "c.cli(sys.argv[1:], standalone_mode=False); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_listing_cards_loads_nothing_that_draws_them(shop):
    shop.game("- {name: Ox}", "<card/>")
    assert {"PIL", "jinja2", "reportlab", "uharfbuzz", "yaml"} & {*loaded_by("list")} == {"yaml"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_game_that_a_fork_has_read_is_the_same_and_can_be_read_again():
    script = """
import sys
from cardgen._app.head_start import read_early
from cardgen._app.requests import Loader
from cardgen._workers import pool
pool.usable_cores = lambda: 2
(game,) = read_early(lambda: [Loader().one("sharewood")], "cardgen._faces.inputs")
print("cardgen._data.game_file" in sys.modules)
here, fewest = Loader().one("sharewood"), game.players[0]
content = lambda game: [(card.id, card.copies, card.fields, card.location) for card in game.cards]
print(content(game) == content(here), game.findings == here.findings)
print(game.read_for(fewest).players == range(fewest, fewest + 1))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "True", "True", "True"], done.stderr


def test_a_plain_pdf_loads_nothing_for_other_features(shop):
    layout = '<card><box padding="6"><text>{{ card.text | rich }}</text></box></card>'
    shop.game("- {name: Ox, text: Gain **2** wood.}", layout)
    loaded = loaded_by("pdf", "--paper", "a4")
    unneeded = {*UNNEEDED_LIBRARIES.split(), *(f"cardgen.{n}" for n in UNNEEDED_PARTS.split())}
    assert "cardgen._paint.painter" in loaded
    assert unneeded & set(loaded) == set()


def test_a_lazy_pattern_is_compiled_at_its_first_use(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("re.compile")
        pattern = lazy_pattern(r"(\d)x")
    assert (pattern.sub(r"\1", "2x 3x"), pattern.groups) == ("2 3", 1)
