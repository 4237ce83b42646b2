"""É may be saved as one character or as two."""

import json
import shutil
import unicodedata
from pathlib import Path

import pytest

from cardgen._layout.frame import TextBlock, leaves
from tests.data.samples import write_table
from tests.editing import edit, setting

RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "decomposed"
ROWS = [["Name", "Coût", "Text"], ["Émilie", "3", "Un dé."], ["한글", "1", "\ufa19 が"]]


def decomposed(text):
    return unicodedata.normalize("NFD", text).replace("\u795e", "\ufa19")


def save(name, spell):
    rows = [[spell(cell) for cell in row] for row in ROWS]
    if name.endswith((".yaml", ".json")):
        cards = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        Path(name).write_bytes(json.dumps(cards, ensure_ascii=name.endswith(".json")).encode())
    else:
        write_table(Path(name), rows)


@pytest.mark.parametrize("name", ["c.csv", "c.xlsx", "c.yaml", "c.json"])
def test_a_file_saved_with_decomposed_accents_gives_the_same_cards(shop, name):
    shop.write("game.yaml", f"format: 1\ndecks:\n  d:\n    cards: {name}\n    layout: f.xml.j2\n")
    # The second card's letters are in no bundled font.
    shop.write("f.xml.j2", "<card><text>{{ card.text if card.name == 'Émilie' }}</text></card>")
    save(name, str)
    shop.run("mark-printed")
    save(name, decomposed)
    assert [(card.id, card["text"]) for card in shop.cards()] == [(r[0], r[2]) for r in ROWS[1:]]
    assert shop.load().decks["d"].find(decomposed("Émilie")).id == "Émilie"
    assert shop.json("diff")["changes"] == []


@pytest.mark.parametrize("name", ["c.csv", "c.yaml"])
def test_the_studio_edits_such_a_file(shop, open_game, name):
    shop.write("game.yaml", f"format: 1\ndecks:\n  d:\n    cards: {name}\n")
    save(name, decomposed)
    game = open_game()
    edit(game, *setting(game, "d/Émilie", text="Deux dés.", cout="4"))
    assert [*map(str, shop.cards()[0].fields.values())] == ["Émilie", "4", "Deux dés."]


@pytest.mark.parametrize("form", ["NFD", "NFC"])
def test_the_record_that_the_release_made_of_one_shows_only_true_changes(shop, form):
    shutil.copytree(RELEASED, shop.folder, dirs_exist_ok=True)
    cards = Path("cards.csv")
    text = cards.read_text("utf-8")
    assert not unicodedata.is_normalized("NFC", text)
    cards.write_bytes(unicodedata.normalize(form, text).encode())
    assert shop.json("diff")["changes"] == []
    shop.run("mark-printed", "--only", "card.name == 'Ox'")
    assert shop.json("diff")["changes"] == []
    shutil.copy(RELEASED / "printed.yaml", ".")
    cards.write_bytes(cards.read_bytes().replace(b"telet,3", b"telet,5"))
    (change,) = shop.json("diff")["changes"]
    assert (change["card"], change["to_print"]) == ("Émilie du Châtelet", 1)
    assert change["fields"] == [{"field": "cout", "old": "3", "new": "5"}]


@pytest.mark.parametrize("spell", [str, decomposed])
def test_a_layout_saved_with_decomposed_accents_knows_the_cards_values(shop, spell):
    words = "{{ {'Épée': 'found'}[card.name] }} {{ 'same' if card.name == 'Épée' }}"
    shop.game(spell("[{name: Épée}]"), decomposed(f"<card><text>{words}</text></card>"))
    (text,) = (item for item in leaves(shop.frames()[0].items) if isinstance(item, TextBlock))
    assert text.text == "found same"
