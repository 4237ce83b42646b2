"""Options are named, explained and refused alike in every command."""

import re
import shlex
from collections import defaultdict
from pathlib import Path

import click
import pytest

from cardgen._app.requests import GALLERY
from cardgen._cli import cli
from tests.support import ROOT

OPTIONS = [
    (name, option)
    for name, command in cli.commands.items()
    for option in command.params
    if isinstance(option, click.Option)
]
GAME = """
    format: 1
    players: 2-4
    decks:
      ships: {cards: [{name: Gull, Hull Strength: 2, kind: a}, {name: Tern, Hull Strength: 3}]}
      "wind, rain": {cards: [{name: Gale, copies: 2}]}
      oil: {cards: [{name: Oil}], computed: {copies: players}, card: {kind: token, size: 30}}
"""


@pytest.fixture
def harbour(shop):
    shop.write("game.yaml", GAME)
    return shop


def having(flag):
    return {name for name, option in OPTIONS if flag in option.opts}


def error_of(shop, arguments):
    return shop.run(*shlex.split(arguments), status=2).stderr.rpartition("Error: ")[2].strip()


def test_every_option_is_explained_in_sentences():
    assert [(n, o.name) for n, o in OPTIONS if not re.fullmatch(r"[A-Z].+\.", o.help or "")] == []


def test_an_option_has_one_metavar_and_one_meaning():
    """The first sentence gives the meaning. Only what -o writes is each command's own."""
    found = defaultdict(set)
    for name, option in OPTIONS:
        context = click.Context(cli.commands[name])
        metavar = None if option.is_flag else option.make_metavar(context)
        meaning = None if "-o" in option.opts else option.help.partition(". ")[0]
        for flag in option.opts:
            found[flag].add((tuple(option.opts), metavar, meaning))
    assert {flag: kinds for flag, kinds in found.items() if len(kinds) > 1} == {}


def test_the_help_tells_of_defaults_and_of_repeating():
    for name, option in OPTIONS:
        assert option.multiple == ("repeat it" in option.help.lower()), (name, option.name)
        if not option.is_flag and isinstance(option.default, int):
            assert f"By default {option.default:,}." in option.help, (name, option.name)


def test_commands_of_a_kind_take_the_same_options():
    readers = set(cli.commands) - {"new", "icons", "pull", "calibrate"}
    for flag in ("--preset", "--set", "--lang", "--with", "--players"):
        assert having(flag) == readers, flag
    assert having("--allow") == having("--back") == readers | {"new"}
    assert having("--hide") == having("--layout") == having("--card-size") == readers | {"new"}
    choosers = {"pdf", "png", "export", "list", "stats", "diff", "mark-printed", "odds"}
    assert having("--deck") == having("--only") == choosers
    assert having("--rotate") == having("--games") == having("--jobs") == {"simulate", "tune"}


@pytest.mark.parametrize("name", list(cli.commands))
def test_the_examples_parse_and_the_help_has_no_notation(shop, name):
    text = shop.run(name, "--help").stdout
    examples = re.findall(r"^ +(cardgen .*)", text.partition("Example")[2], re.MULTILINE)
    assert examples
    for _, command, *arguments in map(shlex.split, examples):
        assert command == name
        cli.commands[name].make_context(name, arguments)
    assert not re.search(r"[<>]=|\b(INTEGER|FLOAT|TEXT)\b", text)


def test_looks_are_listed_only_where_cards_are_drawn_but_accepted_everywhere(harbour):
    quiet = {n for n in having("--hide") if "--card-size" not in harbour.run(n, "-h").stdout}
    assert quiet == {"list", "stats", "odds", "simulate", "tune", "play"}
    harbour.run("list", "--hide", "kind", "--layout", "event", "--card-size", "tarot")


def test_the_help_names_the_whole_gallery_and_new_offers_no_file():
    names = sorted(path.name.split(".")[0] for path in ROOT.glob("templates/gallery/[!_]*"))
    assert GALLERY.split(", ") == ["default", *names]
    texts = {name: option.help for name, option in OPTIONS if option.name == "layout"}
    assert "file" in texts["pdf"] and "file" not in texts["new"]


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        ("simulate --vary a=1", "has no option --vary. That belongs to tune. Here, use --sweep."),
        ("tune --sweep a=1", "That belongs to simulate. Here, use --vary."),
        ("png --paper a4", "That belongs to build, pdf, calibrate."),
        ("diff -o a.html", "Here, use --html."),
        ("pdf --decks a", "has no option --decks. Did you mean --deck?"),
        ("pdf --card a", "Did you mean --card-size?"),
        ("pdf --quiet", "has no option --quiet."),
        ("--strict validate", "That belongs to validate. Put it after the command's name."),
        ("pdf --players 2-4", "--players takes one whole number from 1 up, not '2-4'."),
        ("simulate --players 2-4", "To compare several, use --sweep players=2..4."),
        ("simulate --jobs 0", "--jobs takes one whole number from 1 to 256, not '0'."),
        ("png --dpi fine", "--dpi takes a number, not 'fine'."),
        ("simulate --html sharewood", "not 'sharewood'. Put GAME before it."),
        ("list --set players=3", "Use --players 3."),
        ("list --set ships.Gull.kind=b", "`cardgen simulate --sweep ships.Gull.kind=b`."),
    ],
)
def test_a_refusal_says_what_to_type_instead(harbour, arguments, ending):
    assert error_of(harbour, arguments).endswith(ending)


def test_names_are_split_at_commas_unless_the_name_has_one(harbour):
    def listed(*options):
        return [card["id"] for card in harbour.json("list", *options)["cards"]]

    assert listed("--deck", "ships, oil") == ["Gull", "Tern", "Oil"]
    assert listed("--deck", "wind, rain", "--deck", "oil") == ["Gale", "Oil"]
    (deck,) = harbour.json("stats", "--deck", "ships", "--by", "kind,Hull Strength")["decks"]
    assert deck["tables"][0]["by"] == ["kind", "Hull Strength"]


@pytest.mark.parametrize("command", ["pdf", "png --dpi 20", "export atlas --dpi 20", "diff"])
def test_every_deck_option_takes_commas(harbour, command):
    harbour.run("mark-printed", "--deck", "ships,oil", "--force")
    harbour.run(*command.split(), "--deck", "ships,oil", "--force")


def test_odds_are_for_the_chosen_players_and_decks(harbour):
    question = ["odds", "--deck", "ships,oil", "--draw", 1, "--at-least", 1]
    assert harbour.json(*question, "card.name == 'Oil'")["fraction"] == "2/3"
    assert harbour.json(*question, "card.name == 'Oil'", "--players", 2)["fraction"] == "1/2"
    assert harbour.json(*question, "card.hull_strength > 2")["fraction"] == "1/6"
    said = harbour.run(*question, "true").stdout
    assert "from the 2 cards and 4 tokens of 'ships' and 'oil'" in said


def test_force_is_advised_only_where_it_helps(shop):
    shop.game("- {name: a, price: x}", deck="fields: {price: int}")
    assert "go on anyway with --force" in shop.run("pdf", status=1).stderr
    assert "written" not in shop.run("list", status=1).stderr
    shop.game("- name: a\n  text: Action: draw")
    for command in ("pdf", "build", "list", "mark-printed"):
        assert "--force" not in shop.run(command, status=1).stderr
    shop.game()
    Path("printed.yaml").write_text("format: 9")
    assert "--force" not in shop.run("pdf", "--changed", status=1).stderr
