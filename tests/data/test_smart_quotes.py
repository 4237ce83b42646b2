"""game.yaml as TextEdit leaves it, with curly quotes where straight ones were typed."""

import pytest


@pytest.mark.parametrize(
    ("top", "code", "advice"),
    [
        ("glossary:\n  Dive: “Rival’s turn: pass.”", "yaml-syntax", "Dive: 'Rival’s turn: pass.'"),
        ("glossary:\n  Dive: ‘Cost: 2’", "yaml-syntax", "Dive: 'Cost: 2'"),
        ("theme:\n  colors:\n    main: “#22668f”", "bad-setting", "curly"),
    ],
)
def test_the_quotes_are_named_as_the_cause(shop, top, code, advice):
    hint = shop.game("- name: Ox", top=top).only_finding(code).hint
    assert advice in hint and "smart quotes" in hint
