"""A PNG for each distinct face.

Each file notes its game and its own name inside itself. That is how a later run tells its own
stale images from a user's files, and from a copy that the user made, with no list to lose.
"""

import json
from collections import Counter, deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image, PngImagePlugin

from cardgen.core.progress import Progress
from cardgen.export.names import NameBook, name_key, slug
from cardgen.export.staging import Staging
from cardgen.layout.faces import Faces, LaidOutGame
from cardgen.layout.frame import Frame
from cardgen.paint.looks import Looks
from cardgen.paint.raster import rasterize

_NOTE = "cardgen"
_ENCODERS = 2


def write_card_images(
    laid_out: LaidOutGame,
    faces: list[Faces],
    folder: Path,
    staging: Staging,
    *,
    dpi: float,
    bleed: float,
    backs: bool,
    progress: Progress,
) -> list[Path]:
    game = laid_out.game.name
    existing = sorted(folder.iterdir()) if folder.is_dir() else []
    ours = [path for path in existing if _was_written_for(game, path)]
    book = NameBook(path.name for path in set(existing) - set(ours))
    # Names are handed out for the whole game, so that a partial run uses the same ones.
    looks = Looks()
    names = {
        frame: book.claim(stem, ".png") for frame, stem in _stems(laid_out.faces, looks).items()
    }
    current = set(map(name_key, names.values()))
    for path in ours:
        if name_key(path.name) not in current:
            staging.remove(path)
    targets = {frame: folder / names[frame] for frame in looks.distinct(faces, backs)}
    _encode_all(targets, game, staging, dpi, bleed, progress)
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


def _encode_all(
    targets: dict[Frame, Path],
    game: str,
    staging: Staging,
    dpi: float,
    bleed: float,
    progress: Progress,
) -> None:
    # Pillow encodes without the interpreter lock, so the next card is drawn meanwhile.
    with ThreadPoolExecutor(_ENCODERS) as pool:
        waiting: deque[Future[None]] = deque()
        images = rasterize(list(targets), dpi, bleed)
        for done, (target, image) in enumerate(zip(targets.values(), images, strict=True), 1):
            waiting.append(pool.submit(_save, image, staging.path_for(target), _note(game, target)))
            if len(waiting) > _ENCODERS:
                waiting.popleft().result()
            progress("Rendering images", done, len(targets))
        for future in waiting:
            future.result()


def _save(image: Image.Image, path: Path, note: str) -> None:
    info = PngImagePlugin.PngInfo()
    info.add_text(_NOTE, note)
    image.save(path, "PNG", dpi=image.info["dpi"], pnginfo=info, compress_level=3)


def _note(game: str, path: Path) -> str:
    return json.dumps({"game": game, "file": name_key(path.name)})


def _was_written_for(game: str, path: Path) -> bool:
    if path.suffix != ".png" or path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return f"{_NOTE}\0{_note(game, path)}".encode() in file.read(4096)
