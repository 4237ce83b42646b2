"""The Check screen's rules, odds, silences and settings, without a browser."""

import math
import pickle
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import cardgen
from cardgen._core.findings import CardgenError, OptionError
from cardgen._core.wording import Worded, studio_words
from cardgen._studio.changes.rules import RemoveRule, SaveRule, Silence, Unsilence
from cardgen._studio.changes.setting_names import RenameSetting
from cardgen._studio.check.hands import HandQuestion, hand_odds
from cardgen._studio.check.rule_list import RuleDraft
from cardgen._studio.check.sentences import CardTest, CurveStep, HandPart, Quantity, RuleSentence
from cardgen._studio.check.settings import file_text, game_settings
from cardgen._studio.check.verdicts import rule_states, try_rule
from cardgen._studio.check.vocabulary import vocabulary
from cardgen._studio.editing import Refusal
from cardgen._studio.messages import encoded
from tests.editing import edit, files, undo

CARDS = """
    - {name: Axe, Type: Tool, price: 1, copies: 6, tags: [iron, wood], hit-points: 2}
    - {name: Saw, Type: Tool, price: 3, copies: 2, tags: [iron], hit-points: 2}
    - {name: Hut, Type: "Miller's", price: 6, copies: 2, bonus: 4, power: {kind: draw}}
"""
TOP = "players: 2-3\nparams:\n  hand: 3  # Cards each\n"
TOOL = CardTest("type", "is", ["Tool"])


@pytest.fixture
def game(shop, open_game):
    shop.game(CARDS, top=TOP)
    return open_game()


def about(kind, bound="exactly", amount="", upper="", **blanks):
    blanks = {key: tuple(v) if isinstance(v, list) else v for key, v in blanks.items()}
    quantity = Quantity(bound, amount, upper)
    return RuleSentence(kind, "things", quantity=quantity, **blanks)


def save(game, sentence=None, was=None, text=""):
    edit(game, SaveRule(RuleDraft(was, sentence, text)))


def rules(game):
    return rule_states(game.reading).rules


def counting(field, comparison, *values):
    return about("count", "at-least", "1", where=[CardTest(field, comparison, list(values))])


@pytest.mark.parametrize(
    ("sentence", "written", "state", "figures"),
    [
        (about("count", amount="8", where=[TOOL]), "card.type == 'Tool'", "holds", "has 8"),
        (about("count", "between", "4 * hand", "20"), "min: 4 * params.hand", "fails", "12 to 20"),
        (about("share", "at-most", "70", where=[TOOL]), "things.count * 70 / 100", "fails", "7,"),
        (about("spread", "at-least", "2", field="type"), "by: Type", "holds", "as all 2 have"),
        (about("curve", field="price", steps=[CurveStep("1-6", "9+")]), "9+", "holds", "1-6: 10"),
        (about("unique", field="price"), "(price=card.price).distinct", "holds", "3 cards"),
        (about("unique", field="hit-points"), "card['hit-points']", "fails", "Axe and 1 more"),
        (about("sum", amount="12", field="price", where=[TOOL]), "(type='Tool')", "holds", "12"),
        (about("mean", "between", "2", "3", field="price"), "2 <= things.", "holds", "has 2.4"),
        (about("each", must=[CardTest("price", "under", ["6"])]), "< 6", "fails", "for Hut"),
        (about("deal", hand="hand", plus="2"), "each-player: params.hand", "fails", "needs 11"),
        (
            about("odds", "at-least", "90", hand="1", has=[HandPart(Quantity(amount="1"), [TOOL])]),
            "min: 90%",
            "fails",
            "has 80%",
        ),
        (counting("bonus", "over", "-1"), "bonus is number and", "holds", "has 2"),
        (counting("bonus", "empty"), "is not filled", "holds", "has 8"),
        (counting("tags", "includes", "wood"), "in card.tags", "holds", "has 6"),
        (counting("type", "is-not", "Miller's"), '!= "Miller\'s"', "holds", "has 8"),
        (counting("price", "one-of", "3", "6"), "in [3, 6]", "holds", "has 4"),
        (counting("power.kind", "is", "draw"), "card.power.kind", "holds", "has 2"),
        (counting("type", "is", "a' or true #: {{"), "or true", "fails", "has 0"),
    ],
)
def test_a_sentence_is_tried_written_and_read_back(shop, game, sentence, written, state, figures):
    before = files(shop)
    trial = try_rule(game.reading, RuleDraft(None, sentence, ""))
    assert files(shop) == before
    assert trial.outcome.state == state and figures in trial.outcome.figures
    save(game, sentence)
    (rule,) = rules(game)
    assert written in rule.text
    assert (rule.sentence, rule.outcome, rule.text) == (sentence, trial.outcome, trial.text)
    assert any(f.code == "rule-failed" for f in shop.findings()) == (state == "fails")
    edit(game, RemoveRule(rule.text))
    assert files(shop) == before


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        (about("count"), "Fill in the number."),
        (about("count", amount="many"), "'many' is not a number"),
        (about("count", amount="1,000"), "Write 1000 or 1.000"),
        (about("share", amount="120", where=[TOOL]), "from 0 to 100"),
        (about("sum", amount="1"), "Choose a field."),
        (counting("type", "is", " "), "Fill in the value."),
    ],
)
def test_an_unfinished_sentence_says_what_is_missing(game, sentence, told):
    outcome = try_rule(game.reading, RuleDraft(None, sentence, "")).outcome
    assert outcome.state == "unfinished" and told in outcome.figures
    with pytest.raises(OptionError):
        save(game, sentence)


