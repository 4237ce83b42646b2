"""Each kind of edit to a layout, as the text that it leaves, and what is refused."""

from pathlib import Path

import pytest

from cardgen._edit.layout_edits import (
    AddElement,
    EditedLayout,
    MoveElement,
    RemoveAttribute,
    RemoveElement,
    SetAttribute,
    SetContent,
)
from cardgen._edit.layout_markup import LayoutCode
from cardgen._edit.source_text import Refusal, SourceText

LAYOUT = """<card>
\t{# Épée #}
\t<row x='1' id="a"
\t     y="{{ 2 if 3 > 1 }}"
\t     gap="1">
\t\t<text>One <b>two</b></text>
\t</row>
\t{% if card.art %}
\t<image src="a.png"/>
\t{% endif %}
\t<column />
</card>
"""
IMAGE = '\t{% if card.art %}\n\t<image src="a.png"/>\n\t{% endif %}\n'
LINE = LayoutCode("<line/>")


def edited(text, *edits, newline="\n", encoding="utf-8"):
    """Tags are named by how they start, as in '<row'."""
    layout = EditedLayout(
        SourceText(Path("a.xml.j2"), text.replace("\n", newline).encode(encoding))
    )
    for edit in edits:
        names = {key: getattr(edit, key, None) for key in ("tag", "anchor")}
        offsets = {key: text.index(name) for key, name in names.items() if isinstance(name, str)}
        layout.apply(edit._replace(**offsets))
    return layout.source.to_bytes()


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        (SetAttribute("<row", "x", "2mm"), {"'1'": "'2mm'"}),
        (SetAttribute("<row", "id", '{{ "<&'), {'"a"': '"&#123;{ &quot;&lt;&amp;"'}),
        (SetAttribute("<row", "y", LayoutCode('{{ card["y"] }}')), {"2 if 3 > 1": 'card["y"]'}),
        (SetAttribute("<row", "id", LayoutCode('"{{ a }}"')), {'"a"': "'\"{{ a }}\"'"}),
        (SetAttribute("<row", "width", "9"), {'gap="1"': 'gap="1" width="9"'}),
        (SetAttribute("<column", "x", "9"), {"<column": '<column x="9"'}),
        (RemoveAttribute("<row", "x"), {" x='1'": ""}),
        (RemoveAttribute("<row", "y"), {'\t     y="{{ 2 if 3 > 1 }}"\n': ""}),
        (RemoveAttribute("<row", "gap"), {'gap="1"': ""}),
        (RemoveAttribute("<row", "width"), {}),
        (AddElement(LINE, "before", "<image"), {IMAGE: "\t<line/>\n" + IMAGE}),
        (AddElement(LINE, "inside", "<row"), {"\t</row>": "\t\t<line/>\n\t</row>"}),
        (AddElement(LINE, "inside", "<column"), {" />": ">\n\t\t<line/>\n\t</column>"}),
        (AddElement(LayoutCode("<i>a</i>"), "after", "<b>"), {"</b>": "</b><i>a</i>"}),
        (SetContent("<b>", "a\nb"), {"two": "a<br/>b"}),
        (RemoveElement("<image"), {IMAGE: ""}),
        (RemoveElement("<b>"), {"<b>two</b>": ""}),
        (MoveElement("<image", "after", "<column"), {IMAGE: "", "</card>": IMAGE + "</card>"}),
        (
            MoveElement("<image", "inside", "<row"),
            {IMAGE: "", "\t</row>": IMAGE.replace("\t", "\t\t") + "\t</row>"},
        ),
        (MoveElement("<column", "after", "<image"), {}),
        (MoveElement("<column", "inside", "<card"), {}),
    ],
)
def test_an_edit_is_the_smallest_splice(edit, changes, newline, encoding):
    expected = LAYOUT
    for old, new in changes.items():
        expected = expected.replace(old, new)
    result = edited(LAYOUT, edit, newline=newline, encoding=encoding)
    assert result == expected.replace("\n", newline).encode(encoding)


COMMENTED = "<card>\n  <row/> <!-- a -->\n  <box\n    x='1'\n  />\n</card>"
GUARDED = "{% if a %}{# why #}<row/>{% endif %}"


@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        (AddElement(LINE, "after", "<row"), {"-->\n": "-->\n  <line/>\n"}),
        (RemoveElement("<row"), {"<row/> ": ""}),
        (
            MoveElement("<row", "inside", "<box"),
            {"  <row/> <!-- a -->\n": "", "  />": "  >\n    <row/> <!-- a -->\n  </box>"},
        ),
    ],
)
def test_a_comment_stays_with_its_element(edit, changes):
    expected = COMMENTED
    for old, new in changes.items():
        expected = expected.replace(old, new)
    assert edited(COMMENTED, edit).decode() == expected


def test_a_comment_does_not_part_an_element_from_its_condition_and_is_never_removed():
    assert edited(GUARDED, AddElement(LINE, "after", "<row")).decode() == GUARDED + "<line/>"
    assert edited(GUARDED + "<box/>", MoveElement("<row", "after", "<box")).decode() == (
        "<box/>" + GUARDED
    )
    assert edited(GUARDED, RemoveElement("<row")).decode() == GUARDED.replace("<row/>", "")


