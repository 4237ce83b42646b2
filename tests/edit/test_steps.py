"""Steps that change many cards and several files, and their history."""

from pathlib import Path

import pytest

from cardgen._core.findings import OutputError
from cardgen._edit import csv_edits, tree_edits, tree_spelling
from cardgen._edit.layout_edits import AddElement, SetAttribute
from cardgen._edit.layout_markup import LayoutCode
from cardgen._layout.elements import ELEMENTS
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.editing import Conflict, Refusal
from cardgen._studio.released.preview import ReleasedPreview
from cardgen._template.layouts import Layouts
from tests.editing import edit, files, layout_change, new_text, redo, setting, undo
from tests.support import ROOT

DECKS = {
    "cards.yaml": "".join(
        f"- name: C{n}\n  cost: 1  # why\n" if n % 2 else f"- {{name: C{n}, cost: }}\n"
        for n in range(40)
    ),
    "cards.csv": "name,cost\n" + "".join(f"C{n},1\n" for n in range(40)),
}


def layout(*edits, file=Path("front.xml.j2")):
    return layout_change(str(file), file.read_text("utf-8"), *edits)


def drawn(shop, name="front.xml.j2"):
    game = shop.load()
    layouts = Layouts(game, ELEMENTS)
    return layouts, layouts.render(name, game.cards[0], game.decks["things"]).root


@pytest.mark.parametrize(
    ("name", "modules", "parser"),
    [
        ("cards.yaml", [tree_edits, tree_spelling], "parse_yaml"),
        ("cards.csv", [csv_edits], "read_table"),
    ],
)
def test_many_cards_take_one_parse_and_one_to_check(
    shop, open_game, monkeypatch, name, modules, parser
):
    shop.game().write(name, DECKS[name])
    shop.write("game.yaml", Path("game.yaml").read_text().replace("cards.yaml", name))
    game, parsed, parse = open_game(), [], getattr(modules[0], parser)
    for module in modules:
        monkeypatch.setattr(module, parser, lambda text, *r: parsed.append(text) or parse(text, *r))
    wanted = {f"C{n}": {"cost": f"a: {n}", "text": f"x,\n{n}", "kind": "#"} for n in range(40)}
    edit(game, *(each for key in wanted for each in setting(game, f"things/{key}", **wanted[key])))
    assert sum("C39" in text for text in parsed) == 2
    assert {c.id: {key: c[key] for key in wanted[c.id]} for c in shop.cards()} == wanted


def test_entries_are_added_to_a_mapping_and_to_the_one_that_it_ends(shop, open_game):
    shop.game("- &a # base\n  name: A\n  power:\n    kind:")
    game = open_game()
    edit(game, *setting(game, "things/A", cost="1", power__n="2", power__kind="x"))
    expected = "- &a # base\n  name: A\n  power:\n    kind: x\n    n: 2\n  cost: 1"
    assert Path("cards.yaml").read_text() == expected


def test_one_refused_card_stops_the_whole_step_and_is_named(shop, open_game):
    shop.game("- {name: A, text: x}\n- {name: B, text: &t x}\n- {name: C, text: *t}\n")
    game, before = open_game(), files(shop)
    changes = [layout(SetAttribute(0, "fill", "red")), *setting(game, "things/A", text="y")]
    with pytest.raises(Refusal, match=r"cards\.yaml:2"):
        edit(game, *changes, *setting(game, "things/B", text="y"))
    with pytest.raises(Refusal, match="no longer in the game"):
        edit(game, *changes, SetValue("things/Z", ["text"], "", "y"))
    assert files(shop) == before and game.history.undoable is None


@pytest.fixture
def stepped(shop, open_game):
    """One step that changes a card and a layout, and copies a bundled layout into the game."""
    shop.game()
    game, before, bundled = open_game(), files(shop), ROOT / "templates/gallery/event.xml.j2"
    root = drawn(shop, "gallery/event.xml.j2")
    fill = SetAttribute(root[0].source_of(root[1].start).start_tag.start, "fill", "red")
    with pytest.raises(Refusal, match="part of cardgen"):
        edit(game, layout(fill, file=bundled))
    changes = [
        *setting(game, "things/One", cost="2"),
        layout(SetAttribute(0, "fill", "blue")),
        layout_change("templates/gallery/event.xml.j2", bundled.read_text("utf-8"), fill),
    ]
    edit(game, *changes, what="recolouring")
    return game, before, files(shop)


