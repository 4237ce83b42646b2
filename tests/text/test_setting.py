import shutil
from unicodedata import normalize

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardgen
from cardgen._assets.fonts import FontBook
from cardgen._files.folders import Folders
from cardgen._layout.frame import Symbol
from cardgen._text.bidi import levels_of, visual_order
from cardgen._text.shaping import shape
from tests.support import ROOT, mm

LONG = "the quick brown fox jumps over the lazy dog " * 3


def block(shop, attributes, text, cards="- name: One"):
    return shop.frame(f"<text {attributes}>{text}</text>", cards).texts[0]


@pytest.fixture
def font(tmp_path):
    return FontBook(Folders(tmp_path)).named("Alegreya", 400, False).font


def test_kerning_and_ligatures(font):
    assert shape("AV", font).width < shape("A", font).width + shape("V", font).width - 0.02
    assert [text for text, _ in shape("fin", font).clusters()] == ["fi", "n"]


def test_letter_spacing_adds_to_each_letter_and_parts_ligatures(font):
    plain = shape("fin", font, (("liga", False),))
    spaced = shape("fin", font, spacing=0.1)
    assert len(spaced.clusters()) == 3
    assert spaced.width == pytest.approx(plain.width + 0.3)


@pytest.mark.parametrize(
    ("attribute", "step"), [("", 12), ('line-height="1.5"', 15), ('line-height="11pt"', 11)]
)
def test_line_height(shop, attribute, step):
    first, second = block(shop, f'size="10" {attribute}', "a<br/>b").runs
    assert second.y - first.y == pytest.approx(step)


def test_alignment(shop):
    box = 'x="10" y="10" width="40" height="20"'
    assert mm(block(shop, box, "Hi").runs[0].x) == (10,)
    assert mm(block(shop, f'{box} align="right"', "Hi").runs[0].ink.right) == (50,)
    assert mm(*block(shop, f'{box} align="center" valign="middle"', "Hi").runs[0].ink.center) == (
        30,
        20,
    )


def test_justified_lines_reach_the_edge_except_the_last(shop):
    *full, last = block(shop, 'width="40" align="justify"', LONG).runs
    assert {mm(run.ink.right) for run in full} == {(40,)}
    assert mm(last.ink.right)[0] < 39


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("wellknown-phrases", ["wellknown-", "phrases"]),
        ("aaaa bbbb&#160;cccc", ["aaaa", "bbbb\xa0cccc"]),
        ("extraordi&#173;narily", ["extraordi-", "narily"]),
        ("\n  a \n\t b  ", ["a b"]),
        ("a<li>b</li><li>c</li>d", ["a", "•b", "•c", "d"]),
    ],
)
def test_line_breaks(shop, text, lines):
    assert block(shop, 'width="17"', text).text.split("\n") == lines


def test_line_breaks_in_data_stay(shop):
    text = block(shop, 'size="10"', "{{ card.text }}", '- text: "one\\n\\ntwo"')
    assert [(run.text, round(run.y - text.runs[0].y)) for run in text.runs] == [
        ("one", 0),
        ("two", 24),
    ]


def test_shrinks_no_further_than_it_must(shop):
    size = block(shop, 'width="40" height="15" size="14" min-size="4"', LONG).size
    assert 4 < size < 14
    shop.game(
        layout=f'<card><text width="40" height="15" size="{size + 0.25}">{LONG}</text></card>'
    )
    shop.only_finding("overflow")


def test_shrinks_to_the_width_and_to_max_lines(shop):
    for text in ("Supercalifragilistic", "Two fairly long words"):
        fitted = block(shop, 'width="25" size="20" min-size="5" max-lines="1"', text)
        assert fitted.text == text
        assert 23.5 < mm(fitted.runs[0].width)[0] <= 25


def test_same_size_across_a_deck_also_for_one_card(shop):
    layout = (
        '<card><text width="30" size="20" min-size="5" max-lines="1" {}>{{{{ card.name '
        "}}}}</text></card>"
    )
    cards = "- name: Ox\n- name: A much longer name"
    short, long = (f.texts[0].size for f in shop.game(cards, layout.format("")).frames())
    assert short == 20 > long
    shop.game(cards, layout.format('same-size="title"'), top="silence: [outside-safe-zone]")
    assert [frame.texts[0].size for frame in shop.frames()] == [long, long]
    game = shop.load()
    alone = cardgen.render(game, game.cards[0], dpi=60)
    shop.game("- name: Ox", layout.format("").replace('size="20"', f'size="{long}"'))
    game = shop.load()
    assert alone.tobytes() == cardgen.render(game, game.cards[0], dpi=60).tobytes()


