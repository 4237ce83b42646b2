"""The `fields:` section of a deck."""

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.values import field_key
from cardgen._data.patterns import checked_pattern
from cardgen._data.section import Section, entries, read_number
from cardgen._model.game import FieldSpec

FIELD_TYPES = (
    *("text", "int", "number", "bool", "choice", "list", "map"),
    *("image", "color", "colour", "trade", "ref"),
)
FIELD_KEYS = (
    *("type", "required", "unique", "min", "max", "pattern", "choices", "also", "default"),
    *("deck", "of", "fields"),
)
_IMPLIED_TYPES = {"choices": "choice", "deck": "ref", "of": "list", "fields": "map"}
_WITH_RANGE = (None, "text", "int", "number", "list")


def read_field_specs(node: Node | None, findings: Findings) -> dict[str, FieldSpec]:
    declared = entries(node, "'fields'", findings)
    return {field_key(name): _spec(name, value, findings) for name, value in declared.items()}


def _spec(name: str, node: Node, findings: Findings) -> FieldSpec:
    if isinstance(node.value, str):
        node = Node({"type": node}, node.location, key_location=node.key_location)
    section = Section(node, f"the field '{name}'", FIELD_KEYS, findings)
    kind = _type(section)
    item = section.get("of")
    return FieldSpec(
        name=name,
        location=node.heading,
        type=kind,
        required=section.flag("required", True),
        unique=section.flag("unique", False),
        min=section.parse("min", read_number),
        max=section.parse("max", read_number),
        pattern=section.parse("pattern", checked_pattern),
        choices=tuple(section.texts("choices")),
        also=tuple(section.texts("also")),
        default=section.get("default"),
        deck=section.text("deck"),
        of=_spec(name, item, findings) if item else None,
        fields=read_field_specs(section.get("fields"), findings),
    )


def _type(section: Section) -> str | None:
    kind = section.choice("type", FIELD_TYPES)
    for key, implied in _IMPLIED_TYPES.items():
        if key in section and "type" not in section:
            kind = kind or implied
        if key in section and kind not in (implied, None) and key != "choices":
            _misplaced(section, key, kind)
    if kind == "choice":
        section.require("choices", "[red, green, blue]")
    if kind == "ref":
        section.require("deck", "the deck that it refers to")
    for key in ("min", "max"):
        if key in section and kind not in _WITH_RANGE:
            _misplaced(section, key, kind)
    return "color" if kind == "colour" else kind


def _misplaced(section: Section, key: str, kind: str | None) -> None:
    message = f"'{key}' does nothing for a field of type {kind}"
    hint = "Remove it, or change the type."
    section.findings.add("bad-setting", message, section.nodes[key].heading, hint)