def test_a_change_keeps_the_rest_of_the_rule_as_it_was_written(shop, open_game):
    rule = '  - {count: things, id: few, where: card.Type=="Tool", min: 4}  # Why\n'
    shop.game(CARDS, top=f"rules:\n{rule}")
    game, path = open_game(), shop.folder / "game.yaml"
    (old,) = rules(game)
    save(game, replace(old.sentence, name="Tools", quantity=Quantity("at-least", "9")), old.text)
    assert path.read_text().endswith(rule.replace("4}", "9, name: Tools}"))
    with pytest.raises(Refusal, match="elsewhere"):
        save(game, old.sentence, old.text)


def test_a_name_that_is_the_sentence_follows_it_even_to_another_kind(game):
    save(game, about("count", amount="10"))
    save(game, about("mean", "at-most", "3", field="price"), rules(game)[0].text)
    assert [rule.text for rule in rules(game)] == [
        "name: The average price in things is at most 3\ncheck: things.mean('price') <= 3"
    ]


def test_a_rule_that_no_sentence_says_is_edited_as_text(game):
    text = "name: Odd\n# As agreed.\ncheck: >-\n  things.count % 2 == 1"
    save(game, text=text)
    save(game, about("count", amount="10"))
    first, second = rules(game)
    assert (first.text, first.sentence, first.outcome.state) == (text, None, "fails")
    save(game, was=text, text=text.replace("== 1", "== 0"))
    assert [(rule.outcome.state, rule.text) for rule in rules(game)][1] == ("holds", second.text)
    assert rules(game)[0].outcome.state == "holds"
    for slip in ("check: [", "just words", "- check: true", "check: things.cuont > 1"):
        assert try_rule(game.reading, RuleDraft(None, None, slip)).outcome.state == "faulty"


@pytest.mark.parametrize("name", ["sharewood", "shopgifting-kinder", "shopgifting-mean"])
def test_bundled_rules_are_unchanged_by_saving_them(shop, open_game, name):
    project = Path(cardgen.__file__).parents[1]
    shutil.copytree(project / "card_data" / name, shop.folder, dirs_exist_ok=True)
    game, before = open_game(), files(shop)
    listed = rules(game)
    assert {rule.outcome.state for rule in listed} == {"holds"}
    assert any(rule.sentence for rule in listed)
    for rule in listed:
        save(game, rule.sentence, rule.text, rule.text)
    assert files(shop) == before


