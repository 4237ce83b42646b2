"""`icons:` in game.yaml."""

from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._core.wording import excerpt
from cardgen._data.section import Section, read_choice, read_number, whole_range
from cardgen._model.icons import IconSpec, IconTable, LabelStyle

ICON_KEYS = (
    *("icon", "color", "scale", "ground", "shape", "rim", "family"),
    *("label", "label-font", "label-color", "label-weight"),
)
GROUND_SHAPES = ("circle", "square", "diamond", "hex")
_WEIGHTS = {"normal": 400, "semibold": 600, "bold": 700, "black": 900}
_GROUND_SCALE = 1.05
_MOST_IN_A_RANGE = 1000


def read_icons(game: Section) -> IconTable:
    icons, owners = IconTable(), dict[str, str]()
    for name, node in game.entries("icons").items():
        full = Node({"icon": node}, node.location) if isinstance(node.value, str) else node
        section = Section(full, f"the icon '{name}'", ICON_KEYS, game.findings)
        if "ground" not in section:
            section.require("icon", "two-coins")
            for key in (key for key in ("shape", "rim") if key in section):
                message, hint = f"'{key}' is that of a ground", "Add one, such as ground: gold."
                game.findings.add("bad-setting", message, section.nodes[key].location, hint)
        spec = _spec(section, node)
        if spec.source or spec.ground is not None:
            icons[name] = spec
        for label in spec.family:
            if (owner := owners.setdefault(label.casefold(), name)) != name:
                message = f"the family of '{owner}' already has {excerpt(label)}"
                hint = f"Keep it in one family. For this icon, write {{{name}:2}} in the text."
                game.findings.add("bad-setting", message, section.nodes["family"].location, hint)
    return icons


def _spec(section: Section, node: Node) -> IconSpec:
    ground = section.parse("ground", parse_color)
    return IconSpec(
        section.text("icon") or "",
        node.location,
        section.parse("color", parse_color),
        section.parse("scale", _scale) or (1.0 if ground is None else _GROUND_SCALE),
        ground,
        section.choice("shape", GROUND_SHAPES) or GROUND_SHAPES[0],
        section.parse("rim", parse_color),
        section.text("label") or "",
        LabelStyle(
            section.text("label-font"),
            section.parse("label-color", parse_color),
            section.parse("label-weight", lambda text: _WEIGHTS[read_choice(text, _WEIGHTS)]),
        ),
        _family(section),
    )


def _family(section: Section) -> tuple[str, ...]:
    labels = []
    for text in section.texts("family"):
        numbers = whole_range(text)
        if numbers is None:
            labels += [word.strip() for word in text.split(",") if word.strip()]
        elif 0 < len(numbers) <= _MOST_IN_A_RANGE:
            labels += map(str, numbers)
        else:
            message = f"{excerpt(text)} is not a rising range of up to {_MOST_IN_A_RANGE:,} numbers"
            hint = "For every number, write family: numbers."
            section.findings.add("bad-setting", message, section.nodes["family"].location, hint)
    return tuple(dict.fromkeys(labels))


def _scale(text: str) -> float:
    if not 0.1 <= read_number(text) <= 10:
        message = "an icon's scale is its height in sizes of the text"
        raise Problem("bad-setting", message, "Write a number from 0.1 to 10, such as 1.2.")
    return float(read_number(text))