def test_an_attribute_leaves_the_space_that_the_next_one_needs():
    assert edited("<box x='1'y='1'/>", RemoveAttribute("<box", "x")) == b"<box y='1'/>"


def test_later_edits_follow_their_tags_and_can_name_new_ones():
    assert edited(
        "<card><row/><line/></card>",
        AddElement(LayoutCode("<box/>"), "before", "<row"),
        MoveElement("<line", "inside", -1),
        SetAttribute("<line", "x", "1"),
        RemoveElement("<row"),
    ) == (b'<card><box><line x="1"/></box></card>')


USES_N = '<line x="{{ n }}"/>'
AWAY = MoveElement("<line", "before", "<row")


@pytest.mark.parametrize(
    ("inside", "edit", "reason"),
    [
        (f"{{% for n in a %}}<box/>{USES_N}{{% endfor %}}", AWAY, "lose 'n'"),
        ("{% for n in a %}<box/><line x='{{ loop.index }}'/>{% endfor %}", AWAY, "lose 'loop'"),
        (f"{{% set m, n = 1, 2 %}}{USES_N}", AWAY, "lose 'n', which is set on line 1"),
        (f"{{% if a %}}{{% set n = 1 %}}{{% endif %}}{USES_N}", AWAY, "lose 'n'"),
        (f"{{% set n %}}1{{% endset %}}{USES_N}", AWAY, "lose 'n'"),
        (f"{{% from 'a' import b as n %}}{USES_N}", AWAY, "lose 'n'"),
        ("{% set n = 1 %}<line>{% include 'a' %}</line>", AWAY, "lose 'n'"),
        ("{% set n = 1 %}<line x='{{ twice() }}'/>", AWAY, "lose 'n'"),
        (f"{{% for b in a %}}{{% set n.sum = b %}}{{% endfor %}}{USES_N}", AWAY, "lose 'n'"),
        (f"{USES_N}{{% set n = 1 %}}<box/>", MoveElement("<line", "after", "<box"), "another 'n'"),
        ("{% if a %}<box/><line/>{% endif %}", AWAY, "leave {% if a %}"),
        ("{% raw %}<line id='{{'/>{% endraw %}", AWAY, "leave {% raw %}"),
        ("{% macro m() %}<box/>{% endmacro %}", MoveElement("<row", "after", "<box"), "go into"),
        (f"<box>{{% set n = 1 %}}</box>{USES_N}", RemoveElement("<box"), "sets 'n'"),
        (f"<box x='{{% set n = 1 %}}'/>{USES_N}", SetAttribute("<box", "x", "1"), "sets 'n'"),
        ("{% if a %}<box>{% endif %}{% if a %}</box>{% endif %}", RemoveElement("<box"), "same bl"),
        ("<box {% if a %}x='1'{% endif %}/>", SetAttribute("<box", "x", "2"), "on a condition"),
        ("<box x='{% if a %}1' y='{% endif %}'/>", RemoveAttribute("<box", "x"), "different bl"),
        ("<box {{ more }}/>", SetAttribute("<box", "x", "2"), "may set x"),
        ("<box x=1/>", SetAttribute("<box", "x", "2"), "without quotes"),
        (
            "{% raw %}<box/>{% endraw %}",
            SetAttribute("<box", "x", LayoutCode("{{ a }}")),
            "does not run",
        ),
        ("<box><line/></box>", MoveElement("<box", "inside", "<line"), "into itself"),
        ("<text>{<br/>{ a }}</text>", RemoveElement("<br"), "make code"),
        ("<text/>", MoveElement("<row", "inside", "<text"), "cannot stand inside <text>"),
        ("", RemoveElement("<card"), "has to stay"),
        ("", AddElement(LINE, "after", "<card"), "beside the <card>"),
        ("", AddElement(LayoutCode("<box>"), "after", "<row"), "close each tag"),
        ("", SetAttribute("<row", "widht", "1"), "width"),
        ("", SetAttribute("<row", "x", "far"), "In x of <row>"),
        ("", SetAttribute("<row", "id", "\0"), "cannot hold"),
        ("", SetAttribute("<row", "x", LayoutCode("{{ 1 +")), "is never closed"),
        ("", SetAttribute("<row", "x", LayoutCode("{% if a %}")), "is never ended"),
        ("", SetAttribute(3, "x", "1"), "no longer in a.xml.j2"),
        ("{% endif %}", RemoveElement("<row"), "mistake to mend first, on line 1"),
    ],
)
def test_what_is_unsafe_is_refused(inside, edit, reason):
    macro = "{% macro twice() %}{{ 2 * n }}{% endmacro %}" * ("twice" in inside)
    with pytest.raises(Refusal, match=reason):
        edited(f"{macro}<card><row/>{inside}</card>", edit)


def test_an_element_takes_its_own_loop_along_and_may_leave_one_that_it_ignores():
    loop = f"{{% for n in a %}}{USES_N}{{% endfor %}}"
    assert edited(f"<card><row/>{loop}</card>", AWAY) == f"<card>{loop}<row/></card>".encode()
    text = "<card><row/>{% for n in a %}<box/><line/>{% endfor %}</card>"
    assert edited(text, AWAY) == b"<card><line/><row/>{% for n in a %}<box/>{% endfor %}</card>"
