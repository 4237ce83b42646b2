"""Filters and methods of text on markup, on formatted cells and on lists."""

import random
import re
from dataclasses import replace

import pytest

from cardgen._core.values import Formatted
from cardgen._layout.elements import ELEMENTS
from cardgen._template.layouts import Layouts

TEXT = "it's **big & bad** {coin} ß"


def written(element):
    parts = (part if isinstance(part, str) else written(part) for part in element.children)
    name = element.start.written.get("name") or element.start.written.get("color")
    return f"<{element.tag}{f' {name}' * bool(name)}>{''.join(parts)}</>"


@pytest.fixture
def drawn(shop):
    game = shop.game(top="icons: {coin: sun, W: sun, w: moon, W/U: drop, '+1': heart}").load()
    deck = game.decks["things"]

    def draw(source, text=TEXT):
        macro = '{% macro red() %}<span color="red">red hen</span>{% endmacro %}'
        shop.write("front.xml.j2", f"{macro}<card><text>{{{{ {source} }}}}</text></card>")
        card = replace(deck.cards[0], fields={"text": text, "name": "Ox"})
        rendered = Layouts(game, ELEMENTS).render("front.xml.j2", card, deck)
        assert rendered.problems == rendered.root.problems == ()
        return written(rendered.root.elements[0])[len("<text>") : -len("</>")]

    return draw


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ("| upper", "IT'S <b>BIG & BAD</> <icon coin></> SS"),
        (".upper()", "IT'S <b>BIG & BAD</> <icon coin></> SS"),
        ("| upper | lower", "it's <b>big & bad</> <icon coin></> ss"),
        ("[:-2] | title", "It's <b>Big & Bad</> <icon coin></>"),
        ("[:-2].title()", "It's <b>Big & Bad</> <icon coin></>"),
        ("| capitalize", "It's <b>big & bad</> <icon coin></> ß"),
        ("| truncate(11, true, '…', 0)", "it's <b>big &</>…"),
        ("| truncate(12, leeway=0)", "it's <b>big</>..."),
        ("| replace('b', 'p')", "it's <b>pig & pad</> <icon coin></> ß"),
        ("| replace('s big', '<', 1)", "it'<<b> & bad</> <icon coin></> ß"),
        ("| replace('amp', 'x') | replace('coin', 'x')", "it's <b>big & bad</> <icon coin></> ß"),
        ("| trim('itß \\'sb')", "<b>g & bad</> <icon coin></>"),
        ("| reverse", "ß <icon coin></> <b>dab & gib</> s'ti"),
        ("| length", "18"),
        ("| wordcount", "5"),
        ("[5:] | first", "<b>b</>"),
        ("[:-2] | last", "<icon coin></>"),
        ("[9]", "<b>&</>"),
        ("[2:7]", "'s <b>bi</>"),
        (".split('&')[1]", "<b> bad</> <icon coin></> ß"),
        (".split()[1]", "<b>big</>"),
        (".count('b')", "2"),
        (".find('&')", "9"),
        ("| string", "it's <b>big & bad</> <icon coin></> ß"),
    ],
)
def test_markup_stays_whole(drawn, change, result):
    assert drawn(f"(card.text | rich){change}") == result


def test_a_filter_changes_rich_text_as_it_changes_the_same_words(drawn):
    chance = random.Random(3)
    changes = [
        *("| upper", "| title", "| capitalize", "| reverse", "| truncate(9, leeway=0)", "[2:-3]"),
        *("[::2]", "| replace('a b', 'c')", "| replace('', '-')", ".strip('ab ')", "| length"),
        *("| list | join('.')", ".split(' ', 2) | join('/')", "| wordcount", "| batch(4) | length"),
    ]
    for change in changes * 3:
        words = chance.choices(["a", "b", "amp", "R&D", "it's", "1<2", "été"], k=6)
        marked = " ".join(chance.choice(["{}", "<b>{}</b>", "<i>{}</i>"]).format(w) for w in words)
        got = re.sub("<[bi]>|</>", "", drawn(f"(card.text | rich){change}", marked))
        assert got == drawn(f"card.text{change}", " ".join(words)), (change, marked)


