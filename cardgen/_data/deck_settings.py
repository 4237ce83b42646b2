"""The parts of a deck's entry that say how its cards look."""

import math
import re

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.units import MM, NUMBER, PIECE_SIZES, UNIT, Size, parse_length, parse_size
from cardgen._data.section import Section, read_number
from cardgen._model.game import CardFormat, FaceChoice

CARD_KEYS = ("size", "orientation", "safe", "kind", "shape", "dpi")
LAYOUT_KEYS = ("field", "map")
BACK_KEYS = (*LAYOUT_KEYS, "card")
_ORIENTATIONS = ("portrait", "landscape")
_TOKEN_SAFE = 1.5 * MM


def read_card_format(node: Node | None, inherited: CardFormat, findings: Findings) -> CardFormat:
    if node and isinstance(node.value, str):
        node = Node({"size": node}, node.location)
    section = Section(node, "'card'", CARD_KEYS, findings)
    written = section.choice("shape", ("rectangle", "round", "hex", "flat-hex"))
    is_flat = written == "flat-hex" if written else inherited.is_flat
    shape = "hex" if is_flat else written or inherited.shape
    dpi = section.parse("dpi", _dpi) or inherited.dpi
    kind = section.choice("kind", ("card", "token", "board"))
    kind = kind or ("token" if shape != inherited.shape == "rectangle" else inherited.kind)
    size = section.parse("size", lambda text: _size(text, shape, dpi)) or inherited.size
    orientation = section.choice("orientation", _ORIENTATIONS)
    if is_flat and orientation == "portrait":
        message, hint = "a flat-hex is wider than high", "For a point at the top, write shape: hex."
        findings.add("bad-setting", message, section.nodes["orientation"].location, hint)
    if is_flat:
        size = size.landscape()
    elif inherited.is_flat and not (orientation or "size" in section):
        size = size.portrait()
    elif orientation:
        size = size.landscape() if orientation == "landscape" else size.portrait()
    safe = section.parse("safe", lambda text: _safe_distance(text, dpi))
    if safe is None:
        safe = _TOKEN_SAFE if kind == "token" != inherited.kind else inherited.safe
    return CardFormat(size, safe, kind, shape, dpi, is_flat)


def _dpi(text: str) -> float:
    if not limits.LEAST_CARD_DPI <= read_number(text) <= limits.DPI:
        message = f"'dpi' runs from {limits.LEAST_CARD_DPI} to {limits.DPI}"
        raise Problem("bad-setting", message, "Give the pixels to an inch, such as 300 or 600.")
    return float(read_number(text))


def _size(text: str, shape: str, dpi: float) -> Size:
    """One length alone is a square's side, a circle's diameter, or a hex's width across flats."""
    if text in _ORIENTATIONS:
        hint = f"Write card: {{orientation: {text}}}, with a size beside it if need be."
        raise Problem("bad-setting", f"'{text}' is not a size", hint)
    if not re.fullmatch(rf"{NUMBER}\s*({UNIT})?", text.strip()):
        return parse_size(text, PIECE_SIZES, dpi)
    width, _ = parse_size(f"{text}x{text}", PIECE_SIZES, dpi)
    return Size(width, width * 2 / math.sqrt(3) if shape == "hex" else width)


def read_face_choice(node: Node | None, side: str, findings: Findings) -> FaceChoice | None:
    if node is None or (side == "back" and node.value == "none"):
        return None
    if isinstance(node.value, str):
        return FaceChoice(node.location, file=node.value)
    section = Section(node, f"'{side}'", BACK_KEYS if side == "back" else LAYOUT_KEYS, findings)
    if "card" in section:
        card_field = section.text("card")
        return FaceChoice(node.location, card_field=card_field) if card_field else None
    section.require("field", "the field that decides, or write a file's name instead")
    files = section.entries("map") if "map" in section else None
    by_field = section.text("field")
    return FaceChoice(node.location, by_field=by_field, files=files) if by_field else None


def _safe_distance(text: str, dpi: float) -> float:
    if (distance := parse_length(text, dpi=dpi)) < 0:
        raise Problem("bad-setting", "'safe' is below zero", "Give 0 or more, such as 3mm.")
    return distance
