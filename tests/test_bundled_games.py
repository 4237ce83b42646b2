import copy
from functools import cache

import jsonschema
import pytest
import yaml

import cardgen
from cardgen._app.games import full_report
from cardgen._core.findings import Findings
from cardgen._core.progress import unwatched
from cardgen._core.values import Record
from cardgen._files.folders import BUNDLED
from cardgen._layout.frame import TextBlock, leaves
from cardgen._model.trade import Amount, Trade
from cardgen._validation.pipeline import inspect
from cardgen._validation.rules.runner import check_rules
from tests.support import BUNDLED_GAMES

MEAN, KINDER = "shopgifting-mean", "shopgifting-kinder"


def written(name):
    return yaml.safe_load((BUNDLED / "card_data" / name / "game.yaml").read_text(encoding="utf-8"))


@cache
def report(name):
    return full_report(cardgen.load(BUNDLED / "card_data" / name), unwatched)


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_passes_strict_in_every_language_with_no_text_under_7_pt(name):
    assert [str(finding) for finding in report(name).findings if finding.severity != "note"] == []
    frames = [
        frame for each in report(name).laid_out.faces for frame in (each.front, each.back) if frame
    ]
    blocks = [
        item for frame in frames for item in leaves(frame.items) if isinstance(item, TextBlock)
    ]
    assert min(run.size for block in blocks for run in block.runs) >= 7


@pytest.mark.parametrize(
    ("name", "preset"), [(n, p) for n in BUNDLED_GAMES for p in written(n)["presets"]]
)
@pytest.mark.slow
def test_every_preset_passes_strict(name, preset):
    findings = inspect(cardgen.load(BUNDLED / "card_data" / name, preset=preset)).findings
    assert [str(finding) for finding in findings if finding.severity != "note"] == []


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_matches_the_schema(name):
    import json

    schema = json.loads((BUNDLED / "templates/game.schema.json").read_text(encoding="utf-8"))
    jsonschema.validate(json.loads(json.dumps(written(name))), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({**written(name), "decs": {}}, schema)


def test_what_the_boxes_hold():
    mean, kinder, sharewood = (
        report(name).laid_out.game.decks for name in (MEAN, KINDER, "sharewood")
    )
    powers = [card["power"] for card in mean["items"] if card["power"]]
    assert mean["items"].distinct >= 40 and mean["money"].distinct >= 3
    assert (
        len({power["effect"] for power in powers}) >= 12
        and len({power["kind"] for power in powers}) == 4
    )
    assert kinder["items"].distinct >= 5 and kinder["improvements"].distinct >= 10
    assert len({card["trade"] for card in kinder["market"]}) >= 24
    assert sharewood["cards"].count == 39


def keep(deck, test):
    return lambda game: game.decks[deck].set_cards(
        [card for card in game.decks[deck] if test(card)]
    )


def first(deck, count):
    return lambda game: game.decks[deck].set_cards(game.decks[deck].cards[:count])


def every(deck, **fields):
    def change(game):
        for card in game.decks[deck]:
            card.copies = fields.get("copies", card.copies)
            card.fields.update(copy.deepcopy(fields))
        game.decks[deck].labels.update({key: key for key in fields})
        game.decks[deck].set_cards(game.decks[deck].cards)

    return change


def params(**values):
    return lambda game: game.params.update(values)


def trade(give, get):
    return Trade(((Amount(*give),),), ((Amount(*get),),))


BREAKAGES = {
    "sharewood": [
        keep("cards", lambda card: card["rank"] != 5),
        every("cards", worth="x"),
        every("reference", copies=1),
        params(suits=4, hand=9, days=9, robin="other"),
    ],
    MEAN: [
        every("money", copies=1, text="more"),
        first("items", 3),
        every("items", thief_number=1, price=1, power=""),
        every("items", power=Record(kind="pay", effect="worth")),
        every("markers", copies=1),
        every("reference", copies=1),
        params(theft="other"),
    ],
    KINDER: [
        every("items", copies=1),
        every("improvements", copies=1, power=Record(effect="salvage")),
        every("reference", copies=1),
        every("market", trade=trade((1, "Gold"), (1, "Wood")), points=99),
        params(opening_shop=9, market_cards=1, market_swap="other"),
        first("market", 20),
    ],
}


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_every_rule_fails_on_some_broken_deck_and_is_placed_right(name):
    failed = set()
    for breakage in BREAKAGES[name]:
        game, findings = cardgen.load(BUNDLED / "card_data" / name), Findings()
        breakage(game)
        check_rules(game, findings)
        for finding in (finding for finding in findings if finding.code == "rule-failed"):
            rule = finding.message.partition(": ")[0]
            lines = finding.location.file.read_text(encoding="utf-8").split("\n")
            if finding.card:
                assert (
                    finding.location.file
                    == game.decks[finding.deck].find(finding.card).location.file
                )
            else:
                assert lines[finding.line - 1].endswith(f"- name: {rule}")
            failed.add(rule)
    assert failed == {rule["name"] for rule in written(name)["rules"]}
