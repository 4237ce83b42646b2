"""Font files as they arrive: cut short, damaged, of another kind, or made for symbols."""

import pytest
from fontTools.ttLib import TTFont

import cardgen
from tests.assets import sample_fonts
from tests.pdf_reading import text_of
from tests.support import ROOT

KINDS = {"truetype": "a.ttf", "cff": "a.otf", "collection": "a.ttc", "variable": "a.ttf"}
LIMELIGHT = (ROOT / "fonts/limelight/Limelight_400Regular.ttf").read_bytes()


def using(shop, font, text="A"):
    return shop.game(layout=f'<card padding="6"><text font="{font}">{text}</text></card>')


def made(shop, kind):
    path = shop.write(f"fonts/{KINDS.get(kind, 'a.ttf')}", "")
    getattr(sample_fonts, kind)(str(path))
    return path


def put(shop, data, name):
    for old in shop.folder.glob("fonts/*"):
        old.unlink()
    shop.write(f"fonts/{name}", "").write_bytes(data)


def said(shop):
    return [(finding.severity, finding.code) for finding in shop.findings()]


@pytest.mark.parametrize("kind", KINDS)
def test_a_font_cut_short_anywhere_is_named(shop, kind):
    path = made(shop, kind)
    data = path.read_bytes()
    using(shop, "Sample")
    for length in range(0, len(data) - 4, len(data) // 12):
        put(shop, data[:length], f"cut{length}{path.suffix}")
        (finding,) = shop.findings()
        assert finding.code == "bad-font"
        assert f"'cut{length}{path.suffix}' is cut short" in finding.message
        if finding.severity == "warning":
            assert shop.frames()[0].texts[0].runs[0].font.outline(2)


@pytest.mark.parametrize("name", ["mine.ttf", "Mine"])
@pytest.mark.parametrize("share", [0.01, 0.3, 0.6])
def test_a_cut_font_stops_the_pdf(shop, name, share):
    put(shop, LIMELIGHT[: int(len(LIMELIGHT) * share)], "mine.ttf")
    using(shop, name, "Draw two cards.").only_finding("bad-font", "front.xml.j2:1")
    assert "cut short" in shop.run("pdf", ".", status=1).output


@pytest.mark.parametrize(
    ("kind", "tag"),
    [
        *(("truetype", tag) for tag in ("head", "hhea", "hmtx", "maxp", "cmap", "loca", "glyf")),
        ("cff", "CFF "),
        ("collection", "cmap"),
        ("variable", "fvar"),
        ("variable", "gvar"),
    ],
)
def test_a_table_of_zeros_is_an_error(shop, kind, tag):
    path = made(shop, kind)
    with TTFont(path, fontNumber=1) as font:
        table = font.reader.tables[tag]
    data = bytearray(path.read_bytes())
    data[table.offset : table.offset + table.length] = bytes(table.length)
    path.write_bytes(data)
    assert said(using(shop, "Sample")) == [("error", "bad-font")]


def test_a_wrong_checksum_alone_is_a_warning(shop):
    path = made(shop, "truetype")
    data = bytearray(path.read_bytes())
    data[data.index(b"glyf") + 4] ^= 1
    path.write_bytes(data)
    assert said(using(shop, "Sample")) == [("warning", "bad-font")]
    assert said(using(shop, "Alegreya")) == []


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("Fancy.woff2", b"wOF2" + bytes(60), "WOFF2"),
        ("Fancy.ttf", b"<html>Not found</html>", "not a TTF or OTF"),
        ("Fancy.ttf", LIMELIGHT[:2000], "cut short"),
    ],
    ids=["woff", "page", "cut"],
)
def test_an_unusable_file_is_named_and_an_error_only_if_used(shop, name, data, words):
    put(shop, data, name)
    unused = using(shop, "Alegreya").only_finding("bad-font", f"fonts/{name}")
    (used,) = using(shop, "Fancy").findings()
    assert (unused.severity, used.severity) == ("warning", "error")
    assert all(name in each.message and words in each.message for each in (unused, used))


def test_a_slip_in_a_name_is_not_blamed_on_another_file(shop):
    put(shop, LIMELIGHT[:2000], "Fancy.ttf")
    assert using(shop, "Alegraya").findings()[0].hint == "Did you mean 'Alegreya'?"


def test_a_font_called_by_its_files_name_is_told_its_family(shop):
    made(shop, "truetype").rename(shop.folder / "fonts/Download.ttf")
    assert "'Sample'" in using(shop, "Download").only_finding("missing-font").hint


def test_companions_of_a_sound_font_are_no_fault(shop):
    made(shop, "truetype")
    shop.write("fonts/a.woff", "wOFF")
    shop.write("fonts/._a.ttf", "left by a Mac")
    assert using(shop, "Sample").findings() == []


def test_a_letter_that_is_drawn_as_nothing(shop):
    made(shop, "blank")
    assert using(shop, "Sample", "A A").findings() == []
    assert "'B'" in using(shop, "Sample", "AB").only_finding("bad-font").message


def test_a_font_without_a_space_prints_no_box_for_one(shop):
    made(shop, "truetype")
    runs = using(shop, "Sample", "A A&#160;A").frames()[0].texts[0].runs
    assert all(glyph[0] for run in runs for word in run.words for glyph in word.glyphs)


def test_an_invisible_character_that_would_print_as_a_box(shop):
    assert "U+0095" in using(shop, "Alegreya", "a&#x95;b").only_finding("missing-glyph").message


def test_a_symbol_font_gives_its_symbols_for_the_keys_typed(shop):
    made(shop, "symbols")
    own, other = using(shop, "Sample", "A&#xF041;•B").frames()[0].texts[0].runs
    assert (own.font.file.family, other.text) == ("Sample", "B")
    assert [glyph[0] for glyph in own.words[0].glyphs] == [2, 2, 2]
    cardgen.write_pdf(shop.load(), "out.pdf")
    assert text_of("out.pdf").split()[0] == "A\uf041•B"
