"""Recent games, folders and new games, with no browser."""

import click
import pytest

import cardgen
from cardgen._core.findings import OptionError, OutputError
from cardgen._data.locate import locate
from cardgen._studio.home import browsing, new_games, shelf
from cardgen._studio.home.covers import cover_of
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.memory import forget_game, usual_place
from cardgen._studio.messages import NotFound


def test_a_new_game_never_takes_a_name_that_is_there(tmp_path):
    assert usual_place().name == "cardgen"
    (tmp_path / "Owls").write_text("mine", encoding="utf-8")
    first = new_games.game_from_design(tmp_path, "Owls", "standard", "legend")
    second = new_games.copy_of_game(tmp_path, "Owls?", locate("sharewood"))
    assert (first.name, second.name, usual_place()) == ("Owls 2", "Owls 3", tmp_path)
    assert (tmp_path / "Owls").read_text(encoding="utf-8") == "mine"
    assert cardgen.load(first).theme.fonts["title"] == "Cinzel"
    copy = cardgen.load(second)
    assert (copy.title, len(copy.cards)) == ("Owls?", len(cardgen.load("sharewood").cards))


def test_a_game_that_cannot_be_written_leaves_nothing(tmp_path):
    with pytest.raises(OutputError, match="choose another place"):
        new_games.write_game(tmp_path, "Owls", {"a.csv": b"x", "b.png": tmp_path / "gone.png"})
    assert list(tmp_path.iterdir()) == []


def test_recent_games_say_when_they_have_moved_or_broken(open_game, tmp_path, monkeypatch):
    one, two = (new_games.game_from_design(tmp_path, n, "standard", None) for n in ("One", "Two"))
    for folder in (one, two, one):
        open_game(folder)
    open_game(two).close()
    one.rename(tmp_path / "Elsewhere")
    latest, moved = shelf.recent_shelf()
    assert [(g.title, g.is_missing) for g in (latest, moved)] == [("Two", False), ("One", True)]
    cover = cover_of(two / "game.yaml", FaceImages())
    assert (len({card.front for card in cover.cards}), cover.problem) == (3, None)
    (two / "cards.csv").unlink()
    assert "cards.csv" in cover_of(two / "game.yaml", FaceImages()).problem

    shown = []
    monkeypatch.setattr(click, "launch", lambda path, locate: shown.append((path, locate)))
    shelf.show_in_folder(latest.path)
    assert shown == [(str(two / "game.yaml"), True)]
    with pytest.raises(NotFound):
        shelf.show_in_folder(moved.path)
    forget_game(latest.path)
    assert (shelf.recent_shelf(), two.is_dir()) == ([moved], True)


def test_folders_are_listed_with_their_games_and_spreadsheets(tmp_path):
    for name in ("b/game.yaml", "A/x.txt", ".git/x", "cards.xlsx", "~$cards.xlsx", "notes.doc"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    browsing.make_folder(tmp_path, "../c")
    listing = browsing.list_folder(browsing.typed_path(f' "{tmp_path}" '))
    assert [(each.name, each.kind) for each in listing.entries] == [
        ("A", "folder"),
        ("b", "game"),
        ("c", "folder"),
        ("cards.xlsx", "spreadsheet"),
    ]
    assert listing.trail[-2].path == str(tmp_path.parent)
    with pytest.raises(OptionError, match="whole path"):
        browsing.typed_path("games")
    with pytest.raises(OptionError, match="no folder"):
        browsing.list_folder(tmp_path / "gone")


def test_a_game_is_made_though_its_place_cannot_be_remembered(tmp_path, monkeypatch):
    (tmp_path / "settings").write_bytes(b"")
    monkeypatch.setenv("CARDGEN_CONFIG_DIR", str(tmp_path / "settings"))
    folder = new_games.write_game(tmp_path, "Owls", {"a.csv": b"name"})
    assert (folder / "a.csv").is_file()
