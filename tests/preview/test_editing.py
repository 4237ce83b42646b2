import csv
import os
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._edit.source_text import Refusal
from cardgen._studio.changes.cards import FinishCard
from cardgen._studio.released.preview import STEP, ReleasedPreview
from tests.editing import edit, setting

YAML = """# The herd
- name: Ox   # strong
  cost: 007
  text: &shared 'It''s big'
  power: {kind: "pull", amount: 2}

- {name: Yak, cost: , text: *shared}

- name: Elk
  text: |
    One
    Two
  # about the Elk

# The end
"""
CSV = 'Name;Cost;Text\r\nOx;1;"Épée"\r\n\r\nYak; 2;"a\r\nb"\nElk\r\n'


@pytest.fixture
def opened(shop, open_game):
    def with_cards(name, data):
        (shop.folder / name).write_bytes(data)
        shop.write(
            "front.xml.j2", '<card padding="6"><text>{{ card.name }} {{ card.text }}</text></card>'
        )
        shop.write("game.yaml", f"format: 1\ndecks: {{d: {{cards: {name}, layout: front.xml.j2}}}}")
        return ReleasedPreview(open_game())

    return with_cards


def entry(session, card):
    return next(each for each in session.state()["cards"] if each["key"] == f"d/{card}")


def act(session, action, card, **values):
    values = {key.replace("__", STEP): text for key, text in values.items()}
    return session.edit(action, f"d/{card}", entry(session, card)["version"], values)


@pytest.mark.parametrize(
    ("action", "card", "values", "old", "new"),
    [
        ("save", "Ox", {"name": "Bull"}, "Ox   #", "Bull   #"),
        ("save", "Ox", {"cost": "a: b"}, "007", "'a: b'"),
        ("save", "Ox", {"cost": "3 #1"}, "007", "'3 #1'"),
        ("save", "Ox", {"cost": "a\nb"}, "007", '"a\\nb"'),
        (
            "save",
            "Ox",
            {"power__kind": "push", "power__amount": "3"},
            '"pull", amount: 2',
            '"push", amount: 3',
        ),
        ("save", "Ox", {"copies": "3"}, "amount: 2}\n", "amount: 2}\n  copies: 3\n"),
        ("save", "Yak", {"cost": "1,5"}, "cost: ,", "cost: '1,5',"),
        ("save", "Yak", {"text": "Own"}, "*shared", "Own"),
        ("save", "Yak", {"copies": "2"}, "*shared}", "*shared, copies: 2}"),
        ("save", "Elk", {"text": "Uno\nDos\nTres"}, "One\n    Two", "Uno\n    Dos\n    Tres"),
        ("save", "Elk", {"cost": "4"}, "    Two\n", "    Two\n  cost: 4\n"),
        ("remove", "Yak", {}, "- {name: Yak, cost: , text: *shared}\n", ""),
        (
            "duplicate",
            "Yak",
            {},
            "*shared}\n",
            "*shared}\n\n- {name: Yak 2, cost: , text: *shared}\n",
        ),
        ("add", "Elk", {}, "    Two\n", "    Two\n\n- name: New card\n"),
    ],
)
@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16")])
def test_yaml_changes_only_that_text_and_undoes(
    opened, action, card, values, old, new, newline, encoding
):
    before, after = (
        text.replace("\n", newline).encode(encoding) for text in (YAML, YAML.replace(old, new))
    )
    session = opened("cards.yaml", before)
    act(session, action, card, **values)
    assert Path("cards.yaml").read_bytes().decode(encoding) == after.decode(encoding)
    session.undo()
    assert Path("cards.yaml").read_bytes() == before


