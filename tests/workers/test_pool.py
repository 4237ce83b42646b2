"""The functions at the top run in workers, which import this module."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path

import pytest

from cardgen._core.findings import Findings, GameError
from cardgen._core.source import Location
from cardgen._workers import pool, worker
from cardgen._workers.errors import WorkerDied
from cardgen._workers.pool import call_within, map_in_workers, parallel_map


def process_id(_):
    return os.getpid()


def helped(parent, marker, in_worker, item):
    """Once workers are on their way, the parent waits until one has taken an item."""
    if os.getpid() != parent:
        marker.touch()
        return in_worker(item)
    while item > pool._ITEMS_TIMED and not marker.exists():
        time.sleep(0.01)
    return item


def fail(findings):
    raise GameError(findings)


def unpicklable(_):
    return threading.Lock()


@pytest.fixture(params=["fresh", "forked"])
def eager(monkeypatch, request):
    if request.param == "forked" and sys.platform != "linux":
        pytest.skip("only Linux forks")
    monkeypatch.setattr(pool, "_may_fork", lambda: request.param == "forked")
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    monkeypatch.setattr(pool, "time", type("Clock", (), {"thread_time": count().__next__}))


def living():
    return worker._living[os.getpid()]


def test_a_long_job_is_shared_and_keeps_its_order(eager, tmp_path):
    results = list(parallel_map(partial(helped, os.getpid(), tmp_path / "m", float), range(60)))
    assert results == list(range(60))
    assert set(map(type, results)) == {int, float}


@pytest.mark.parametrize("failure", [os._exit, len, unpicklable])
def test_what_a_helper_fails_at_is_done_here(eager, tmp_path, failure):
    function = partial(helped, os.getpid(), tmp_path / "m", failure)
    assert list(parallel_map(function, range(30))) == list(range(30))


def test_a_function_that_does_not_pickle_still_raises_in_its_turn(eager):
    results = parallel_map(lambda n: 1 / (25 - n), range(40))
    assert len(list(islice(results, 25))) == 25
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_leaving_a_shared_job_ends_its_helpers(eager, tmp_path):
    function = partial(helped, os.getpid(), tmp_path / "m", process_id)
    with closing(parallel_map(function, range(3000))) as results:
        helper = next(result for item, result in enumerate(results) if result != item)
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(helper, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_only_a_process_without_busy_threads_forks():
    script = (
        "import threading\nfrom cardgen._workers import pool\n"
        "pool.warm_up(1, 'os'); print(pool._may_fork())\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "print(pool._may_fork())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.stdout.split() == [b"True", b"False"]


def test_an_exception_or_a_death_comes_back_in_its_turn():
    results = map_in_workers(int, ["1", "2", "three", "4"], 2)
    assert list(islice(results, 2)) == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)
    with pytest.raises(WorkerDied) as caught:
        list(map_in_workers(os._exit, [7, 8, 9], 2))
    assert caught.value.item == 7


def test_items_are_made_only_just_ahead_and_leaving_ends_the_workers():
    pool.stop_idle()
    items = count()
    with closing(map_in_workers(abs, items, 2)) as results:
        assert list(islice(results, 50)) == list(range(50))
    assert next(items) <= 62 and not living()


def test_a_worker_serves_job_after_job_until_it_overruns():
    pool.stop_idle()
    [first] = map_in_workers(process_id, [0], 1)
    assert call_within(30, process_id, 0) == first != os.getpid()
    with pytest.raises(WorkerDied):
        call_within(0.05, time.sleep, 600)
    assert call_within(30, process_id, 0) != first


def test_a_warm_worker_follows_the_folder_and_environment(tmp_path, monkeypatch):
    assert call_within(30, print, "This must not reach the pipe.") is None
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SUIT", "cups")
    assert call_within(30, Path.resolve, Path()) == tmp_path.resolve()
    assert call_within(30, os.getenv, "SUIT") == "cups"


@pytest.mark.skipif(os.name == "nt", reason="cannot remove the working folder")
def test_the_working_folder_may_have_gone(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    assert call_within(30, abs, -1) == 1


def test_a_games_errors_come_back_whole():
    findings = Findings()
    findings.add("playtest-crash", "the rules crashed", Location(Path("rules.py"), 3))
    with pytest.raises(GameError, match="the rules crashed") as caught:
        call_within(30, fail, list(findings))
    assert caught.value.findings == list(findings)


def test_threads_share_the_pool():
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(partial(call_within, 30, abs), range(30))) == list(range(30))


def test_an_idle_worker_ends_by_itself(monkeypatch):
    pool.stop_idle()
    monkeypatch.setattr(worker, "_IDLE_SECONDS", 0)
    call_within(30, abs, 1)
    for thread in threading.enumerate():
        if isinstance(thread, threading.Timer):
            thread.join(30)
    assert not living()


def test_a_script_needs_no_guard_and_loads_workers_only_when_it_uses_them(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import sys\nfrom cardgen._workers.pool import *\n"
        "print(sum(parallel_map(abs, range(100))), 'subprocess' in sys.modules)\n"
        "print(*map_in_workers(abs, [-1, -2], 2))"
    )
    done = subprocess.run([sys.executable, "-X", "dev", script], capture_output=True, timeout=60)
    assert (done.stdout.split(), done.stderr) == ([b"4950", b"False", b"1", b"2"], b"")


def test_a_core_is_left_to_the_caller_until_its_own_steps_are_done(monkeypatch):
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    assert len(set(map_in_workers(process_id, range(30), 2, iter(lambda: None, 0)))) == 1
    assert len(living()) >= 2
    assert len(list(map_in_workers(process_id, range(30), 2, iter([None])))) == 30
