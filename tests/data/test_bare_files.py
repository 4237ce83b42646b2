"""A data file with no set-up: roles, the ready layouts, image folders and `new --from`."""

import json

import jsonschema
import pytest
import yaml
from pypdf import PdfReader

from cardgen._data.decks import DECK_KEYS
from tests.data.samples import FORMATS, printed, read, said, write_table
from tests.support import ROOT

GALLERY = ("trading-card", "resource", "event", "playing-card", "party", "full-image")
SCHEMA = json.loads((ROOT / "templates" / "game.schema.json").read_text(encoding="utf-8"))
SHEET = """Card Name,Price,Kind,Image,Effect,Flavour,Attack,Notes,Qty
Żółć Příliš,2,Ζώο,a.png,Возьми **two** cards.,Grr,17,Needs more testing,2
Wolf,X,Spell,wolf-head,Howl,,,,1
"""


def pdf_text(shop, *arguments):
    shop.run("pdf", *arguments, "-o", "out.pdf")
    pages = PdfReader(shop.folder / "out.pdf").pages
    return "".join("".join(page.extract_text() for page in pages).split()).casefold()


@pytest.mark.parametrize(
    ("content", "roles", "shown"),
    [
        (
            SHEET,
            {"title": "card_name", "cost": "price", "type": "kind", "text": "effect"}
            | {"flavor": "flavour", "art": "image"},
            ["attack", "notes"],
        ),
        (
            "id,Legs,Beast,Saying,File\n1,4,Ox,It is slow but it gets there in the end,ox.jpg",
            {"title": "beast", "text": "saying", "art": "file"},
            ["legs"],
        ),
        ("name,art,cost\nA,a wolf at dusk,2 wood and 1 stone", {"title": "name"}, ["art", "cost"]),
    ],
)
def test_roles(tmp_path, content, roles, shown):
    deck = read(tmp_path / "c.csv", content).decks["cards"]
    assert (deck.roles, deck.shown, deck.lenient) == (roles, shown, True)


def test_a_deck_may_state_its_roles(shop):
    shop.game("- {name: A, b: B, cost: 1, c: 2}", deck="roles: {title: b, cost: none}\nhide: c")
    deck = shop.load().decks["things"]
    assert (deck.roles, deck.shown, deck.lenient) == ({"title": "b"}, ["name", "cost"], False)


@pytest.mark.parametrize("layout", ["default.xml.j2", *GALLERY])
@pytest.mark.slow
def test_ready_layouts_show_every_field_and_pass_preflight(shop, layout):
    shop.write("c.csv", SHEET)
    shop.image("a.png", (900, 1200))
    text = pdf_text(shop, "c.csv", "--layout", layout)
    for word in ("Żółć", "Příliš", "Возьми", "two", "Grr", "Attack", "17", "Notes", "testing"):
        assert word.casefold() in text
    for size in ("poker", "mini-euro", "88x63"):
        found = shop.json("validate", "c.csv", "--layout", layout, "--card-size", size)["findings"]
        # No one picture has the shape of every layout's window.
        found = [each for each in found if "% off 'a.png'" not in each["message"]]
        assert [each for each in found if each["code"] != "empty-slots"] == []


def test_long_rules_shrink_while_the_title_keeps_its_size(shop):
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: c.csv}}")
    shop.write("c.csv", f"name,text\nA,{'Draw a card. ' * 2}\nB,{'Draw a card. ' * 70}")
    (title, rules), (same_title, small_rules) = ([t.size for t in f.texts] for f in shop.frames())
    assert title == same_title
    assert 6 <= small_rules < 9.5 <= rules


def test_twenty_columns_print(shop):
    shop.write("c.csv", "\n".join(",".join(f"{p}{n}x" for n in range(20)) for p in "hv"))
    text = pdf_text(shop, "c.csv")
    assert [n for n in range(20) if f"v{n}x" not in text] == []