@pytest.mark.parametrize(
    ("action", "card", "values", "old", "new"),
    [
        ("save", "Ox", {"text": "Dague"}, "Épée", "Dague"),
        ("save", "Ox", {"cost": 'a;"b"'}, ";1;", ';"a;""b""";'),
        ("save", "Yak", {"cost": "+3"}, " 2;", " +3;"),
        ("save", "Elk", {"text": "=SUM(A1)"}, "Elk", "Elk;;'=SUM(A1)"),
        ("save", "Ox", {"copies": "2"}, 'Text\r\nOx;1;"Épée"', 'Text;copies\r\nOx;1;"Épée";2'),
        ("remove", "Yak", {}, 'Yak; 2;"a\r\nb"\n', ""),
        ("duplicate", "Ox", {}, '"Épée"', '"Épée"\r\nOx 2;1;"Épée"'),
        ("add", "Elk", {}, "Elk", "Elk\r\nNew card;;"),
    ],
)
def test_csv_changes_only_that_text(opened, action, card, values, old, new):
    act(opened("cards.csv", CSV.encode("cp1252")), action, card, **values)
    assert Path("cards.csv").read_bytes().decode("cp1252") == CSV.replace(old, new)


TEXTS = st.lists(
    st.sampled_from([*"a1 \n\"':#,;=+-@{}[]*&|>\\é", "null", "- ", ": "]), max_size=6
).map("".join)


@pytest.mark.parametrize(
    ("name", "data"), [("cards.yaml", YAML), ("cards.csv", CSV)], ids=["yaml", "csv"]
)
def test_any_text_is_read_back_as_typed_and_is_no_formula(opened, name, data):
    game = opened(name, data.encode()).game

    @settings(max_examples=60)
    @given(text=TEXTS.map(str.strip), key=st.sampled_from(["d/Yak", "d/Elk"]))
    def check(text, key):
        Path(name).write_bytes(data.encode())
        game.reload()
        edit(game, *setting(game, key, text=text))
        assert game.state.cards[key].values.get("text", "") == text
        if name == "cards.csv":
            with Path(name).open(encoding="utf-8", newline="") as file:
                cells = [cell for row in csv.reader(file, delimiter=";") for cell in row]
            assert not [cell for cell in cells if re.match(r"\s*[=+@-](?!1+(,1+)?$)", cell)]

    check()


def test_text_that_other_cards_share_is_not_changed_behind_their_back(opened):
    with pytest.raises(Refusal, match=r"anchor.*cards\.yaml:4"):
        act(opened("cards.yaml", YAML.encode()), "save", "Ox", text="Small")
    assert Path("cards.yaml").read_text() == YAML


@pytest.mark.parametrize("other", ["Épée", "Yak"])
def test_a_file_from_excel_becomes_marked_utf8_for_a_letter_that_it_lacks(opened, other):
    text = f"name;text\r\nOx;Big\r\n{other};Small\r\n"
    act(opened("cards.csv", text.encode("cp1252")), "save", "Ox", text="CO₂")
    assert Path("cards.csv").read_bytes() == text.replace("Big", "CO₂").encode("utf-8-sig")


def test_another_alphabet_is_not_garbled_for_good(opened):
    data = "name;text\r\nOx;Большой\r\nYak;Small\r\n".encode("cp1251")
    with pytest.raises(Refusal, match="UTF-8"):
        act(opened("cards.csv", data), "save", "Yak", text="Ж")
    assert Path("cards.csv").read_bytes() == data


def test_a_file_changed_on_disk_is_never_overwritten(shop, opened):
    session = opened("cards.yaml", YAML.encode())
    act(session, "save", "Ox", cost="1")
    version = entry(session, "Ox")["version"]
    theirs = shop.write("cards.yaml", YAML + "# theirs").read_bytes()
    for _ in ("before the preview notices", "and after"):
        with pytest.raises(Refusal, match="changed on disk"):
            session.edit("save", "d/Ox", version, {"cost": "2"})
        session.game.reload()
    session.undo()
    assert Path("cards.yaml").read_bytes() == theirs


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_permissions_stay(opened):
    session = opened("cards.yaml", YAML.encode())
    Path("cards.yaml").chmod(0o600)
    act(session, "save", "Ox", cost="1")
    assert Path("cards.yaml").stat().st_mode & 0o777 == 0o600


