import pytest

from tests.playtest.example import write_example, write_rules

HANDICAP = """
    for _ in range(table.params.turns):
        table.next_round()
    points[:] = [table.rng.random() for _ in table.seats]
    points[0] += (table.deck("things")[0].lead - 2) / 2
"""


@pytest.fixture
def unfair(shop):
    """Fair only when the card's lead is 2."""
    return write_rules(shop, HANDICAP, "params: {turns: 3}", "- {name: Crown, lead: 4}")


@pytest.mark.parametrize("tries", [100, 25], ids=["every setting", "climbing"])
def test_it_finds_the_fair_setting_and_changes_no_file(unfair, tries):
    files = {path: path.read_bytes() for path in unfair.folder.iterdir()}
    vary = ("--vary", "turns=1..8", "--vary", "things.Crown.lead=0..4")
    targets = ("--target", "length=6..7", "--target", "seat-gap=..10")
    found = unfair.json("tune", *vary, *targets, "--games", 100, "--tries", tries, "--jobs", 1)
    assert found["met"]
    assert found["tried"] <= tries
    assert found["changes"][0]["new"] in ("6", "7")
    assert found["changes"][1] == {
        "key": "things.Crown.lead",
        "old": "4",
        "new": "2",
        "location": "cards.yaml:1",
    }
    assert found["targets"][1]["before"] > 60
    assert (found["confirmation"][0]["seed"], found["confirmation"][0]["games"]) == (1, 300)
    assert files == {path: path.read_bytes() for path in unfair.folder.iterdir()}


def test_it_says_when_a_target_is_out_of_reach(unfair):
    said = unfair.run("tune", "--vary", "turns=1..4", "--target", "length=9..", "--games", 5).stdout
    assert "missed" in said
    assert "comes nearer, but misses" in said


def test_a_lucky_setting_is_not_confirmed(shop):
    play = "if table.params.luck and table._seed < 1000: table.event('win')"
    write_rules(
        shop, play + "\ntable.event('win' if table._seed % 2 else 'x')", "params: {luck: 0}"
    )
    said = shop.run("tune", "--vary", "luck=0,1", "--target", "events.win=1..", "--games", 4).stdout
    assert "did not hold on fresh seeds" in said


def test_settings_that_break_the_games_rules_are_passed_over(shop):
    """The rule reads a computed field, which must follow the change."""
    write_rules(shop, HANDICAP)
    top = "players: 3\nplaytest: rules.py\nparams: {turns: 1}\nrules:\n"
    top += "  - {name: Not four, check: things.sum('twice') != 4}"
    shop.game("- {name: Crown, lead: 4}", deck="computed: {twice: 2 * card.lead}", top=top)
    found = shop.json("tune", "--vary", "things.Crown.lead=2..4", "--games", 100)
    assert list(found["refused"]) == ["things.Crown.lead=2"]
    assert found["changes"][0]["new"] == "3"


def test_a_dominant_card_is_tuned_down(shop):
    options = ("--vary", "lots.Jade.points=4,9", "--target", "card-edge=..12", "--players", 4)
    found = write_example(shop).json("tune", *options, "--games", 200, "--bots", "random")
    assert found["changes"][0]["new"] == "4"
    assert found["targets"][0]["after"] < found["targets"][0]["before"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--vary trns=1,2", "Did you mean 'turns'"),
        ("--vary turns=1,2 --target lenght=1..2", "Did you mean 'length'"),
        ("--vary turns=1,2 --target length=5", "gives a range"),
        ("--vary turns=1,2 --target events.x=1..", "no event 'x'"),
    ],
)
def test_wrong_usage_is_explained(unfair, options, expected):
    assert expected in unfair.run("tune", "--games", 2, *options.split(), status=2).stderr
