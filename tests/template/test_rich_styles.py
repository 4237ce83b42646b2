"""Closed tags and Markdown in cells, styles by pattern, and quotes."""

from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._core import limits
from cardgen._data.translation import in_language
from cardgen._export.plain_text import plain_text
from cardgen._faces.faces import lay_out
from cardgen._model.text_settings import StyleRule, TextSettings
from cardgen._template.rich import to_xml
from cardgen._template.typography import Typography

RICH = '<card padding="6"><text>{{ card.text | rich }}</text><text y="60">{{ stamp }}</text></card>'
LOOK = (("color", "red"),)


def rich(text, language=None, **more):
    typography = Typography(TextSettings(**more), language)
    return to_xml(text, lambda reference: "7", typography=typography)


@pytest.mark.parametrize(
    ("text", "xml"),
    [
        ("<u>a</u> <S>b</S> ~~c~~ <del>d</del>", "<u>a</u> <s>b</s> <s>c</s> <s>d</s>"),
        ("<u>*a*<s>b</u>c</s>", "<i><u>a</u></i><s><u>b</u></s><s>c</s>"),
        *(
            (f"<{tag} {written}>a</{tag}>", '<span color="red">a</span>')
            for tag in ("span", "FONT")
            for written in ("color=red", "Colour = 'red'", "color=“red”", 'style="color: red;"')
        ),
        ('<span color="{card.tint}">a</span>', '<span color="7">a</span>'),
        (
            "<span fill=red>a<span color=tan>b</span></span>",
            '<span fill="red">a</span><span fill="red" color="tan">b</span>',
        ),
        ("a<hr>b<HR width=50% />c", 'a<hr/>b<hr width="50%"/>c'),
        ("<p indent=3>a</p>b", '<p indent="3">a</p>b'),
        ("<ol start=3><li>a<li>b</ol>c", '<ol start="3"><li>a</li><li>b</li></ol>c'),
        ("<ol><li>a<ul><li>b</ul></ol>", "<ol><li>a<ul><li>b</li></ul></li></ol>"),
        ('<ul indent="3"><li>a<li>b</ul>c', '<ul indent="3"><li>a</li><li>b</li></ul>c'),
        (
            "<ul indent=3><li>a<ul><li>b</ul><li>c</ul>",
            '<ul indent="3"><li>a<ul><li>b</li></ul></li><li>c</li></ul>',
        ),
    ],
)
def test_closed_tags(text, xml):
    assert rich(text) == xml


@pytest.mark.parametrize(
    "text",
    [
        *(
            "<u>a",
            "a</u>",
            "<span color=red>a",
            "<p>a",
            "<s> or <u>",
            "~~ Fin ~~",
            "~~a",
            "~~~a~~~",
        ),
        *('<span _at="1">a</span>', "<span id=x>a</span>", "<u color=red>a</u>", "<hr x=1>"),
        *('<span style="x:1">a</span>', "<image src=a>b</image>"),
    ],
)
def test_what_is_not_whole_stays_one_piece_of_text(text):
    """More pieces would print alike, but change the revisions in print records."""
    (bold,) = ElementTree.fromstring(f"<text>{rich(f'<b>x {text} y</b>')}</text>")
    assert (bold.text, len(bold)) == (f"x {text} y", 0)


PARTS = ["<u>", "</u>", "<span color='", "'>", '"', "<span fill=a>", "</span>", "<ol>", "</ol>"]
PARTS += ["<ul indent=3>"]
PARTS += ["<li>", "</li>", "<ul>", "</ul>", "<p>", "</p>", "<hr>", "~~", "**", "\n", "1. ", "- "]
PARTS += ["---", "(", ")", ":", "{x}", "&quot; x=&quot;", "Q", "Q", " "]
STYLES = (StyleRule("between", ("(", ")"), LOOK), StyleRule("before", (":",), LOOK))


