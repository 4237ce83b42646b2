"""The Jinja that the page writes means on a card what its controls say."""

import json
import operator
import subprocess
import sys

from cardgen._data.game_file import read_game
from cardgen._studio.canvas.box_trees import box_tree
from tests.studio.driving import STUDIO

_SCRIPT = """
const { runnerImport } = await import("vite");
const { module } = await runnerImport("./src/screens/design/properties/bindings/samples.ts");
(await import("node:fs")).writeFileSync(process.argv[2], JSON.stringify(module.samples(11, 150)));
"""
_ORDERINGS = {">": operator.gt, "<": operator.lt, ">=": operator.ge, "<=": operator.le}


def written_samples(folder):
    script, out = folder / "samples.mjs", folder / "samples.out"
    vite = (STUDIO / "node_modules/vite/dist/node/index.js").as_uri()
    script.write_text(_SCRIPT.replace('"vite"', json.dumps(vite)))
    npm = [sys.executable, STUDIO / "build_page.py", "npm"]
    subprocess.run([*npm, "exec", "--no", "--", "node", script, out], check=True)
    return json.loads(out.read_text(encoding="utf-8"))


def holds(rule, value):
    test, given = rule["test"], rule["values"]
    number = value if isinstance(value, int | float) else None
    if test in _ORDERINGS:
        return number is not None and _ORDERINGS[test](number, float(given[0]))
    if test == "contains":
        return given[0] in str(value)
    truth = {"filled": value != "", "is": str(value) in given, "yes": bool(value)}
    truth["one-of"] = truth["is"]
    opposites = {"empty": "filled", "is-not": "is", "none-of": "one-of", "no": "yes"}
    return truth[test] if test in truth else not truth[opposites[test]]


def test_written_bindings_come_out_right_on_cards(shop, bundled_page):
    samples = written_samples(shop.folder)
    cells = [[*s["values"][:2], json.loads(s["values"][2]), ""] for s in samples]
    cards = [
        {"name": f"Card {row}"}
        | {s["field"]: own[row] for s, own in zip(samples, cells, strict=True)}
        for row in range(4)
    ]
    groups = "".join(
        '<box><box id="{field}"/><box id="{table}"/><text>{content}</text>'
        "<box>{{% if {condition} %}}<box/>{{% endif %}}</box>"
        "<box>{{% for {repeat} %}}<box/>{{% endfor %}}</box></box>\n".format(**sample["codes"])
        for sample in samples
    )
    files = {
        "cards.json": json.dumps(cards),
        "front.xml.j2": f"<card>{groups}</card>",
        "game.yaml": "decks:\n  cards: {cards: cards.json, layout: front.xml.j2}\n",
    }
    for name, text in files.items():
        (shop.folder / name).write_text(text, encoding="utf-8")
    game = read_game(shop.folder / "game.yaml")
    assert len(game.decks["cards"]) == 4

    for row, card in enumerate(game.decks["cards"]):
        drawn = box_tree(game, card).element.elements
        for sample, own, group in zip(samples, cells, drawn, strict=True):
            field, table, text, condition, repeat = group.elements
            value, results, wanted = own[row], sample["results"], sample["condition"]
            assert field.attrs.get("id", "") == str(value)
            assert table.attrs["id"] == results[(0, 2, 1, 2)[row]]
            words = f"{results[0]}{value}{results[1]}"
            assert "".join(text.texts()).split() == words.split()
            joined = all if wanted["joiner"] == "and" else any
            assert bool(condition.elements) == joined(holds(r, value) for r in wanted["rules"])
            assert len(repeat.elements) == (max(0, int(value)) if row == 2 else 0)
