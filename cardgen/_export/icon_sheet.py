"""A picture of some icons with their names, to choose from."""

from pathlib import Path

from cardgen._core.source import Location
from cardgen._core.units import MM, Size
from cardgen._export.contact_sheet import write_contact_sheet
from cardgen._faces.faces import lay_out
from cardgen._files.folders import BUNDLED, Folders
from cardgen._files.staging import staged
from cardgen._model.game import Card, CardFormat, Deck, FaceChoice, Game

_MOST_ICONS = 400


def write_icon_sheet(names: list[str], path: Path) -> int:
    """Returns how many were drawn."""
    layout = BUNDLED / "templates" / "icons" / "sample.xml.j2"
    here = Location(layout)
    cards = [Card("icons", name, 1, {}, here, {}, {}) for name in names[:_MOST_ICONS]]
    tile = CardFormat(Size(32 * MM, 36 * MM))
    deck = Deck("icons", here, cards, tile, layout=FaceChoice(here, layout.name))
    game = Game("icons", "Icons", Folders(layout.parent), here, decks={deck.name: deck})
    with staged(path.parent) as staging:
        write_contact_sheet([each.front for each in lay_out(game).faces], staging.path_for(path))
    return len(cards)
