from unicodedata import normalize

import pypdf
import pytest
from PIL import ImageOps

import cardgen
from cardgen._assets import fonts
from cardgen._assets.font_files import system_fonts
from cardgen._faces.faces import lay_out
from tests.assets import sample_fonts
from tests.pdf_reading import difference, rendered, text_of
from tests.support import ROOT, need


def printed(shop, text, attributes=""):
    """The card's text block, and its picture by PDFium and by Poppler."""
    shop.game(
        f"- text: '{text}'",
        f'<card padding="5"><text {attributes}>{{{{ card.text | rich }}}}</text></card>',
        "card: {size: 60x60}",
    )
    game = shop.load()
    cardgen.write_pdf(game, "out.pdf", paper="60x60", margin=0)
    images = (
        cardgen.render(game, game.cards[0], dpi=254),
        rendered("out.pdf", dpi=254).crop((0, 0, 600, 600)),
    )
    return lay_out(game).faces[0].front.texts[0], images


def installed(family):
    need(
        any(face.family.startswith(family) for face in system_fonts()), f"{family} is not installed"
    )


@pytest.mark.parametrize(
    ("kind", "name", "weight"),
    [
        ("truetype", "a.ttf", 400),
        ("cff", "a.otf", 400),
        ("collection", "a.ttc", 400),
        ("variable", "a.ttf", 700),
    ],
)
def test_every_kind_of_font_file_draws_the_right_glyph(shop, kind, name, weight):
    (shop.folder / "fonts").mkdir()
    getattr(sample_fonts, kind)(str(shop.folder / "fonts" / name))
    _, images = printed(shop, "A", f'font="Sample" size="40mm" weight="{weight}"')
    for image in images:
        left, top, right, bottom = ImageOps.invert(image).getbbox()
        assert (right - left, bottom - top) == pytest.approx((200, 200), abs=3)
    assert text_of("out.pdf").strip() == "A"


@pytest.mark.parametrize("style", ["{}", "**{}**", "*{}*", "***{}***"])
def test_the_default_font_has_polish_czech_greek_and_cyrillic_in_every_style(shop, style):
    text = "Zażółć gęślą jaźń ŁŚŻ Příliš žluťoučký kůň ďŘ Ξεσκεπάζω Съешь ёж їґ"
    block, _ = printed(shop, style.format(text))
    assert {
        (run.font.file.family, run.font.faux_bold, run.font.faux_italic) for run in block.runs
    } == {("Source Sans 3", False, False)}
    assert " ".join(text_of("out.pdf").split()) == text


@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("Noto Sans CJK", "抽两张牌，然后弃一张牌。如果你的手牌为空，则获得三点生命。"),
        ("Noto Sans CJK", "カードを二枚引き、その後一枚捨てる。手札がなければ三点を得る。"),
        ("Noto Sans CJK", "카드를두장뽑고한장을버립니다손패가없으면생명력을얻습니다"),
        ("Noto Sans Devanagari", "दो पत्ते खींचिए और फिर एक क्षत्रिय को निर्बल कीजिए और शक्ति प्राप्त करें"),
        (
            "",
            "Gain 🔥 or 👍🏽, ❤️ and 👨‍👩‍👧 then "
            "e\u0301 and the office ﬁle, fi, x\u0323\u0307, a\u00a0b and so on",
        ),
    ],
    ids=["chinese", "japanese", "korean", "devanagari", "emoji"],
)
def test_other_scripts_wrap_print_and_copy_whole(shop, family, text):
    installed(family) if family else None
    block, images = printed(shop, text, 'size="11"')
    lines = block.text.split("\n")
    assert len(lines) > 1 and not any(line[0] in "，。、" for line in lines)
    assert all(glyph[0] for run in block.runs for word in run.words for glyph in word.glyphs)
    assert "".join(text_of("out.pdf").split()) == "".join(normalize("NFC", text).split())
    assert difference(*images) < 1.5


def test_a_letter_that_no_font_has_is_built_from_its_accents(shop, monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", tuple)
    (run,) = shop.frame("<text>{{ card.name }}</text>", "- name: x\u0307").texts[0].runs
    assert run.font.file.family == "Source Sans 3"
    assert [bool(glyph[0]) for glyph in run.words[0].glyphs] == [True, True]


def test_decomposed_accents_that_are_typed_in_a_layout_copy_as_typed(shop):
    shop.game(layout='<card padding="5"><text>e\u0301 x\u0323\u0307</text></card>')
    cardgen.write_pdf(".", "out.pdf")
    assert "e\u0301x\u0323\u0307" in "".join(text_of("out.pdf").split())


def test_emoji_sequences_become_one_glyph_of_the_bundled_font(shop):
    (run,) = printed(shop, "👨‍👩‍👧")[0].runs
    assert run.font.file.path.is_relative_to(ROOT / "fonts")
    assert len([glyph for glyph in run.words[0].glyphs if glyph[2]]) == 1


@pytest.mark.parametrize(
    ("family", "first", "last"),
    [("Noto Naskh Arabic", "اسحب", "بطاقة"), ("Noto Sans Hebrew", "משוך", "קלפים")],
)
def test_right_to_left_with_digits_latin_and_icons(shop, family, first, last):
    installed(family)
    block, _ = printed(shop, f"{first} 12 {{acorn}} Big Ox {last}", f'font="{family}"')
    assert block.text.split() == [last, "Big", "Ox", "12", first]
    assert block.runs[-1].ink.right == pytest.approx(block.box.right)
    icon = lay_out(shop.load()).faces[0].front.items[1].box
    (digits,) = (run for run in block.runs if "12" in run.text)
    (latin,) = (run for run in block.runs if "Ox" in run.text)
    assert latin.x < icon.x < digits.x
    assert (
        first in text_of("out.pdf") and last in pypdf.PdfReader("out.pdf").pages[0].extract_text()
    )


def test_arabic_letters_join(shop):
    installed("Noto Naskh Arabic")
    (word,) = printed(shop, "ببب", 'font="Noto Naskh Arabic"')[0].runs[0].words
    assert len({glyph[0] for glyph in word.glyphs if glyph[2]}) == 3


def test_a_system_font_is_used_with_a_note(shop):
    installed("DejaVu Sans")
    shop.game(layout='<card padding="6"><text font="dejavu sans">a</text></card>')
    assert shop.only_finding("system-font").severity == "note"


@pytest.mark.parametrize(
    ("text", "family"),
    [("漢", "Noto Sans CJK"), ("ก", "Noto Sans Thai"), ("ب", "Noto Sans Arabic")],
)
def test_a_character_that_no_font_has_says_what_to_install(shop, monkeypatch, text, family):
    monkeypatch.setattr(fonts, "system_fonts", list)
    shop.game(
        f"- name: Ox\n  text: a {text}", '<card padding="6"><text>{{ card.text }}</text></card>'
    )
    assert family in shop.only_finding("missing-glyph", "cards.yaml:2", "Ox").hint


def test_a_damaged_font_file_is_named(shop):
    shop.write("fonts/bad.ttf", "not a font")
    shop.game(layout='<card padding="6"><text font="bad.ttf">a</text></card>')
    assert "damaged" in shop.only_finding("missing-font").message
