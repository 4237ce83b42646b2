"""A text that goes on, on the back or on further cards."""

import itertools
import json
import random

import pytest

import cardgen
from cardgen._core import limits
from cardgen._core.geometry import Rect
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Symbol, leaves
from cardgen._studio.canvas.box_trees import box_tree
from tests.support import need

BACK = '<card fill="navy"/>'


def words(count):
    return " ".join(f"w{number:03}" for number in range(count))


def layout(attributes="", mode="cards", more=""):
    return (
        f'<card padding="6"><text id="body" y="10" height="30" overflow="{mode}" {attributes}>'
        '{{ card.text | rich }}</text><text y="70">{{ part }} of {{ parts }}</text>'
        f"{more}</card>"
    )


def game(shop, text, front=None, **options):
    cards = [{"name": "Short", "text": "Brief."}, {"name": "Long", "text": text}]
    return shop.game(json.dumps(cards, ensure_ascii=False), front or layout(), **options)


def long_parts(shop):
    laid_out = lay_out(shop.load())
    assert [f for f in laid_out.findings if f.severity == "error"] == []
    return [each for each in laid_out.faces if each.card.id == "Long"]


def bodies(shop):
    return [each.front.texts[0] for each in long_parts(shop)]


def test_each_part_is_filled_and_knows_its_number(shop):
    # Eight lines of 3.6 mm, each with five words.
    game(shop, words(100), layout('width="45" line-height="3.6mm"'), back=BACK)
    short, *parts = lay_out(shop.load()).faces
    assert [each.front.texts[1].text for each in (short, *parts)] == [
        *("1 of 1", "1 of 3", "2 of 3", "3 of 3")
    ]
    assert [len(each.front.texts[0].text.split()) for each in parts] == [40, 40, 20]
    assert {each.back for each in parts} == {short.back}
    assert shop.findings() == []


def test_a_text_shrinks_before_it_continues(shop):
    (body,) = bodies(game(shop, words(70), layout('min-size="6"')))
    assert 6 <= body.size < 9


@pytest.mark.parametrize(
    "front",
    [
        layout('min-size="6"'),
        '<card padding="6"><column height="36" min-size="6"><text overflow="cards">'
        '{{ card.text }}</text><text size="12">Heading</text></column></card>',
    ],
)
def test_parts_share_the_largest_size_that_needs_no_further_card(shop, front):
    parts = long_parts(game(shop, words(170), front))
    (sizes,) = {tuple(text.size for text in each.front.texts) for each in parts}
    assert len(parts) == 2
    assert 6 < sizes[0] < 9
    larger = front.replace('min-size="6"', f'min-size="{sizes[0] + 0.5}"')
    assert len(long_parts(game(shop, words(170), larger))) == 3


def test_same_size_reaches_every_part(shop):
    game(shop, words(170), layout('min-size="6" same-size="rules"'))
    assert len({each.front.texts[0].size for each in lay_out(shop.load()).faces}) == 1


def test_the_layout_may_differ_by_part(shop):
    front = """<card padding="6"><column>
        {% if part == 1 %}<box height="55" fill="teal"/>{% endif %}
        <text grow="1" overflow="cards">{{ card.text }}</text>
        {% if part < parts %}<text>continued</text>{% endif %}</column></card>"""
    first, last = (each.front.texts for each in long_parts(game(shop, words(120), front)))
    assert (first[1].text, len(last)) == ("continued", 1)
    assert (first[0].box.y, last[0].box.y) == pytest.approx((61 * MM, 6 * MM))
    assert f"{first[0].text} {last[0].text}".split() == words(120).split()


def test_a_layout_with_less_room_when_there_are_more_parts_loses_nothing(shop):
    front = layout().replace('height="30"', 'height="{{ [30 - 3 * parts, 10] | max }}"')
    assert " ".join(b.text for b in bodies(game(shop, words(150), front))).split() == (
        words(150).split()
    )


def test_styles_lists_and_icons_carry_over(shop):
    game(shop, f"<li>**{words(70)}** {{acorn}}<li>Last")
    first, second = (each.front for each in long_parts(shop))
    bullet, start, *_ = first.texts[0].runs
    resumed = second.texts[0].runs[0]
    assert (bullet.text, resumed.font, resumed.x) == ("•", start.font, start.x)
    assert start.font is not bullet.font
    assert second.texts[0].text.count("•") == 1
    assert [sum(isinstance(i, Symbol) for i in leaves(f.items)) for f in (first, second)] == [0, 1]


