"""Every sample game opens whole, matches its print record, and draws the same cards."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import cardgen
from cardgen._studio import memory
from tests.released import samples
from tests.support import ROOT


def editions():
    """Each game in each language. Together the designs take long, so only one is always tried."""
    designs = [game for game in samples.games() if "/designs/" in game]
    for game in samples.games():
        for language in samples.languages_of(samples.RELEASED / game):
            is_slow = game in designs[1:] or (game, language) == ("0.2/game", "fr")
            yield pytest.param(game, language, marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize(("game", "language"), list(editions()))
def test_a_game_is_as_it_was_released(shop, game, language):
    folder = samples.copy_of(game, shop.folder)
    drawn = samples.drawn_file(folder, language).read_text(encoding="utf-8")
    assert samples.drawing(game, folder, language).splitlines() == drawn.splitlines()
    # This also fails if the cards have an error. A later release may add warnings.
    assert shop.json("diff", folder, *(("--lang", language) if language else ()))["changes"] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", samples.games())
def test_a_game_has_no_error_in_its_rules_rulebook_or_box_either(shop, game):
    findings = cardgen.validate(samples.copy_of(game, shop.folder))
    assert [str(each) for each in findings if each.severity == "error"] == []


def test_an_editor_that_knows_the_schema_finds_no_fault_in_a_sample():
    schema = json.loads((ROOT / "templates/game.schema.json").read_bytes())
    editor = jsonschema.validators.validator_for(schema)(schema)
    games = [yaml.safe_load(path.read_bytes()) for path in samples.RELEASED.rglob("game.yaml")]
    assert len(games) > 20
    assert [error.message for game in games for error in editor.iter_errors(game)] == []


def test_the_record_of_translations_still_tells_which_are_stale(shop):
    folder = samples.copy_of("0.2/studio", shop.folder)

    def stale():
        return [each.card for each in cardgen.validate(folder) if each.code == "stale-translation"]

    assert stale() == []
    cards = folder / "cards.csv"
    cards.write_bytes(cards.read_bytes().replace(b"Tide", b"Flood"))
    assert stale() == ["Flood"]


@pytest.mark.slow
def test_the_print_record_still_counts_a_cards_parts(shop):
    folder = samples.copy_of("0.2/game", shop.folder)
    logs = folder / "logs.yaml"
    logs.write_bytes(logs.read_bytes().replace(b"a whale", b"a shark"))
    result = cardgen.write_pdf(folder, "out.pdf", changed=True)
    assert [(each.card, each.parts, bool(each.stamp)) for each in result.outdated] == [
        ("Long", 2, True)
    ]


def test_the_users_settings_still_apply_and_outlast_a_change(shop, own_config):
    shutil.copytree(samples.RELEASED / "0.2/settings", own_config, dirs_exist_ok=True)
    assert "0.5,-1" in shop.run("calibrate", "--list").stdout
    assert memory.usual_place() == Path("games")
    assert memory.remembered().ports == [(8123, "games/Marché")]
    memory.remember_game(shop.folder, "Another")
    assert [visit.title for visit in memory.remembered().recent] == ["Another", "Marché de nuit"]
