"""One cause is one finding, and notes wait for `validate`."""

import pytest

from cardgen._files.folders import BUNDLED

UNDRAWN = "Name,Text,Art\n" + "".join(f"Owl {n},Hoot.,art/owl{n}.png\n" for n in range(26))


@pytest.mark.parametrize("command", [("pdf",), ("png",), ("build",), ("export", "atlas")])
def test_commands_that_write_show_a_cause_once_and_count_the_notes(shop, command):
    shop.write("c.csv", UNDRAWN + "Owl 1,Screech.,\n")
    said = shop.run(*command, "c.csv", *["--dpi", 30] * (command[0] in ("png", "export"))).stderr
    assert said.count("warning[") == 1 and "note[" not in said and len(said.splitlines()) < 15
    assert all(part in said for part in ("25 others", "'Owl 1", "'Owl 2'", "not shown"))


def test_validate_shows_notes_and_can_show_every_finding(shop):
    shop.write("c.csv", UNDRAWN)
    said = shop.run("validate", "c.csv").stderr
    assert (said.count("warning["), said.count("note[")) == (1, 1)
    assert said.endswith("1 warning, 1 note.\n")
    assert shop.run("validate", "c.csv", "--each").stderr.count("warning[") == 26
    listed = shop.json("validate", "c.csv")["findings"]
    assert len({each["card"] for each in listed if each["code"] == "missing-image"}) == 26


def test_one_missing_entry_is_one_error_that_names_its_cards(shop):
    cards = "\n".join(f"- {{name: {name}, kind: late}}" for name in "ABC")
    shop.game(
        cards, '<card fill="{{ params.tints[card.kind] }}"/>', top="params: {tints: {a: red}}"
    )
    said = shop.run("pdf", status=1).stderr
    assert said.count("error[") == 1 and "also: 'B' and 'C'" in said and "1 error." in said


def test_different_causes_stay_apart(shop):
    shop.game(
        "- {name: A, cost: x}\n- {name: B, cost: y}\n- {name: C, cost: 99}",
        deck="fields: {cost: {type: int, max: 9}}\nhied: []\nlenent: true",
    )
    said = shop.run("validate", status=1).stderr
    counts = [
        said.count(f"error[{code}]") for code in ("wrong-type", "out-of-range", "unknown-key")
    ]
    assert counts == [1, 1, 2] and "not 'y'" in said


def test_each_cards_own_suggestion_is_kept(shop):
    shop.game(
        "- {name: A, kind: toool}\n- {name: B, kind: spel}",
        deck="fields: {kind: {choices: [tool, spell]}}",
    )
    said = shop.run("validate", status=1).stderr
    assert said.count("error[") == 1 and "mean 'tool'" in said and "mean 'spell'" in said


@pytest.mark.parametrize(
    "layout",
    ["default", "trading-card", "resource", "event", "playing-card", "party", "full-image"],
)
@pytest.mark.parametrize("card", ["poker", "micro", "{shape: round, size: 45}", "{safe: 9}"])
@pytest.mark.slow
def test_no_finding_points_into_cardgens_own_layouts(shop, layout, card):
    shop.write("game.yaml", f"format: 1\ncard: {card}\ndecks: {{all: {{cards: c.csv}}}}")
    shop.image("tiny.png", (20, 20))
    shop.write(
        "c.csv",
        f"""
        Name,Cost,Text,Art,Color
        {"W" * 60},12345678,{"Draw a card. " * 60},tiny.png,#ff0
        Owl,1,{{nothing}} \U0010fffd {{card.gone}},gone.png,#777
        Eel,2,Swim \U0010fffd,no-such-icon,#888
        """,
    )
    result = shop.run("validate", "--layout", layout, "--each", status=1)
    assert "c.csv:2" in result.stderr
    assert str(BUNDLED) not in result.stderr and ".xml.j2" not in result.stderr
