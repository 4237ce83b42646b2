"""What users' layouts may use of the bundled ones, as lines of text for interface.txt."""

import jinja2
from jinja2 import nodes

from tests.support import ROOT

SHARED = ("gallery/_base.xml.j2", "macros.xml.j2", "boards.xml.j2", "box/words.xml.j2")


def layout_parts(templates=ROOT / "templates"):
    for file in SHARED:
        source = (templates / file).read_text(encoding="utf-8")
        for node in jinja2.Environment().parse(source).body:
            yield from (f"{file} {part}" for part in _parts(node))


def _parts(node):
    if isinstance(node, nodes.Assign) and isinstance(node.target, nodes.Name):
        yield from [] if node.target.name.startswith("_") else [node.target.name]
    elif isinstance(node, nodes.Block):
        yield f"block {node.name}"
    elif isinstance(node, nodes.Macro) and not node.name.startswith("_"):
        defaults = [f"={each.as_const()!r}" for each in node.defaults]
        defaults[:0] = [""] * (len(node.args) - len(defaults))
        yield f"macro {node.name}"
        for place, (argument, default) in enumerate(zip(node.args, defaults, strict=True)):
            yield f"macro {node.name}({argument.name}{default} at {place})"
