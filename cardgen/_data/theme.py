"""`theme:` in game.yaml."""

from collections.abc import Callable

from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._data.section import Section, items, read_choice, scalar
from cardgen._model.theme import COLORS, FONTS, PALETTE, WEIGHTS, Theme

THEME_KEYS = ("fonts", "weights", "colors", "palette", "types", "emblems")
_WEIGHTS = ("thin", "light", "normal", "medium", "semibold", "bold", "extrabold", "black")


def read_theme(game: Section) -> Theme | None:
    """What is left out, or is wrong, has its usual value."""
    if "theme" not in game:
        return None
    section, palette = Section(game.get("theme"), "'theme'", THEME_KEYS, game.findings), []
    for node in items(section.get("palette")):
        with game.findings.catching(node.location):
            palette.append(_color(node, "each entry of 'palette'"))
    return Theme(
        FONTS | _table(section, "fonts", _name),
        WEIGHTS | _table(section, "weights", lambda *at: read_choice(_name(*at), _WEIGHTS)),
        COLORS | _table(section, "colors", _color),
        tuple(palette) or PALETTE,
        _table(section, "types", _color),
        _table(section, "emblems", _name),
    )


def _table(section: Section, key: str, read: Callable[[Node, str], str]) -> dict[str, str]:
    table = {}
    for name, node in section.entries(key).items():
        with section.findings.catching(node.location):
            table[name] = read(node, f"'{name}'")
    return table


def _name(node: Node, what: str) -> str:
    if node.is_empty:
        raise Problem("bad-setting", f"{what} is empty", "Give it a name, or remove the line.")
    return scalar(node, what)


def _color(node: Node, what: str) -> str:
    if node.is_empty:
        hint = 'A colour that starts with # needs quotes, as in "#b83a32".'
        raise Problem("bad-setting", f"{what} has no colour", hint)
    try:
        parse_color(text := scalar(node, what))
    except Problem as problem:
        raise Problem("bad-setting", problem.message, problem.hint) from None
    return text
