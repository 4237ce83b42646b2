"""A ready-made design for a deck that has cards already."""

from typing import Any, Literal

from cardgen._files.names import slug
from cardgen._model.game import Deck, Game
from cardgen._project.designs.catalogue import Design, design_called, theme_called
from cardgen._project.designs.fitting import FRAME, Fitted, fit_design, theme_settings
from cardgen._studio.changes.art_columns import make_room_for_art
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing


class ChangeDesign(Change, frozen=True, tag="change_design"):
    """The deck's present layouts stay in the game's folder."""

    deck: str
    design: str
    takes_theme: bool
    sides: list[Literal["front", "back"]]
    frame: str | None = None
    """One of the game's pictures, in place of the design's sample frame."""
    keeps_size: bool = False
    """The deck's size and shape stay, whatever they are."""

    def make(self, editing: Editing) -> None:
        design = design_called(self.design)
        if "picture" in design.slots and "front" in self.sides:
            make_room_for_art(editing, self.deck)
        game = editing.reading.source
        deck = game.deck(self.deck)
        stem = f"{slug(deck.name, 'deck')}-{design.name}"
        frame = self.frame or editing.unused_name(f"{stem}-frame", ".svg")
        keeps_size = self.keeps_size or "front" not in self.sides
        fitted = fitted_design(design, game, deck, frame, keeps_size)
        if not self.frame and frame in fitted.front and "front" in self.sides:
            editing.write(editing.path(frame), (design.folder / FRAME).read_bytes())
        settings: dict[str, Any] = {"card": fitted.card} if fitted.card else {}
        for key, side, text in (("layout", "front", fitted.front), ("back", "back", fitted.back)):
            if side in self.sides:
                settings[key] = editing.unused_name(f"{stem}-{side}", ".xml.j2")
                editing.write(editing.path(settings[key]), text.encode())
        for key, value in settings.items():
            SetSetting(["decks", deck.name, key], value).make(editing)
        if theme := design_theme(game, fitted, self.takes_theme):
            SetSetting(["theme"], theme).make(editing)


def fitted_design(design: Design, game: Game, deck: Deck, frame: str, keeps_size: bool) -> Fitted:
    """A new back alone has to suit the front that the deck has."""
    fitted = fit_design(design, game, deck, frame=frame, keep_size=keeps_size or None)
    return fitted._replace(card=None) if keeps_size else fitted


def design_theme(game: Game, fitted: Fitted, is_wanted: bool) -> dict[str, Any] | None:
    """The design's own, but with every name that the game's other layouts may use."""
    if game.theme and not is_wanted:
        return None
    new = theme_settings(theme_called(fitted.design.theme), [fitted])
    for key in ("fonts", "weights", "colors", "types", "emblems") if game.theme else ():
        if table := {**getattr(game.theme, key), **new.get(key, {})}:
            new[key] = table
    return new
