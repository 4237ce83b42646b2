import ast
import re

import pytest

from cardgen._layout.block import Block
from cardgen._layout.context import Placed
from cardgen._layout.elements import ELEMENTS
from cardgen._template.elements import INHERITED
from tests.support import ROOT

REFERENCE = "".join(p.read_text(encoding="utf-8") for p in sorted(ROOT.glob("docs/layout-*.md")))
# Their `.tag` is that of a workbook's XML, an SVG, YAML or Markdown.
OTHER_TAGS = ("_data/", "_assets/", "_rulebook/markdown.py", "_rulebook/blocks.py")


def is_tag(node):
    return getattr(node, "attr", getattr(node, "id", None)) == "tag"


def tag_tests(source):
    """The lines that compare a tag with a name or a constant, match on it, or look it up in one."""

    def is_fixed(node):
        names = [getattr(each, "value", None) for each in ast.walk(node)]
        constant = getattr(node, "id", "")
        return (constant.isupper() and constant != "ELEMENTS") or any(
            isinstance(name, str) and name in ELEMENTS for name in names
        )

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare(left, _, rest):
                parts = [left, *rest]
            case ast.Subscript(table, key) | ast.Call(ast.Attribute(table), [key, *_]):
                parts = [table, key]
            case ast.Match(subject, cases):
                parts = [subject, *(case.pattern for case in cases)]
            case _:
                continue
        if any(map(is_tag, parts)) and any(map(is_fixed, parts)):
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "element.tag == 'text'",
        "tag not in ('row', 'column')",
        "child.tag in INLINE",
        "{'path': draw}[element.tag]",
        "_RISES.get(element.tag)",
        "match element.tag:\n case 'icon': pass",
    ],
)
def test_a_test_of_a_tag_is_noticed(source):
    assert list(tag_tests(source)) == [1]


def test_no_code_tests_tag_names():
    files = {p.relative_to(ROOT / "cardgen").as_posix(): p for p in ROOT.glob("cardgen/**/*.py")}
    sources = {n: p.read_text("utf-8") for n, p in files.items() if not n.startswith(OTHER_TAGS)}
    assert "_layout/engine.py" in sources
    assert [(n, line) for n, s in sources.items() if "tag" in s for line in tag_tests(s)] == []


def test_an_element_that_does_not_say_how_it_is_measured_cannot_be_registered():
    class Unmeasured(Block):
        def place(self, slot, engine):
            return Placed([], [])

    with pytest.raises(TypeError, match=r"heights.*widths"):
        Unmeasured()
    assert all(isinstance(k, Block) for k in ELEMENTS.values() if "elements" in k.stands_in)


def rows_under(heading):
    section = REFERENCE.split(f"\n## {heading}\n")[1].split("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `")]


def quoted(text):
    return set(re.findall(r"`<?([\w-]+)/?>?`", text))


def test_the_reference_lists_just_the_elements_and_attributes_of_the_table():
    common = {name for row in rows_under("Attributes of every element") for name in quoted(row[0])}
    assert common == set(Block.attributes)
    listed = {tag: quoted(row[1]) for row in rows_under("Elements") for tag in quoted(row[0])}
    blocks = {tag: kind for tag, kind in ELEMENTS.items() if isinstance(kind, Block)}
    assert {tag: names - common for tag, names in listed.items()} == {
        tag: set(kind.attributes) - common for tag, kind in blocks.items()
    }
    inside = REFERENCE.split("Inside `<text>` stand")[1].split(".")[0]
    assert quoted(inside) == {tag for tag, kind in ELEMENTS.items() if "text" in kind.stands_in}


def test_every_choice_is_readable_and_in_the_reference():
    known = quoted(REFERENCE) | {"regular", "false"}
    for tag, kind in ELEMENTS.items():
        for name, attribute in kind.attributes.items():
            assert bool(attribute.choices) or attribute.kind != "choice"
            for choice in attribute.choices:
                attribute.read(choice)
                assert choice in known, (tag, name)


def test_the_table_says_what_sort_of_value_each_attribute_takes():
    text = ELEMENTS["text"].attributes
    kinds = [text[name].kind for name in ("width", "color", "fill", "balance", "font", "valign")]
    assert kinds == ["length", "paint", "paint", "flag", "font", "choice"]
    assert text["valign"].choices == ("top", "middle", "bottom")
    assert text["opacity"].bounds == (0, 1)
    assert set(INHERITED) < set(ELEMENTS["span"].attributes)


def test_every_element_takes_an_id_which_is_no_part_of_the_revision(shop):
    assert all("id" in kind.attributes for kind in ELEMENTS.values())
    layout = (
        '<card@ padding="9"><text@>{{ stamp }}<br@/><b@>a</b><icon@ name="anvil"/></text></card>'
    )

    def stamp(extra):
        return shop.frame(layout.replace("@", extra)).texts[0].text

    assert stamp(' id="Title"') == stamp("")
    assert stamp("") != shop.frame(layout.replace("@", "").replace('"9"', '"8"')).texts[0].text
    shop.game("- name: One", layout.replace("@", ' id="Title"'))
    assert shop.findings() == []
