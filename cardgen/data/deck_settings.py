"""The parts of a deck's entry that say how its cards look."""

from cardgen.core.findings import Findings
from cardgen.core.model import CardFormat, FaceChoice
from cardgen.core.source import Node
from cardgen.core.units import CARD_SIZES, parse_length, parse_size
from cardgen.data.section import Section

CARD_KEYS = ("size", "orientation", "safe")
LAYOUT_KEYS = ("field", "map")
BACK_KEYS = (*LAYOUT_KEYS, "card")


def read_card_format(node: Node | None, inherited: CardFormat, findings: Findings) -> CardFormat:
    if node and isinstance(node.value, str):
        node = Node({"size": node}, node.location)
    section = Section(node, "'card'", CARD_KEYS, findings)
    size = section.parse("size", lambda text: parse_size(text, CARD_SIZES)) or inherited.size
    if orientation := section.choice("orientation", ("portrait", "landscape")):
        size = size.landscape() if orientation == "landscape" else size.portrait()
    safe = section.parse("safe", parse_length)
    return CardFormat(size, inherited.safe if safe is None else safe)


def read_face_choice(node: Node | None, side: str, findings: Findings) -> FaceChoice | None:
    if node is None:
        return None
    if isinstance(node.value, str):
        return FaceChoice(node.location, file=node.value)
    section = Section(node, f"'{side}'", BACK_KEYS if side == "back" else LAYOUT_KEYS, findings)
    if "card" in section:
        return FaceChoice(node.location, card_field=section.text("card"))
    section.require("field", "the field that decides, or write a file's name instead")
    files = section.entries("map") if "map" in section else None
    return FaceChoice(node.location, by_field=section.text("field"), files=files)