def test_a_numbered_list_counts_on_and_a_rule_at_the_cut_is_left_out(shop):
    items = "".join(f"<li>item {letter}</li>" for letter in "abc")
    front = f'<card><text max-lines="2" overflow="cards"><ol>{items}</ol>d<hr/>e</text></card>'
    parts = [each.front for each in long_parts(game(shop, "", front))]
    said = ["".join(front.texts[0].text.split()) for front in parts]
    assert said == ["1.itema2.itemb", "3.itemcd", "e"]
    assert [len(front.items) for front in parts] == [1, 1, 1]


def test_the_last_line_before_a_cut_is_justified(shop):
    first, _ = bodies(game(shop, words(70), layout('align="justify"')))
    assert first.runs[-1].x + first.runs[-1].width == pytest.approx(first.box.right)


def test_only_a_card_that_needs_its_back_gives_it_up(shop):
    short, long = lay_out(game(shop, words(80), layout(mode="back"), back=BACK).load()).faces
    assert short.back.texts == []
    assert [frame.texts[1].text for frame in long.frames] == ["1 of 2", "2 of 2"]
    assert " ".join(frame.texts[0].text for frame in long.frames).split() == words(80).split()
    assert shop.findings() == []


def test_a_back_of_its_own_is_not_lost_in_silence(shop):
    shop.write("own.xml.j2", BACK)
    cards = json.dumps([{"name": "Long", "text": words(80), "rear": "own.xml.j2"}])
    shop.game(cards, layout(mode="back"), deck="back: {field: rear}")
    assert 'overflow="cards"' in shop.only_finding("no-room", card="Long").hint


def test_a_continued_back_marks_a_card(shop):
    game(shop, words(80), layout(mode="back"), back=BACK, top="mixed: [[things]]")
    assert 'overflow="cards"' in shop.only_finding("marked-cards", card="Long").hint


def test_too_much_for_the_back_is_an_error_on_that_part(shop):
    found = game(shop, words(140), layout(mode="back")).only_finding("overflow", card="Long")
    assert found.message.startswith("on part 2 of 2, ")
    assert found.hint.startswith("Shorten it from 699 characters")
    assert 'overflow="cards"' in found.hint


def test_a_word_that_fits_nowhere_ends_with_a_finding(shop):
    game(shop, f"{words(80)} {'m' * 50} end")
    found = shop.only_finding("overflow", card="Long")
    assert found.message.startswith("on part 3 of 3, ")
    assert "a word is" in found.message


def test_a_box_too_low_for_a_line_ends_with_a_finding(shop):
    game(shop, words(80), layout().replace('height="30"', 'height="1"'))
    assert {finding.code for finding in shop.findings()} == {"overflow"}
    assert len(lay_out(shop.load()).faces) == 2


def test_the_number_of_parts_is_bounded(shop):
    game(shop, words(900), layout('max-lines="1"'))
    laid_out = lay_out(shop.load())
    assert laid_out.faces[-1].parts == limits.PARTS
    assert "50 cards at most" in laid_out.findings[0].hint


def test_further_cards_count_towards_the_limit_on_copies(shop):
    shop.game(json.dumps([{"name": "L", "text": words(80), "copies": 150_000}]), layout())
    assert "printed cards" in shop.only_finding("over-limit").message


def test_another_overflow_does_not_stop_the_text_and_is_told_once(shop):
    title = '<text width="5" height="5">{{ card.name if card.name == "Long" }}</text>'
    found = game(shop, words(80), layout(more=title)).only_finding("overflow", card="Long")
    assert found.message.startswith("'Long' does not fit")
    assert lay_out(shop.load()).faces[-1].parts == 2


def test_a_fault_of_one_part_names_it(shop):
    mark = '{% if part == 2 %}<text size="3">tiny</text>{% endif %}'
    found = game(shop, words(120), layout(more=mark)).only_finding("small-text", card="Long")
    assert found.message.startswith("on part 2 of 3, 'tiny'")


@pytest.mark.parametrize(
    ("front", "said"),
    [
        (layout(more='<text overflow="cards">Also</text>'), "only one <text>"),
        (layout().replace('overflow="cards"', "overflow=\"{{ 'cards' if part < 2 }}\""), "further"),
        (layout(mode="next"), "in overflow of <text>"),
    ],
)
def test_a_layout_that_cannot_continue_says_why(shop, front, said):
    (found,) = [f for f in game(shop, words(80), front).findings() if f.code == "bad-attribute"]
    assert said in found.message
    assert found.hint


def test_a_layout_with_its_own_use_for_part_is_left_alone(shop):
    frame = shop.frame("<text>{{ part | default('whole') }} {{ parts is defined }}</text>")
    assert frame.texts[0].text.split()[0] == "whole"
    assert frame.texts[0].text == shop.frame("<text>whole {{ false }}</text>").texts[0].text


