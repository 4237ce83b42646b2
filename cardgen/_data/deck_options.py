"""What --hide, --layout, --back and --card-size change for one run."""

import os
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import OptionError, Problem
from cardgen._core.units import PIECE_SIZES, parse_size
from cardgen._core.values import field_key
from cardgen._core.wording import suggest
from cardgen._files.image_names import split_symbol
from cardgen._model.game import DEFAULT_LAYOUT, CardFormat, FaceChoice, Game


class DeckOptions(NamedTuple):
    hide: tuple[str, ...] = ()
    layout: str | None = None
    card_size: str | None = None
    back: str | None = None

    @property
    def back_file(self) -> Path | None:
        """The back, if it is named as a path from here. The user chose it, so it may be read."""
        is_file = self.back and os.path.isfile(self.back)  # noqa: PTH113 (no error for long names)
        return Path(self.back).resolve() if self.back and is_file else None

    def apply(self, game: Game) -> None:
        decks = game.decks.values()
        known = {key: label for deck in decks for key, label in deck.labels.items()}
        for name in self.hide if game.complete else ():
            if field_key(name) not in known:
                hint = suggest(name, known.values())
                raise OptionError(f"There is no field '{name}' to hide. {hint}")
        for deck in decks:
            if self.card_size:
                deck.format = _resized(deck.format, self.card_size)
            if self.layout:
                deck.layout = FaceChoice(deck.location, layout_file(self.layout))

    def apply_back(self, game: Game) -> None:
        """After the roles are found, so that a column of backs stays off the fronts."""
        if self.back is None:
            return
        name = None if self.back == "none" else self._back_name(game, self.back)
        for deck in game.decks.values():
            deck.back = FaceChoice(deck.location, name) if name else None

    def _back_name(self, game: Game, given: str) -> str:
        pictures = game.folders.pictures
        if file := self.back_file:
            return pictures.name_of(file)
        try:
            if given.endswith(".j2"):
                return given
            found = pictures.name_of(pictures.find(given))
            return given if split_symbol(given)[1] else found
        except Problem as problem:
            problem.message = f"--back takes a picture, a layout or none, and {problem.message}"
            raise problem.as_option_error() from None


def _resized(form: CardFormat, written: str) -> CardFormat:
    try:
        size = parse_size(written, PIECE_SIZES, form.dpi)
    except Problem as problem:
        raise problem.as_option_error() from None
    return form._replace(size=size.landscape() if form.is_flat else size)


def layout_file(name: str) -> str:
    """'event' is short for 'gallery/event.xml.j2'."""
    if name.lower() == "default":
        return DEFAULT_LAYOUT
    return name if "." in name else f"gallery/{name.removeprefix('gallery/').lower()}.xml.j2"
