from jinja2 import Environment, nodes

from cardgen._sandbox.tree_walk import descendants
from tests.support import ROOT


def test_the_walk_meets_what_jinjas_does_in_the_same_order():
    tree = Environment().parse((ROOT / "templates/gallery/_base.xml.j2").read_text("utf-8"))
    found = descendants(tree)
    assert len(found) > 500
    assert list(map(id, found)) == list(map(id, tree.find_all(nodes.Node)))
