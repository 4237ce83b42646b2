"""Translations beside their sources, and how it is known that one has fallen behind."""

from pathlib import Path

import pytest

from cardgen._studio.changes.cards import RemoveCard
from cardgen._studio.changes.translations import AddLanguage, ConfirmTranslation, SetTranslation
from cardgen._studio.editing import Conflict, Refusal
from tests.editing import edit, files, setting, undo

SOURCES = Path("translations/sources/fr.yaml")


def table(shop, rows):
    shop.write("c.csv", rows)
    shop.write("game.yaml", "format: 1\ndecks:\n  d:\n    cards: c.csv\n")


def states(game, key):
    return {".".join(t.path): (t.text, t.state) for t in game.state.cards[key].translations}


def stale(shop):
    return [(f.card, str(f.location)) for f in shop.findings() if f.code == "stale-translation"]


def test_a_table_gets_a_column_whose_source_is_remembered(shop, open_game):
    table(shop, "Name,Text\nOx,Pull.\nYak,Carry.\n")
    game, before = open_game(), files(shop)
    edit(game, AddLanguage("FR"))
    assert states(game, "d/Ox") == {"name": ("", "missing"), "text": ("", "missing")}
    edit(game, SetTranslation("d/Ox", "fr", ["text"], "", "Tirez."))
    assert Path("c.csv").read_text() == "Name,Text,Text (FR)\nOx,Pull.,Tirez.\nYak,Carry.\n"
    assert SOURCES.read_text().endswith(
        'format: 1\ndecks:\n  "d":\n    "text":\n'
        '      - translation: "Tirez."\n        source: "Pull."\n'
    )
    edit(game, *setting(game, "d/Ox", text="Push."))
    assert states(game, "d/Ox")["text"] == ("Tirez.", "stale")
    assert stale(shop) == [("Ox", "c.csv:2")]
    edit(game, ConfirmTranslation("d/Ox", "fr", ["text"]))
    assert states(game, "d/Ox")["text"] == ("Tirez.", "done") and not stale(shop)
    assert "Pull." not in SOURCES.read_text()
    with pytest.raises(Conflict):
        edit(game, SetTranslation("d/Ox", "fr", ["text"], "Other", "Poussez."))
    with pytest.raises(Refusal, match="already"):
        edit(game, AddLanguage("fr"))
    for _ in range(4):
        undo(game)
    assert files(shop) == before


def test_the_record_outlasts_sorting_and_renaming_and_a_new_wording_clears_it(shop):
    table(shop, "name,text,text_fr\nOx,Pull.,Tirez.\nYak,Carry.,Portez.\n")
    assert not stale(shop)
    assert "2 translations" in shop.run("mark-translated").output
    table(shop, 'name,text,text_fr\nGnu,"Carry.\n",Portez.\nBull,Push.,Tirez.\n')
    assert stale(shop) == [("Bull", "c.csv:4")]
    table(shop, "name,text,text_fr\nBull,Push.,Poussez.\nGnu,Drop.,Portez.\n")
    assert stale(shop) == [("Gnu", "c.csv:3")]
    assert "1 had been stale" in shop.run("mark-translated", "--lang", "fr").output
    assert not stale(shop)


def test_an_outside_change_is_noticed_with_no_record(shop, open_game):
    table(shop, "name,cost,name_fr\nOx,1,Boeuf\n")
    edit(game := open_game(), *setting(game, "d/Ox", cost="2"))
    assert not SOURCES.exists()
    for saved in ("", "name,cost,name_fr\nBull,2,Boeuf\n"):
        shop.write("c.csv", saved)
        game.reload()
    (text,) = game.state.cards[game.state.order[0]].translations
    assert (text.state, text.was) == ("stale", "Ox") and stale(shop) == [("Bull", "c.csv:2")]


def test_one_translation_can_be_right_for_one_card_and_stale_for_another(shop, open_game):
    table(shop, "name,text,text_fr\nOx,Pull.,Tirez.\nYak,Pull.,Tirez.\nElk,Shoot.,\n")
    game = open_game()
    edit(game, *setting(game, "d/Ox", text="Drag."), *setting(game, "d/Yak", text="Push."))
    edit(game, ConfirmTranslation("d/Ox", "fr", ["text"]))
    edit(game, SetTranslation("d/Elk", "fr", ["text"], "", "Tirez."))
    assert stale(shop) == [("Yak", "c.csv:3")]


def test_entries_in_the_file_stay_with_their_cards(shop, open_game):
    shop.game("- {name: Ox, text: Pull.}\n- {name: Yak}", top="languages: [de]")
    edit(game := open_game(), AddLanguage("fr"))
    typed = [
        ("things/Ox", "name", "Boeuf"),
        ("things/Ox", "text", "Tirez."),
        ("things/Yak", "name", "Yack"),
    ]
    edit(game, *(SetTranslation(key, "fr", [field], "", text) for key, field, text in typed))
    edit(game, *setting(game, "things/Ox", name="Bull"))
    edit(game, RemoveCard("things/Yak"))
    assert Path("translations/fr.yaml").read_text() == (
        "format: 1\ncards:\n  things:\n    Bull:\n      name: Boeuf\n      text: Tirez.\n"
    )
    assert stale(shop) == [("Bull", str(Path("translations/fr.yaml:5")))]


def test_a_string_whose_source_was_edited_is_offered_again(shop, open_game):
    shop.game(
        "- {name: Ox, steps: [{head: Pull the cart., icon: cart}]}", deck="translate: [steps.head]"
    )
    shop.write("translations/fr.yaml", "format: 1\nstrings:\n  Pull the cart.: Tirez.\n")
    game = open_game()
    assert states(game, "things/Ox") == {"steps.1.head": ("Tirez.", "done")}
    edit(game, *setting(game, "things/Ox", steps__1__head="Pull a cart."))
    assert states(game, "things/Ox") == {"steps.1.head": ("Tirez.", "stale")}
    edit(game, ConfirmTranslation("things/Ox", "fr", ["steps", "1", "head"]))
    assert shop.load(lang="fr").cards[0]["steps"][0]["head"] == "Tirez." and not SOURCES.exists()


@pytest.mark.parametrize("text", ["format: 2\n", "decks: {d: {name: [x]}}\n", "decks: [\n"])
def test_a_record_that_cannot_be_read_is_reported_and_kept(shop, open_game, text):
    table(shop, "name,name_fr\nOx,Boeuf\n")
    shop.write(str(SOURCES), text)
    edit(game := open_game(), *setting(game, "d/Ox", name="Bull"))
    shop.run("mark-translated", status=1)
    assert SOURCES.read_text() == text
    assert [f.location.file.name for f in shop.findings() if f.severity == "error"] == ["fr.yaml"]
