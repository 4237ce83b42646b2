"""A folder of finished card images, as a list of cards."""

import re
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.folders import Folders
from cardgen._core.image_names import IMAGE_SUFFIXES
from cardgen._core.source import Location, Node

FACE_FIELD, BACK_FIELD = "image", "back"
_NAME = re.compile(
    r"(?P<name>.*?)(?:[-_ .](?P<side>front|back))?"
    r"(?:\[(?P<tag>face|back|all)?,?\s*(?P<copies>[0-9]{1,9})?\])?",
    re.IGNORECASE | re.DOTALL,
)
_COMMON_BACKS = ("back", "cardback", "card-back", "card_back", "card back")


def images_in(folder: Path) -> list[Path]:
    """In the order that people count in: 2 before 10."""
    try:
        paths = [
            path
            for path in folder.iterdir()
            if path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")
        ]
    except OSError:
        return []
    return sorted(paths, key=lambda p: re.sub(r"\d+", lambda m: m[0].zfill(20), p.name.casefold()))


def read_image_folder(name: str, folders: Folders, findings: Findings) -> list[Node]:
    faces: list[tuple[str, str, Node]] = []
    backs: dict[str, Node] = {}
    for path in images_in(folders.game / name):
        file = Node(Path(name, path.name).as_posix(), Location(path), quoted=True)
        parts = _NAME.fullmatch(path.stem)
        assert parts  # Every part of the pattern is optional.
        title, side = parts["name"] or path.stem, (parts["tag"] or parts["side"] or "").lower()
        if path.stem.casefold() in _COMMON_BACKS:
            backs[""], side = file, "back"
        elif side in ("back", "all"):
            backs[title.casefold()] = file
        if side != "back":
            faces.append((title, parts["copies"] or "", file))
    # "Fall Back.png" is a card of its own unless there is a "Fall.png".
    for lone in sorted(backs.keys() - {"", *(title.casefold() for title, _, _ in faces)}):
        file = backs.pop(lone)
        faces.append((file.location.file.stem, "", file))
        message = "this is named like a back, but no front matches it, so it is a card of its own"
        hint = "If it is every card's back, call it back.png."
        findings.add("lone-back", message, file.location, hint)
    if not faces:
        hint = "Put a PNG or JPEG for each card in it, or name a data file instead."
        raise Problem("bad-cards", f"the folder '{name}' holds no card images", hint)
    return [_card(title, copies, file, backs) for title, copies, file in faces]


def _card(title: str, copies: str, file: Node, backs: dict[str, Node]) -> Node:
    fields = {"name": Node(title, file.location, quoted=True), FACE_FIELD: file}
    if copies:
        fields["copies"] = Node(copies, file.location)
    if back := backs.get(title.casefold()) or backs.get(""):
        fields[BACK_FIELD] = back
    return Node(fields, file.location)
