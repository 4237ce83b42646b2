"""Any input gives cards or a finding, never a traceback, and no character is lost."""

import json
import random
import zipfile
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._data.workbooks.number_formats import displayed
from tests.data.samples import FORMATS, printed, read, write_table

CHARACTERS = st.characters(exclude_categories=("Cs", "Cc", "Cn", "Zl", "Zp"))
TRICKY = st.sampled_from([*",;\t\n\"'\\#:{}<&|", "{{A}}", "%n", "007", " - "])
TEXTS = st.lists(CHARACTERS | TRICKY, max_size=12).map(lambda parts: f"<{''.join(parts)}>")
SYNTAX = [*"-:,;\t\n\"'[]{}#&*!|>?\\ \u2028\x85é0", "name", "\n  ", "- ", ": ", "<<", "count", "a"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("any")


def assert_answered(game):
    assert game.cards or game.findings
    assert all(finding.message and finding.hint and finding.file for finding in game.findings)


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=25)
@given(texts=st.lists(TEXTS, min_size=1, max_size=4))
def test_no_character_is_lost(folder, kind, texts):
    rows = [["id", "text"], *([f"c{index}", text] for index, text in enumerate(texts))]
    game = read(write_table(folder / f"whole.{kind}", rows))
    assert [card["text"] for card in printed(game)] == texts


@pytest.mark.parametrize("kind", ["csv", "tsv", "yaml", "json"])
def test_any_text(folder, kind):
    chance = random.Random(kind)
    for _ in range(400):
        text = "".join(chance.choices(SYNTAX, k=chance.randrange(25)))
        assert_answered(read(folder / f"text.{kind}", text))


def damaged(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        content[chance.randrange(len(content))] = chance.choice([0, 255, *b'019"<-', *content[:50]])
    return bytes(content[: chance.choice([None, None, None, chance.randrange(len(content))])])


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.slow
def test_any_damage(folder, kind):
    chance, path = random.Random(kind), write_table(folder / f"damaged.{kind}")
    whole = path.read_bytes()
    for _ in range(200):
        assert_answered(read(path, damaged(whole, chance)))


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_any_damage_inside_a_workbook(folder, kind):
    chance, path = random.Random(kind), write_table(folder / f"inside.{kind}")
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for _ in range(150):
        with zipfile.ZipFile(content := BytesIO(), "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, damaged(part, chance) if chance.random() < 0.3 else part)
        assert_answered(read(path, content.getvalue()))


TREES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_infinity=False) | TEXTS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["name", "id", "copies", "cards", "combine", ""]), inner)
    ),
    max_leaves=10,
)


@given(tree=TREES)
def test_any_shape(folder, tree):
    assert_answered(read(folder / "shape.json", json.dumps(tree)))


@settings(max_examples=400)
@given(st.floats(allow_nan=False, allow_infinity=False), st.text('0#?.,%;/ "[]$E+-_*\\ymdhs<=1'))
def test_any_number_format(number, code):
    assert isinstance(displayed(number, code)[0], str)
