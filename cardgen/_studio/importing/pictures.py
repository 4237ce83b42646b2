"""Where an import's pictures go in the game, and which card has which."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from operator import eq
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from cardgen._assets.icons import bundled_icon
from cardgen._core.findings import Problem
from cardgen._core.values import show
from cardgen._core.wording import nearest
from cardgen._data.sheet_links import is_link
from cardgen._files.names import NameBook, portable_name
from cardgen._files.picture_finder import is_picture_name, loose_key
from cardgen._model.game import Card, Deck, Game, with_left_out
from cardgen._studio.importing.state import PictureWish
from cardgen._studio.importing.store import DATA_SUFFIXES, PendingImport

_MOST_OFFERS = 300
"""Every lacking name is compared with every spare picture, at each change of a choice."""
ART = "art"
Pictures = dict[str, Path]
"""The import's files, by their names in the game."""


def placed_pictures(pending: PendingImport) -> Pictures:
    """As they lie beside the spreadsheet. Loose ones get a folder."""
    data = (name for name in pending.names if name.suffix in DATA_SUFFIXES)
    beside, names, placed = next(data, PurePosixPath()).parent.parts, NameBook(), {}
    for name in (name for name in pending.names if name.suffix not in DATA_SUFFIXES):
        shared = sum(takewhile(bool, map(eq, beside, name.parent.parts)))
        # cardgen never looks for pictures in a folder called output.
        folders = [re.sub(r"(?i)^(output|venv)$", r"\1 pictures", p) for p in name.parts[shared:-1]]
        stem = PurePosixPath(*(folders or [ART]), name.stem)
        placed[names.claim(str(stem), name.suffix)] = pending.files / name
    return placed


def with_chosen(pictures: Pictures, chosen: Mapping[str, str], used: set[str]) -> Pictures:
    """A chosen picture is named as its cards ask, so that no cell has to change.

    One that had that name makes way. `used` are those that some card had of itself.
    """
    chosen = {wish: name for wish, name in chosen.items() if name in pictures}
    wanted = {loose_key(wished(wish).name) for wish in chosen}
    names, placed = NameBook(), {}
    for name, file in pictures.items():
        path = PurePosixPath(name)
        if name in used or name not in chosen.values():
            is_rival = loose_key(path.name) in wanted and any(fits(path, w) for w in chosen)
            stem = f"{path.with_suffix('')}{' unused' * is_rival}"
            placed[names.claim(stem, path.suffix)] = file
    folders = {p.name.casefold(): p for name in pictures for p in PurePosixPath(name).parents}
    for wish, name in chosen.items():
        path, source = wished(wish), PurePosixPath(name)
        folder = folders.get(path.parent.name.casefold() or "/", source.parent)
        stem = portable_name(path.stem if is_picture_name(path.name) else path.name, "picture")
        placed[names.claim(str(folder / stem), source.suffix)] = pictures[name]
    return placed


def wished(wish: str) -> PurePosixPath:
    """Only a file's name has folders. A title may have slashes of its own."""
    name = wish.strip().strip('"').replace("\\", "/")
    return PurePosixPath(name if is_picture_name(name) else name.replace("/", " "))


def fits(path: PurePosixPath, wish: str) -> bool:
    """red/dragon.png is no rival for blue/dragon.png."""
    asked = wished(wish)
    is_there = asked.parent.name.casefold() in ("", *map(str.casefold, path.parent.parts))
    return is_there and loose_key(path.name) == loose_key(asked.name)


def wishes_of(deck: Deck, game: Game, names: Mapping[str, str]) -> list[PictureWish]:
    """`names` has the name in the import for each picture of the game."""
    wishes: dict[str, PictureWish] = {}
    art, title = deck.roles.get("art", ""), deck.roles.get("title", "")
    for card in deck:
        cell = show(card.fields.get(art))
        if (name := cell or show(card.fields.get(title))) and not is_link(name):
            found = found_picture(card.found_art or (cell if art != title else ""), game)
            wishes.setdefault(name, PictureWish(name, deck.title_of(card), names.get(found)))
    return list(wishes.values())


def evident_pictures(game: Game) -> dict[str, str]:
    """For cells that name no picture: the spare one that the card would have with the cell empty.

    So a sloppy column of pictures never finds fewer than the titles alone do.
    """
    pictures, used, found = game.folders.pictures, used_pictures(game), dict[str, set[str]]()
    for deck in game.decks.values():
        art, title = deck.roles.get("art", ""), deck.roles.get("title", "")
        for card in deck if art != title else ():
            cell = show(card.fields.get(art))
            if not cell or is_link(cell) or found_picture(card.found_art or cell, game):
                continue
            # A cell that names an icon may be meant so.
            names = [cell] if bundled_icon(cell) else [cell, show(card.fields.get(title))]
            ways = (way(n) for n in names for way in (pictures.called, pictures.roughly_called))
            found.setdefault(cell, set()).update(
                map(pictures.name_of, next(filter(None, ways), []))
            )
    claims = Counter(name for names in found.values() for name in names)
    single = {cell: names.pop() for cell, names in found.items() if len(names) == 1}
    return {cell: name for cell, name in single.items() if claims[name] == 1 and name not in used}


def with_near_matches(wishes: list[PictureWish], spare: list[str]) -> list[PictureWish]:
    """A slip in a picture's name, or more words round it. Each picture is offered once."""
    lacking = [wish.name for wish in wishes if not wish.picture][:_MOST_OFFERS]
    words = {name: _words(PurePosixPath(name).stem) for name in spare[:_MOST_OFFERS]}
    wanted = {
        name: _words(wished(name).stem if is_picture_name(name) else name) for name in lacking
    }
    near: dict[str, str] = {}
    # The longest first, so that "Fire Drake" has fire-drake-v2.png before "Drake" can.
    for name in sorted(lacking, key=lambda name: -len(wanted[name])):
        own = wanted[name]
        match = next((p for p, its in words.items() if own and f" {own} " in f" {its} "), None)
        by_words = {its: picture for picture, its in words.items()}
        slip = None if match else nearest(own, by_words)
        # "Wolf 2" is no slip for "Wolf 3".
        if slip and re.findall(r"\d+", slip) == re.findall(r"\d+", own):
            match = by_words[slip]
        if match:
            near[name] = match
            del words[match]
    return [replace(wish, near=near.get(wish.name)) for wish in wishes]


def _words(name: str) -> str:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", name)
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", parted).casefold()))


def used_pictures(game: Game) -> set[str]:
    used = set[str]()
    for deck in game.decks.values():
        for card in with_left_out(deck):
            used.update(found_picture(name, game) for name in _pictures_named(card, deck))
    return used - {""}


def _pictures_named(card: Card, deck: Deck) -> list[str]:
    backs = [choice.file or "" for choice in (deck.back, card.own_back) if choice]
    names = (card.found_art, *backs, *map(show, card.fields.values()))
    return [name for name in names if is_picture_name(name)]


def found_picture(name: str, game: Game) -> str:
    with suppress(Problem):
        return game.folders.pictures.name_of(game.folders.pictures.find(name)) if name else ""
    return ""
