"""The public interface, as lines of text. Run as a module, it adds new ones to interface.txt."""

import inspect
import re
from functools import cache
from pathlib import Path

import click

import cardgen
import cardgen.playtest
from cardgen._cli import cli
from cardgen._sheets.options import SheetRequest
from tests.released.json_keys import json_keys
from tests.released.layout_parts import layout_parts
from tests.released.names import names
from tests.support import ROOT

PROMISED = Path(__file__).with_name("interface.txt")
MANUAL = "".join(
    (ROOT / "docs" / page).read_text(encoding="utf-8")
    for page in ("python-api.md", "playtesting.md")
)


def promised():
    return PROMISED.read_text(encoding="utf-8").splitlines()


@cache
def offered():
    """All but the keys of JSON, which take running the commands."""
    return {*_python_names(), *_commands(), *layout_parts(), *names()}


def _python_names():
    for module in (cardgen, cardgen.playtest):
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))
    # It takes these as **options.
    yield from (f"cardgen.build({name})" for name in SheetRequest.options if name != "paper")


def _commands():
    for name, command in cli.commands.items():
        yield f"cardgen {name}"
        for option in (each for each in command.params if isinstance(each, click.Option)):
            for spelling in (*option.opts, *option.secondary_opts):
                yield f"cardgen {name} {spelling}"
                for choice in getattr(option.type, "choices", ()):
                    yield f"cardgen {name} {spelling} {choice}"


def _described(name, thing):
    yield name
    if inspect.isclass(thing):
        for member in _documented_members(thing):
            yield from _described(f"{name}.{member}", getattr(thing, member, None))
    elif inspect.isfunction(thing):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            position = "" if each.kind is each.KEYWORD_ONLY else f" at {place}"
            # No caller names **options, and each new argument moves it on.
            if each.name != "self" and (each.name, each.kind) != ("options", each.VAR_KEYWORD):
                yield f"{name}({each.name}{position})"


def _documented_members(cls):
    """Those that the class has, and that its row or table in the manual names."""
    own_table = rf"^\| `{cls.__name__}` \| \|\n(?:\|.*\n)+"
    described = re.search(rf"{own_table}|^\| `{cls.__name__}` \|.*", MANUAL, re.MULTILINE)
    named = re.findall(r"`(?:card\.)?([a-z]\w*)", described[0] if described else "")
    assigned = re.findall(r"self\.(\w+)", inspect.getsource(cls))
    return {*dir(cls), *inspect.get_annotations(cls), *assigned}.intersection(named)


if __name__ == "__main__":
    lines = sorted({*promised(), *offered(), *json_keys()})
    PROMISED.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
