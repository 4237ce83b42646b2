import gc

from jinja2 import nodes

from cardgen._sandbox.environment import Sandbox


def test_a_layout_with_a_fraction_is_parsed_while_another_is():
    """A collection in mid-parse can give another thread its turn. Here it parses by itself."""
    sandbox, threshold = Sandbox(), gc.get_threshold()
    gc.callbacks.append(lambda *_: sandbox.parse("{{ 0.25 }}"))
    gc.set_threshold(1)
    try:
        tree = sandbox.parse("{{ 1_0.5e1 }}")
    finally:
        gc.set_threshold(*threshold)
        gc.callbacks.pop()
    assert 105.0 in [each.value for each in tree.find_all(nodes.Const)]
