import math
import re

import pytest
from pytest import approx

from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from tests.text.flowed import WORDS, distance, filled_shapes, ink, spans

ROUND = "card: {size: 50x50mm, shape: round, safe: 4}"


def token(shop, attributes, text=WORDS[:200], deck=ROUND):
    return shop.frame(f'<text shape="card" {attributes}>{text}</text>', deck=deck)


def reach(frame, centre=(25, 25)):
    return max(math.dist(point, centre) for point in ink(frame))


@pytest.mark.parametrize("align", ["left", "center", "right", "justify"])
def test_text_fills_a_round_card_up_to_its_safe_zone(shop, align):
    frame = token(shop, f'align="{align}" size="14" min-size="6"')
    assert 6 < frame.texts[0].size < 14
    assert 19.5 < reach(frame) <= 21
    assert shop.findings() == []


def test_text_fills_a_hex_up_to_its_safe_zone(shop):
    deck = "card: {size: 60x52mm, shape: hex, safe: 4}"
    frame = token(shop, 'align="justify" size="14" min-size="6"', deck=deck)
    corners = [(15, 0), (45, 0), (60, 26), (45, 52), (15, 52), (0, 26)]
    assert -5 < max(distance(point, corners) for point in ink(frame)) <= -4
    assert shop.findings() == []


def test_decks_of_one_size_keep_their_own_cut(shop):
    shop.write("more.yaml", "- name: Two")
    other = "  others: {cards: more.yaml, layout: front.xml.j2, card: {size: 50x50mm, safe: 4}}"
    layout = f'<card><text shape="card">{WORDS[:99]}</text></card>'
    settings = shop.game(layout=layout, deck=ROUND).folder / "game.yaml"
    shop.write("game.yaml", settings.read_text() + other)
    disc, square = shop.frames()
    assert spans(square.texts[0])[0][0] == approx(4, abs=0.15)
    assert spans(disc.texts[0])[0][0] > 15


def test_valign_shares_out_the_height_of_the_outline(shop):
    def margins(valign):
        lines = spans(token(shop, f'valign="{valign}"', WORDS[:80]).texts[0])
        half = 9 * 0.66 / 2 / MM  # Lines are centred on their capitals.
        return lines[0][2] - half - 4, 46 - lines[-1][2] + half

    above, below = margins("middle")
    assert above == approx(below, abs=0.1) and above > 10
    assert margins("top")[0] < 4 and margins("bottom")[1] < 4


def test_one_line_goes_where_the_circle_is_wide(shop):
    block = token(shop, 'valign="middle" max-lines="1"', WORDS[:30]).texts[0]
    assert len(block.runs) == 1


def test_balance_evens_out_the_lines(shop):
    def widths(more):
        return [
            run.width for run in token(shop, f'valign="middle" {more}', WORDS[:39]).texts[0].runs
        ]

    plain, even = widths(""), widths('balance="true"')
    assert len(plain) == len(even) == 2
    assert min(plain) / max(plain) < 0.5 and min(even) / max(even) > 0.8


def test_text_follows_its_parent_less_its_padding(shop):
    text = f'<text grow="1" shape="parent" min-size="6" align="justify">{WORDS[:200]}</text>'
    parent = 'sides="3" x="5" y="15" width="52" height="50" padding="2" rotate="10" fill="pink"'
    frame = shop.frame(f"<polygon {parent}><column>{text}</column></polygon>")
    assert -3 < max(distance(point, filled_shapes(frame)[0]) for point in ink(frame)) <= -2


def test_text_has_an_outline_of_its_own(shop):
    box = 'x="10" y="20" width="40" height="40" padding="2"'
    frame = shop.frame(
        f'<text {box} shape="round" align="justify" min-size="6">{WORDS[:250]}</text>'
    )
    assert 17 < reach(frame, (30, 40)) <= 18


def test_overflow_of_an_outline_is_not_blamed_on_the_box(shop):
    def findings(words=WORDS, more=""):
        layout = f'<card><text shape="card" {more}>{words}</text></card>'
        return shop.game(layout=layout, deck=ROUND).findings()

    (finding,) = findings()
    assert "its outline leaves no room for the last" in finding.message
    assert "more room" not in finding.hint
    assert findings(words=WORDS[: int(re.search(r"about (\d+)", finding.hint)[1])]) == []
    assert findings(more=re.search('min-size=".*"', finding.hint)[0]) == []


@pytest.mark.parametrize(
    "attribute, before, after",
    [
        ('shape="card"', {"deck": "card: {safe: 3}"}, {"deck": "card: {safe: 4}"}),
        ('hyphenate="true"', {"top": "language: en"}, {"top": "language: fr"}),
    ],
)
def test_what_moves_the_words_changes_the_revision(shop, attribute, before, after):
    def revision(attribute, settings):
        shop.game(layout=f"<card><box><text {attribute}>Go</text></box></card>", **settings)
        return lay_out(shop.load()).faces[0].revision

    assert revision(attribute, before) != revision(attribute, after)
    assert revision("", before) == revision("", after)


def columns(shop, text, more='height="70"', count=2):
    box = f'x="5" y="5" width="52" columns="{count}" column-gap="2"'
    return shop.frame(f"<text {box} {more}>{text}</text>").texts[0]


@pytest.mark.parametrize("count, lefts", [(2, [5, 32]), (3, [5, 23, 41])])
def test_columns_are_level_and_the_last_is_the_shortest(shop, count, lefts):
    block = columns(shop, "<br/>".join("abcdefghijk"), count=count)
    assert [run.text for run in block.runs] == list("abcdefghijk")
    deep = math.ceil(11 / count)
    assert [left for left, *_ in spans(block)] == approx([lefts[at // deep] for at in range(11)])
    assert block.runs[0].y == block.runs[deep].y
    assert block.text.split() == list("abcdefghijk")


def test_columns_take_the_height_of_the_longest(shop):
    block = shop.frame('<column padding="5"><text columns="2">a<br/>b<br/>c</text></column>').texts[
        0
    ]
    assert block.box.height == approx(2 * 10.8)


def test_no_column_starts_with_an_empty_line(shop):
    a, _, c, _ = columns(shop, "a<br/>b<br/><br/>c<br/>d").runs
    assert a.y == c.y


def test_right_to_left_text_starts_in_the_right_column(shop):
    first, *_, second = spans(columns(shop, "\u200f1<br/>\u200f2"))
    assert first[0] > 50 and 25 < second[0] < 30


def test_columns_shrink_and_say_what_height_they_need(shop):
    assert 6 < columns(shop, WORDS, 'height="30" min-size="6"').size < 9
    layout = f'<card padding="5"><text columns="2" height="30">{WORDS}</text></card>'
    message = shop.game(layout=layout).only_finding("overflow").message
    needed = float(re.search(r"needs ([\d.]+) mm", message)[1])
    assert shop.game(layout=layout.replace('"30"', f'"{needed + 0.01}"')).findings() == []
    shop.game(layout=layout.replace('"30"', f'"{needed - 0.1}"')).only_finding("overflow")


def test_a_word_is_measured_against_its_column(shop):
    layout = '<card><text width="32" columns="2" column-gap="2">Incomprehensible</text></card>'
    assert shop.game(layout=layout).only_finding("overflow").message.endswith("in 15 mm")
