"""Small games written in a line or two, and the ways that tests look at them."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import settings
from PIL import Image

import cardgen
from cardgen._cli import cli
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out

ROOT = Path(__file__).resolve().parent.parent
BUNDLED_GAMES = ("sharewood", "shopgifting-kinder", "shopgifting-mean")
PLAIN_LAYOUT = '<card padding="6"><text>{{ card.id }}</text></card>'

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Workshop:
    def __init__(self, folder):
        self.folder = folder.resolve()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def image(self, name, size=(600, 600), color="red"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size, color).save(path)
        return path

    def game(self, cards="- name: One", layout=PLAIN_LAYOUT, deck="", top="", back=None):
        """One deck, 'things'. `deck` starts on line 6 of game.yaml, and `top` follows it."""
        self.write("cards.yaml", cards)
        self.write("front.xml.j2", layout)
        settings = [f"    {line}" for line in dedent(deck).strip("\n").splitlines()]
        if back:
            self.write("back.xml.j2", back)
            settings.append("    back: back.xml.j2")
        head = "format: 1\ndecks:\n  things:\n    cards: cards.yaml\n    layout: front.xml.j2"
        self.write("game.yaml", "\n".join([head, *settings, dedent(top).strip("\n"), ""]))
        return self

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--json", status=status).stdout)

    def load(self, **options):
        return cardgen.load(self.folder, **options)

    def cards(self):
        return self.load().cards

    def findings(self):
        """Without the note on empty slots, which nearly every tiny game earns."""
        return [f for f in cardgen.validate(self.folder) if f.code != "empty-slots"]

    def only_finding(self, code, place=None, card=None):
        """Asserts that the game has just this finding, at 'file:line'."""
        findings = self.findings()
        assert [f.code for f in findings] == [code], "\n".join(map(str, findings))
        assert findings[0].hint
        if place:
            assert str(findings[0].location) == str(Path(place))
        if card:
            assert findings[0].card == card
        return findings[0]

    def frames(self):
        laid_out = lay_out(self.load())
        assert [f for f in laid_out.findings if f.severity == "error"] == []
        return [each.front for each in laid_out.faces]

    def frame(self, inside, cards="- name: One", **options):
        """The first card's front, for a layout that has `inside` in a plain <card>."""
        layout = inside if inside.startswith(("<card", "{%")) else f"<card>{inside}</card>"
        return self.game(cards, layout, **options).frames()[0]


def numbered(count):
    return "\n".join(f"- name: Card{number}" for number in range(1, count + 1))


def mm(*points):
    return tuple(round(value / MM, 2) for value in points)


def poppler(tool, *arguments):
    """Runs one of Poppler's programs. Where they are missing the test is skipped, but not in CI."""
    need(shutil.which(tool), f"{tool} (from Poppler) is not installed")
    done = subprocess.run([tool, *map(str, arguments)], capture_output=True, check=True)
    assert done.stderr == b""
    return done.stdout


def need(thing, reason):
    if not thing and os.environ.get("CARDGEN_NO_SKIPS"):
        pytest.fail(reason)
    if not thing:
        pytest.skip(reason)
    return thing