@settings(max_examples=400, derandomize=True)
@given(st.lists(st.sampled_from(PARTS), max_size=24).map("".join))
def test_any_cell_is_well_formed_keeps_its_letters_and_adds_nothing_else(text):
    xml = rich(text, styles=STYLES, quotes=True, markdown=True)
    inside = list(ElementTree.fromstring(f"<text>{xml}</text>").iter())
    assert {each.tag for each in inside} <= {
        *("text", "u", "s", "b", "i", "span", "ol", "ul"),
        *("li", "p", "hr", "br", "icon"),
    }
    assert {name for each in inside for name in each.attrib} <= {
        "color",
        "fill",
        "indent",
        "marker",
        "name",
        "label",
    }
    assert "color='" in text or xml.count("Q") == text.count("Q")


def test_any_depth_of_paragraphs_prints(shop):
    frame = shop.frame(RICH, f"- text: {'<p>' * 200}a{'</p>' * 200}")
    assert frame.texts[0].text == "a"


def test_a_bad_colour_is_blamed_on_its_cell(shop):
    shop.game("- name: Ox\n  text: <span color=rde>a</span>", RICH)
    assert "red" in shop.only_finding("bad-attribute", "cards.yaml:2", "Ox").hint


@pytest.mark.parametrize(
    ("text", "xml"),
    [
        ("1. a\n3) b\nc", '<ol><li marker="1.">a</li><br/><li marker="3)">b</li></ol><br/>c'),
        ("- a%n* *b*", "<li>a</li><br/><li><i>b</i></li>"),
        ("a\n---\nb", "a<br/><hr/><br/>b"),
        *(
            (text, None)
            for text in ("1. Mai", "a\n- The Oracle", "---", "a\n---", "-1\n-2", "1.5\n2.5")
        ),
    ],
)
def test_markdown_lines_count_only_where_the_game_asks(text, xml):
    assert rich(text, markdown=True) == (xml or rich(text))
    assert "<li" not in rich(text) and "<hr" not in rich(text)


def test_a_game_is_told_once_that_dashes_can_be_a_rule(shop):
    cards = '- {name: A, text: "a\\n---\\nb"}\n- {name: B, text: "c\\n---\\nd"}'
    shop.game(cards, RICH).only_finding("markdown-as-typed", "cards.yaml:1")
    assert shop.game(cards, RICH, top="text: {markdown: true}").findings() == []


@pytest.mark.parametrize(
    ("finder", "signs", "marked"),
    [
        ("between", "()", "Fly [(it (really) can\nsoar)] :) (open [(shut)]"),
        ("between", '""', 'Say ["go"] or ["stop"]'),
        ("before", ":", "[2, Tap:] Draw: now. [Pay 1:] Trade 2:1.\nTrade 2:1 ([so:])"),
        ("after", "—", "Go. — [The Oracle]\nStop."),
        ("starts", ["Reward"], "No Reward\n[Reward: gold]\nEnd"),
        ("words", ["Fire", "Fire Ant"], "[Fire Ant], [Fire], fire, Firefly"),
        ("numbers", [""], "[+1]/[-1], [2.5], [X], [50%], d6, Xeno."),
        ("pattern", [r"^Level (?P<this>\d+)"], "Level [1] Level 2\nLevel [30]"),
    ],
)
def test_what_each_style_finds(finder, signs, marked):
    text = marked.replace("[", "").replace("]", "")
    xml = rich(text, styles=(StyleRule(finder, tuple(signs), LOOK),))
    for old, new in {
        "<br/>": "\n",
        '<span color="red">': "[",
        "</span>": "]",
        "]\n[s": "\ns",
    }.items():
        xml = xml.replace(old, new)
    assert xml.replace("&quot;", '"') == marked


def test_styles_reach_across_icons_values_and_emphasis(shop):
    top = """
        params: {hand: 5}
        glossary: {Haste: {style: normal}}
        text:
          styles:
            - {between: "()", style: italic}
            - {before: ":", weight: bold}
            - {numbers: true, underline: true}
        """
    cards = "- text: '{acorn:2}, **Tap**: Draw (up to {params.hand}, with Haste).'"
    frame = shop.frame(RICH, cards, top=top)
    runs = next(block.runs for block in frame.texts if "Tap" in block.text)
    assert "".join(r.text for r in runs if r.font.file.weight == 700) == ", Tap:Haste"
    assert "".join(r.text for r in runs if r.font.file.italic) == "(up to 5, with )"
    assert [run.text for run in runs if run.bars] == ["5"]


