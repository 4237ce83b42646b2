import json
import math
import os
import signal
import subprocess
import sys
import time

import pytest

import cardgen
from cardgen._analysis.intervals import wilson
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest import simulate
from cardgen.playtest._report import spread_of
from tests.playtest.example import edit, write_example, write_rules


def test_the_manuals_example_plays_and_both_bots_beat_random(shop):
    write_example(shop)
    assert len((shop.folder / "rules.py").read_text().splitlines()) < 70
    for bot, games in (("heuristic", 400), ("search", 100)):
        options = ("--players", 3, "--games", games, "--rotate", "--jobs", 1)
        report = shop.json("simulate", "--bots", f"{bot},random", *options)
        assert report["finished"] == games
        assert report["bots"][0]["interval"][0] > 1 / 3
    assert not (shop.folder / "__pycache__").exists()


def test_a_changed_card_changes_the_game(shop):
    before = write_example(shop).json("simulate", "--games", 50, "--bots", "random")
    edit(shop, "game.yaml", "points: 9", "points: 90")
    after = shop.json("simulate", "--games", 50, "--bots", "random")
    assert after["events"] == before["events"]
    assert after["scores"]["mean"] > before["scores"]["mean"] + 5


def test_a_seed_gives_one_result_whatever_the_jobs(shop):
    write_example(shop)
    options = ("--games", 150, "--bots", "heuristic,random", "--rotate")
    alone = shop.json("simulate", *options, "--seed", 3, "--jobs", 1)
    assert shop.json("simulate", *options, "--seed", 3, "--jobs", 3) == alone
    assert shop.json("simulate", *options, "--seed", 4, "--jobs", 1)["seats"] != alone["seats"]


def test_ties_share_a_win_and_figures_are_exact(shop):
    play = """
        table.next_round(); table.next_round()
        table.event("ping"); table.event("ping"); table.event("ping")
        points[:] = 7, 7, 1
    """
    report = write_rules(shop, play).json("simulate", "--games", 10)
    assert [(s["win_rate"], s["mean_score"]) for s in report["seats"]] == [
        (0.5, 7),
        (0.5, 7),
        (0, 1),
    ]
    assert report["events"] == {"ping": 3}
    assert (report["length"]["mean"], report["margin"]["mean"]) == (2, 0)
    assert report["scores"]["histogram"] == [[1, 10], [7, 20]]


def test_rotation_gives_each_bot_every_seat(shop):
    write_rules(shop, "points[0] = 1")
    fixed = shop.json("simulate", "--games", 9, "--bots", "search,random")
    rotated = shop.json("simulate", "--games", 9, "--bots", "search,random", "--rotate")
    assert [bot["win_rate"] for bot in fixed["bots"]] == [1, 0]
    assert [bot["win_rate"] for bot in rotated["bots"]] == pytest.approx([1 / 3, 1 / 3])


def test_intervals_match_worked_values():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    found = spread_of({1: 1, 2: 2, 7: 1}, 4)
    assert (found.mean, found.median, found.low, found.high) == (3, 2, 1, 7)
    assert found.error == pytest.approx(1.96 * math.sqrt(22 / 3) / 2, abs=1e-3)


@pytest.mark.parametrize(("boost", "flagged"), [(0, []), (1, [("Card0", "strong")])])
def test_only_a_card_that_really_wins_is_flagged(shop, boost, flagged):
    play = f"""
        for seat, card in enumerate(table.rng.sample(table.deck("things"), 3)):
            table.use(seat, card)
            points[seat] = table.rng.random() + {boost} * (card.name == "Card0")
    """
    write_rules(shop, play, cards="\n".join(f"- name: Card{n}" for n in range(30)))
    cards = shop.json("simulate", "--games", 300)["cards"]
    assert [(card["id"], card["outlier"]) for card in cards if card["outlier"]] == flagged
    assert sum(card["uses"] for card in cards) == pytest.approx(3)


def test_stalled_games_are_counted_and_can_be_replayed(shop):
    play = """
        while table._seed % 4 == 1:
            try:
                table.ask(0, "Again?", [True, False])
            except Exception:
                pass
    """
    report = write_rules(shop, play).json("simulate", "--games", 12)
    assert (report["finished"], report["stalled"], report["stalled_seeds"]) == (9, 3, [1, 5, 9])
    assert "3 stalled" in shop.run("simulate", "--games", 12).stdout
    assert "stalled" in shop.run("simulate", "--replay", 5).stdout


def test_a_loop_that_asks_nothing_is_broken_into(shop, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.2)
    said = write_rules(shop, "while True: pass").run("simulate", status=1).stderr
    assert "without asking" in said
    assert "rules.py:9" in said


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_crash_names_the_first_seed_and_the_line(shop, jobs):
    write_rules(shop, "pass\npoints[0] = 1 / (table._seed < 17)")
    said = shop.run("simulate", "--jobs", jobs, status=1).stderr
    assert "playtest-crash" in said
    assert "seed 17: ZeroDivisionError" in said
    assert "rules.py:10" in said