def test_a_step_over_three_files_is_undone_and_redone_whole(shop, stepped):
    game, before, after = stepped
    history = game.history
    assert drawn(shop, "gallery/event.xml.j2")[1].start.written["fill"] == "red"
    assert (drawn(shop)[1].start.written["fill"], shop.cards()[0]["cost"]) == ("blue", 2)
    undo(game)
    assert (files(shop), history.undoable, history.redoable) == (before, None, "recolouring")
    redo(game)
    assert (files(shop), history.undoable, history.redoable) == (after, "recolouring", None)
    undo(game)
    edit(game, *setting(game, "things/One", cost="3"))
    with pytest.raises(Refusal, match="nothing to redo"):
        redo(game)


@pytest.mark.parametrize("name", ["front.xml.j2", "templates/gallery/event.xml.j2"])
@pytest.mark.parametrize("action", [undo, redo])
def test_a_change_from_outside_is_never_overwritten(shop, stepped, name, action):
    game = stepped[0]
    if action is redo:
        undo(game)
    shop.write(name, "theirs")
    theirs = files(shop)
    with pytest.raises(Refusal, match="changed again in " + Path(name).name):
        action(game)
    assert files(shop) == theirs


def test_a_file_that_cannot_be_replaced_puts_the_others_back(shop, stepped, monkeypatch):
    game, before, after = stepped
    replace = Path.replace

    def unless_open(path, target):
        if target.name == "front.xml.j2":
            raise PermissionError(13, "In use")
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(OutputError, match="In use"):
        patch.setattr(Path, "replace", unless_open)
        undo(game)
    assert files(shop) == after
    undo(game)
    assert files(shop) == before


def test_a_read_only_file_stops_the_whole_step(shop, open_game):
    shop.game()
    Path("front.xml.j2").chmod(0o444)
    game, before = open_game(), files(shop)
    with pytest.raises(Refusal, match="read-only"):
        edit(game, *setting(game, "things/One", cost="2"), layout(SetAttribute(0, "fill", "red")))
    assert files(shop) == before and game.history.undoable is None


def test_the_preview_undoes_its_own_edits_and_a_layout_edit_in_order(shop, open_game):
    shop.game()
    preview, states = ReleasedPreview(open_game()), [files(shop)]
    edit(preview.game, layout(SetAttribute(0, "fill", "red")))
    for action in ("save", "duplicate", "remove"):
        states.append(files(shop))
        preview.edit(action, "things/One", preview.state()["cards"][0]["version"], {"cost": "7"})
    for state in reversed(states):
        assert files(shop) != state
        preview.undo()
        assert files(shop) == state


def test_a_stale_or_foreign_layout_is_refused(shop, open_game, tmp_path_factory):
    shop.game()
    game, change = open_game(), layout(SetAttribute(0, "fill", "red"))
    shop.write("front.xml.j2", "<card/>")
    with pytest.raises(Conflict):
        edit(game, change)
    (other := tmp_path_factory.mktemp("other") / "a.xml.j2").write_text("<card/>")
    with pytest.raises(Refusal, match="outside the game"):
        edit(game, layout(SetAttribute(0, "fill", "red"), file=other))


def test_text_is_drawn_as_typed_and_code_is_run(shop, open_game):
    typed = "{{ card.id }} {% <b> & {#"
    shop.game(layout="<card/>")
    added = (new_text(each) for each in (typed, LayoutCode("{{ card.id }}")))
    edit(open_game(), layout(*(AddElement(each, "inside", 0) for each in added)))
    assert ["".join(text.texts()) for text in drawn(shop)[1].elements] == [typed, "One"]


def test_a_merged_value_and_a_new_mapping_are_written_together(shop, open_game):
    shop.game("- &a {name: A, cost: 1}\n- <<: *a\n  name: B")
    game = open_game()
    edit(game, *setting(game, "things/B", cost="2", power__kind="x"))
    assert Path("cards.yaml").read_text().endswith("name: B\n  cost: 2\n  power:\n    kind: x")


def test_a_number_typed_into_a_cleared_field_is_a_number(shop, open_game):
    shop.game("- {name: A, cost: 1}")
    game = open_game()
    for typed in ("", "5"):
        edit(game, *setting(game, "things/A", cost=typed, power__n=typed))
    assert Path("cards.yaml").read_text() == "- {name: A, cost: 5, power: {n: 5}}"
