"""Markdown's blocks as strips."""

from itertools import takewhile

from markdown_it.tree import SyntaxTreeNode as Node

from cardgen._assets.grounds import is_credited
from cardgen._assets.icons import icon_credit
from cardgen._branding.drawing_kit import DrawingKit, block
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._rulebook.figures import FIGURE_GAP, Figures
from cardgen._rulebook.flow import merged
from cardgen._rulebook.markdown import Markdown
from cardgen._rulebook.strips import (
    CallOut,
    Strip,
    TextArea,
    height_of,
    kept,
    spaced,
    text_strips,
)
from cardgen._rulebook.tables import TableStrips
from cardgen._rulebook.values import Command, Inline, Values
from cardgen._template.attribute_values import Length

_HEADING_SCALES = {"h1": 1.9, "h2": 1.55, "h3": 1.15}
_CALL_OUT_PADDING = 2.4 * MM
_BESIDE_SHARE = 0.42
_BESIDE_HEIGHT = 0.75
"""Text that would be taller than this share of a column goes under its pictures instead."""
_KEPT_WHOLE = 0.55
"""A table or call-out up to this share of a column is not divided. Small pages allow more."""


class Blocks:
    def __init__(
        self,
        markdown: Markdown,
        values: Values,
        kit: DrawingKit,
        column_height: float,
        scale: float,
    ) -> None:
        self._markdown, self._values, self._kit = markdown, values, kit
        self._figures = Figures(markdown, kit, column_height, scale)
        self._scale, self._padding = scale, _CALL_OUT_PADDING * scale**2
        self._column_height = column_height
        self._branding = kit.branding
        self._gap = kit.branding.size * 0.55 * scale

    def strips(self, nodes: list[Node], measure: TextArea) -> list[Strip]:
        strips: list[Strip] = []
        gap = self._gap
        for node in nodes:
            own = self._block(node, measure, self._markdown.place(node))
            # Tables, call-outs and pictures need more air than a paragraph does.
            roomy = node.type in ("table", "blockquote")
            strips += spaced(own, self._gap * 1.4 if roomy else 0 if _is_tight(node) else gap)
            gap = self._gap * (1.4 if roomy else 0.6 if node.type == "heading" else 1)
        return strips

    def _block(self, node: Node, measure: TextArea, place: Location) -> list[Strip]:
        match node.type:
            case "heading":
                return self._heading(node, measure, place)
            case "paragraph":
                return self._paragraph(node.children[0], measure, place)
            case "bullet_list" | "ordered_list":
                return self._list(node, measure)
            case "blockquote":
                inner = measure.inset(self._padding + MM, self._padding)
                return self._call_out(self.strips(node.children, inner), measure, place)
            case "table":
                return self._whole(
                    TableStrips(node, measure, self._markdown, self._kit, self._scale).strips()
                )
            case "hr":
                return [self._rule(measure, place)]
        inner = measure.inset(self._padding + MM, self._padding).styled(0.9)
        lines = (self._markdown.verbatim(line) for line in node.content.splitlines())
        strips = [strip for line in lines for strip in self._text(line, inner, place)]
        return self._call_out(strips, measure, place)

    def _text(self, text: list[Inline], measure: TextArea, place: Location) -> list[Strip]:
        return text_strips(self._kit, text, measure, place)

    def _rule(self, measure: TextArea, place: Location) -> Strip:
        line = Rect(measure.x, 1, measure.width, 0.9)
        return Strip(line.bottom + 1, [block(line, self._branding.accent, place)], place)

    def _heading(self, node: Node, measure: TextArea, place: Location) -> list[Strip]:
        branding, is_major = self._branding, node.tag in ("h1", "h2")
        scale = _HEADING_SCALES.get(node.tag, 1)
        measure = measure.styled(scale, color=branding.heading_color, weight=700)
        if is_major:
            measure = measure.styled(
                font=branding.display_font,
                weight=branding.display_weight,
                line_height=Length(0, 1.2),
            )
        strips = self._text(self._markdown.text(node.children, place), measure, place)
        strips += [self._rule(measure, place)] * is_major
        if is_major:
            strips[0].section = self._markdown.words_of(node)
        return spaced(kept(strips, with_next=True), self._gap * (2.6 if is_major else 1.6))

    def _paragraph(self, content: Node, measure: TextArea, place: Location) -> list[Strip]:
        if isinstance(command := self._markdown.lone_value(content.content), Command):
            return self._command(command.name, measure, place)
        leading = list(takewhile(_is_picture_or_space, content.children))
        figures = self._figures.read([node for node in leading if node.type == "image"], measure)
        text = self._markdown.text(content.children[len(leading) :], place)
        if not figures:
            # A line that ends in a colon introduces what follows.
            strips = self._text(text, measure, place)
            kept(strips[-1:], with_next=content.content.endswith(":"))
            return strips
        if not text:
            return self._figures.rows(figures, measure)
        width = min(sum(figure.width for figure in figures), measure.width * _BESIDE_SHARE)
        strip = self._figures.row(figures, measure._replace(width=width))
        lines = self._text(text, measure.inset(width + 1.5 * FIGURE_GAP * self._scale), place)
        if height_of(lines) > self._column_height * _BESIDE_HEIGHT:
            below = spaced(self._text(text, measure, place), self._gap)
            return [*kept(self._figures.rows(figures, measure), with_next=True), *below]
        strip.items.append(
            merged(lines, self._branding, max(0, strip.height - height_of(lines)) / 2)
        )
        strip.height = max(strip.height, height_of(lines))
        return [strip]

    def _list(self, node: Node, measure: TextArea) -> list[Strip]:
        first, strips = int(node.attrs.get("start", 1)), []
        digits = len(str(first + len(node.children) - 1)) if node.type == "ordered_list" else 0
        indent = measure.style.size * (1.05 + 0.5 * digits)
        margin = measure.styled(weight=700, color=self._branding.mark_color)
        for number, item in enumerate(node.children, first):
            place = self._markdown.place(item)
            (label,) = self._text([f"{number}." if digits else "•"], margin, place)
            own = self.strips(item.children, measure.inset(indent)) or [Strip(0, [], place)]
            own[0].items[:0] = label.items
            own[0].height, own[0].space = max(own[0].height, label.height), self._gap / 2
            strips += own
        return strips

    def _call_out(self, inside: list[Strip], measure: TextArea, place: Location) -> list[Strip]:
        if not inside:
            return []
        inside[0].space, inside[-1].keep = 0, True
        padding = self._padding * 0.8
        strips = [Strip(padding, [], place, keep=True), *inside, Strip(padding, [], place)]
        ground = CallOut(measure.x, measure.width)
        for strip in strips:
            strip.call_outs = (ground, *strip.call_outs)
        return self._whole(strips)

    def _whole(self, strips: list[Strip]) -> list[Strip]:
        most = self._column_height * min(1, _KEPT_WHOLE / self._scale**2)
        return kept(strips) if height_of(strips) <= most else strips

    def _command(self, name: str, measure: TextArea, place: Location) -> list[Strip]:
        if name == "page":
            return [Strip(0, [], place, new_page=True)]
        if name == "components":
            return self._whole(self._figures.components(measure, place))
        strips = self._text([self._kit.game.credits], measure, place)
        if self._uses_bundled_icons():
            credit = self._branding.words.icon_credit(icon_credit())
            strips += spaced(self._text([credit], measure.styled(0.78), place), self._gap)
        return strips

    def _uses_bundled_icons(self) -> bool:
        laid_out = self._kit.laid_out
        icons = [laid_out.assets.icon(name) for name in self._values.icons]
        own = [icon.art for icon in icons] + [part.art for icon in icons for part in icon.parts]
        return any(map(is_credited, own)) or laid_out.shows_credited_icons


def _is_picture_or_space(node: Node) -> bool:
    return node.type in ("image", "softbreak") or (node.type == "text" and not node.content.strip())


def _is_tight(node: Node) -> bool:
    """A list inside a list's item follows at the spacing of items."""
    return node.type.endswith("_list") and bool(node.parent and node.parent.type == "list_item")