@pytest.mark.parametrize(
    ("source", "text", "result"),
    [
        (
            "card.text | upper | rich",
            "{card.name} pays {w}%n&eacute;",
            "OX PAYS <icon w></><br></>É",
        ),
        ("card.text | truncate(12, leeway=0) | rich", "a **bold word** here", "a <b>bold</>..."),
        ("card.text | upper | rich", "**a** {coin}", "<b>A</> <icon COIN></>"),
        ("card.text | replace('$', '{coin}') | rich", "2$", "2<icon coin></>"),
        ("card.text | replace('hen', red())", "a < hen", "a < <span red>red hen</>"),
        ("'%s & co' | format(card.text | rich)", "*a*", "<i>a</> & co"),
        ("red() | replace('red', 'blue')", "", "<span blue>blue hen</>"),
        ("red() | replace('e', 'o') | upper", "", "<span red>ROD HON</>"),
        ("(card.text | rich).split('<br/>') | length", "a%nb", "2"),
        ("card.text | rich", "{W/U}{w/u:2}{+1}", "<icon W/U></><icon w/u></><icon +1></>"),
        ("card.text | rich", "10<sup>2</sup> H<SUB>2</SUB>O", "10<sup>2</> H<sub>2</>O"),
        ("card.text | rich", "<sub> and </sup> {{W/U}} {-1}", "<sub> and </sup> {{W/U}} {-1}"),
    ],
)
def test_filters_round_rich(drawn, source, text, result):
    assert drawn(source, text) == result


@pytest.mark.parametrize(
    ("change", "result"),
    [
        ("card.text", "Deal two"),
        ("card.text | rich", "Deal <b>two</>"),
        ("card.text | translate(required=false) | string | rich", "Deal <b>two</>"),
        ("card.text | trim | upper | rich", "DEAL <b>TWO</>"),
        ("card.text | replace('two', 'ten') | replace('b', 'x') | rich", "Deal <b>ten</>"),
        ("card.text | replace('l t', 'l: t') | rich", "Deal: two"),
        ("(card.text ~ '!') | rich", "Deal <b>two</>!"),
    ],
)
def test_a_cells_formatting_reaches_rich(drawn, change, result):
    cell = Formatted("Deal two")
    cell.markup = "Deal <b>two</b>"
    assert drawn(change, cell) == result


@pytest.mark.parametrize("before", ["", "| translate(required=false) | string"])
@pytest.mark.parametrize(
    ("items", "result"),
    [
        (["Flies.", "Digs.<br/>", "Swims!"], "Flies.<br></>Digs.<br></>Swims!"),
        (["Draw a card from the pile", "Rest"], "Draw a card from the pile<br></>Rest"),
        (["heavy", "cold iron", "etc."], "heavy, cold iron, etc."),
        ([1, 2], "1, 2"),
    ],
)
def test_sentences_get_a_line_each_and_tags_commas(drawn, before, items, result):
    assert drawn(f"card.text {before} | rich", items) == result


def test_whole_sentences_get_a_line_each_in_plain_text_too(drawn):
    assert drawn("card.text", ["It digs.", "It swims!"]) == drawn(
        "card.text", "It digs.\nIt swims!"
    )
    assert drawn("card.text", ["heavy", "cold iron", "etc."]) == "heavy, cold iron, etc."


@pytest.mark.parametrize(
    ("items", "shown"), [("'**a**', 'b & c'", "a, b & c"), ("'**Go.**', 'Stop.'", "Go. Stop.")]
)
def test_a_list_of_rich_texts_prints_no_tags(shop, items, shown):
    frame = shop.frame("<text>{{ [" + items + "] | map('rich') }}</text>")
    assert " ".join(frame.texts[0].text.split()) == shown