def test_every_part_has_one_stamp_and_a_box_tree(shop):
    game(shop, words(80), layout(more="<text y='{{ 50 + part }}'>{{ stamp }}</text>"))
    parts, loaded = long_parts(shop), shop.load()
    assert {each.front.texts[2].text for each in parts} == {parts[0].revision[:4]}
    tree = box_tree(loaded, loaded.cards[1], part=2)
    assert tree.children[2].box.y == pytest.approx(58 * MM)
    assert tree.children[0].source.name == "text"
    assert box_tree(loaded, loaded.cards[1], part=3) is None
    one, two = (cardgen.render(loaded, loaded.cards[1], dpi=30, part=n) for n in (1, 2))
    assert one != two
    with pytest.raises(cardgen.OptionError, match="prints as 2 cards"):
        cardgen.render(loaded, loaded.cards[1], part=3)


LATIN = ["a", "of", "the", "opponent", "immediately", "battlefield", "+1/+1", "well-known", "2–4"]
HEBREW = ["של", "קלף", "משחק", "שחקנים", "12", "ABC"]
OBSTACLE = '<ellipse x="30" y="18" width="14" height="12" avoid="1" fill="tan"/>'


def prose(dice, vocabulary):
    def word():
        mark = dice.choice(["", "", "", "", "*", "**"])
        plain = dice.choice(vocabulary)
        return f"{mark}{plain}{mark}" if plain.isalpha() else plain

    def paragraph():
        return " ".join([vocabulary[1], *(word() for _ in range(dice.randint(1, 45)))])

    return "".join(paragraph() + dice.choice(["<br>", "<br><br>"]) for _ in range(5))


def inked_words(block):
    for run in block.runs:
        x = run.x
        for word in run.words:
            width = word.width * run.size + run.extra_space * (word.text == " ")
            if word.text.strip():
                yield word.text, Rect(x, run.ink.y, width, run.ink.height)
            x += width


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.slow
def test_continuing_loses_repeats_and_overlaps_no_character(shop, seed):
    dice = random.Random(seed)
    in_columns, avoids, hyphenates, is_hebrew = (seed >> bit & 1 for bit in range(4))
    text = prose(dice, HEBREW if is_hebrew else LATIN)
    attributes = (
        f'min-size="{dice.choice([7, 8, 9])}" columns="{"2" * in_columns}" '
        f'hyphenate="{bool(hyphenates)}" align="{dice.choice(["start", "justify", "center"])}" '
        f'valign="{dice.choice(["top", "middle"])}" paragraph-gap="{dice.random():.1f}"'
    )
    game(shop, text, layout(attributes, more=OBSTACLE * avoids))
    laid_out = lay_out(shop.load())
    if any(finding.code == "missing-glyph" for finding in laid_out.findings):
        need(False, "no font with Hebrew is installed")
    assert [finding for finding in laid_out.findings if finding.severity == "error"] == []
    blocks = [each.front.texts[0] for each in laid_out.faces[1:]]
    assert len(blocks) > 1
    assert len({block.size for block in blocks}) == 1
    left = "".join(text.replace("<br>", "").replace("*", "").replace("-", "").split())
    for block in blocks:
        found = list(inked_words(block))
        shown = "".join(word for word, _ in found).replace("-", "")
        wanted, left = left[: len(shown)], left[len(shown) :]
        # A line from right to left is stored in the order that it is drawn.
        assert sorted(shown) == sorted(wanted) if is_hebrew else shown == wanted
        assert all(block.box.overhang(box) < 0.1 for _, box in found)
        for (_, one), (_, other) in itertools.combinations(found, 2):
            assert min(one.overlap(other)[2:]) < 0.01
    assert not left


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        (words(41), [37, 4]),
        (words(44), [40, 4]),
        (words(41).replace("w032", "w032."), [33, 8]),
        (words(41).replace("w034 ", "w034\n"), [35, 6]),
        # The second part has no room for the sentence.
        (words(76).replace("w040 ", "w040\n").replace("w029", "w029."), [40, 36]),
    ],
    ids=["one word", "four words", "sentence", "paragraph", "no room"],
)
def test_the_last_words_of_a_paragraph_do_not_start_a_part_alone(shop, text, lengths):
    game(shop, text, layout('width="45" line-height="3.6mm"'))
    parts = [body.text.split() for body in bodies(shop)]
    assert [len(part) for part in parts] == lengths
    assert [word for part in parts for word in part] == text.split()