def test_generated_and_workbook_cards_say_where_to_edit(opened):
    import openpyxl

    with pytest.raises(Refusal, match=r"combine.*cards\.yaml:1"):
        act(opened("cards.yaml", b"- combine: {name: [a, b], text: x}"), "save", "a", name="c")
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Ox", "a"]):
        book.active.append(row)
    book.save("book.xlsx")
    with pytest.raises(Refusal, match=r"row 2 of the sheet “Sheet” in cards\.xlsx"):
        act(opened("cards.xlsx", Path("book.xlsx").read_bytes()), "remove", "Ox")


def test_cards_written_in_game_yaml_can_be_edited(shop, open_game):
    text = "format: 1\ndecks:\n  d:\n    cards:\n      - name: a\n      - name: b\n    id: name\n"
    shop.write("game.yaml", text)
    session = ReleasedPreview(open_game())
    assert act(session, "duplicate", "b") == "d/b 2"
    assert Path("game.yaml").read_text() == text.replace(
        "name: b\n", "name: b\n      - name: b 2\n"
    )


def test_a_save_stays_on_its_card_when_others_share_its_line(shop, opened, open_game):
    shop.write("c.csv", "name,text\nAnt,x\n")
    shop.write("d.csv", "name,text\nBee,x\n")
    shop.write("game.yaml", "format: 1\ndecks: {d: {cards: [c.csv, d.csv]}}")
    session = ReleasedPreview(open_game())
    assert act(session, "save", "Bee", text="y") == "d/Bee"
    session = opened("c.yaml", b"[{name: A, text: x}, {name: B, text: x}]")
    assert act(session, "save", "B", text="y") == "d/B"


def test_a_new_column_claims_no_cell_without_a_heading(opened):
    session = opened("c.csv", b"name,text\nA,x,5\nB,y\n")
    act(session, "save", "B", copies="2")
    assert [card.copies for card in session.game.reading.game.cards] == [1, 2]


def test_a_duplicate_does_not_take_over_an_anchor(opened):
    session = opened("c.yaml", b"- text: &a\n    x\n  name: A\n- {name: B, text: *a}\n")
    act(session, "duplicate", "A")
    assert Path("c.yaml").read_text().count("&a") == 1


def test_a_card_written_twice_is_not_edited_by_half(opened):
    session = opened("c.csv", b"name,text\nAnt,1\nBee,2\nAnt,1\n")
    with pytest.raises(Refusal, match=r"written again at c\.csv:4"):
        act(session, "save", "Ant", text="2")


def test_a_card_that_the_deck_would_hide_is_not_added(shop, open_game):
    shop.write("c.csv", "name,k\nAnt,x\n")
    shop.write("game.yaml", "format: 1\ndecks: {d: {cards: c.csv, where: card.k == 'x'}}")
    with pytest.raises(Refusal, match="left out"):
        act(ReleasedPreview(open_game()), "add", "Ant")
    assert Path("c.csv").read_text() == "name,k\nAnt,x\n"


def test_a_broken_translation_leaves_the_last_good_cards(shop, open_game):
    shop.game("- name: Ox").write(
        "translations/fr.yaml", "format: 1\ncards: {things: {Ox: {name: Boeuf}}}"
    )
    session = ReleasedPreview(open_game(lang="fr"))
    shop.write("translations/fr.yaml", "format: 1\ncards: {things")
    session.game.reload()
    state = session.state()
    assert state["stale"] and [card["title"] for card in state["cards"]] == ["Boeuf"]


def test_a_card_is_finished_by_the_values_it_was_begun_with_or_else_added(shop, open_game):
    shop.write("c.csv", "Name,Cost\nOx,1\nYak,\n")
    game = open_game("c.csv")
    edit(game, FinishCard("cards", {"Name": "Yak "}, {"Cost": "2"}))
    edit(game, FinishCard("cards", {"Name": "Elk"}, {"Cost": "3"}))
    assert Path("c.csv").read_text() == "Name,Cost\nOx,1\nYak,2\nElk,3\n"
