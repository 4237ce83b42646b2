"""A plain deck pays only for what it uses."""

import subprocess
import sys

from cardgen._core.lazy_pattern import lazy_pattern

UNNEEDED_LIBRARIES = "PIL.ImageFilter numpy openpyxl pkgutil pyphen pypdfium2 regex rich segno"
UNNEEDED_PARTS = """
    _analysis _edit _project _reprint _rulebook _server _tuckbox playtest
    _app.calibrating _app.reprinting _assets.retouches _assets.svg _data.workbooks _faces.dividing
    _layout.box_tree _layout.flex _layout.shaped_fit _layout.stencils _layout.surroundings
    _layout.table_fit _layout.elements.pattern _layout.elements.qr _layout.elements.shapes
    _template.jinja_source _template.layout_source _text.flowing _text.stretches
"""


def test_a_plain_pdf_loads_nothing_for_other_features(shop):
    layout = '<card><box padding="6"><text>{{ card.text | rich }}</text></box></card>'
    shop.game("- {name: Ox, text: Gain **2** wood.}", layout)
    script = (
        "import sys, cardgen._cli as c; "
        "c.cli(['pdf', '--paper', 'a4'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    unneeded = {*UNNEEDED_LIBRARIES.split(), *(f"cardgen.{n}" for n in UNNEEDED_PARTS.split())}
    assert "cardgen._paint.painter" in loaded
    assert unneeded & set(loaded) == set()


def test_a_lazy_pattern_is_compiled_at_its_first_use(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("re.compile")
        pattern = lazy_pattern(r"(\d)x")
    assert (pattern.sub(r"\1", "2x 3x"), pattern.groups) == ("2 3", 1)
