import json
from pathlib import Path

import pytest

import cardgen
from cardgen._export.targets import tts
from cardgen._export.targets.destination import LEDGER
from cardgen._export.targets.registry import TARGETS
from tests.export.targets.samples import deck, files_in, run_export, write_game

OUT = Path("out")


def snapshot():
    return {path: path.read_bytes() for path in OUT.rglob("*") if path.is_file()}


@pytest.mark.parametrize("target", TARGETS)
def test_each_target_lists_what_it_wrote_and_carries_the_credits(shop, target):
    write_game(shop, {"credits": "Art by Zoë"}, cards=deck(1))
    done = cardgen.write_export(shop.load(), target)
    assert done.folder == Path("output", shop.folder.name, target)
    assert {path.relative_to(done.folder).as_posix() for path in done.files} == files_in(
        done.folder
    )
    assert "Art by Zoë" in (done.folder / "credits.txt").read_text(encoding="utf-8")
    assert str(done.folder) in done.summary


def test_exporting_again_removes_only_cardgens_stale_files(shop):
    write_game(shop, kept=deck(3), gone=deck(1))
    run_export("gamecrafter")
    shop.write("out/kept/mine[face,1].png", "mine")
    shop.write("out/kept/card-1[face,1].png", "retouched")
    write_game(shop, kept=deck(1))
    run_export("gamecrafter")
    faces = {f"kept/{name}[face,1].png" for name in ("card-0", "card-1", "mine")}
    assert files_in(OUT) == {*faces, "kept[back].png", "credits.txt"}
    assert not (OUT / "gone").exists()


def test_a_users_file_is_never_replaced(shop):
    write_game(shop, cards=deck(1))
    shop.write("out/manifest.json", "mine")
    assert "manifest.json is in the way" in run_export("atlas", status=1).stderr
    assert snapshot() == {OUT / "manifest.json": b"mine"}


def test_targets_can_share_a_folder(shop):
    write_game(shop, cards=deck(1))
    run_export("atlas")
    atlas = files_in(OUT)
    run_export("vtt")
    assert atlas < files_in(OUT)


@pytest.mark.parametrize("damage", ["{", "[1]", '{"a": 3}', "outside"])
def test_a_damaged_ledger_removes_nothing(shop, damage):
    write_game(shop, cards=deck(1))
    run_export("atlas")
    outside = shop.write("notes.txt", (OUT / "credits.txt").read_text(encoding="utf-8"))
    entry = json.loads((OUT / LEDGER).read_bytes())["credits.txt"]
    shop.write(OUT / LEDGER, json.dumps({"../notes.txt": entry}) if damage == "outside" else damage)
    run_export("atlas")
    assert outside.exists() and (OUT / "manifest.json").exists()


def test_a_failure_half_way_leaves_the_last_export_whole(shop, monkeypatch):
    def full_disk(text):
        raise OSError(28, "No space left on device")

    write_game(shop, cards=deck(1))
    run_export("tts")
    before = snapshot()
    write_game(shop, cards=deck(1, first=4))
    monkeypatch.setattr(tts, "_plain", full_disk)
    assert "No space left" in run_export("tts", status=1).stderr
    assert snapshot() == before


def test_a_game_with_errors_is_exported_only_by_force(shop):
    shop.game(top="rules: [{name: Two cards, check: things.count == 2}]")
    assert "rule-failed" in run_export("vtt", status=1).stderr
    assert not OUT.exists()
    assert run_export("vtt", "--force").stdout.splitlines()[-1].startswith("Wrote ")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["gamecraft"], "Did you mean 'gamecrafter'?"),
        (["tts", "--base-url", "example.com"], "https://example.com/my-game"),
        (["vtt", "--base-url", "https://example.com"], "only for tts"),
        (["mpc", "--dpi", 600], "always 300 dpi"),
        (["atlas", "--dpi", 0], "between 1 and"),
        (["atlas", "--only", "false"], "no card to export"),
        (["atlas", "--deck", "card"], "Did you mean 'cards'?"),
        (["mpc"], "Check the copies"),
    ],
)
def test_wrong_usage_gets_advice(shop, arguments, advice):
    write_game(shop, cards=deck(3, copies=lambda number: 9000))
    assert advice in run_export(*arguments, status=2).stderr
    assert not OUT.exists()
