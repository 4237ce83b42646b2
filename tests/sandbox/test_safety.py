"""A downloaded game is data: it runs no code, stays in its folders, and cannot run away."""

import json
import struct
import subprocess
import sys
import zlib

import pytest

from tests.support import need

RUNAWAYS = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{{ 'x' * 10 ** 10 }}",
    "{{ 9 ** 9 ** 9 }}",
    "{{ [0] * 10 ** 10 }}",
    "{{ '%9999999999d' % 1 }}",
    "{% set n = namespace(s='x') %}{% for i in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
    "{% set n = namespace(s=[]) %}{% for i in range(99) %}{% set n.s = [n.s, n.s] "
    "%}{% endfor %}{{ n.s }}",
    "{% set n = namespace(s=9) %}{% for i in range(99) %}{% set n.s = n.s * n.s %}{% endfor %}",
    "{% set s = 'x' * 99999 %}{{ s | replace('x', s) }}",
    "{% set s = 'x' * 99999 %}{{ range(99999) | join(s) }}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    "{% include 'front.xml.j2' %}",
    "{% for i in range(99999) %}" + " " * 9999 + "{% endfor %}",
    "{% for i in range(20000) %}<box/>{% endfor %}",
    "{% for i in range(99) %}<box>{% endfor %}",
    '<pattern tile-width="0.001"><box/></pattern>',
    '<image src="bomb.png"/>',
]
CAPPED = """
import json, resource, sys, cardgen
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (40, 40))
codes = []
for inside in json.load(sys.stdin):
    open("front.xml.j2", "w").write(f"<card>{inside}</card>")
    codes.append([finding.code for finding in cardgen.validate(".")])
print(json.dumps(codes))
"""


def png_claiming(side):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


@pytest.mark.slow
def test_runaway_layouts_are_refused_within_a_cap_on_memory_and_time(shop):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces these caps")
    shop.game("- combine: {id: 1..90}", top="rules: []")
    (shop.folder / "bomb.png").write_bytes(png_claiming(13_000))
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], input=json.dumps(RUNAWAYS), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert dict(zip(RUNAWAYS, json.loads(done.stdout), strict=True)) == {
        each: ["over-limit"] for each in RUNAWAYS
    }


def test_a_runaway_rule_is_refused(shop):
    shop.game(top="rules: [{check: \"('x' * 10 ** 9) | length\"}]").only_finding(
        "over-limit", "game.yaml:6"
    )


@pytest.mark.parametrize(
    "inside",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ range.__globals__ }}",
        "{{ game.folders.game.read_text() }}",
        "{{ card.location.file }}",
        "{{ deck.cards.append(card) }}",
        "{{ params.clear() }}",
        "{{ [card] | map(attribute='nodes') | list }}",
        "{% macro m() %}{% endmacro %}{{ m._func }}",
        "{% for x in [1] %}{{ loop._undefined }}{% endfor %}",
        "{{ self._TemplateReference__context }}",
    ],
)
def test_a_layout_reaches_nothing_but_data(shop, inside):
    findings = shop.game(layout=f'<card padding="6"><text>{inside}</text></card>').findings()
    assert [finding.code in ("unknown-name", "unknown-field") for finding in findings] == [True]


def test_a_layout_has_no_dtd(shop):
    shop.game(layout='<!DOCTYPE card [<!ENTITY a "b">]><card>&a;</card>').only_finding("xml-syntax")


@pytest.fixture
def nested(shop):
    """A game in game/, and things that it must not read beside it."""
    shop.image("secret.png")
    shop.write("secret.j2", "<box/>")
    shop.write("game/game.yaml", "format: 1\ndecks: {d: {cards: [{name: a}], layout: a.j2}}")
    return shop


@pytest.mark.parametrize(
    "inside",
    [
        '<image src="../secret.png" height="9" x="9" y="9" width="9"/>',
        '<image src="ROOT/secret.png" height="9" x="9" y="9" width="9"/>',
        '<image src="..\\secret.png" height="9" x="9" y="9" width="9"/>',
        '<image src="link.png" height="9" x="9" y="9" width="9"/>',
        '<icon name="../secret.png" height="9"/>',
        "{% include '../secret.j2' %}",
    ],
)
def test_files_outside_the_game_are_read_only_if_allowed(nested, inside):
    if "link.png" in inside:
        need(sys.platform != "win32", "making a link needs special rights on Windows")
        (nested.folder / "game/link.png").symlink_to(nested.folder / "secret.png")
    nested.write("game/a.j2", f"<card>{inside.replace('ROOT', nested.folder.as_posix())}</card>")
    assert [f["code"] for f in nested.json("validate", "game", status=1)["findings"]] == [
        "outside-game"
    ]
    nested.run("validate", "game", "--allow", ".")


def test_names_in_a_game_cannot_steer_where_files_go(shop):
    deck = "'../../d': {cards: [{id: ../../../x}, {id: 'C:\\\\x'}], layout: a.j2}"
    shop.write("game/a.j2", '<card padding="6"><text>{{ card.id }}</text></card>')
    shop.write("game/game.yaml", f"format: 1\ntitle: ../../t\ndecks: {{{deck}}}")
    shop.run("build", "game")
    folders = {path.parent.relative_to(shop.folder).as_posix() for path in shop.folder.rglob("*.*")}
    assert folders == {"game", "output/game", "output/game/cards"}
