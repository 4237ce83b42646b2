"""Steps that change many cards and several files, and their history."""

from pathlib import Path

import pytest

from cardgen._app.editing import (
    AddElement,
    ChangeCard,
    ChangedOnDisk,
    ChangeLayout,
    EditHistory,
    LayoutCode,
    NewElement,
    Refusal,
    SetAttribute,
    edit,
    file_version,
)
from cardgen._app.live.session import Session
from cardgen._core.findings import OutputError
from cardgen._edit import csv_edits, yaml_edits
from cardgen._layout.elements import ELEMENTS
from cardgen._template.layouts import Layouts
from tests.support import ROOT

DECKS = {
    "cards.yaml": "".join(
        f"- name: C{n}\n  cost: 1  # why\n" if n % 2 else f"- {{name: C{n}, cost: }}\n"
        for n in range(40)
    ),
    "cards.csv": "name,cost\n" + "".join(f"C{n},1\n" for n in range(40)),
}


def files(shop):
    return {path: path.is_file() and path.read_bytes() for path in shop.folder.rglob("*")}


def card(name, file="cards.yaml", **values):
    values = {tuple(key.split("__")): text for key, text in values.items()}
    return ChangeCard("things", name, file_version(Path(file)), values)


def layout(*edits, file=Path("front.xml.j2"), **options):
    return ChangeLayout(file, file_version(file), edits, **options)


def drawn(shop, name="front.xml.j2"):
    game = shop.load()
    layouts = Layouts(game, ELEMENTS)
    return layouts, layouts.render(name, game.cards[0], game.decks["things"]).root


@pytest.mark.parametrize(
    ("name", "module", "parser"),
    [("cards.yaml", yaml_edits, "parse_yaml"), ("cards.csv", csv_edits, "read_table")],
)
def test_many_cards_take_one_parse_and_one_to_check(shop, monkeypatch, name, module, parser):
    shop.game().write(name, DECKS[name])
    shop.write("game.yaml", Path("game.yaml").read_text().replace("cards.yaml", name))
    game, parsed, parse = shop.load(), [], getattr(module, parser)
    monkeypatch.setattr(module, parser, lambda text, *r: parsed.append(text) or parse(text, *r))
    wanted = {f"C{n}": {"cost": f"a: {n}", "text": f"x,\n{n}", "kind": "#"} for n in range(40)}
    edit(game, EditHistory(), "pasting", [card(key, name, **wanted[key]) for key in wanted])
    assert sum("C39" in text for text in parsed) == 2
    assert {c.id: {key: c[key] for key in wanted[c.id]} for c in shop.cards()} == wanted


def test_entries_are_added_to_a_mapping_and_to_the_one_that_it_ends(shop):
    game = shop.game("- &a # base\n  name: A\n  power:\n    kind:").load(force=True)
    edit(game, EditHistory(), "", [card("A", cost="1", power__n="2", power__kind="x")])
    expected = "- &a # base\n  name: A\n  power:\n    kind: x\n    n: 2\n  cost: 1"
    assert Path("cards.yaml").read_text() == expected


def test_one_refused_card_stops_the_whole_step_and_is_named(shop):
    cards = "- {name: A, text: x}\n- {name: B, text: &t x}\n- {name: C, text: *t}\n"
    game, history = shop.game(cards).load(), EditHistory()
    before, changes = files(shop), [layout(SetAttribute(0, "fill", "red")), card("A", text="y")]
    with pytest.raises(Refusal, match=r"cards\.yaml:2"):
        edit(game, history, "", [*changes, card("B", text="y")])
    with pytest.raises(Refusal, match="no longer in the game"):
        edit(game, history, "", [*changes, card("Z", text="y")])
    assert files(shop) == before and history.undoable is None


