"""Slips in a layout that Jinja lets pass: what is never drawn, and braces that print."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import nodes

from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location
from cardgen._core.values import field_key
from cardgen._core.wording import excerpt, suggest
from cardgen._model.game import Game
from cardgen._sandbox.tree_walk import descendants, of_kind
from cardgen._template.tag_origins import ORIGIN_PATTERN

_COMMENT = lazy_pattern(r"<!--.*?-->", re.DOTALL)
_BRACED = lazy_pattern(r"(?<!\{)\{\s*(?P<inside>[^\s{}<>][^{}<>\n]{0,80}?)\s*\}(?!\})")
_NESTED = lazy_pattern(r"\{\{\s*((?:card|params|deck|game)[.\[][^{}]*?)\s*\}\}")
_ALWAYS_KNOWN = ("card", "params", "deck", "game", "number", "stamp")


class Slip(NamedTuple):
    problem: Problem
    shows_as: str = ""
    """It is a slip only where this reaches the card: a layout may fill in braces of its own."""


class Skeleton(NamedTuple):
    """What one file says, as far as it bears on the others."""

    parent: str | None
    """Empty if it extends nothing, and None if the name has to be worked out."""
    blocks: list[str]
    fills: dict[str, Location]
    """The blocks that are drawn only if a parent has a place for them."""
    slips: list[Slip]


def skeleton_of(tree: nodes.Template, path: Path, game: Game) -> Skeleton:
    every = descendants(tree)
    blocks = [block.name for block in of_kind(every, nodes.Block)]
    slips = list(_printed_braces(every, path, game))
    at = next((at for at, node in enumerate(tree.body) if isinstance(node, nodes.Extends)), None)
    if (extends := next(iter(of_kind(every, nodes.Extends)), None)) is None or at is None:
        return Skeleton(None if extends else "", blocks, {}, slips)
    outside = list(_outside_blocks(tree.body[at:]))
    called = {
        n.attr for n in of_kind(every, nodes.Getattr) if getattr(n.node, "name", "") == "self"
    }
    fills = {
        node.name: Location(path, node.lineno)
        for node in outside
        if isinstance(node, nodes.Block) and node.name not in called
    }
    slips += [slip for node in outside if (slip := _never_drawn(node, path))]
    return Skeleton(getattr(extends.template, "value", None), blocks, fills, slips)


def slips_in(name: str, skeleton: Callable[[str], Skeleton | None]) -> list[Slip]:
    if (own := skeleton(name)) is None:
        return []
    places: list[str] = []
    chain, parent = [name], own.parent
    while parent and parent not in chain and (above := skeleton(parent)):
        chain.append(parent)
        places += above.blocks
        parent = above.parent
    unplaced = [block for block in own.fills if block not in places] if parent == "" else []
    return own.slips + [
        _slip(
            f"the block '{block}' is never drawn, as {own.parent} has no block of that name",
            suggest(block, dict.fromkeys(places)),
            own.fills[block],
        )
        for block in unplaced
    ]


def _slip(message: str, hint: str, place: Location, shows_as: str = "") -> Slip:
    return Slip(Problem("layout-slip", message, hint, place), shows_as)


def _outside_blocks(body: Iterable[nodes.Node]) -> Iterator[nodes.Node]:
    for node in body:
        if isinstance(node, nodes.If | nodes.For | nodes.With):
            yield from _outside_blocks(node.iter_child_nodes())
        elif isinstance(node, nodes.Block | nodes.Output):
            yield node


def _never_drawn(node: nodes.Node, path: Path) -> Slip | None:
    for part in node.nodes if isinstance(node, nodes.Output) else ():
        text, line = "{{ … }}", part.lineno
        if isinstance(part, nodes.TemplateData):
            text = ORIGIN_PATTERN.sub("", _without_comments(part.data))
            line += text.count("\n", 0, len(text) - len(text.lstrip()))
        if text.strip():
            message = f"{excerpt(text)} is never drawn, as it stands outside every block"
            hint = (
                "In a layout that extends another, put it between {% block %} and {% endblock %}."
            )
            return _slip(message, hint, Location(path, line))
    return None


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _printed_braces(every: list[nodes.Node], path: Path, game: Game) -> Iterator[Slip]:
    for data in of_kind(every, nodes.TemplateData):
        text = _without_comments(data.data) if "{" in data.data else ""
        for match in _BRACED.finditer(text):
            if right := _meant(match["inside"], every, game):
                place = Location(path, data.lineno + text.count("\n", 0, match.start()))
                message = f"{excerpt(match[0])} prints as it stands, braces and all"
                hint = f"Write {right}. For a brace that should print, write &#123;."
                yield _slip(message, hint, place, match[0])
    for call in of_kind(every, nodes.Call):
        for text_given in of_kind(descendants(call), nodes.Const):
            if isinstance(text_given.value, str) and (found := _NESTED.search(text_given.value)):
                message = f"{excerpt(found[0])} stands in quotes, so it prints as it stands"
                hint = f"Write {found[1]} without quotes or braces, and join text to it with ~."
                yield _slip(message, hint, Location(path, text_given.lineno), found[0])


def _meant(inside: str, every: list[nodes.Node], game: Game) -> str | None:
    from cardgen._assets.icons import bundled_icon

    first = re.split(r"[.\[(| ]", inside)[0]
    name, _, label = inside.partition(":")
    is_icon = field_key(name) in map(field_key, game.icons)
    named = {node.name for node in of_kind(every, nodes.Name) if node.ctx != "load"}
    named |= {macro.name for macro in of_kind(every, nodes.Macro)}
    named |= {module.target for module in of_kind(every, nodes.Import)}
    if first in _ALWAYS_KNOWN or (first in named and not is_icon):
        return f"{{{{ {inside} }}}}"
    key = field_key(inside)
    if not is_icon and any(key in deck.labels for deck in game.decks.values()):
        return f"{{{{ card.{key} }}}}" if key.isidentifier() else f"{{{{ card['{key}'] }}}}"
    if not is_icon and inside in game.params:
        return f"{{{{ params['{inside}'] }}}}"
    if is_icon or bundled_icon(name.lower()):
        return f'<icon name="{name}" label="{label}"/>' if label else f'<icon name="{name}"/>'
    return None