def test_balance_evens_the_lines(shop):
    assert (
        block(shop, 'width="46" balance="true"', "aaaa " * 8).text
        == "aaaa aaaa aaaa aaaa\naaaa aaaa aaaa aaaa"
    )


def test_icon_sits_between_its_words_centred_on_the_capitals(shop):
    frame = shop.frame('<text size="10">pay <icon name="acorn"/> now</text>')
    (before, after), icon = frame.texts[0].runs, frame.items[1]
    assert isinstance(icon, Symbol)
    assert (icon.box.x, icon.box.right) == pytest.approx((before.ink.right, after.x))
    assert (icon.box.height, icon.box.center[1]) == pytest.approx((10, before.ink.center[1]))


def test_icon_wraps_with_the_word_that_it_touches(shop):
    frame = shop.frame('<text width="12" size="10">gain 2<icon name="acorn"/></text>')
    assert frame.texts[0].text == "gain\n2"
    assert frame.items[1].box.y > frame.texts[0].runs[0].y


def test_bold_and_italic_use_their_own_faces_or_imitations(shop):
    text = block(shop, "", 'a<b>b<i>c</i></b><i font="Cinzel">d</i><b font="Limelight">e</b>')
    styles = [
        (r.font.file.weight, r.font.file.italic, r.font.faux_bold, r.font.faux_italic)
        for r in text.runs
    ]
    assert styles == [
        (400, False, False, False),
        (700, False, False, False),
        (700, True, False, False),
        (700, False, False, True),
        (400, False, True, False),
    ]


def test_each_missing_character_gets_its_own_fallback(shop):
    runs = block(shop, 'font="Cinzel"', "AЖ★😀").runs
    assert [(run.text, run.font.file.family) for run in runs] == [
        ("A", "Cinzel"),
        ("Ж", "Source Sans 3"),
        ("★", "Noto Sans Symbols 2"),
        ("😀", "Noto Emoji"),
    ]


def test_font_by_file_name(shop):
    shutil.copy(ROOT / "fonts/limelight/Limelight_400Regular.ttf", shop.folder / "mine.ttf")
    assert block(shop, 'font="mine.ttf"', "a").runs[0].font.file.path.name == "mine.ttf"


@pytest.mark.parametrize(
    ("logical", "visual"),
    [
        ("אבג 12 דה", "הד 12 גבא"),
        ("abc אבג def", "abc גבא def"),
        ("אב abc def גד.", ".דג abc def בא"),
        ("אב 1.5% ג", "ג 1.5% בא"),
        ("אב (cd) ה", "ה )cd( בא"),
        ("ab אב 12 גד", "ab דג 12 בא"),
        ("با 3+4", "4+3 اب"),
        ("אב cd 【ef】 ג", "ג cd 【ef】 בא"),
        ("אב cd ⟨ef⟩ ג", "ג cd ⟨ef⟩ בא"),
        ("אב cd \u2329ef\u3009 ג", "ג cd \u2329ef\u3009 בא"),
        ("אב cd (ef)\u0331 ג", "ג cd (ef)\u0331 בא"),
        ("אב cd 【ef) ג", "ג )cd 【ef בא"),
    ],
)
def test_reading_order(logical, visual):
    assert "".join(visual_order(logical, levels_of(logical)[1])) == visual


@pytest.mark.parametrize("pair", ["()", "[]", "«»", "⟦⟧", "⌈⌉", "≤≥"])
def test_brackets_face_the_other_way_in_right_to_left_text(shop, pair):
    def glyphs(text):
        runs = block(shop, "", text).runs
        return [w.glyphs[0][0] for run in runs for w in run.words if w.text.strip("\u200f ")]

    assert glyphs(f"\u200f {pair[0]}") == glyphs(pair[1]) != glyphs(pair[0])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(
    st.lists(st.text("ab -/.,!é\u0301Ж★אב12(\n", max_size=60), min_size=8, max_size=8),
    st.integers(1, 60),
)
def test_breaking_loses_no_character(shop, texts, width):
    import json

    from cardgen._faces.faces import lay_out

    cards = json.dumps([{"id": index, "text": text} for index, text in enumerate(texts)])
    shop.game(cards, f'<card><text width="{width}">{{{{ card.text }}}}</text></card>')
    for text, faces in zip(texts, lay_out(shop.load()).faces, strict=True):
        shown = "".join(each.text for each in faces.front.texts)
        assert sorted("".join(shown.split())) == sorted("".join(normalize("NFC", text).split()))
