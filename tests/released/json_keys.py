"""The keys of what cardgen writes for scripts, as lines of text for interface.txt."""

import json
import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.released.samples import copy_of
from tests.support import Workshop

_PLAY = "--games 3 --players 2 --jobs 1"
_COMMANDS = {
    "format-1/game": (
        "diff",
        "icons anvil",
        "odds --deck items --draw 2 --sum-at-least 3 price",
        f"simulate {_PLAY} --sweep hand=2,3",
        "simulate --players 2 --replay 1",
        f"tune {_PLAY} --vary hand=2..3 --target length=2..2",
        "validate --rules",
    ),
    "0.2/game": ("list", "stats --by type --deck ships", "stats --deck logs"),
    "0.2/new/from-pictures": ("validate",),
}
_NOT_OPENED = ("cards.fields", "events", "histogram", "sweep", "confirmation")
"""What lies under these is named by the game, or is a whole report again."""


def json_keys():
    with TemporaryDirectory() as scratch, patch.dict(os.environ, CARDGEN_CACHE_DIR=scratch):
        for index, (game, commands) in enumerate(_COMMANDS.items()):
            shop = Workshop(copy_of(game, Path(scratch, str(index))))
            for cards in shop.folder.glob("items.csv"):  # A change for diff to find.
                cards.write_bytes(cards.read_bytes().replace(b"treat,1,", b"treat,2,"))
            with chdir(shop.folder):
                for name, *options in map(str.split, commands):
                    yield from _keys(shop.json(name, *options), f"json {name} ")
        game = copy_of("0.2/game", Path(scratch))
        shop.run("export", "atlas", game, "--deck", "logs", "--dpi", 50, "-o", scratch)
        yield from _keys(json.loads(Path(scratch, "manifest.json").read_bytes()), "json atlas ")


def _keys(data, start):
    if isinstance(data, list):
        yield from (key for item in data for key in _keys(item, start))
    elif isinstance(data, dict):
        for key, value in data.items():
            yield (path := start + key)
            yield from () if path.endswith(_NOT_OPENED) else _keys(value, f"{path}.")
