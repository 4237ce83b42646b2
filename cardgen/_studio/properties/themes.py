"""A game's theme, as its editor and the colour picker show it."""

from cardgen._core.colors import parse_color
from cardgen._core.source import typed_value
from cardgen._core.values import show
from cardgen._model.game import Card, Game
from cardgen._model.theme import COLORS, FONTS, Theme, ThemeColor
from cardgen._studio.messages import Message, ValueOrNone

Shades = dict[str, str]
"""A colour under the key "", and each of its shades under its name."""


class TypeLook(Message, frozen=True):
    shades: Shades
    emblem: str


class ThemeState(Message, frozen=True):
    written: ValueOrNone
    """`theme:` as game.yaml has it. The rest has the usual values filled in."""
    fonts: dict[str, str]
    weights: dict[str, str]
    colors: dict[str, Shades]
    palette: list[Shades]
    types: dict[str, TypeLook]
    """For the types that it lists, and those that were asked for."""
    of_card: dict[str, TypeLook]
    """What the asked card's value in each field comes to as a type."""
    usual: dict[str, list[str]]
    """The `fonts` and the `colors` that every theme has. Their names are fixed."""


def theme_state(game: Game, card: Card | None, types: list[str]) -> ThemeState:
    theme, node = game.theme or Theme(), game.settings.get("theme")

    def shades(color: str) -> Shades:
        return {"": str(parse_color(color)), **ThemeColor(color).within(theme).shades}

    def look(value: object) -> TypeLook:
        kind = show(value[0] if isinstance(value, list) and value else value)
        return TypeLook(shades(theme.color_of(kind)), theme.emblem_of(kind))

    return ThemeState(
        written=(typed_value(node) or {}) if node and game.theme else None,
        fonts=dict(theme.fonts),
        weights=dict(theme.weights),
        colors={name: shades(color) for name, color in theme.colors.items()},
        palette=[shades(color) for color in theme.palette],
        types={kind: look(kind) for kind in (*theme.types, *types)},
        of_card={key: look(card[key]) for key in card.deck_fields} if card else {},
        usual={"fonts": [*FONTS], "colors": [*COLORS]},
    )
