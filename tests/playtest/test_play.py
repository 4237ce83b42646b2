import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cardgen._cli import cli
from tests.playtest.example import write_rules
from tests.support import BUNDLED_GAMES


def play(game, typed, *options):
    arguments = ["play", game, "--seed", "4", "--players", "3", *options]
    result = CliRunner().invoke(cli, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("game", BUNDLED_GAMES)
def test_a_person_can_play_to_the_end(game):
    assert re.search(r"Scores\. Player 1: \d+", play(game, "2\n1\n" * 1000, "--seat", "2"))


def test_a_mistyped_move_asks_again_and_changes_nothing():
    clean = play("sharewood", "1\n" * 30)
    clumsy = play("sharewood", "\n0\n99\n²\nbanana\nleaves\ntable\ncards\nsay noth\n" + "1\n" * 29)
    assert clumsy.count("That is not one of the 9 moves") == 5
    assert "That could be 3 moves" in clumsy
    assert clumsy.splitlines()[-1] == clean.splitlines()[-1]
    assert clean.splitlines()[-1].startswith("Scores.")
    assert "Player 1 offers to play the King of Leaves" in play("sharewood", "king lea\n")


def test_only_ones_own_secrets_are_shown(shop):
    story = shop.json("simulate", "shopgifting-kinder", "--players", 3, "--replay", 4)["story"]
    dealt = [re.findall(r"(?:dealt|\),) ([^(]+) \(", line) for line in story if "is dealt" in line]
    seen = " ".join(play("shopgifting-kinder", "table\ncards\nquit\n", "--seat", "2").split())
    assert [[name in seen for name in names] for names in dealt] == [
        [False] * 6,
        [True] * 6,
        [False] * 6,
    ]
    assert seen.endswith("You left the game.")


def test_card_text_is_shown_with_its_numbers():
    assert "Your shop holds 3 more cards." in play("shopgifting-kinder", "cards\n")


def test_cards_are_shown_under_the_designers_headings(shop):
    cards = """
        - Card Name: Gull
          Class: Trawler
          Hull Strength: 2
          Rules Text: "**Sturdy**. Pay {acorn:card.hull_strength}."
          Picture: gull.png
          Designer notes: too weak
        - {Card Name: Tern, Hull Strength: 0}
    """
    rules = 'table.ask(0, "Which?", table.pile("sea", table.deck("things")))'
    write_rules(shop, rules, cards=cards)
    assert (
        "  | Gull - Class: Trawler; Hull Strength: 2\n"
        "  |   Rules Text: Sturdy. Pay [2 acorn].\n"
        "  | Tern - Hull Strength: 0\n"
    ) in play(".", "cards\n")


def test_every_line_of_a_cards_text_is_shown(shop):
    rules = 'table.ask(0, "Which?", table.pile("sea", table.deck("things")))'
    cards = "- {name: Gull, line1: Fly over the sea, line2: and land.}\n- {name: Tern}"
    write_rules(shop, rules, cards=cards)
    seen = play(".", "cards\n")
    assert "Text: Fly over the sea" in seen
    assert "and land." in seen


def test_what_only_the_artist_needs_is_not_shown(shop):
    cards = """
        - {name: Gull, hull_strength: 2, colour: Red, art: gull.png, sky: dawn.jpg, tint: '#a0c4ff',
           art_zoom: 1.2, Artist: Ann, Frame Image: oak, artillery: 3}
    """
    rules = 'table.ask(0, "Which?", [None, *table.pile("sea", table.deck("things"))])'
    write_rules(shop, rules, cards=cards)
    assert "| Gull - hull strength: 2; colour: Red; artillery: 3\n" in play(".", "cards\n")


def test_a_long_menu_is_folded_and_its_moves_keep_their_numbers(shop):
    moves = ["pass", "buy Gull", *(f"sell boat {n}" for n in range(20)), "rest"]
    write_rules(shop, f"table.say('Chose {{}}.', table.ask(0, 'Which?', {moves}))")
    menu, listed, after = play(".", "sell\n22\n").split("> ")
    assert "3-22. sell ..." in menu and "23. rest" in menu and "boat" not in menu
    assert "3. sell boat 0" in listed and "22. sell boat 19" in listed and "Gull" not in listed
    assert "Chose sell boat 19." in after


def test_a_menu_with_only_one_verb_is_not_folded(shop):
    write_rules(shop, "table.ask(0, 'Which?', ['pass', *(f'bid {n}' for n in range(20))])")
    assert "21. bid 19" in play(".", "quit\n")


def test_lists_by_seat_say_whose_each_is(shop):
    write_rules(shop, "table.facts['seen'] = [[1, 1], [], [2]]; table.ask(0, 'Which?', 'ab')")
    assert "seen: Player 1: 1, 1; Player 2: none; Player 3: 2" in play(".", "quit\n")


def test_the_bots_tallies_are_not_shown():
    seen = play("shopgifting-mean", "1\n" * 12)
    assert "has the start marker" in seen and "nights as a guard" not in seen


def test_a_reader_who_leaves_is_no_crash_in_the_rules(shop):
    write_rules(shop, "for _ in range(100_000): table.say('Hear ye')")
    command = [sys.executable, "-m", "cardgen", "play"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while b"Hear ye" not in (line := run.stdout.readline()):
            assert line
        run.stdout.close()
        assert run.stderr.read() == b""
