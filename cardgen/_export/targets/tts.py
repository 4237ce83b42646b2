"""A Tabletop Simulator saved object, with its sheets."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from cardgen._core.findings import OptionError
from cardgen._core.options import Request, option
from cardgen._core.units import MM
from cardgen._core.wording import Worded, counted, excerpt, with_spaces
from cardgen._export.targets.registry import TabletopRequest

if TYPE_CHECKING:
    from cardgen._export.targets.grids import GridImage
    from cardgen._export.targets.job import Delivery, ExportJob, Stack
    from cardgen._model.game import CardFormat

_HEIGHT_AT_SCALE_ONE = 80 * MM
_TABLE_UNIT = _HEIGHT_AT_SCALE_ONE / 3.1
_GAP = 0.6
_ROUNDED_RECTANGLE = 0
_TYPES = {"rectangle": 1, "hex": 3, "round": 4}
# Names are read as BBCode, which has no escape, and {en} starts a translation.
_WITHOUT_TAGS = str.maketrans("[]{}", "()()")

_Object = dict[str, Any]
_Address = Callable[[str], str]


def _web_folder(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        raise OptionError(
            f"{excerpt(url)} is not the web address of a folder. Give the one that will hold the "
            "images, with no space, ? or #, as in "
            + Worded("--base-url ")
            + "https://example.com/my-game."
        )
    return url.rstrip("/") + "/"


class TtsRequest(Request):
    base_url: str | None = option(
        "For tts: the web folder that will hold the images.", "URL", check=_web_folder
    )
    dpi: float = TabletopRequest.dpi


def write_tts(job: ExportJob, base_url: str | None, dpi: float) -> Delivery:
    from cardgen._export.targets.grids import GridWriter
    from cardgen._export.targets.job import Delivery

    def address(name: str) -> str:
        return base_url + quote(name) if base_url else str(job.destination.folder.resolve() / name)

    # Tabletop Simulator keeps an image for good under its address, so a new one needs a new name.
    writer, keys = GridWriter(job, dpi, checksummed=True), itertools.count(1)
    objects = [
        _deck(job, address, stack, {next(keys): sheet for sheet in writer.write(stack)}, x)
        for stack, x in zip(job.stacks, _places(job.stacks), strict=True)
    ]
    images, name = counted(len(job.destination.names), "image"), f"{job.stem}.json"
    saved = {"SaveName": _plain(job.game.title), "Note": _plain(job.credits)}
    job.destination.write_json(name, saved | {"ObjectStates": objects})
    if not base_url:
        job.notes.append(
            "Only this computer can see the images, and only while they stay in that folder. "
            "To play with others, put them on the web and export again with "
            + Worded("--base-url.", "their web address.")
        )
    upload = f"Upload the images to {base_url}, then copy" if base_url else "Copy"
    return Delivery(
        f"{name} and {images}",
        f"{upload} {name} into Tabletop Simulator's Saves/Saved Objects folder, "
        "and open it from Objects > Saved Objects.",
    )


def _places(stacks: list[Stack]) -> Iterator[float]:
    """The stacks' centres, in a row about the middle of the table."""
    widths = [stack.deck.format.size.width / _TABLE_UNIT + _GAP for stack in stacks]
    for width, right in zip(widths, itertools.accumulate(widths), strict=True):
        yield right - width / 2 - sum(widths) / 2


def _deck(
    job: ExportJob, address: _Address, stack: Stack, sheets: dict[int, GridImage], x: float
) -> _Object:
    from cardgen._export.plain_text import plain_text
    from cardgen._faces.copies import every_copy

    form = stack.deck.format
    images = {key: _custom_deck(address, sheet, form) for key, sheet in sheets.items()}
    # A landscape card's cell is landscape too, so its zoomed view needs no turning.
    common = {"Transform": _transform(stack, x), "Description": "", "SidewaysCard": False}
    cells = [(key, *cell) for key, sheet in sheets.items() for cell in enumerate(sheet.pieces)]
    cards: list[_Object] = [
        {
            "Name": "Card",
            "Nickname": _plain(piece.name),
            "CardID": 100 * key + cell,
            "CustomDeck": {key: images[key]},
            "Hands": form.kind == "card",
            **common,
            "Description": _plain(plain_text(job.game, piece.card, *stack.deck.text_fields)),
        }
        for key, cell, piece in every_copy(cells, lambda each: each[2].card)
    ]
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "Deck",
        "Nickname": _plain(_name_of(stack, job)),
        **common,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": images,
        "ContainedObjects": cards,
    }


def _name_of(stack: Stack, job: ExportJob) -> str:
    """Translated as on the box."""
    name, strings = stack.deck.name, job.game.strings
    return strings.get(name) or strings.get(with_spaces(name)) or name


def _custom_deck(address: _Address, sheet: GridImage, form: CardFormat) -> _Object:
    is_plain_card = (form.kind, form.shape) == ("card", "rectangle")
    return {
        "FaceURL": address(sheet.fronts),
        "BackURL": address(sheet.backs),
        "NumWidth": sheet.grid.columns,
        "NumHeight": sheet.grid.rows,
        # Otherwise the others would see the sheet's last cell in place of a card in a hand.
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_backs,
        "Type": _ROUNDED_RECTANGLE if is_plain_card else _TYPES[form.shape],
    }


def _transform(stack: Stack, x: float) -> _Object:
    form = stack.deck.format
    scale = round(form.size.height / _HEIGHT_AT_SCALE_ONE, 3)
    return {
        "posX": round(x, 3),
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 if stack.starts_face_down else 0,
        "scaleX": scale,
        "scaleY": 1,
        "scaleZ": scale,
    }


def _plain(text: str) -> str:
    return text.translate(_WITHOUT_TAGS)