def test_silencing_one_rule_leaves_the_others_and_goes_with_it(shop, game):
    before = files(shop)
    save(game, about("count", amount="1", severity="warning", name="Just one"))
    save(game, about("count", amount="2"))
    edit(game, Silence("rule-failed", None, [], rules(game)[0].text))
    assert [f.severity for f in shop.findings()] == ["error"]
    assert game_settings(game.reading).values["silence"] == ["just-one"]
    edit(game, *(RemoveRule(rule.text) for rule in rules(game)))
    assert files(shop) == before


def test_cards_are_silenced_one_after_another_and_heard_again(shop, open_game):
    shop.game("- {name: A, text: TODO}\n- {name: B, text: TODO b}", top="silence: empty-slots")
    game, before = open_game(), files(shop)
    for key, left in zip(list(game.reading.cards), (["B"], []), strict=True):
        edit(game, Silence("todo", "things", [key]))
        assert [f.card for f in shop.findings() if f.code == "todo"] == left
    decks = game_settings(game.reading).values["decks"]
    assert decks == {"things": {"silence": [{"todo": ["A", "B"]}]}}
    edit(game, Unsilence("todo", "things"))
    assert files(shop) == before
    edit(game, Silence("todo", None, []))
    assert game_settings(game.reading).values["silence"] == ["empty-slots", "todo"]
    undo(game)
    game.checked()
    todos = [finding for finding in game.state.findings if finding.code == "todo"]
    assert len(todos) == 2 and todos[0].cause == todos[1].cause


def test_odds_are_exact(game):
    has = [HandPart(Quantity("exactly", "2"), [TOOL])]
    odds = hand_odds(game.reading.source, HandQuestion(["things"], "hand", False, has))
    assert odds.chance.probability == pytest.approx(math.comb(8, 2) * 2 / math.comb(10, 3))
    assert (odds.pile, odds.matching) == (10, [8])
    assert odds.by_size[1].probability == pytest.approx(28 / 45)
    with pytest.raises(OptionError, match="takes 12 cards"):
        hand_odds(game.reading.source, HandQuestion(["things"], "4", True, has))


def test_fields_are_offered_by_what_they_hold(game):
    words = vocabulary(game.reading.source)
    holds = {each.path: each.holds for each in words.decks["things"]}
    assert [holds[path] for path in ("price", "type", "tags", "power", "power.kind")] == [
        *("numbers", "text", "lists", "more", "text")
    ]
    assert (words.amounts, words.most_players) == ({"hand": "3"}, 3)


def test_a_renamed_setting_keeps_its_place_and_comment(shop, game):
    edit(game, RenameSetting(["params", "hand"], "cards"))
    assert (shop.folder / "game.yaml").read_text().endswith(TOP.replace("hand", "cards"))
    assert game_settings(game.reading).remarks == {"cards": "Cards each"}
    with pytest.raises(Refusal, match="already"):
        edit(game, RenameSetting(["params"], "players"))


def test_only_the_games_own_text_files_are_read(shop, open_game):
    shop.write("outside.yaml", "a: b")
    shop.write("inner/game.yaml", "decks: [")
    shop.write("inner/rules.py", "pass")
    game = open_game("inner")
    assert file_text(game.reading, "game.yaml").text == "decks: ["
    assert not rules(game)
    for name in ("../outside.yaml", "rules.py", "gone.yaml"):
        with pytest.raises(CardgenError):
            file_text(game.reading, name)


