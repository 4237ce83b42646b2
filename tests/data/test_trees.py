"""YAML and JSON: their shapes, slips and spans."""

import pytest

from tests.data.samples import printed, read, said

TWO = [{"name": "Axe", "cost": "1"}, {"name": "Bow", "cost": "1"}]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.yaml", "Axe: {cost: 1}\nBow: {cost: 1}"),
        ("c.yaml", "Axe: {name: Axe, cost: 1}\nBow: {name: Bow, cost: 1}"),
        ("c.yaml", "- &a {name: Axe, cost: 1}\n- {<<: *a, name: Bow}"),
        ("c.yaml", "defaults: &a {cost: 1}\nAxe: *a\nBow: {<<: *a}"),
        ("c.yaml", "---\n- :name: Axe\n  :cost: 1\n- :name: Bow\n  :cost: 1"),
        ("c.yaml", "cards:\n- {name: Axe, cost: 1}\n- {name: Bow, cost: 1}"),
        ("c.json", '{"Axe": {"cost": 1}, "Bow": {"cost": 1}}'),
        ("c.json", '{"v": 2, "cards": {"Axe": {"cost": 1}, "Bow": {"cost": 1},}} // done'),
        ("c.json", '{"name": "Axe", "cost": 1}\n{"name": "Bow", "cost": 1}'),
    ],
)
def test_shapes(tmp_path, name, content):
    game = read(tmp_path / name, content)
    assert printed(game) == TWO
    assert {finding.code for finding in game.findings} <= {"skipped-rows"}


def test_a_number_as_key_is_the_id(tmp_path):
    game = read(tmp_path / "c.yaml", "1: {name: Axe}\n2: {name: Bow}")
    assert [(card.id, card["name"]) for card in game.cards] == [("1", "Axe"), ("2", "Bow")]


def test_one_of_several_lists_is_named(tmp_path):
    assert said(read(tmp_path / "c.yaml", "a: [{name: A}]\nb: [{name: B}]")) == [("which-sheet", 1)]
    assert printed(read(tmp_path / "c.yaml#b")) == [{"name": "B"}]


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("  text: Action: draw 2", "yaml-syntax", "text: 'Action: draw 2'"),
        ("  text: Deal 3 # of damage", "swallowed-text", "quotes"),
        ("  color: #ff0000", "swallowed-text", "quotes"),
        ("  text: {coin} each turn", "yaml-syntax", "quotes"),
        ("  text: *Bold* move", "yaml-syntax", "quotes"),
        ("  text: 'open", "yaml-syntax", "End the text"),
        ("  tags: [a, b", "yaml-syntax", "Close it"),
        ('  text: "C:\\dir"', "yaml-syntax", "single quotes"),
        ("\ttext: a", "yaml-syntax", "spaces"),
        ("  text:\u00a0a", "yaml-syntax", "space again"),
        ("  text: !python/object x", "yaml-syntax", "quotes"),
        ("  name: B", "duplicate-key", "dash"),
        ("  Name: B", "duplicate-key", "rename"),
        ("- just words", "bad-cards", "dash"),
    ],
)
def test_yaml_slips(shop, line, code, advice):
    shop.game().folder.joinpath("cards.yaml").write_text(f"- name: A\n{line}\n- name: Z\n")
    assert advice in shop.only_finding(code, "cards.yaml:2").hint


@pytest.mark.parametrize(
    "line",
    ['{"a": 1 "b": 2}]', "{a: 1}]", '{"a": "open}]', '{"a": "\\q"}]', '{"a": "\\ud800"}]', "{"],
)
def test_json_slips(tmp_path, line):
    assert said(read(tmp_path / "c.json", f"[\n{line}")) == [("json-syntax", 2)]


@pytest.mark.parametrize("name", ["c.json", "c.yaml"])
def test_values_know_their_exact_place(tmp_path, name):
    lines = ['[{"name": "É\u2028😀",', '  "cost": 1.50, "text": "a \\"b\\""}]']
    (card,) = read(tmp_path / name, "\n".join(lines)).cards
    places = [node.location for node in card.nodes.values()]
    written = [lines[p.line - 1][p.column - 1 : p.end_column - 1] for p in places]
    assert written == ['"É\u2028😀"', "1.50", '"a \\"b\\""']
    assert (card["name"], str(card["cost"])) == ("É\u2028😀", "1.50")


@pytest.mark.parametrize(
    ("entries", "advice"),
    [
        ("text: Draw 2, then discard", "text: 'Draw 2, then discard'"),
        ("text: Look, draw, don't tell, cost: 1", "text: 'Look, draw, don''t tell'"),
        ("text: Draw 2,\n  then discard", "text: 'Draw 2, then discard'"),
        ("cost: 1,5", "cost: '1,5'"),
        ("cost:3", "cost: 3"),
        ("text: {two coins}", "quotes"),
    ],
)
def test_a_key_without_a_colon(tmp_path, entries, advice):
    (finding,) = read(tmp_path / "c.yaml", f"- {{name: A, {entries}}}").findings
    assert (finding.code, finding.line) == ("swallowed-text", 1 + entries.count("\n"))
    assert advice in finding.hint


@pytest.mark.parametrize(
    "entries",
    ["text: {coin}", "text: {coin:3}", "text: 'a, b'", "text: , b: ~", "'é' : '', b: null,"],
)
def test_sound_entries_in_braces(tmp_path, entries):
    assert said(read(tmp_path / "c.yaml", f"- {{name: A, {entries}}}")) == []


@pytest.mark.parametrize(
    ("text", "line", "severity"),
    [
        ("// Tools\n// and more\ncards:\n  - name: Axe\n", 1, "error"),
        ("- name: Axe\n// Weapons\n- name: Bow\n", 2, "error"),
        ("/* Tools\n   and more */\ncards:\n  - name: Axe\n", 1, "error"),
        ("- name: Axe\n  -- sharp\n  cost: 2\n", 2, "error"),
        ("- name: Axe\n    // sharp\n", 2, "warning"),
        ("- name: Axe\n  // cost: 2\n", 2, "warning"),
        ("- name: Axe\n  cost: 2 // cheap\n", 2, "warning"),
    ],
)
def test_a_comment_from_another_language(tmp_path, text, line, severity):
    (finding,) = read(tmp_path / "cards.yaml", text).findings
    assert (finding.line, finding.severity) == (line, severity)
    assert "comments start with #" in finding.message


def test_slashes_in_text_are_no_comment(tmp_path):
    game = read(tmp_path / "cards.yaml", "- name: Ebb // Flow\n  cost: 2 // 3\n  see: a://b\n")
    assert said(game) == []


@pytest.mark.parametrize("kind", ["yaml", "json"])
def test_a_file_pasted_from_a_chat(tmp_path, kind):
    game = read(tmp_path / f"cards.{kind}", f'```{kind}\n[{{"name": "Axe"}}]\n```\n')
    assert [(card.id, card.location.line) for card in game.cards] == [("Axe", 2)]


@pytest.mark.parametrize("line", ["- name:\u00a0Axe", "-\u00a0name: Axe"])
def test_a_no_break_space_is_found_on_its_own_line(tmp_path, line):
    (finding,) = read(tmp_path / "cards.yaml", f"{line}\n  cost: 2\n").findings
    assert finding.line == 1
    assert "no-break space" in finding.message