def test_only_the_cards_that_a_setting_changes_get_a_new_revision(shop):
    def stamps(top):
        frames = shop.game("- text: Fly (high)\n- text: Walk", RICH, top=top).frames()
        return [frame.texts[-1].text for frame in frames]

    before = stamps("")
    after = stamps('text: {quotes: true, markdown: true, styles: {between: "()", style: italic}}')
    assert before[0] != after[0] and before[1] == after[1]


@pytest.mark.parametrize(
    ("style", "code"),
    [
        ("italic", "bad-setting"),
        ("{style: italic}", "bad-setting"),
        ("{before: ':'}", "bad-setting"),
        ("{before: ':', after: ':', weight: bold}", "bad-setting"),
        ("{between: 'brackets', weight: bold}", "bad-setting"),
        ("{pattern: '(', weight: bold}", "bad-setting"),
        ("{before: ':', weight: heavy}", "bad-setting"),
        ("{before: ':', size: 0}", "bad-setting"),
        ("{before: ':', color: rde}", "bad-attribute"),
        ("{befor: ':', weight: bold}", "unknown-key"),
    ],
)
def test_a_wrong_style(shop, style, code):
    shop.game("- text: a", RICH, top=f"text:\n  styles:\n    - {style}")
    shop.only_finding(code, "game.yaml:8")


def test_a_pattern_that_runs_for_ever(shop, monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    top = "text:\n  styles:\n    - {pattern: '(a|aa)+b', weight: bold}"
    shop.game(f"- text: b{'a' * 60}cb", RICH, top=top).only_finding("over-limit", "game.yaml:8")


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        (None, """"It's 'odd'," 'tis the '90s' way""", "“It’s ‘odd’,” ’tis the ’90s’ way"),
        ("en-gb", """Move 6", the foes' "Plan 9" """, "Move 6&quot;, the foes’ “Plan 9” "),
        ("en", '"**Go**" ("now")', "“<b>Go</b>” (“now”)"),
        ("de", """"Geht's 'so'?\"""", "„Geht’s ‚so‘?“"),
        ("fr", """" L'eau " et "feu\"""", "«\u00a0L’eau\u00a0» et «\u00a0feu\u00a0»"),
        ("ja", '彼は"火"と', "彼は「火」と"),
    ],
)
def test_quotes(language, typed, printed):
    assert rich(typed, language, quotes=True) == printed


def test_a_translation_has_its_own_quotes(shop):
    shop.game("""- {name: Ox, text: '"Go"'}""", RICH, top="language: en\ntext: {quotes: true}")
    shop.write("translations/de.yaml", """format: 1\ncards: {things: {Ox: {text: '"Los"'}}}""")
    assert lay_out(in_language(shop.load(), "de")).faces[0].front.texts[0].text == "„Los“"


def test_in_plain_words(shop):
    text = "<u>Do</u> ~~3~~ <span color=red>2</span><ol type=a><li>x<li>y</ol><hr>1. p<br>2. q"
    game = shop.game(f"- text: {text}", top="text: {markdown: true}").load()
    assert plain_text(game, game.cards[0], "text") == "Do ~~3~~ 2\na. x\nb. y\n---\n1. p\n2. q"


def test_a_tag_is_no_slip_for_a_keyword(shop):
    cards = "- {name: Ox, text: 'Gain <mark>one</mark> <span color=red>Mark</span>'}"
    assert shop.game(cards, RICH, top="glossary: {Mark: a, Color: b}").findings() == []


def test_a_long_attribute_round_many_pieces_is_over_the_limit(shop):
    text = f"<span font={'f' * 5000}>{'&amp;' * 1000}</span>"
    shop.game(f"- text: {text}", RICH).only_finding("over-limit")


@pytest.mark.parametrize(
    ("change", "printed", "marked"),
    [("upper", "OLD AND RED WORDS", "OLD"), ("truncate(6, true, '', 0)", "old an", "old")],
)
def test_filters_leave_the_new_markup_whole(shop, change, printed, marked):
    layout = f"<text>{{{{ card.text | {change} | rich }}}}</text>"
    (block,) = shop.frame(layout, "- text: ~~old~~ and <span color=red>red</span> words").texts
    assert (block.text, [run.text for run in block.runs if run.bars]) == (printed, [marked])
