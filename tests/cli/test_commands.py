import json
import subprocess
import sys
from pathlib import Path

import pytest

import cardgen
from cardgen._cli import cli

PRICED = "- {name: Ox, price: 2, kind: farm, copies: 3}\n- {name: Yak, price: 5, kind: wild}"


def test_every_problem_shows_in_one_run_with_its_line_and_fix(shop):
    shop.write("broken.yaml", "- name: a\n  text: Action: draw")
    cards = "- name: Ox\n  price: lots\n  price: 3\n  art: ox.png"
    layout = (
        '<card padding="6"><image src="{{ card.art }}"/>\n<text font="Nope" '
        'height="1">a</text></card>'
    )
    shop.game(cards, layout, "fields: {price: int}\nlayuot: x")
    with Path("game.yaml").open("a") as file:
        file.write("  other: {cards: broken.yaml}\n")
    codes = {finding["code"] for finding in shop.json("validate", status=1)["findings"]}
    assert codes == {
        *("yaml-syntax", "duplicate-key", "unknown-key", "wrong-type"),
        *("missing-image", "missing-font", "overflow"),
    }
    result = shop.run("pdf", status=1)
    assert "at cards.yaml:2, card 'Ox' in things\n     2 |   price: lots\n" in result.stderr
    assert result.stderr.count("fix:") == 7
    assert result.stdout == "" and not Path("output").exists()
    shop.run("pdf", "--force", "-o", "anyway.pdf")
    assert Path("anyway.pdf").exists()


def test_strict_fails_on_warnings_but_not_on_notes(shop):
    shop.game("- {name: a, text: TODO}").run("validate")
    shop.run("validate", "--strict", status=1)
    assert (
        "note[empty-slots]"
        in shop.game("- {name: a, copies: 8}").run("validate", "--strict").stderr
    )


def test_json_is_alone_on_standard_output(shop):
    (finding,) = json.loads(shop.game("- {name: a, text: TODO}").run("validate", "--json").stdout)[
        "findings"
    ]
    assert (
        finding.items()
        >= {
            "severity": "warning",
            "code": "todo",
            "file": "cards.yaml",
            "line": 1,
            "card": "a",
        }.items()
    )


def test_github_annotations_cannot_be_broken_out_of(shop):
    shop.game(top='rules: [{name: "100%\\n::error::x", check: false}]')
    (line,) = shop.run("validate", "--github", status=1).stdout.splitlines()
    assert line.startswith("::error file=game.yaml,line=6,title=rule-failed::100%25%0A")


