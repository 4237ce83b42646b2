"""Workbooks and Google Sheets, which the studio never writes into."""

import io
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from cardgen._studio.changes.columns import AddColumn, RenameColumn
from cardgen._studio.changes.kept_elsewhere import (
    LoadNewerCopy,
    MoveCards,
    open_workbook,
    pulled_sheet,
)
from cardgen._studio.editing import Refusal
from tests.editing import edit, files, setting, undo

LINK = "https://docs.google.com/spreadsheets/d/KEY/edit#gid=7"


def workbook(name="Ox", sheet="Beasts"):
    book = openpyxl.Workbook()
    (page := book.active).title = sheet
    bold = CellRichText("Pull ", TextBlock(InlineFont(b=True), "hard"), ",\nthen rest.")
    for row in [("Name", "Cost", "Text", "Secret", "Qty"), (name, 3, bold, "x", 2), ("Yak", 4)]:
        page.append(row)
    page["B2"].number_format = "$0"
    page.column_dimensions["D"].hidden = True
    book.save(data := io.BytesIO())
    return data.getvalue()


def game_of(shop, open_game, source, more=""):
    Path("b.xlsx").write_bytes(workbook())
    shop.write("game.yaml", f"format: 1\ndecks:\n  d:\n    cards: {source}\n{more}")
    return open_game()


def sent(game, name, data):
    with game.on_trial()[0].uploads.receiving(name) as (upload, take):
        take(data)
    return upload.id


def test_moved_cards_print_as_before(shop, open_game):
    game = game_of(shop, open_game, "b.xlsx#Beasts")
    shop.run("mark-printed")
    before, change = files(shop), MoveCards("b.xlsx#Beasts")
    for refused in (AddColumn("d", "x"), RenameColumn("d", "cost", "x")):
        with pytest.raises(Refusal, match=r"are in b\.xlsx"):
            edit(game, refused)
    assert "$3 prints as before" in change.plan(game.on_trial()[0]).left[0]
    edit(game, change)
    assert [each for each in shop.json("diff")["changes"] if each["looks_different"]] == []
    assert "<b>hard</b>" in Path("d.csv").read_text("utf-8")
    edit(game, *setting(game, "d/Yak", cost="5"))
    undo(game), undo(game)
    assert files(shop) == before


def test_cards_are_not_moved_if_that_breaks_them(shop, open_game):
    game = game_of(shop, open_game, "b.xlsx", "    fields: {cost: int}\n")
    before = files(shop)
    with pytest.raises(Refusal, match="Nothing was moved"):
        edit(game, MoveCards("b.xlsx"))
    assert files(shop) == before


def test_a_newer_copy_is_loaded_only_if_it_can_be_read(shop, open_game, monkeypatch):
    game = game_of(shop, open_game, source := "b.xlsx#Beasts")
    before, opened = files(shop), []
    for name, data in [("a.xlsx", workbook(sheet="Other")), ("a.xlsx", b"junk"), ("a.ods", b"")]:
        with pytest.raises(Refusal, match=r"was not loaded|cannot stand in"):
            edit(game, LoadNewerCopy(source, sent(game, name, data)))
    assert files(shop) == before
    edit(game, LoadNewerCopy(source, sent(game, "b (2).xlsx", workbook("Bull"))))
    assert [card.title for card in game.state.cards.values()] == ["Bull", "Yak"]
    monkeypatch.setattr("click.launch", opened.append)
    open_workbook(game.reading, source)
    with pytest.raises(Refusal):
        open_workbook(game.reading, "game.yaml")
    assert opened == [str(shop.folder / "b.xlsx")]


def test_a_google_sheet_is_pulled_as_a_step_to_undo(shop, open_game, monkeypatch):
    monkeypatch.setattr("cardgen._project.pulled_sheets.download", lambda *_: b"name\nOx\n")
    game = game_of(shop, open_game, LINK)
    (kept,), before = game.state.decks[0].elsewhere, files(shop)
    assert (kept.link, kept.is_there) == (LINK, False)
    upload = pulled_sheet(game.reading, LINK, game.on_trial()[0].uploads)
    edit(game, LoadNewerCopy(LINK, upload.id))
    assert "Google Sheet" in game.state.cards["d/Ox"].locked
    edit(game, MoveCards(LINK))
    assert game.state.cards["d/Ox"].locked is None
    undo(game), undo(game)
    assert files(shop) == before


def test_a_game_opens_with_a_link_that_is_to_no_sheet(shop, open_game):
    shop.write("cards.csv", "name\nOx")
    shop.write("game.yaml", "format: 1\ndecks: {d: {cards: [cards.csv, 'https://example.com/a']}}")
    (game := open_game()).checked()
    assert [finding.code for finding in game.state.findings] == ["bad-link"]