def test_a_worker_that_dies_is_reported(shop):
    write_rules(shop, "import os; os._exit(3)")
    assert "a worker died" in shop.run("simulate", "--jobs", 2, status=1).stderr


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("game.yaml", "playtest: rules.py", "", ["playtest-missing"]),
        ("game.yaml", "rules.py", "rule.py", ["game.yaml:5", "Did you mean 'rules.py'"]),
        ("game.yaml", "rules.py", "sherwood", ["Did you mean 'sharewood'"]),
        ("game.yaml", "rules.py", "../rules.py", ["outside-game"]),
        ("game.yaml", "effect: draw", "effect: fly", ["unknown-power", "Tea", "game.yaml:16"]),
        ("game.yaml", ", amount: 2", "", ["playtest-setup", "Tea needs amount"]),
        ("game.yaml", "points: 9", "points: lots", ["playtest-setup", "card 'Jade'"]),
        ("game.yaml", "hand: 7", "hand: 0", ["hand set to '0'", "game.yaml:4"]),
        ("rules.py", "def play(self):", "def play(self)", ["SyntaxError", "rules.py:37"]),
        ("rules.py", "def score(", "def points(", ["no method score"]),
        ("rules.py", "Auction(Rules)", "Auction", ["one subclass of Rules"]),
        ("rules.py", "return min(", "return 5 or min(", ["not an option", "rules.py:7"]),
        ("rules.py", 'cards("on offer")', 'cards("lots")', ["not look at it", "rules.py:8"]),
        ("rules.py", "return sum(lot", "sum(lot", ["must return a number"]),
    ],
)
def test_faults_are_explained(shop, name, old, new, expected):
    edit(write_example(shop), name, old, new)
    said = shop.run("simulate", "--games", 2, status=1).stderr
    assert [words for words in expected if words not in said] == [], said


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--bots heurstic", "Did you mean 'heuristic'"),
        ("--players 9", "not 9"),
        ("--players 2 --bots random,random,random", "3 bots for 2 seats"),
        ("--sweep hand", "as in income=2,3,4"),
        ("--sweep hnd=1,2", "Did you mean 'hand'"),
        ("--sweep lots.Jad.points=1", "Did you mean 'Jade'"),
        ("--sweep lots.Jade.pints=1", "Did you mean 'points'"),
        ("--sweep lots.Jade.points=many", "cannot be set"),
        ("--sweep players=two", "not a number"),
        ("--sweep hand=1 --replay 1", "one game"),
    ],
)
def test_wrong_usage_is_explained(shop, options, expected):
    assert expected in write_example(shop).run("simulate", *options.split(), status=2).stderr


def test_a_sweep_plays_each_setting_on_the_same_seeds(shop):
    write_example(shop)
    sweeps = ("--sweep", "rounds=3..4", "--sweep", "lots.Tea.power.amount=2,0")
    sweep = shop.json("simulate", "--games", 60, *sweeps)["sweep"]
    assert sweep[2].pop("setting") == {"rounds": 4, "lots.Tea.power.amount": 2}
    assert sweep[2] == shop.json("simulate", "--games", 60, "--set", "rounds=4")
    assert sweep[2]["seats"] != sweep[3]["seats"]
    assert "players=3" in shop.run("simulate", "--games", 5, "--sweep", "players=2,3").stdout


def test_a_replay_is_the_game_that_was_counted(shop):
    report = write_example(shop).json("simulate", "--games", 1, "--seed", 2)
    replay = shop.json("simulate", "--replay", 2_000_000_000)
    assert replay["scores"] == [seat["mean_score"] for seat in report["seats"]]
    assert "== Round 6 ==" in replay["story"]


def test_printing_in_the_rules_does_not_spoil_the_json(shop):
    assert write_rules(shop, "print('debug')").json("simulate", "--games", 2)["finished"] == 2


def test_only_the_playtest_commands_run_the_games_python(shop):
    write_rules(shop, "pass").write("rules.py", "open('ran', 'w').close()")
    shop.run("validate")
    shop.run("list")
    assert not (shop.folder / "ran").exists()
    shop.run("simulate", status=1)
    assert (shop.folder / "ran").exists()
    for command in ("simulate", "tune", "play"):
        assert "runs the Python" in " ".join(shop.run(command, "--help").stdout.split())


def test_the_html_report_is_whole_and_keeps_text_as_text(shop):
    play = "table.use(0, table.deck('things')[0]); table.event('<i>event')"
    write_rules(shop, play, top="title: <script>x</script>", cards="- name: <b>One")
    shop.run("simulate", "--games", 5, "--html", "report.html")
    page = (shop.folder / "report.html").read_text(encoding="utf-8")
    for text in ("&lt;script&gt;x", "&lt;b&gt;One", "&lt;i&gt;event", "<svg", "data:image/jpeg"):
        assert text in page
    assert [text for text in ("<script", "<i>", "http://", "https://") if text in page] == []


def test_the_python_function_reports_progress_and_matches_the_command(shop):
    seen = []
    game = cardgen.load(write_example(shop).folder)
    report = simulate(game, games=30, progress=lambda _, done, total: seen.append((done, total)))
    assert seen[-1] == (30, 30)
    assert json.loads(json.dumps(report.as_json())) == shop.json("simulate", "--games", 30)


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
def test_ctrl_c_stops_busy_workers(shop):
    write_rules(shop, "import os, time; open(f'{os.getpid()}.pid', 'w').close(); time.sleep(600)")
    command = [sys.executable, "-m", "cardgen", "simulate", "--jobs", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while len(workers := list(shop.folder.glob("*.pid"))) < 2 and run.poll() is None:
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        said = run.communicate(timeout=60)[1]
    assert (run.returncode, "Traceback" in said) == (130, False)
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.stem), 0)
