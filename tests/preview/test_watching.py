import shutil
import threading
from contextlib import closing, contextmanager

import watchfiles

import cardgen
from cardgen._app.watching import saves


@contextmanager
def watching(path):
    stop = threading.Event()
    giving_up = threading.Timer(30, stop.set)
    giving_up.start()
    try:
        with closing(saves(cardgen.load(path), stop)) as changes:
            assert next(changes) == set()
            yield changes
    finally:
        giving_up.cancel()


def test_a_folder_that_is_replaced_is_still_followed(shop):
    folder = shop.folder / "g"
    folder.mkdir()
    (folder / "game.yaml").write_text("format: 1\ndecks: {d: {cards: [{name: Ox}]}}")
    with watching(folder) as changes:
        shutil.copytree(folder.rename(shop.folder / "old"), folder)
        assert set() in changes
        (folder / "new.csv").write_text("name")
        assert any(folder / "new.csv" in paths for paths in changes)


def test_art_in_new_folders_beside_a_lone_spreadsheet_is_followed(shop):
    shop.write("c.csv", "name\nOx")
    with watching("c.csv") as changes:
        (art := shop.folder / "img" / "sub").mkdir(parents=True)
        assert set() in changes
        (art / "a.png").write_bytes(b"")
        assert any(art / "a.png" in paths for paths in changes)


def test_files_are_polled_if_the_system_will_watch_no_more(shop, monkeypatch):
    watch = watchfiles.watch

    def at_its_limit(*folders, **options):
        if not options.get("force_polling"):
            raise OSError("OS file watch limit reached.")
        return watch(*folders, **options, poll_delay_ms=20)

    monkeypatch.setattr(watchfiles, "watch", at_its_limit)
    with watching(shop.game().folder) as changes:
        new = shop.write("new.csv", "name")
        assert any(new in paths for paths in changes)


def test_a_folder_that_is_renamed_while_its_game_is_open_is_named_as_the_cause(shop, open_game):
    shop.write("mine/game.yaml", "format: 1\ndecks: {d: {cards: [{name: Ox}]}}")
    game = open_game("mine")
    (shop.folder / "mine").rename(shop.folder / "moved")
    game.reload()
    game.checked()
    (finding,) = game.state.findings
    assert finding.message == "the game's folder has been moved, renamed or deleted"