@pytest.fixture
def stepped(shop):
    """One step that changes a card and a layout, and copies a bundled layout into the game."""
    game, history = shop.game().load(), EditHistory()
    before, bundled = files(shop), ROOT / "templates/gallery/event.xml.j2"
    root = drawn(shop, "gallery/event.xml.j2")
    fill = SetAttribute(root[0].source_of(root[1].start).start_tag.start, "fill", "red")
    with pytest.raises(Refusal, match="part of cardgen"):
        edit(game, history, "", [layout(fill, file=bundled)])
    changes = [
        card("One", cost="2"),
        layout(SetAttribute(0, "fill", "blue")),
        layout(fill, file=bundled, copy_if_bundled=True),
    ]
    edit(game, history, "recolouring", changes)
    return history, before, files(shop)


def test_a_step_over_three_files_is_undone_and_redone_whole(shop, stepped):
    history, before, after = stepped
    assert drawn(shop, "gallery/event.xml.j2")[1].start.written["fill"] == "red"
    assert (drawn(shop)[1].start.written["fill"], shop.cards()[0]["cost"]) == ("blue", 2)
    history.undo()
    assert (files(shop), history.undoable, history.redoable) == (before, None, "recolouring")
    history.redo()
    assert (files(shop), history.undoable, history.redoable) == (after, "recolouring", None)
    history.undo()
    edit(shop.load(), history, "another", [card("One", cost="3")])
    with pytest.raises(Refusal, match="nothing to redo"):
        history.redo()


@pytest.mark.parametrize("name", ["cards.yaml", "templates/gallery/event.xml.j2"])
@pytest.mark.parametrize("action", ["undo", "redo"])
def test_a_change_from_outside_is_never_overwritten(shop, stepped, name, action):
    history = stepped[0]
    if action == "redo":
        history.undo()
    shop.write(name, "theirs")
    theirs = files(shop)
    with pytest.raises(ChangedOnDisk):
        getattr(history, action)()
    assert files(shop) == theirs


def test_a_file_that_cannot_be_replaced_puts_the_others_back(shop, stepped, monkeypatch):
    history, before, after = stepped
    replace = Path.replace

    def unless_open(path, target):
        if target.name == "front.xml.j2":
            raise PermissionError(13, "In use")
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(OutputError, match="In use"):
        patch.setattr(Path, "replace", unless_open)
        history.undo()
    assert files(shop) == after
    history.undo()
    assert files(shop) == before


def test_a_read_only_file_stops_the_whole_step(shop):
    game, history = shop.game().load(), EditHistory()
    Path("front.xml.j2").chmod(0o444)
    before, changes = files(shop), [card("One", cost="2"), layout(SetAttribute(0, "fill", "red"))]
    with pytest.raises(Refusal, match="read-only"):
        edit(game, history, "", changes)
    assert files(shop) == before and history.undoable is None


def test_the_preview_undoes_its_own_edits_and_a_layout_edit_in_order(shop):
    session = Session(shop.game().load)
    states = [files(shop)]
    edit(shop.load(), session.history, "recolouring", [layout(SetAttribute(0, "fill", "red"))])
    for action in ("save", "duplicate", "remove"):
        states.append(files(shop))
        session.edit(action, "things/One", file_version(Path("cards.yaml")), {"cost": "7"})
    for state in reversed(states):
        assert files(shop) != state
        session.undo()
        assert files(shop) == state


def test_a_stale_or_foreign_layout_is_refused(shop, tmp_path_factory):
    game, change = shop.game().load(), layout(SetAttribute(0, "fill", "red"))
    shop.write("front.xml.j2", "<card/>")
    with pytest.raises(ChangedOnDisk):
        edit(game, EditHistory(), "", [change])
    (other := tmp_path_factory.mktemp("other") / "a.xml.j2").write_text("<card/>")
    with pytest.raises(Refusal, match="outside the game"):
        edit(game, EditHistory(), "", [layout(SetAttribute(0, "fill", "red"), file=other)])


def test_text_is_drawn_as_typed_and_code_is_run(shop):
    typed, game = "{{ card.id }} {% <b> & {#", shop.game(layout="<card/>").load()
    added = (NewElement("text", content=each) for each in (typed, LayoutCode("{{ card.id }}")))
    edit(game, EditHistory(), "", [layout(*(AddElement(each, "inside", 0) for each in added))])
    assert ["".join(text.texts()) for text in drawn(shop)[1].elements] == [typed, "One"]
