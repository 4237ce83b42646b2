"""A PNG for each distinct face.

Each file notes its game, its own name and what it shows. That is how a later run knows which
images are up to date, and tells its stale ones from a user's files and copies, with no list to
lose.
"""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen._core.cut_shapes import corners_of, cut_outline
from cardgen._core.geometry import Rect, Transform
from cardgen._core.progress import Progress
from cardgen._core.units import INCH
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.names import NameBook, name_key, slug
from cardgen._files.staging import Staging
from cardgen._layout.frame import Frame
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.png import is_intact, png_head
from cardgen._paint.png_files import PngFile, view_key, write_pngs
from cardgen._paint.thumbnails import Thumbnail
from cardgen._paint.views import Viewport, view_of
from cardgen._workers.cache import Cache

_KEYWORD = "cardgen"
_HEAD_BYTES = 4096


class _Image(NamedTuple):
    frame: Frame
    shape: str
    """Outside which it is transparent."""


class _Sides(NamedTuple):
    deck: str
    stem: str
    front: _Image
    back: _Image | None
    ends_on_back: bool


def write_card_images(
    laid_out: LaidOutGame,
    faces: list[CardFaces],
    folder: Path,
    staging: Staging,
    *,
    dpi: float,
    bleed: float,
    backs: bool,
    cache: Cache,
    progress: Progress,
    transparent: bool = False,
    most_pixels: float = math.inf,
    thumbnails: Callable[[Frame, str, Path], Thumbnail] | None = None,
    meanwhile: Iterable[None] = (),
) -> list[Path]:
    """A face that would take more than `most_pixels` is drawn at a lower dpi.

    `thumbnails` hears of each frame, the key of its pixels, and where its image will be to read.
    """
    game, fingerprints = laid_out.game.name, Fingerprints()
    heads = {path: _head_of(path) for path in (sorted(folder.iterdir()) if folder.is_dir() else ())}
    ours = {
        path for path, head in heads.items() if f"{_KEYWORD}\0{_owner(game, path)}".encode() in head
    }
    book = NameBook(path.name for path in heads.keys() - ours)

    def sides_of(each: CardFaces) -> _Sides:
        shape = laid_out.game.decks[each.card.deck].format.shape if transparent else "rectangle"
        back = _Image(fingerprints.of(each.back), shape) if each.back else None
        stem = f"{slug(each.card.deck)}-{slug(each.card.id)}{each.part_suffix}"
        return _Sides(
            each.card.deck,
            stem,
            _Image(fingerprints.of(each.front), shape),
            back,
            each.ends_on_back,
        )

    # Names are handed out for the whole game, so that a partial run uses the same ones.
    stems = _stems(list(map(sides_of, laid_out.faces)))
    names = {image: book.claim(stem, ".png") for image, stem in stems.items()}
    current = set(map(name_key, names.values()))
    for path in sorted(ours):
        if name_key(path.name) not in current:
            staging.remove(path)
    chosen = list(map(sides_of, faces))
    wanted = [each.front for each in chosen] + [each.back for each in chosen if backs and each.back]
    targets = {image: folder / names[image] for image in wanted}
    files = []
    for (frame, shape), target in targets.items():
        own_dpi = min(dpi, INCH * math.sqrt(most_pixels / math.prod(frame.size)))
        view = _cut_out(view_of(frame, own_dpi, bleed), shape, bleed)
        note = (_KEYWORD, _owner(game, target) + (key := view_key(view, fingerprints)))
        head = png_head(view.size, own_dpi, note, bool(view.cut))
        is_there = cache.folder and _is_whole(target, heads.get(target, b""), head)
        path = target if is_there else staging.path_for(target)
        thumbnail = thumbnails(frame, key, path) if thumbnails else None
        if not is_there:
            files.append(PngFile(view, path, own_dpi, note, thumbnail))
    write_pngs(files, cache, fingerprints, progress, meanwhile)
    return list(targets.values())


def _cut_out(view: Viewport, shape: str, bleed: float) -> Viewport:
    if shape == "rectangle":
        return view
    to_pixels = Transform.between(view.area, Rect(0, 0, *view.size))
    corners = corners_of(cut_outline(shape, view.frame.trim, bleed))
    return view._replace(cut=tuple(map(to_pixels.apply, corners)))


def _stems(sides: list[_Sides]) -> dict[_Image, str]:
    stems: dict[_Image, str] = {}
    for each in sides:
        stems.setdefault(each.front, each.stem)
    backs = [(each, each.back) for each in sides if each.back]
    usual = {(each.deck, back) for each, back in backs if not each.ends_on_back}
    in_deck = Counter(deck for deck, _ in usual)
    sharing: dict[_Image, dict[str, None]] = {}
    for each, back in backs:
        sharing.setdefault(back, {})[each.deck] = None
    for each, back in backs:
        is_own = in_deck[each.deck] > 1 or each.ends_on_back
        if back not in stems:
            stems[back] = (each.stem if is_own else slug(" ".join(sharing[back]))) + "-back"
    return stems


def _owner(game: str, path: Path) -> str:
    return json.dumps({"game": game, "file": name_key(path.name)})


def _head_of(path: Path) -> bytes:
    if path.suffix != ".png" or path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _is_whole(path: Path, found: bytes, head: bytes) -> bool:
    if not found.startswith(head):
        return False
    with path.open("rb") as file:
        file.seek(len(head))
        return is_intact(file.read())
