"""What the studio offers to choose from: a game's pictures, icons and keywords."""

import hashlib
import io
from collections.abc import Iterator
from contextlib import suppress
from weakref import WeakKeyDictionary

from cardgen._assets.icons import icon_credit, icon_names, icon_path_data, search_icons
from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._files.picture_finder import PictureFinder
from cardgen._model.game import Game
from cardgen._model.icons import IconSpec
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message, NotFound
from cardgen._validation.vision import VIEWS

_THUMBNAIL_PIXELS = 240
_ICONS_A_PAGE = 96
_USUAL_ICONS = (
    "two-coins hearts crossed-swords checked-shield round-star card-draw card-discard "
    "perspective-dice-six-faces-three meeple crown death-skull flame water-drop power-lightning "
    "oak-leaf sun moon cut-diamond hourglass anticlockwise-rotation magic-swirl round-potion "
    "scroll-unfurled key wheat wood-pile stone-pile castle boot-prints archery-target trophy-cup "
    "plain-circle"
)

_LISTED: WeakKeyDictionary[OpenGame, dict[str, str]] = WeakKeyDictionary()
"""The pictures' names by their thumbnails' ids, so that no address names a file."""


class PictureChoice(Message, frozen=True):
    name: str
    """As it is written in a card or a layout."""
    thumbnail: str
    """Its address."""


class PictureChoices(Message, frozen=True):
    pictures: list[PictureChoice]
    endings: list[str]
    """Those of the pictures that cardgen reads."""


class IconChoice(Message, frozen=True):
    name: str
    path: str | None
    """SVG path data in a square of 512, for an icon that is one shape."""
    thumbnail: str | None = None
    color: str | None = None
    ground: str | None = None
    label: str = ""


class IconChoices(Message, frozen=True):
    own: list[IconChoice]
    """Those that game.yaml names."""
    bundled: list[IconChoice]
    more: bool
    credit: str


class KeywordChoice(Message, frozen=True):
    word: str
    text: str


def picture_choices(game: OpenGame) -> PictureChoices:
    finder = PictureFinder(game.reading.game.folders)
    names = sorted(map(finder.name_of, finder.every_picture()), key=str.casefold)
    found = ((name, _thumbnail_address(game, finder, name)) for name in names)
    pictures = [PictureChoice(name, address) for name, address in found if address]
    return PictureChoices(pictures, list(IMAGE_SUFFIXES))


def _thumbnail_address(game: OpenGame, finder: PictureFinder, name: str) -> str | None:
    with suppress(Problem, OSError):
        stat = finder.find(name).stat()
        id = hashlib.sha256(ascii((name, stat.st_mtime_ns, stat.st_size)).encode()).hexdigest()[:20]
        _LISTED.setdefault(game, {})[id] = name
        return f"games/{game.id}/thumbnail/{id}"
    return None


def picker_image(game: OpenGame, id: str) -> bytes:
    if not (name := _LISTED.get(game, {}).get(id)):
        raise NotFound("That picture is not in the game.")
    return thumbnail_of(game.reading.game, name)


def thumbnail_of(source: Game, name: str) -> bytes:
    """A PNG. One that cannot be read is blank: its card has the finding."""
    from PIL import Image

    image = Image.new("RGBA", (1, 1))
    with suppress(Problem):
        picture = Assets(source, PictureFinder(source.folders)).picture(name)
        image = picture.pixels(max(1, round(_THUMBNAIL_PIXELS * min(1, picture.aspect))))
    with io.BytesIO() as file:
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()


def icon_choices(game: OpenGame, query: str, page: int) -> IconChoices:
    """With no query, some usual icons come first, and then all the others."""
    names = search_icons(query) if query.strip() else _USUAL_ICONS.split() + icon_names()
    names, start = list(dict.fromkeys(names)), page * _ICONS_A_PAGE
    shown = names[start : start + _ICONS_A_PAGE]
    return IconChoices(
        own=list(_own_icons(game, query.strip().casefold())),
        bundled=[IconChoice(name, icon_path_data(name)) for name in shown],
        more=len(names) > start + _ICONS_A_PAGE,
        credit=icon_credit(),
    )


def icons_called(game: OpenGame, names: list[str]) -> list[IconChoice]:
    """Those of them that there are."""
    own = {icon.name.casefold(): icon for icon in _own_icons(game, "")}
    found = (
        own.get(name) or IconChoice(name, icon_path_data(name)) for name in map(str.casefold, names)
    )
    return [icon for icon in found if icon.path or icon.name.casefold() in own]


def _own_icons(game: OpenGame, query: str) -> Iterator[IconChoice]:
    source = game.reading.game
    finder = PictureFinder(source.folders)

    def choice(name: str, spec: IconSpec) -> IconChoice:
        address = _thumbnail_address(game, finder, spec.source) if "." in spec.source else None
        color, ground = (str(each) if each else None for each in (spec.color, spec.ground))
        path = icon_path_data(spec.source.lower())
        return IconChoice(name, path, address, color, ground, spec.label)

    for name, spec in source.icons.items():
        if query in f"{name} {spec.source}".casefold():
            yield choice(name, spec)


def keyword_choices(game: OpenGame) -> list[KeywordChoice]:
    return [KeywordChoice(each.spellings[0], each.text) for each in game.reading.source.glossary]


def vision_matrices() -> dict[str, list[list[float]]]:
    return {name.split()[-1]: [*map(list, rows)] for name, rows in VIEWS.items()}
