"""A layout to drag things onto, for a side that had none or was a finished picture."""

from typing import Literal
from xml.sax.saxutils import escape

from cardgen._core.values import show
from cardgen._files.names import slug
from cardgen._model.game import Deck, FaceChoice
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing

_PLAIN_BACK = """<card fill="{dark}" color="white">
  <box id="Border" x="5" y="5" right="5" bottom="5" radius="{radius}" stroke="{accent}" stroke-width="0.6"/>
  <text id="Title" x="14%" y="center" width="72%" height="30%" align="center" valign="middle" weight="bold" size="20" min-size="6">{{{{ game.title }}}}</text>
</card>
"""  # noqa: E501
_OVER_PICTURE = """<card>
  <image id="Picture" src="{source}" fit="cover" bleed="extend"/>
</card>
"""


class StartLayout(Change, frozen=True, tag="start_layout"):
    card: str
    side: Literal["front", "back"]

    def make(self, editing: Editing) -> None:
        game, card = editing.reading.source, editing.reading.card(self.card)
        deck = game.decks[card.deck]
        choice = deck.layout if self.side == "front" else card.own_back or deck.back
        if choice and (source := _picture(deck, choice, show(card[choice.by_field or "id"]))):
            text = _OVER_PICTURE.format(source=source)
        else:
            text = _PLAIN_BACK.format(
                dark="{{ theme.colors.dark }}" if game.theme else "#232a3b",
                accent="{{ theme.colors.accent }}" if game.theme else "#f2c14e",
                radius="2.5" if deck.format.shape == "rectangle" else "50%",
            )
        name = editing.unused_name(f"{slug(deck.name, 'deck')}-{self.side}", ".xml.j2")
        editing.write(editing.path(name), text.encode())
        key = "layout" if self.side == "front" else "back"
        SetSetting(["decks", deck.name, key], name).make(editing)


def _picture(deck: Deck, choice: FaceChoice, value: str) -> str | None:
    """What picks the same picture for each card as `choice` does. None if this card has none."""
    if not choice.by_field:
        return choice.file and escape(choice.file, {'"': "&quot;", "{": "&#123;"})
    if not (value or choice.file):
        return None
    key = deck.key(choice.by_field)
    code = f"card.{key}" if key.isidentifier() else f"card[{key!r}]"
    if choice.files is not None:
        files = {"": choice.file or ""} | {k: node.value for k, node in choice.files.items()}
        return f"{{{{ {files!r}[{code} | string] }}}}"
    return f"{{{{ {code} or {choice.file!r} }}}}" if choice.file else f"{{{{ {code} }}}}"