def test_advice_names_no_command(shop, open_game):
    long = "Many words. " * 400
    shop.write("cards.csv", f"name,text\nA,{{no-such-icon}}\nB,{long}\nC,{long[:1800]}\n")
    game = open_game("cards.csv")
    told = [finding.hint or "" for finding in game.checked().report.findings]
    assert any("--" in hint for hint in told) and any("`cardgen" in hint for hint in told)
    hints = " ".join(finding.hint or "" for finding in game.state.findings)
    assert "--" not in hints and "`cardgen" not in hints
    assert "No named size" in " ".join(told) and "more room in the design" in hints


def test_a_finding_names_no_folder_of_the_computer(shop, open_game):
    shop.write("far/game.yaml", "decks: {all: {cards: c.csv, layout: front.xml.j2}}")
    shop.write("far/c.csv", "name\nOwl\nOwl\n")
    place = 'x="9" y="9" width="40" height="9"'
    shop.write(
        "far/front.xml.j2",
        f'<card><text {place}>{{{{ card.name }}}}</text><box {place} fill="red"/></card>',
    )
    game = open_game("far")
    assert sum("far" in f"{f.message} {f.hint}" for f in game.checked().report.findings) == 2
    said = " ".join(f"{f.message} {f.hint}" for f in game.state.findings)
    assert ":2" not in said and ".j2" not in said and "move what lies over it." in said
    details = " ".join(f.detail for f in game.state.findings)
    assert "far" not in details and "at c.csv:2" in details and "at front.xml.j2:1" in details


def test_a_finding_names_its_layer_and_keeps_code_for_its_detail(shop, open_game):
    shop.write("game.yaml", "decks: {all: {cards: c.csv, layout: front.xml.j2}}")
    shop.write("c.csv", f"Name,Rules\nOwl,{'Many words. ' * 12}\n")
    shop.write(
        "front.xml.j2",
        '<card><text id="Banner" x="9" y="9" color="#eeeeee">Night</text>\n'
        '  <text x="9" y="30" width="40" height="9" size="9">{{ card.rules }}</text></card>',
    )
    game = open_game()
    game.checked()
    found = {each.code: each for each in game.state.findings}
    faint, overflow = found["faint-text"], found["overflow"]
    assert (faint.layer, overflow.layer) == ("Banner", "Rules")
    assert faint.message == "'Night' is too faint to read against what is behind it"
    assert "#eeeeee on #ffffff" in faint.detail
    assert overflow.hint.endswith("or give it more room in the design.")
    assert "<text> at front.xml.j2:2" in overflow.detail


def test_an_overflow_that_quotes_nothing_leads_to_the_longest_cell(shop, open_game):
    shop.write("game.yaml", "decks: {all: {cards: c.csv, layout: front.xml.j2}}")
    shop.write("c.csv", f"Name,Rules\nOwl,{'Many words. ' * 12}\n")
    texts = "<text>{{ card.name }}</text><text>{{ card.rules }}</text>"
    shop.write(
        "front.xml.j2", f'<card><column x="9" y="9" width="40" height="9">{texts}</column></card>'
    )
    game = open_game()
    game.checked()
    overflow = next(each for each in game.state.findings if each.code == "overflow")
    assert overflow.field == "rules" and overflow.message.endswith("too tall for the room it has")


def test_both_wordings_survive_joining_and_the_way_to_a_worker():
    hint = pickle.loads(pickle.dumps("Use " + Worded("--jpeg", "a quality") + Worded(" 85") + "."))
    assert (hint, studio_words(hint)) == ("Use --jpeg 85.", "Use a quality.")
    assert encoded([hint]) == b'["Use a quality."]'


def test_a_finding_in_a_csv_row_leads_to_its_own_cell(shop, open_game):
    shop.write("cards.csv", "Name,Text,Art\nA,TODO,\nB,Gain {coinz},gone.png\n")
    game = open_game("cards.csv")
    game.checked()
    fields = {finding.code: finding.field for finding in game.state.findings}
    assert fields == {"todo": "text", "unknown-icon": "text", "missing-image": "art"}
