"""The fonts and colours that the rulebook and the box share. Left unsaid, the cards supply them."""

from dataclasses import dataclass

from cardgen._assets.fonts import DEFAULT_FAMILY
from cardgen._branding.card_pictures import CardPictures, PicturedFace, find_card
from cardgen._branding.manuscript import Manuscript
from cardgen._branding.words import Words
from cardgen._core.colors import BLACK, WHITE, Color, parse_color
from cardgen._core.findings import Findings
from cardgen._core.values import EMPTY, Text, show
from cardgen._core.wording import with_spaces
from cardgen._data.section import Section, items, scalar, whole_range
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Shape, leaves
from cardgen._model.game import Deck, Game
from cardgen._model.translated import translated
from cardgen._template.attribute_values import between, whole

FRONT_MATTER_KEYS = (
    *("title", "subtitle", "tagline", "font", "display-font", "size", "color", "accent"),
    *("columns", "cover", "names", "ruling", "time"),
)
_SLATE = Color(0.14, 0.2, 0.3)
_GOLD = Color(0.89, 0.72, 0.33)
_READABLE = 4.5
_RULING = Text("marks a ruling that was added to the original rules")


@dataclass(frozen=True)
class Branding:
    title: str
    subtitle: Text
    tagline: Text
    time: Text
    """How long a game takes: words, or minutes such as 20–30."""
    font: str
    display_font: str
    display_weight: float
    size: float
    color: Color
    accent: Color
    columns: int | None
    cover: list[PicturedFace]
    names: dict[str, Text]
    ruling: Text
    words: Words

    @property
    def heading_color(self) -> Color:
        return legible(self.color)

    @property
    def mark_color(self) -> Color:
        return legible(self.accent)

    @property
    def tint(self) -> Color:
        return self.accent.mixed(WHITE, 0.84)

    @property
    def playing_time(self) -> Text:
        if self.time.replace("–", "").isdecimal():
            return Text(self.words.say("{count} minutes", count=self.time))
        return Text(show(self.words(self.time)))

    def name_of(self, deck: Deck) -> str:
        """What the deck's pieces are called, after a number."""
        return show(self.words(self.names.get(deck.name) or with_spaces(deck.name)))


def read_branding(
    laid_out: LaidOutGame, manuscript: Manuscript | None, findings: Findings
) -> Branding:
    game, card_pictures, words = laid_out.game, CardPictures(laid_out), Words(laid_out.game)
    front_matter = manuscript.front_matter if manuscript else None
    # The settings of rulebook.fr.md are in French already.
    wording = _as_translated if manuscript and not manuscript.is_untranslated(game) else Text
    section = Section(front_matter, "the rulebook", FRONT_MATTER_KEYS, findings)
    # Tokens often outnumber the cards, but it is the cards that a game is known by.
    decks = sorted(game.decks.values(), key=lambda d: (d.format.kind == "token", -d.count))[:1]
    model = [*filter(None, map(card_pictures.back_of, decks)), *card_pictures.samples(decks, 1)]

    def font(name: str) -> str:
        problem = laid_out.assets.fonts.named(name, 400, False)[1]
        if problem and problem.code == "missing-font":
            raise problem.at(None)
        return name

    display_font = section.parse("display-font", font) or _largest_font(model)
    bold = laid_out.assets.fonts.named(display_font, 700, False)[0]
    return Branding(
        title=_title(section.parse("title", wording), game, words),
        subtitle=section.parse("subtitle", wording) or EMPTY,
        tagline=section.parse("tagline", wording) or EMPTY,
        time=section.parse("time", lambda text: _minutes(text) or wording(text)) or EMPTY,
        font=section.parse("font", font) or DEFAULT_FAMILY,
        display_font=display_font,
        # An imitated bold clogs the display faces that come in one weight.
        display_weight=400 if bold.faux_bold else 700,
        size=section.parse("size", between(6, 24).read) or 10,
        color=section.parse("color", parse_color) or _dark_ground(model),
        accent=section.parse("accent", parse_color) or _usual_accent(game),
        columns=section.parse("columns", whole(1, 3).read),
        cover=_cover(section, laid_out, card_pictures) or card_pictures.samples(decks),
        names={deck: wording(name) for deck, name in _names(section, laid_out).items()},
        ruling=section.parse("ruling", wording) or _RULING,
        words=words,
    )


