"""A deck in a ready-made design, for a game that has decks already."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from cardgen._core.source import typed_value
from cardgen._core.values import show
from cardgen._data.game_file import read_game
from cardgen._data.locate import GAME_FILE
from cardgen._model.game import Deck
from cardgen._project.designs.catalogue import design_called
from cardgen._studio.changes.cards import RemoveCard
from cardgen._studio.changes.decks import free_deck_name, new_cards_file
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.changes.redesign import ChangeDesign
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.changes.type_colors import color_types_new_to
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.home.gallery import sample_game
from cardgen._studio.importing.mirror import mirror
from cardgen._studio.importing.pictures import ART

_LOOK = ("cards", "layout", "back", "card", "defaults")


def adopt_deck(editing: Editing, name: str, model: Deck, suffix: str, cards: bytes) -> None:
    """`model` is of another game. The new deck has its columns' settings, and no look yet."""
    file = new_cards_file(editing, name, suffix)
    editing.write(editing.path(file), cards)
    own = {key: typed_value(node) for key, node in model.settings.items() if key not in _LOOK}
    SetSetting(["decks", name], {"cards": file, **own}, None).make(editing)


class AddDesignedDeck(Change, frozen=True, tag="add_designed_deck"):
    """It has the columns of the design's sample cards, and the first of those cards."""

    name: str
    design: str
    format: dict[Literal["size", "shape", "orientation"], str] | None = None
    """As `card:` in game.yaml, in place of the design's own."""

    def make(self, editing: Editing) -> None:
        name, design = free_deck_name(Mentions(editing), self.name), design_called(self.design)
        known = {finding.message for finding in editing.reading.source.findings}
        with TemporaryDirectory() as temporary:
            folder, files = Path(temporary), sample_game(design.name)
            mirror(folder, {str(file): content for file, content in files.items()})
            (sample,) = read_game(folder / GAME_FILE).decks.values()
            table = sample.cards[0].location.file
            adopt_deck(editing, name, sample, table.suffix, table.read_bytes())
        art = Path(show(sample.cards[0].fields.get(sample.roles.get("art", ""))))
        if art in files and not editing.reading.source.folders.pictures.called(art.name):
            editing.write(editing.path(f"{ART}/{art}"), files[art])
        inherited = editing.reading.source.decks[name].format
        card: dict[str, Any] = {str(k): v for k, v in (self.format or design.card).items()}
        if inherited.shape != "rectangle":
            card.setdefault("shape", "rectangle")
        if inherited.kind != design.format.kind:
            card["kind"] = design.format.kind
        SetSetting(["decks", name, "card"], card).make(editing)
        for finding in editing.reading.source.findings:
            if finding.severity == "error" and finding.message not in known:
                raise Refusal(f"The deck was not added: {finding.message}.")
        # All the samples show which column goes where, so they stay until the design is fitted.
        ChangeDesign(name, design.name, False, ["front", "back"], keeps_size=True).make(editing)
        first, *rest = (key for key, each in editing.reading.cards.items() if each.deck == name)
        RemoveCard.make_all(editing, [RemoveCard(key) for key in rest])
        color_types_new_to(editing, name, None)
        editing.added.append(first)
