"""Markdown as a tree, and its running text as the elements that the text engine sets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from cardgen._branding.drawing_kit import DrawingKit, is_layout
from cardgen._core import limits
from cardgen._core.source import Location
from cardgen._model.game import Card
from cardgen._rulebook import bounds
from cardgen._rulebook.keywords import Keywords
from cardgen._rulebook.script import Line
from cardgen._rulebook.values import SLOT, Inline, Value, Values, inline
from cardgen._template.elements import Element
from cardgen._template.quotes import quote_marks

_TAGS = {"strong": "b", "em": "i", "s": "s"}


class Markdown:
    def __init__(self, lines: list[Line], values: Values, kit: DrawingKit) -> None:
        self._places = [place for _, place in lines]
        self._values = values
        self._kit = kit
        self._keywords = Keywords(kit.game.glossary)
        # The parser drops what lies deeper than maxNesting, so our own limit comes before that.
        options: dict[str, Any] = {
            "html": False,
            "typographer": True,
            "maxNesting": limits.NESTING + 3,
        }
        if kit.game.text_settings.quotes:
            options["quotes"] = quote_marks(kit.game.language)
        parser = MarkdownIt("commonmark", options)
        parser.enable(["table", "smartquotes", "strikethrough"])
        tokens = parser.parse("\n".join(text for text, _ in lines))
        cells = bounds.BoundCounter("table cells", bounds.TABLE_CELLS)
        for before, token in pairwise(tokens):
            if token.map and token.level > limits.NESTING:
                what, hint = "levels of lists and call-outs", "Indent less. A list counts as two."
                raise limits.over_limit(what, limits.NESTING, hint, self._places[token.map[0]])
            if token.map and before.type in ("th_open", "td_open"):
                cells.add(1, self._places[token.map[0]])
            if token.map and any(each.level > limits.NESTING for each in token.children or ()):
                hint, place = "Use fewer * and _.", self._places[token.map[0]]
                raise limits.over_limit("levels of emphasis", limits.NESTING, hint, place)
        self._blocks = Node(tokens).children

    def body(self) -> list[Node]:
        """The blocks, less an opening heading that only repeats the cover's title."""
        first = self._blocks[0] if self._blocks else None
        if first and first.tag == "h1":
            heading = self._plain(first.children[0].content).casefold()
            game = self._kit.game
            titles = (self._kit.branding.title, game.title, (game.source or game).title)
            if heading in map(str.casefold, titles):
                return self._blocks[1:]
        return self._blocks

    def place(self, node: Node) -> Location:
        """Where the node starts in the file."""
        if node.map and node.type != "image":
            return self._places[node.map[0]]
        assert node.parent
        if node.parent.type != "inline" or not node.parent.map:
            return self.place(node.parent)
        before = node.siblings[: node.siblings.index(node)]
        breaks = sum(each.type.endswith("break") for other in before for each in other.walk())
        return self._places[node.parent.map[0] + breaks]

    def lone_value(self, text: str) -> Value | None:
        """The value, if `text` is one slot and nothing more."""
        match = SLOT.fullmatch(text)
        return self._values[match[1]] if match else None

    def source_of(self, image: Node) -> Value:
        """A card, a face, or the name of a file."""
        source = unquote(str(image.attrs["src"]))
        return self.lone_value(source) or self._plain(source)

    def text(self, nodes: Sequence[Node], place: Location) -> list[Inline]:
        parts = self._unstyled(nodes, place)
        return parts if nodes and _is_in_heading(nodes[0]) else self._keywords.styled(parts, place)

    def _unstyled(self, nodes: Iterable[Node], place: Location) -> list[Inline]:
        return [part for node in nodes for part in self._inline(node, place)]

    def verbatim(self, line: str) -> list[Inline]:
        """A line of a code block, with its indent."""
        indent = len(line) - len(line.lstrip(" "))
        return list(self._parts("\u00a0" * indent + line[indent:] or "\u00a0"))

    def _inline(self, node: Node, place: Location) -> Iterator[Inline]:
        inside = self._unstyled(node.children, place)
        if node.type in _TAGS:
            yield inline(_TAGS[node.type], inside, place)
        elif node.type == "hardbreak":
            yield inline("br", [], place)
        elif node.type == "softbreak":
            yield " "
        elif node.type == "image":
            yield self._small_image(node, place)
        elif node.type == "code_inline":
            color = self._kit.branding.heading_color
            yield inline("span", list(self._parts(node.content)), place, color=color)
        elif node.type == "link":
            yield from inside
            # Paper cannot be clicked.
            address = self._plain(unquote(str(node.attrs["href"])))
            yield f" ({address})" * ("://" in address and node.markup != "autolink")
        else:
            yield from inside if node.children else self._parts(node.content)

    def _small_image(self, node: Node, place: Location) -> Inline:
        source = self.source_of(node)
        if isinstance(source, str) and not is_layout(source):
            return inline("icon", [], place, name=source)
        hint = "Start a paragraph with it, after an empty line."
        what = "a diagram" if isinstance(source, str) else "a card's picture"
        message = f"{what} cannot stand inside a sentence, heading or table"
        self._kit.findings.add("bad-rulebook", message, self.place(node), hint)
        return ""

    def _parts(self, text: str) -> Iterator[Inline]:
        for index, part in enumerate(SLOT.split(text)):
            value = self._values[part] if index % 2 else part
            if isinstance(value, Card):
                yield self._name_of(value)
            elif isinstance(value, str | Element):
                yield value

    def _name_of(self, card: Card) -> str:
        return self._kit.game.decks[card.deck].title_of(card)

    def words_of(self, heading: Node) -> str:
        """Without its emphasis and icons."""
        texts = (node.content for node in heading.walk() if node.type in ("text", "code_inline"))
        return self._plain("".join(texts)).strip()

    def _plain(self, text: str) -> str:
        return "".join(part for part in self._parts(text) if isinstance(part, str))


def _is_in_heading(node: Node) -> bool:
    """Headings have a weight and a colour of their own, which a keyword's would clash with."""
    parent = node.parent
    return parent is not None and (parent.type in ("heading", "th") or _is_in_heading(parent))
