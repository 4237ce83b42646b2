"""A PNG for each distinct face.

Each file notes its game, its own name and what it shows. That is how a later run knows which
images are up to date, and tells its stale ones from a user's files and copies, with no list to
lose.
"""

import json
import math
from collections import Counter
from pathlib import Path

from cardgen._core.cache import Cache
from cardgen._core.progress import Progress
from cardgen._core.units import INCH
from cardgen._export.names import NameBook, name_key, slug
from cardgen._export.staging import Staging
from cardgen._layout.faces import Faces, LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._paint.looks import Looks
from cardgen._paint.png import body_length, png_head
from cardgen._paint.png_files import PngFile, view_key, write_pngs
from cardgen._paint.views import view_of
from cardgen._paint.workers import Crew

_KEYWORD = "cardgen"
_HEAD_BYTES = 4096


def write_card_images(
    laid_out: LaidOutGame,
    faces: list[Faces],
    folder: Path,
    staging: Staging,
    *,
    dpi: float,
    bleed: float,
    backs: bool,
    cache: Cache,
    progress: Progress,
    most_pixels: float = math.inf,
    crew: Crew | None = None,
) -> list[Path]:
    """A face that would take more than `most_pixels` is drawn at a lower dpi."""
    game, looks = laid_out.game.name, Looks()
    heads = {path: _head_of(path) for path in (sorted(folder.iterdir()) if folder.is_dir() else ())}
    ours = {
        path for path, head in heads.items() if f"{_KEYWORD}\0{_owner(game, path)}".encode() in head
    }
    book = NameBook(path.name for path in heads.keys() - ours)
    # Names are handed out for the whole game, so that a partial run uses the same ones.
    names = {
        frame: book.claim(stem, ".png") for frame, stem in _stems(laid_out.faces, looks).items()
    }
    current = set(map(name_key, names.values()))
    for path in sorted(ours):
        if name_key(path.name) not in current:
            staging.remove(path)
    targets = {frame: folder / names[frame] for frame in looks.distinct(faces, backs)}
    files = []
    for frame, target in targets.items():
        own_dpi = min(dpi, INCH * math.sqrt(most_pixels / math.prod(frame.size)))
        view = view_of(frame, own_dpi, bleed)
        note = (_KEYWORD, _owner(game, target) + view_key(view, looks))
        if not (
            cache.folder
            and _is_whole(target, heads.get(target, b""), png_head(view.size, own_dpi, note))
        ):
            files.append(PngFile(view, staging.path_for(target), own_dpi, note))
    write_pngs(files, cache, looks, progress, crew)
    return list(targets.values())


def _stems(faces: list[Faces], looks: Looks) -> dict[Frame, str]:
    stems: dict[Frame, str] = {}
    for each in faces:
        stems.setdefault(looks.of(each.front), f"{slug(each.card.deck)}-{slug(each.card.id)}")
    backs = [(each.card, looks.of(each.back)) for each in faces if each.back]
    in_deck = Counter(deck for deck, _ in {(card.deck, back) for card, back in backs})
    sharing: dict[Frame, dict[str, None]] = {}
    for card, back in backs:
        sharing.setdefault(back, {})[card.deck] = None
    for card, back in backs:
        if back not in stems:
            own = f"{slug(card.deck)}-{slug(card.id)}"
            stems[back] = (
                own if in_deck[card.deck] > 1 else slug(" ".join(sharing[back]))
            ) + "-back"
    return stems


def _owner(game: str, path: Path) -> str:
    return json.dumps({"game": game, "file": name_key(path.name)})


def _head_of(path: Path) -> bytes:
    if path.suffix != ".png" or path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(_HEAD_BYTES)


def _is_whole(path: Path, found: bytes, head: bytes) -> bool:
    return found.startswith(head) and path.stat().st_size == len(head) + body_length(
        found[len(head) :]
    )
