"""What the palette offers: each kind of element, and each of a deck's columns, ready to be seen."""

from xml.sax.saxutils import escape

from cardgen._assets.library import Assets
from cardgen._core.values import is_filled, is_number, show
from cardgen._data.languages import columns_for
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import Card, Deck, Game
from cardgen._studio.messages import Message

_FILL = "#7b8fd4"
_CARDS_LOOKED_AT = 200


class Sample(Message, frozen=True):
    kind: str
    label: str
    code: str
    """Without a place or a size, which the page gives it."""
    width: float
    height: float
    uses_ink: bool = False
    """It is drawn in the inherited colour, which may not show where it lands."""


class PaletteState(Message, frozen=True):
    elements: list[Sample]
    columns: list[Sample]


def palette(game: Game, card: Card) -> PaletteState:
    deck, assets = game.decks[card.deck], Assets(game)
    # A translation takes its source's place by itself, in its own language.
    translations = (key for code in game.languages for key in columns_for(deck, code).values())
    unprinted = {deck.copies_field, "copies", *translations}
    keys = [key for key in deck.labels if key not in unprinted]
    return PaletteState(_elements(game, card), [_column(deck, key, assets) for key in keys])


def _elements(game: Game, card: Card) -> list[Sample]:
    fill = 'fill="{{ theme.colors.accent }}"' if game.theme else f'fill="{_FILL}"'
    ink = 'color="{{ theme.colors.accent.text }}"' if game.theme else 'color="black"'
    words = "".join(f"\n  <text>{word}</text>" for word in ("One", "Two", "Three")) + "\n"
    sides = "".join(f"\n  <text>{number}</text>" for number in range(1, 7)) + "\n"
    rows = "\n  <tr><th>Roll</th><th>Effect</th></tr>" + "".join(
        f"\n  <tr><td>{roll}</td><td>{effect}</td></tr>"
        for roll, effect in (("1-3", "Miss"), ("4-6", "Hit"))
    )
    turned = '\n  <text align="center" valign="middle">Your words</text>\n'
    dot = f'\n  <ellipse x="1" y="1" width="2" height="2" {fill}/>\n'
    disc = f'id="Space" grow="1" radius="50%" {fill} {ink} align="center" valign="middle"'
    spaces = (
        f"\n  {{% for n in range(6) %}}\n    <text {disc}>{{{{ n }}}}</text>\n  {{% endfor %}}\n"
    )
    curve = 'd="M0 10 C30 -10 70 30 100 10" view-box="0 0 100 20" stroke-width="0.6"'
    samples = [
        Sample("text", "Text", '<text size="11" min-size="6">Your words</text>', 30, 7, True),
        Sample("box", "Rectangle", f'<box radius="1.5" {fill}/>', 24, 16),
        Sample("ellipse", "Ellipse", f"<ellipse {fill}/>", 16, 16),
        Sample("polygon", "Polygon", f'<polygon sides="6" {fill}/>', 14, 16),
        Sample("star", "Star", f'<polygon sides="5" star="0.5" {fill}/>', 17, 16),
        Sample("line", "Line", '<line stroke-width="0.4"/>', 36, 2, True),
        Sample("path", "Curve", f'<path {curve} stroke="{_FILL}"/>', 36, 8),
        Sample("row", "Row", f'<row gap="2" align="center">{words}</row>', 36, 8, True),
        Sample("column", "Column", f'<column gap="1">{words}</column>', 24, 18, True),
        Sample(
            "table", "Table", f'<table border="0.2" min-size="6">{rows}\n</table>', 36, 20, True
        ),
        Sample(
            "row", "Track", f'<row id="Track" gap="1" size="11" weight="bold">{spaces}</row>', 53, 8
        ),
        Sample(
            "pattern",
            "Pattern",
            f'<pattern tile-width="4" tile-height="4" stagger="true">{dot}</pattern>',
            30,
            20,
        ),
        Sample("sideways", "Sideways", f"<sideways>{turned}</sideways>", 8, 30, True),
        Sample("edges", "Edges", f"<edges>{sides}</edges>", 35, 40, True),
        Sample("qr", "QR code", '<qr value="https://example.com"/>', 20, 20),
    ]
    # A card cannot show the side that shows it, and its own deck's cards all share this layout.
    others = [each for each in game.decks.values() if each.cards and each.name != card.deck]
    for other in others[:1]:
        name, (width, height) = _text(f"{other.name}/{other.cards[0].id}"), other.format.size
        samples.append(
            Sample("face", "Other card", f'<face card="{name}"/>', 20, 20 * height / width)
        )
    return samples


def _column(deck: Deck, key: str, assets: Assets) -> Sample:
    label = deck.labels[key]
    field = f"card.{key}" if key.isidentifier() else f"card[{key!r}]"
    values = [each[key] for each in deck.cards[:_CARDS_LOOKED_AT] if is_filled(each[key])]
    texts, name = [show(value) for value in values], f'id="{_text(label)}"'
    roles = {role for role, holder in deck.roles.items() if holder == key}
    declared = deck.specs[key].type if key in deck.specs else None
    longest = max(map(len, texts), default=20)
    is_art = ("art" in roles and "title" not in roles) or declared == "icon"
    if texts and is_art and all(map(assets.has_icon, texts)):
        return Sample("icon", label, f'<icon {name} name="{{{{ {field} }}}}"/>', 20, 20, True)
    if is_art or declared == "image" or (texts and all(map(is_picture_name, texts))):
        source = f"{{{{ {field} | picture }}}}"
        return Sample("image", label, f'<image {name} src="{source}" fit="cover"/>', 40, 30)
    if declared == "color" or (texts and all(text.startswith("#") for text in texts)):
        return Sample("box", label, f'<box {name} radius="1.5" fill="{{{{ {field} }}}}"/>', 24, 10)
    if values and all(map(is_number, values)):
        style, size, words = (
            'size="16" weight="bold" align="center" valign="middle"',
            (12, 9),
            field,
        )
    elif "title" in roles:
        style, size, words = 'size="13" weight="bold" valign="middle"', (48, 8), f"{field} | rich"
    else:
        style, words = 'size="9"', f"{field} | rich"
        size = (50, min(40, 5 + longest // 30 * 4)) if longest > 20 else (34, 6)
    code = f'<text {name} {style} min-size="6">{{{{ {words} }}}}</text>'
    return Sample("text", label, code, *size, True)


def _text(text: str) -> str:
    return escape(text, {'"': "&quot;", "{": "&#123;"})
