"""Translating what has no column: captions, types, keywords, the title and the box."""

import re
from pathlib import Path

import pypdfium2
import pytest

from cardgen._project.designs.catalogue import designs
from cardgen._studio.changes.decks import AddDeck
from cardgen._studio.changes.translations import AddLanguage, SetTranslation, SetWord
from cardgen._studio.editing import Conflict, Refusal
from cardgen._studio.home.gallery import sample_game
from cardgen._studio.reading.other_words import other_words
from tests.editing import edit, files, undo

UNITS = {"mm", "in"}
LAYOUT = """<card padding="6"><column>
  {# Not <text>this</text> #}{% if card.cost > 1 and card.cost < 9 %}
  <text id="a > b">Fish &amp; "chips": {{ card.cost }}</text>{% endif %}
  <text>{{ card.name }} <b>{{ card.rarity | rich }}</b></text>
</column></card>"""


def words(game):
    return other_words(game.reading.source, game.reading.translations["de"])


def translate(game, source, value):
    word = next(each for each in words(game) if each.source == source)
    edit(game, SetWord("de", word.path, word.text, value))


def in_cipher(text):
    """With every word replaced, but for icons and values."""
    return re.sub(r"(\{[^}]*\})|[^\W\d_]+", lambda word: word[1] or "zz", text)


def printed_words(path):
    with pypdfium2.PdfDocument(path) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    return set(re.findall(r"[^\W\d_]+", text.lower()))


def translate_all(game):
    cells = [(key, t) for key, card in game.state.cards.items() for t in card.translations]
    edit(game, *(SetTranslation(k, "de", t.path, "", in_cipher(t.source)) for k, t in cells))
    edit(game, *(SetWord("de", word.path, "", in_cipher(word.source)) for word in words(game)))


@pytest.fixture
def game(shop, open_game):
    cards = "- {name: Ox, cost: 2, rarity: Rare}"
    shop.game(cards, LAYOUT, top="title: Farm\nlanguages: [de]\nglossary: {Flying: It flies.}")
    return open_game()


@pytest.mark.parametrize(
    "design",
    [pytest.param(each, marks=[pytest.mark.slow] * (each != "trivia")) for each in designs()],
)
def test_a_game_in_any_design_prints_no_word_of_its_source(shop, open_game, design):
    for name, content in sample_game(design).items():
        name.parent.mkdir(parents=True, exist_ok=True)
        name.write_bytes(content)
    shop.run("mark-printed")
    game = open_game()
    edit(game, AddLanguage("de"))
    translate_all(game)
    assert [word for word in words(game) if not word.text or word.is_unprinted] == []
    shop.run("pdf", "--lang", "de", "--force", "-o", "de.pdf")
    assert {word for word in printed_words("de.pdf") if word.strip("z")} <= UNITS
    assert [each for each in shop.json("diff")["changes"] if each["looks_different"]] == []


@pytest.mark.slow
def test_no_word_of_the_box_or_the_booklet_is_left_out(shop, game):
    shop.write("rulebook.md", "---\ntagline: Moo\ntime: 20\n---\n# Zz\n")
    shop.write("game.yaml", Path("game.yaml").read_text() + "\nplayers: 2-4\nbox: {booklet: true}")
    game.reload()
    translate_all(game)
    shop.run("build", "--lang", "de", "--paper", "a4")
    for part in ("box", "booklet", "rules"):
        (path,) = Path("output").rglob(f"*-{part}-a4.pdf")
        assert {word for word in printed_words(path) if word.strip("z")} <= UNITS


def test_typed_words_and_other_fields_are_opened_as_they_are_translated(shop, game):
    listed = [
        (word.place, word.source) for word in words(game) if word.place not in ("box", "sheets")
    ]
    assert listed == [
        *[("game", "Farm"), ("keywords", "Flying"), ("keywords", "It flies.")],
        *[("cards", 'Fish & "chips"'), ("cards", "Rare")],
    ]
    shop.run("mark-printed")
    before = files(shop)
    new = {"Farm": "Hof", "Flying": "Fliegend", 'Fish & "chips"': "<Fisch>", "Rare": "Selten"}
    for source, value in new.items():
        translate(game, source, value)
    german = shop.load(lang="de")
    assert (german.title, german.glossary[0].spellings) == ("Hof", ("Fliegend",))
    shop.run("pdf", "--lang", "de", "-o", "de.pdf")
    printed = printed_words("de.pdf")
    assert {"fisch", "ox", "selten"} <= printed and not {"fish", "rare"} & printed
    assert shop.json("diff")["changes"] == []
    Path("de.pdf").unlink()
    for _ in new:
        undo(game)
    assert files(shop) == before


def test_a_translation_that_a_layout_does_not_use_is_told_of(shop, game):
    shop.write("translations/de.yaml", "format: 1\nstrings: {Rare: Selten}\n")
    game.reload()
    assert [w.source for w in words(game) if w.text and w.is_unprinted] == ["Rare"]
    translate(game, "Rare", "Selten")
    assert [w.source for w in words(game) if w.text and not w.is_unprinted] == ["Rare"]


def test_a_word_is_cleared_but_never_overwritten_unasked(shop, game):
    for source in ("Farm", "Flying", "Rare"):
        translate(game, source, "no")
    with pytest.raises(Conflict):
        edit(game, SetWord("de", ["title"], "", "Gut"))
    with pytest.raises(Refusal):
        edit(game, SetWord("de", ["format"], "", "2"))
    for source in ("Farm", "Flying", "Rare"):
        translate(game, source, "")
    assert not any(word.text for word in words(game))
    assert [f for f in shop.load(lang="de").findings if f.severity == "error"] == []


def test_a_new_deck_gets_its_own_name_on_a_back_that_is_translated(shop, open_game):
    shop.game(top="languages: [de]", back="<card><text>Things</text></card>")
    translate(game := open_game(), "Things", "Dinge")
    edit(game, AddDeck("Ships", like="things"))
    assert "<text>Ships</text>" in Path("ships-back.xml.j2").read_text()
