"""The recipes for a check, a print option and an export target, each in a process of its own."""

import subprocess
import sys
from pathlib import Path

from tests.pdf_reading import text_of

# Runs a script on cardgen as it would be with a line added before each of some others.
EDITED = """
from importlib.machinery import SourceFileLoader
usual = SourceFileLoader.get_code
def get_code(self, name):
    if name not in EDITS:
        return usual(self, name)
    source, (line, before) = self.get_source(name), EDITS[name]
    assert source.count(before) == 1
    return compile(source.replace(before, line + before), self.path, "exec")
SourceFileLoader.get_code = get_code
import cardgen
from click.testing import CliRunner
def run(line):
    from cardgen._cli import cli
    print(CliRunner().invoke(cli, line, catch_exceptions=False).output)
"""


def edited(edits, script):
    command = [sys.executable, "-X", "utf8", "-c", f"EDITS = {edits!r}\n{EDITED}\n{script}"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_check_is_one_file_and_one_line(shop):
    shop.write("game.yaml", "format: 1\ndecks: {d: {cards: [{name: Ox}, {name: YAK}]}}")
    check = """
from cardgen._core.codes import declare

SHOUTING = declare("shouting", "warning")

def check_shouting(game, findings):
    for card in game.cards:
        if card.id.isupper():
            findings.add(SHOUTING, "the name is all capitals", card.location, "Use small letters.")
"""
    shop.write("shouting.py", check)
    line = '    __import__("shouting").check_shouting,\n'
    script = 'import sys; sys.path.append("."); run("validate")'
    said = edited({"cardgen._validation.checks": (line, "    check_twins,\n")}, script)
    assert said.count("the name is all capitals") == 1
    assert "Use small letters." in said


def test_a_print_option_is_its_declaration_and_its_use(shop):
    shop.game()
    declaration = '    motto: str = option("Words for each sheet.", default="")\n'
    edits = {
        "cardgen._sheets.options": (declaration, "    reverse: bool"),
        "cardgen._sheets.captions": ("    parts.append(options.motto)\n", "    if sheet.tile:"),
    }
    script = """
from http.client import HTTPConnection
from cardgen._server.running import running_studio
run("pdf --help")
run("pdf -o command.pdf --motto Onward")
run("build --paper a4 --motto Onward")
cardgen.write_pdf(".", "function.pdf", motto="Onward")
cardgen.build(".", "built", papers=["a4"], motto="Onward")
with running_studio(".") as server, open("served.pdf", "wb") as file:
    connection = HTTPConnection("127.0.0.1", server.server_port, timeout=30)
    connection.request("GET", f"/{server.token}/cards.pdf?motto=Onward")
    file.write(connection.getresponse().read())
"""
    assert "Words for each sheet." in edited(edits, script)
    sheets = [path for path in Path().rglob("*.pdf") if "-box-" not in path.name]
    assert ["Onward" in text_of(path) for path in sheets] == [True] * 5


def test_an_export_target_is_one_file_and_one_line(shop):
    shop.game()
    target = """
from cardgen._core.options import Request, option
from cardgen._export.targets.job import Delivery

class ToyRequest(Request):
    times: int = option("For toy: how often to name each card.", "N", "whole", 1)

def write_toy(job, times):
    names = [piece.name for stack in job.stacks for piece in stack.pieces]
    job.destination.write_text("names.txt", " ".join(names * times))
    return Delivery("the names", "Read them aloud.")
"""
    shop.write("targets/toy.py", target)
    line = '    "toy": ExportTarget("A list of names", "toy.write_toy", "toy.ToyRequest"),\n'
    script = """
import cardgen._export.targets
cardgen._export.targets.__path__.append("targets")
run("export --help")
run("export toy -o command --times 2")
run("export toy --times many")
run("export atlas --times 2")
run("export toy --dpi 100")
cardgen.write_export(".", "toy", "function", times=3)
"""
    said = edited({"cardgen._export.targets.registry": (line, '    "vtt": ')}, script)
    assert "A list of names" in said and "For toy: how often" in said
    assert "--times takes one whole number from 1 up, not 'many'." in said
    assert "--times is only for toy. Leave it out for atlas." in said
    assert "--dpi is only for tts, vtt and atlas." in said
    assert Path("command/names.txt").read_text() == "One One"
    assert Path("function/names.txt").read_text() == "One One One"