def test_rules_are_listed_with_their_figures(shop):
    shop.game(PRICED, top="rules: [{name: Enough, count: things, min: 2}]")
    assert shop.json("validate", "--rules")["rules"] == [
        {"name": "Enough", "passed": True, "figures": "needs 2, has 4"}
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("pdf sharewod", "'sharewood'"),
        ("pdf --paper a44", "'a4'"),
        ("pdf --paper 50x50", "does not fit"),
        ("pdf --bleed -1", "between 0"),
        ("pdf --back-offset 1", "two lengths"),
        ("pdf --deck thing", "'things'"),
        ("pdf --only card.prise", "'price'"),
        ("pdf --only false", "No card matches"),
        ("pdf --sides backs", "has a back"),
        ("pdf -o cards.yaml", "not a PDF"),
        ("png --dpi 99999", "between 1"),
        ("validate --preset big", "no preset"),
        ("validate --set hand=3", "no param"),
        ("odds --draw 9 --at-least 1 true", "has 4"),
        ("odds --draw 1", "condition"),
        ("stats --by prise", "'price'"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_why(shop, arguments, words):
    assert words in shop.game(PRICED).run(*arguments.split(), status=2).stderr


def test_without_a_name_every_game_in_card_data_is_built(shop):
    shop.run("build", status=2)
    shop.write("card_data/good/game.yaml", "format: 1\ndecks: {d: {cards: [{name: a}]}}")
    shop.write("card_data/bad/game.yaml", "format: 1")
    shop.run("build", status=1)
    assert [path.name for path in Path("output").iterdir()] == ["good"]


def test_odds(shop):
    question = [
        "odds",
        "sharewood",
        "--deck",
        "cards",
        "--draw",
        2,
        "--at-least",
        1,
        "card.rank == 1",
    ]
    answer = shop.json(*question, "--at-most", 0, "card.suit == 'Coins'")
    assert (answer["fraction"], answer["probability"]) == ("49/741", 49 / 741)
    assert "14.98% (exactly 37/247)" in shop.run(*question).stdout


def test_stats(shop):
    (deck,) = shop.game(PRICED).json("stats", "--by", "price")["decks"]
    assert [(group["values"], group["count"]) for group in deck["tables"][0]["groups"]] == [
        ([2], 3),
        ([5], 1),
    ]
    charts = shop.run("stats").stdout
    assert "things by price: 2 to 5, mean 2.75, total 11" in charts and "██████" in charts
    rows = [
        line.split()
        for line in shop.run("stats", "--by", "price", "--by", "kind").stdout.splitlines()
    ]
    assert ["price", "farm", "wild", "all"] in rows and ["all", "3", "1", "4"] in rows


def test_icons(shop):
    assert shop.run("icons", "acorn").stdout.split()[0] == "acorn"
    assert "wolf-head" in shop.json("icons", "wolf", "haed")["icons"]
    shop.run("icons", "acorn", "-o", "acorn.png")
    assert Path("acorn.png").stat().st_size > 1000


@pytest.mark.parametrize("name", list(cli.commands))
def test_each_help_has_an_example(shop, name):
    assert f"cardgen {name}" in shop.run(name, "--help").stdout.partition("Example")[2]


def test_help_imports_no_rendering_library():
    script = (
        "import sys, cardgen._cli as c; c.cli(['--help'], standalone_mode=False); "
        "print(*sys.modules)"
    )
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"reportlab", "PIL", "jinja2", "uharfbuzz", "pypdfium2", "yaml", "rich"} & set(
        modules
    )


def test_the_api_raises_on_errors_and_validate_returns_them(shop):
    shop.game(PRICED, deck="fields: {price: {type: int, max: 4}}")
    with pytest.raises(cardgen.GameError, match=r"cards\.yaml:2"):
        cardgen.load(".")
    assert [finding.code for finding in cardgen.validate(".")] == ["out-of-range"]
    assert cardgen.load(".", force=True).decks["things"].sum("price") == 11
    assert all(getattr(cardgen, name) for name in cardgen.__all__)


def test_icons_fall_back_to_any_word_and_prefer_the_starts_of_words(shop):
    def found(*words):
        return shop.json("icons", *words)["icons"]

    assert {"cargo-ship", "paper-boat"} < set(found("ship", "boat"))
    assert set(found("ship", "boat")) == {*found("ship"), *found("boat")}
    assert found("ship", "wheel") == ["ship-wheel"]
    assert found("oil") == ["oil-can", "oil-drum", "oil-pump", "oil-rig", "oily-spiral"]
    assert found("refoil") == found("trefoil") != []
    assert found("acorns") == found("acorn")
    assert found("xqzv") == found("?") == []


def test_stats_use_the_headings_and_chart_only_what_is_played_with(shop):
    shop.write(
        "cards.csv",
        """
        Name,Hull Strength,Picture,Designer notes,Name (FR),Note,Flavour,Qty
        Gull,1,ship,fine,Mouette,C,Squawk,2
        Tern,2,boat,,Sterne,D,,2
        """,
    )
    said = shop.run("stats", "cards.csv").stdout.splitlines()
    assert [line for line in said if " by " in line] == [
        "cards by Name",
        "cards by Hull Strength: 1 to 2, mean 1.5, total 6",
        "cards by Note",
    ]
    crossed = shop.run("stats", "cards.csv", "--by", "hull_strength,designer_notes").stdout
    assert "cards by Hull Strength and Designer notes" in crossed
