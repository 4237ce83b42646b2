import pypdf
import pypdfium2
import pytest

import cardgen
from tests.support import poppler

FORMULA = "Add 10<sup>2</sup> of H<sub>2</sub>O on the 1<sup>st</sup> turn"


def test_smaller_and_off_the_baseline(shop):
    (block,) = shop.frame(
        '<text size="10">a<sup>b</sup><sub>c</sub><sup size="9">d</sup></text>'
    ).texts
    assert [run.size for run in block.runs] == pytest.approx([10, 7, 7, 9])
    assert [block.runs[0].y - run.y for run in block.runs] == pytest.approx([0, 3.3, -1.4, 3.3])
    assert block.text == "abcd"


@pytest.mark.parametrize("large", ["", '<span size="20">A</span>'])
def test_the_lines_keep_their_spacing(shop, large):
    def baselines(second):
        (block,) = shop.frame(f"<text>{large}a<br/>{second}<br/>c</text>").texts
        return [run.y + run.rise for run in block.runs]

    assert baselines("<sup>b</sup>") == pytest.approx(baselines("b"))
    assert baselines("<sub>b</sub>") == pytest.approx(baselines("b"))


def test_the_rise_shrinks_with_the_text_and_lifts_icons(shop):
    frame = shop.frame(
        '<text size="40" min-size="6" width="12">MMM<sup>M<icon name="acorn"/></sup></text>'
    )
    (plain, raised), icon = frame.texts[0].runs, frame.items[1]
    assert plain.size < 20
    assert plain.y - raised.y == pytest.approx(plain.size * 0.33)
    assert icon.box.center[1] == pytest.approx(raised.ink.center[1])


def test_small_only_if_its_line_is_or_it_is_made_so(shop):
    assert (
        shop.game(layout=f'<card padding="6"><text size="6">{FORMULA}</text></card>').findings()
        == []
    )
    shop.game(layout='<card padding="6"><text>a<sup size="2">b</sup></text></card>')
    shop.only_finding("small-text")


def test_copied_in_reading_order(shop):
    shop.game(layout=f'<card padding="6"><text>{FORMULA}</text></card>')
    cardgen.write_pdf(shop.load(), "out.pdf")
    with pypdfium2.PdfDocument("out.pdf") as document:
        by_pdfium = document[0].get_textpage().get_text_range()
    by_pypdf = pypdf.PdfReader("out.pdf").pages[0].extract_text()
    for text in (by_pdfium, by_pypdf, poppler("pdftotext", "out.pdf", "-").decode()):
        assert "Add102ofH2Oonthe1stturn" in "".join(text.split())
