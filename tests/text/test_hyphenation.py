import pypdfium2
import pytest

from cardgen._faces.faces import lay_out
from tests.support import poppler


def lines(shop, text, width=12, language="en", more=""):
    layout = f'<card padding="5" hyphenate="true"><text width="{width}" {more}>{text}</text></card>'
    return shop.frame(layout, top=f"language: {language}").texts[0].text.split("\n")


@pytest.mark.parametrize(
    "language, word, parts",
    [
        ("en", "hyphenation", ["hyphen-", "ation"]),
        ("en-GB", "(CONTROL),", ["(CON-", "TROL),"]),
        ("de", "Zauberspruch", ["Zauber-", "spruch"]),
        ("fr", "l’adversaire", ["l’adver-", "saire"]),
        ("ru", "заклинание", ["закли-", "нание"]),
    ],
)
def test_words_break_by_the_language(shop, language, word, parts):
    assert lines(shop, word, language=language) == parts
    assert shop.findings() == []


def test_a_translation_breaks_by_its_own_language(shop):
    layout = '<card padding="5"><text width="6.5" hyphenate="true">{{ card.text }}</text></card>'
    cards = "- {name: One, text: signal, text_fr: signal}"
    shop.game(cards, layout, top="language: en\nlanguages: [fr]")
    french = lay_out(shop.load(lang="fr")).faces[0].front
    assert french.texts[0].text == "si-\ngnal"
    assert shop.frames()[0].texts[0].text == "sig-\nnal"


def test_a_word_that_stays_whole_keeps_its_kerning_and_ligatures(shop):
    def glyphs(flag):
        frame = shop.frame(f'<text hyphenate="{flag}">AVAILABLE offering difficulty</text>')
        return [(g[0], g[2]) for word in frame.texts[0].runs[0].words for g in word.glyphs]

    assert glyphs("true") == glyphs("false")


def test_a_nearly_full_line_gets_no_hyphen(shop):
    text = "we go on to do so as it is up by an inn information"
    assert lines(shop, text, 53.5)[1] == "information"
    assert lines(shop, text[24:], 32)[0].endswith("-")


def test_names_addresses_and_soft_hyphens_are_respected(shop):
    assert lines(shop, 'see <span hyphenate="false">Alexander</span>', 16) == ["see", "Alexander"]
    assert lines(shop, "see wonderful.org", 20) == ["see", "wonderful.org"]
    assert lines(shop, "see in\u00adformation", 16) == ["see in-", "formation"]


@pytest.mark.parametrize("language", ["fi", "uk"])
def test_a_language_without_patterns_is_a_warning(shop, language):
    assert lines(shop, "a information", 17, language) == ["a", "information"]
    assert language in shop.only_finding("no-hyphenation", "front.xml.j2:1").message


def test_a_game_without_a_language_is_taken_for_english(shop):
    assert lines(shop, "hyphenation", language="") == ["hyphen-", "ation"]
    shop.only_finding("assumed-language", "front.xml.j2:1")


def test_readers_of_the_pdf_can_join_a_broken_word(shop):
    assert lines(shop, "hyphenation matters") == ["hyphen-", "ation", "matters"]
    path = shop.folder / "cards.pdf"
    shop.run("pdf", shop.folder, "-o", path)
    with pypdfium2.PdfDocument(path) as document:
        # U+FFFE is PDFium's mark for a hyphen that it takes to be no part of the word.
        assert "hyphen\ufffeation" in document[0].get_textpage().get_text_range()
        assert document[0].get_textpage().search("matters").get_next()
    assert b"hyphenation" in poppler("pdftotext", path, "-")
