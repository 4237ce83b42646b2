"""The fonts and colours that the rulebook and the box share. Left unsaid, the cards supply them."""

from dataclasses import dataclass

from cardgen._assets.fonts import DEFAULT_FAMILY
from cardgen._box.pictures import Face, Gallery, find_card
from cardgen._core.colors import BLACK, WHITE, Color, parse_color
from cardgen._core.findings import Findings
from cardgen._core.model import Deck
from cardgen._core.source import Node
from cardgen._data.section import Section, items, scalar
from cardgen._layout.faces import LaidOutGame
from cardgen._layout.frame import Shape, leaves
from cardgen._template.attribute_values import between, whole

FRONT_MATTER_KEYS = (
    *("title", "subtitle", "tagline", "font", "display-font", "size", "color", "accent"),
    *("columns", "cover", "names", "ruling"),
)
_SLATE = Color(0.14, 0.2, 0.3)
_GOLD = Color(0.89, 0.72, 0.33)
_READABLE = 4.5


@dataclass(frozen=True)
class Look:
    title: str
    subtitle: str
    tagline: str
    font: str
    display_font: str
    display_weight: float
    size: float
    color: Color
    accent: Color
    columns: int | None
    cover: list[Face]
    names: dict[str, str]
    ruling: str

    @property
    def heading_color(self) -> Color:
        return _readable(self.color)

    @property
    def mark_color(self) -> Color:
        return _readable(self.accent)

    @property
    def tint(self) -> Color:
        return self.accent.mixed(WHITE, 0.84)

    def name_of(self, deck: Deck) -> str:
        """What the deck's pieces are called, after a number."""
        return self.names.get(deck.name) or deck.name.replace("_", " ").replace("-", " ")


def read_look(laid_out: LaidOutGame, front_matter: Node | None, findings: Findings) -> Look:
    game, gallery = laid_out.game, Gallery(laid_out)
    section = Section(front_matter, "the rulebook", FRONT_MATTER_KEYS, findings)
    decks = sorted(game.decks.values(), key=lambda deck: -deck.count)[:1]
    model = [*filter(None, map(gallery.back_of, decks)), *gallery.samples(decks, 1)]

    def font(name: str) -> str:
        problem = laid_out.assets.fonts.named(name, 400, False)[1]
        if problem and problem.code == "missing-font":
            raise problem.at(None)
        return name

    display_font = section.parse("display-font", font) or _largest_font(model)
    bold = laid_out.assets.fonts.named(display_font, 700, False)[0]
    return Look(
        title=section.text("title") or game.title,
        subtitle=section.text("subtitle") or "",
        tagline=section.text("tagline") or "",
        font=section.parse("font", font) or DEFAULT_FAMILY,
        display_font=display_font,
        # An imitated bold clogs the display faces that come in one weight.
        display_weight=400 if bold.faux_bold else 700,
        size=section.parse("size", between(6, 24)) or 10,
        color=section.parse("color", parse_color) or _dark_ground(model),
        accent=section.parse("accent", parse_color) or _GOLD,
        columns=section.parse("columns", whole(1, 3)),
        cover=_cover(section, laid_out, gallery) or gallery.samples(decks),
        names=_names(section, laid_out),
        ruling=section.text("ruling") or "marks a ruling that was added to the original rules",
    )


def _cover(section: Section, laid_out: LaidOutGame, gallery: Gallery) -> list[Face]:
    faces = []
    for node in items(section.get("cover")):
        with section.findings.catching(node.location):
            faces.append(gallery.face(find_card(laid_out.game, scalar(node, "a cover card"))))
    return faces


def _names(section: Section, laid_out: LaidOutGame) -> dict[str, str]:
    names = {}
    for deck, node in section.entries("names").items():
        with section.findings.catching(node.heading):
            names[laid_out.game.deck(deck).name] = scalar(node, "a deck's name")
    return names


def _largest_font(faces: list[Face]) -> str:
    runs = [run for face in faces for block in face.frame.texts for run in block.runs]
    words = [run for run in runs if any(map(str.isalpha, run.text))]
    return max(words, key=lambda run: run.size).font.file.family if words else DEFAULT_FAMILY


def _dark_ground(faces: list[Face]) -> Color:
    shapes = (item for face in faces for item in leaves(face.frame.items))
    fills = (shape.fill for shape in shapes if isinstance(shape, Shape))
    solid = (fill for fill in fills if isinstance(fill, Color) and fill.alpha == 1)
    return next((fill for fill in solid if fill.contrast(WHITE) >= _READABLE), _SLATE)


def _readable(color: Color) -> Color:
    """The colour, darkened until it can be read on white paper."""
    color = color._replace(alpha=1)
    while color.contrast(WHITE) < _READABLE:
        color = color.mixed(BLACK, 0.08)
    return color
