"""A folder of finished card images, as a list of cards."""

import re
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location, Node
from cardgen._core.wording import readable
from cardgen._files.folders import Folders
from cardgen._files.image_names import IMAGE_SUFFIXES, UNREAD_SUFFIXES

FACE_FIELD, BACK_FIELD = "image", "back"
_NAME = lazy_pattern(
    r"(?P<name>.*?)(?:[-_ .](?P<side>front|back))?"
    r"(?:\[(?P<tag>face|back|all)?,?\s*(?P<copies>[0-9]{1,9})?\])?",
    re.IGNORECASE | re.DOTALL,
)
_TIMES = lazy_pattern(r"^(\d+) ?[x×][-_ ]+|[-_ (]+(?:[x×] ?(\d+)|(\d+)[x×])\)?$", re.IGNORECASE)
_PDF_END = 2**20
_COMMON_BACKS = ("back", "cardback", "card-back", "card_back", "card back")


def images_in(folder: Path) -> list[Path]:
    return [path for path in _files_in(folder) if path.suffix.lower() in IMAGE_SUFFIXES]


def unread_in(folder: Path) -> list[Path]:
    """The files that may hold a card, in a format that cannot be printed."""
    return [path for path in _files_in(folder) if path.suffix.lower() in UNREAD_SUFFIXES]


def _files_in(folder: Path) -> list[Path]:
    """In the order that people count in: 2 before 10."""
    try:
        paths = [p for p in folder.iterdir() if not (p.name.startswith((".", "~$")) or p.is_dir())]
    except OSError:
        return []  # Callers say that it has no images.
    return sorted(paths, key=lambda p: re.sub(r"\d+", lambda m: m[0].zfill(20), p.name.casefold()))


def read_image_folder(name: str, folders: Folders, findings: Findings) -> list[Node]:
    faces: list[tuple[str, str, Node]] = []
    backs: dict[str, Node] = {}
    _report_other_files(folders.game / name, folders, findings)
    for path in images_in(folders.game / name):
        file = Node(Path(name, path.name).as_posix(), Location(path), quoted=True)
        parts = _NAME.fullmatch(readable(path.stem))
        assert parts  # Every part of the pattern is optional.
        title, side = parts["name"] or parts[0], (parts["tag"] or parts["side"] or "").lower()
        if path.stem.casefold() in _COMMON_BACKS:
            title, side = "", "back"
        if side in ("back", "all"):
            if rival := backs.get(title.casefold()):
                message = f"this is not used as a back, because '{path.name}' is"
                findings.add("skipped-file", message, rival.location, "Remove one of the two.")
            backs[title.casefold()] = file
        if side != "back":
            faces.append((title, parts["copies"] or "", file))
    # "Fall Back.png" is a card of its own unless there is a "Fall.png".
    for lone in sorted(backs.keys() - {"", *(title.casefold() for title, _, _ in faces)}):
        file = backs.pop(lone)
        faces.append((readable(file.location.file.stem), "", file))
        message = "this is named like a back, but no front matches it, so it is a card of its own"
        hint = "If it is every card's back, call it back.png."
        findings.add("lone-back", message, file.location, hint)
    if not faces:
        hint = "Put a PNG or JPEG for each card in it, or name a data file instead."
        raise Problem("bad-cards", f"the folder '{name}' holds no card images", hint)
    counts = (m for title, copies, _ in faces if not copies and (m := _TIMES.search(title)))
    if times := next(counts, None):
        better = f"{_TIMES.sub('', times.string)}[{times[1] or times[2] or times[3]}]"
        findings.guesses.append(
            f"Made one of '{times.string}'. For several, name the file '{better}'."
        )
    return [_card(title, copies, file, backs) for title, copies, file in faces]


def _report_other_files(folder: Path, folders: Folders, findings: Findings) -> None:
    from cardgen._files.image_files import is_raster

    # Orc.psd beside Orc.png is what that card was made from.
    printed = {_title(path) for path in images_in(folder)}
    for path in _files_in(folder):
        suffix = path.suffix.lower()
        if suffix in IMAGE_SUFFIXES or _title(path) in printed:
            continue
        is_readable = folders.contains(path) and path.is_file()
        if suffix in UNREAD_SUFFIXES and not (is_readable and _is_own_pdf(path)):
            message = f"this is not printed, because cardgen does not read {suffix} files"
            hint = "If it is a card, save it as a PNG or JPEG. If not, move it out of the folder."
            findings.add("skipped-file", message, Location(path), hint)
        elif is_readable and is_raster(path):
            message = "this picture is not printed, because its name does not end as a picture's"
            hint = "If it is a card, add .png to its name. If not, move it out of the folder."
            findings.add("skipped-file", message, Location(path), hint)


def _title(path: Path) -> str:
    return path.stem.partition("[")[0].casefold()


def _is_own_pdf(path: Path) -> bool:
    """Whether it is a sheet that cardgen printed into the folder."""
    with suppress(OSError), path.open("rb") as file:
        start = file.read(_PDF_END)
        file.seek(max(0, path.stat().st_size - _PDF_END))
        return re.search(rb"/(Producer|Creator) ?\(cardgen", start + file.read()) is not None
    return False


def _card(title: str, copies: str, file: Node, backs: dict[str, Node]) -> Node:
    fields = {"name": Node(title, file.location, quoted=True), FACE_FIELD: file}
    if copies:
        fields["copies"] = Node(copies, file.location)
    if back := backs.get(title.casefold()) or backs.get(""):
        fields[BACK_FIELD] = back
    return Node(fields, file.location)
