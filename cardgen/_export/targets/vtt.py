"""A VirtualTabletop.io game: a tray for each deck, and a hand that only its owner sees."""

import html
import io
import json
import zlib
from collections.abc import Iterator
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from PIL import Image, ImageDraw

from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.geometry import Rect
from cardgen._core.units import MM
from cardgen._export.targets.grids import cell_size
from cardgen._export.targets.job import Delivery, ExportJob, Stack
from cardgen._layout.frame import Frame
from cardgen._paint.png import encode_png
from cardgen._paint.raster import render_views
from cardgen._paint.views import Viewport

_FORMAT_VERSION = 9
_MOST_PIXELS = 1600  # Even uncompressed, that is under the server's 10 MiB an image.
_ROOM = Rect(50, 40, 1500, 730)
_HAND = {"x": 50, "y": 790, "width": 1500, "height": 180}
_UNITS_A_POINT = 1.8 / MM
_INSET = 4
_BACK, _FRONT = 0, 1

_Widget = dict[str, Any]


def write_vtt(job: ExportJob, dpi: float) -> Delivery:
    name = f"{job.stem}.vtt"
    widgets = [_hand()]
    with ZipFile(job.destination.path_for(name), "w") as archive:
        for stack, box in zip(job.stacks, _places(job.stacks), strict=True):
            assets = _store_faces(job, stack, dpi, archive)
            widgets += _stack_widgets(stack, box, assets)
        # The credits are shown as HTML.
        attribution = html.escape(job.credits, quote=False).replace("\n", "<br>")
        info = {"name": job.game.title, "attribution": attribution}
        room = {"_meta": {"version": _FORMAT_VERSION, "info": info}}
        room |= {widget["id"]: widget for widget in widgets}
        archive.writestr(ZipInfo("0.json"), json.dumps(room), ZIP_DEFLATED)
    return Delivery(name, f"Open a room at virtualtabletop.io, and add {name} to its games.")


def _places(stacks: list[Stack], scale: float = _UNITS_A_POINT) -> list[Rect]:
    """Rows of stacks at one scale, made smaller until all of them are on the table."""
    boxes, x, y, bottom, gap = [], _ROOM.x, _ROOM.y, _ROOM.y, 10 * MM * scale
    for stack in stacks:
        width, height = (side * scale for side in stack.deck.format.size)
        if x > _ROOM.x and x + width > _ROOM.right:
            x, y = _ROOM.x, bottom + gap
        if x + width > _ROOM.right or y + height > _ROOM.bottom:
            return _places(stacks, scale * 0.9)
        boxes.append(Rect(*(round(value, 1) for value in (x, y, width, height))))
        x, bottom = x + width + gap, max(bottom, y + height)
    return boxes


def _store_faces(job: ExportJob, stack: Stack, dpi: float, archive: ZipFile) -> dict[Frame, str]:
    form, assets, stored = stack.deck.format, {}, set(archive.namelist())
    size = cell_size(form.size, dpi, _MOST_PIXELS)
    mask = None if form.shape == "rectangle" else _mask(form.shape, size)
    frames = list(dict.fromkeys(f for piece in stack.pieces for f in (piece.front, piece.back)))
    images = render_views([Viewport(frame, frame.trim, size) for frame in frames])
    for frame, image in zip(frames, images, strict=True):
        data = _cut_out(image, mask) if mask else encode_png(image, dpi)
        # The server names an image by its length and its CRC-32, read as a signed number.
        name = f"assets/{int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)}_{len(data)}"
        if name not in stored:
            archive.writestr(ZipInfo(name), data)
            stored.add(name)
        assets[frame] = f"/{name}"
        job.progress("Rendering images", len(assets), len(frames))
    return assets


def _mask(shape: str, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * 3, size[1] * 3))
    ImageDraw.Draw(mask).polygon(corners_of(cut_outline(shape, Rect(0, 0, *mask.size))), 255)
    return mask.reduce(3)


def _cut_out(image: Image.Image, mask: Image.Image) -> bytes:
    image.putalpha(mask)
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def _hand() -> _Widget:
    return {
        "id": "hand",
        "type": "holder",
        **_HAND,
        "childrenPerOwner": True,
        "stackOffsetX": 40,
        "onEnter": {"activeFace": _FRONT},
        "onLeave": {"activeFace": _BACK},
    }


def _stack_widgets(stack: Stack, box: Rect, assets: dict[Frame, str]) -> Iterator[_Widget]:
    # A stem has no colon, so these ids cannot meet another deck's.
    tray, deck, pile = (f"{stack.stem}:{part}" for part in ("tray", "deck", "pile"))
    size, inside = {"width": box.width, "height": box.height}, {"x": _INSET, "y": _INSET}
    yield {"id": tray, "type": "holder", **box.grown(_INSET)._asdict()}
    yield {"id": deck, "type": "deck", "parent": tray, **_deck_look(stack, size, assets)}
    copies = stack.copies
    if len(copies) > 1:
        yield {"id": pile, "type": "pile", "parent": tray, **inside, **size}
    for number, piece in enumerate(copies):
        yield {
            "id": f"{stack.stem}:{number + 1}",
            "type": "card",
            "deck": deck,
            "cardType": piece.stem,
            "z": len(copies) - number,
            **({"parent": pile} if len(copies) > 1 else {"parent": tray, **inside}),
            "activeFace": _BACK if stack.starts_face_down else _FRONT,
        }


def _deck_look(stack: Stack, size: dict[str, float], assets: dict[Frame, str]) -> _Widget:
    picture = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
    zoom = {} if stack.deck.format.kind == "board" else {"enlarge": 4}
    return {
        "cardDefaults": size | zoom,
        "cardTypes": {
            piece.stem: {
                "name": piece.name,
                "front": assets[piece.front],
                "rear": assets[piece.back],
            }
            for piece in stack.pieces
        },
        "faceTemplates": [
            {"objects": [{**picture, "dynamicProperties": {"value": side}}]}
            for side in ("rear", "front")
        ],
    }
