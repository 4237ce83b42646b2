"""Past a limit comes a refusal, within a cap on memory and processor time."""

import json
import subprocess
import sys

import pytest

from cardgen._core import limits
from tests.data.samples import raw_ods, raw_xlsx, read, write_table

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from cardgen._data.game_file import read_game
from cardgen._data.locate import locate
game = read_game(locate(sys.argv[1]))
print(json.dumps([len(game.cards), [[f.code, f.message] for f in game.findings]]))
"""


def read_capped(path):
    command = [sys.executable, "-c", CAPPED, path]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=90).stdout)


def assert_refused(path, what):
    _, [(code, message)] = read_capped(path)
    assert (code, what in message) == ("over-limit", True), message


def aliases(first):
    levels = (f"  k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12))
    return "\n".join([f"- k0: &k0 {first}", *levels])


TOO_MUCH = {
    "rows.csv": ("name\n" + "a\n" * (limits.ROWS + 1), "rows"),
    "columns.csv": ("a," * 100_000, "columns"),
    "cells.csv": (",".join(f"c{n}" for n in range(9000)) + "\nx" * 9000, "cells"),
    "cell.csv": ("name\n" + "a" * 200_000, "characters in a cell"),
    "copies.csv": ("name,copies\nA,999999999999", "copies"),
    "total.csv": ("name,copies\nA,150000\nB,150000", "copies in a game"),
    "deep.yaml": ("[" * 50_000, "nesting"),
    "deep.json": ("[" * 50_000, "nesting"),
    "aliases.yaml": (aliases("x"), "values"),
    "text.yaml": (f"- a: &a {'x' * 10**6}\n  b: [{'*a, ' * 5000}]", "values"),
    "combine.yaml": ("combine: {a: [1..9999], b: [1..9999]}", "combinations"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much(shop, name):
    content, what = TOO_MUCH[name]
    assert_refused(shop.write(name, content), what)


@pytest.mark.parametrize("name", ["big.csv", "big.xlsx"])
def test_a_huge_file(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limits.TEXT_FILE_BYTES + 1)
    assert_refused(tmp_path / name, "bytes in a file")


def test_a_zip_bomb(tmp_path):
    padding = [" " * 2**20] * (limits.UNPACKED_BYTES // 2**20 + 1)
    assert_refused(raw_xlsx(tmp_path / "b.xlsx", padding), "unpacked")


def test_a_bomb_of_empty_tags(tmp_path):
    assert_refused(raw_xlsx(tmp_path / "b.xlsx", ["<c/>" * 10**6] * 11), "tags")


def test_a_cell_repeated_a_billion_times(tmp_path):
    rows = (
        '<table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="1000"><text:p>x</text:p>'
        "</table:table-cell></table:table-row>"
    )
    assert_refused(raw_ods(tmp_path / "b.ods", rows), "cells")


def test_a_cell_in_the_far_corner_costs_nothing(tmp_path):
    cell = '<row r="{1}"><c r="{0}{1}" t="str"><v>{2}</v></c></row>'.format
    rows = [cell("A", 1, "name"), cell("A", 2, "Axe"), cell("XFD", 1048576, "x")]
    count, [(code, message)] = read_capped(raw_xlsx(tmp_path / "b.xlsx", rows))
    assert (count, code, "XFD" in message) == (1, "unnamed-column", True)


def test_a_runaway_pattern(shop):
    shop.game(f"- name: {'a' * 60}", deck="fields: {name: {pattern: '(a|aa)+b'}}")
    assert_refused(shop.folder, "pattern")


def numbered_rows(count):
    return [["name", "kind", "next"], *([f"C{n}", f"k{n % 7}", f"C{n // 2}"] for n in range(count))]


def test_twenty_thousand_cards_fit_the_caps(shop):
    write_table(shop.folder / "c.csv", numbered_rows(20_000))
    fields = "{name: {unique: true, pattern: '(C)[0-9]+'}, next: {deck: all}}"
    shop.write("game.yaml", f"format: 1\ndecks: {{all: {{cards: c.csv, fields: {fields}}}}}")
    assert read_capped(shop.folder) == [20_000, []]


@pytest.mark.parametrize("kind", ["csv", "json", "yaml", "xlsx"])
def test_work_grows_in_step_with_the_cards(tmp_path, kind):
    def calls(count):
        path, events = write_table(tmp_path / f"c.{kind}", numbered_rows(count)), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            assert len(read(path).cards) == count
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(800) < 4.4 * calls(200)