def branding_texts(game: Game, manuscript: Manuscript | None) -> list[str]:
    """Those that the box and the rulebook look up in a translation's `strings`."""
    front_matter = manuscript.front_matter if manuscript else None
    section = Section(front_matter, "the rulebook", FRONT_MATTER_KEYS, Findings())
    names = {deck: show(node.value) for deck, node in section.entries("names").items()}
    title, time = section.text("title"), section.text("time")
    texts = [
        title if title != game.title else None,
        *map(section.text, ("subtitle", "tagline")),
        "{count} minutes" if time and _minutes(time) else time,
        section.text("ruling") or (manuscript and _RULING),
        *(names.get(deck) or with_spaces(deck) for deck in game.decks),
    ]
    return [str(text) for text in texts if text]


def branding_inputs(laid_out: LaidOutGame, manuscript: Manuscript | None) -> list[object]:
    """For a `watched` game whose branding has been read. Files are left to its questions."""
    game = laid_out.game
    own = [game.settings.get(section) for section in ("rulebook", "box")]
    shown = [question for question in laid_out.asked if question[1][0] == "face"]
    head = manuscript and (manuscript.path, manuscript.front_matter)
    silences = sorted(map(ascii, game.silences.entries))
    return [own, shown, head, silences, game.source and game.source.title]


def _usual_accent(game: Game) -> Color:
    return parse_color(game.theme.colors["accent"]) if game.theme else _GOLD


def _as_translated(text: str) -> Text:
    return translated(text, text)


def _minutes(text: str) -> Text | None:
    span = whole_range(text)
    return Text(span_text(span) if span else text) if span or text.isdecimal() else None


def span_text(numbers: range) -> str:
    return "–".join(map(str, dict.fromkeys([*numbers[:1], *numbers[-1:]])))


def _title(written: Text | None, game: Game, words: Words) -> str:
    if not written or (type(written) is Text and written == (game.source or game).title):
        return game.title
    return show(words(written))


def _cover(
    section: Section, laid_out: LaidOutGame, card_pictures: CardPictures
) -> list[PicturedFace]:
    faces = []
    for node in items(section.get("cover")):
        with section.findings.catching(node.location):
            faces.append(card_pictures.face(find_card(laid_out.game, scalar(node, "a cover card"))))
    return faces


def _names(section: Section, laid_out: LaidOutGame) -> dict[str, str]:
    names = {}
    for deck, node in section.entries("names").items():
        with section.findings.catching(node.heading):
            names[laid_out.game.deck(deck).name] = scalar(node, "a deck's name")
    return names


def _largest_font(faces: list[PicturedFace]) -> str:
    runs = [run for face in faces for block in face.frame.texts for run in block.runs]
    words = [run for run in runs if any(map(str.isalpha, run.text))]
    return max(words, key=lambda run: run.size).font.file.family if words else DEFAULT_FAMILY


def _dark_ground(faces: list[PicturedFace]) -> Color:
    shapes = (item for face in faces for item in leaves(face.frame.items))
    fills = (shape.fill for shape in shapes if isinstance(shape, Shape))
    solid = (fill for fill in fills if isinstance(fill, Color) and fill.alpha == 1)
    return next((fill for fill in solid if fill.contrast(WHITE) >= _READABLE), _SLATE)


def legible(color: Color) -> Color:
    """The colour, darkened until it can be read on white paper."""
    color = color._replace(alpha=1)
    while color.contrast(WHITE) < _READABLE:
        color = color.mixed(BLACK, 0.08)
    return color