def test_template_and_xml_syntax_in_data_stays_text(shop):
    typed = ["{{WORD}}", "{% x %}", "a < b & c", "C:\\dir", "<odd>"]
    write_table(shop.folder / "c.csv", [["name", "text", "{{ h }}"], ["A", " ".join(typed), "<"]])
    shop.run("new", "game", "--from", "c.csv")
    text = pdf_text(shop, "game")
    assert [t for t in (*typed, "{{h}}") if t.replace(" ", "").casefold() not in text] == []


def test_hide(shop):
    shop.write("c.csv", "name,secret,text,open\nA,hush,mum,shown")
    text = pdf_text(shop, "c.csv", "--hide", "Secret,text")
    assert ("hush" in text, "mum" in text, "shown" in text) == (False, False, True)
    assert "Did you mean 'secret'?" in shop.run("pdf", "c.csv", "--hide", "secrt", status=2).stderr


def test_a_folder_of_images(shop):
    for name in ("10", "2[face,3]", "Orc", "orc-back", "back"):
        shop.image(f"faces/{name}.png", (750, 1050))
    game = read(shop.folder / "faces")
    assert [(card.id, card.copies, card["back"]) for card in game.cards] == [
        ("2", 3, "back.png"),
        ("10", 1, "back.png"),
        ("Orc", 1, "orc-back.png"),
    ]
    shop.run("new", "game", "--from", "faces")
    assert "5 cards" in shop.run("pdf", "game").stdout


@pytest.mark.parametrize("kind", FORMATS)
def test_new_from_a_data_file(shop, kind):
    rows = [
        ["Name", "Cost", "Type", "art", "it's: #1, {x}", "null", "<<", "count"],
        ["A", 1, "no", "art/a.png", 1.5, True, "x", 2],
        ["B", "X", "a: 'b' #c", "gone.png", "", False, "y", 1],
        ["C", 3, "no", "", 2, True, "z", 1],
    ]
    source = write_table(shop.folder / f"my cards.{kind}", rows)
    shop.image("art/a.png", (900, 900))
    shop.run("new", "#game", "--from", source)
    game = read(shop.folder / "#game")
    assert (printed(game), said(game), game.title) == (printed(read(source)), [], "#game")
    specs = game.decks["cards"].specs
    assert (specs["cost"].type, specs["cost"].also, specs["null"].type) == ("int", ("X",), "bool")
    assert specs["type"].choices == ("no", "a: 'b' #c")
    assert (shop.folder / "#game/art/a.png").is_file()
    jsonschema.validate(yaml.safe_load((shop.folder / "#game/game.yaml").read_bytes()), SCHEMA)


def test_a_new_game_prints_before_its_art_exists(shop):
    write_table(shop.folder / "b.xlsx", [["x"]], Items=[["name", "art"], ["Axe", "gone.png"]])
    shop.run("new", "game", "--from", "b.xlsx#Items", "--layout", "event")
    assert "warning[missing-image]" in shop.run("pdf", "game").stderr
    assert "already has" in shop.run("new", "game", "--from", "b.xlsx#Items", status=2).stderr


def test_the_schema_has_every_deck_key():
    assert set(SCHEMA["definitions"]["deck"]["properties"]) == set(DECK_KEYS)


def test_text_too_long_for_a_gallery_layout_is_not_blamed_on_its_file(shop):
    shop.game(f"- {{name: A, text: {'Draw a card. ' * 200}}}")
    (finding, *_) = shop.json("validate", "--layout", "event", status=1)["findings"][-1:]
    assert finding["code"] == "overflow" and "--card-size" in finding["hint"]


def test_ready_made_layouts_translate_headings_and_values_and_keep_one_style(shop):
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: c.csv}}")
    shop.write("c.csv", "name,type,Cargo,Hull\nA,Ship,Tea,1\nB,Ship,Timber,2")
    shop.write("translations/fr.yaml", "format: 1\nstrings: {Ship: Navire, Hull: Coque, Tea: Thé}")
    assert shop.findings() == []
    text = pdf_text(shop, ".", "--lang", "fr")
    assert [word for word in ("navire", "coque", "thé", "timber") if word not in text] == []
    first, second = ([block.size for block in frame.texts] for frame in shop.frames())
    assert first == second
