"""The back of a deck that names none: from a column, or a picture that is called so."""

from pathlib import Path

from cardgen._core.findings import Findings
from cardgen._core.values import as_bool, as_number, field_key
from cardgen._core.wording import listed
from cardgen._data.deck_options import DeckOptions
from cardgen._data.role_finder import column_of, is_file, mostly
from cardgen._data.roles import is_settled
from cardgen._files.picture_finder import distinct_pictures, is_for_pictures, loose_key
from cardgen._model.game import TEXT_BACK, Deck, FaceChoice, Game

_HEADINGS = (
    *("back", "card back", "back image", "back art", "back picture", "back file", "back text"),
    *("image back", "back side", "dos", "verso", "rückseite", "reverso", "dorso", "retro"),
    *("achterkant", "rewers", "рубашка"),
)
_KEYS = tuple(map(loose_key, _HEADINGS))


def find_back(deck: Deck, game: Game, deck_options: DeckOptions, findings: Findings) -> None:
    is_open = deck.is_ready_made or (game.is_bare and not deck.back)
    if not is_open or is_settled(deck) or "back" in deck.settings or not deck.cards:
        return
    # In game.yaml, leaving `back` out has always meant no back.
    common = _common_back(deck, game, findings) if game.is_bare and not deck_options.back else None
    hidden = set(map(field_key, deck_options.hide))
    keys = (key for key in deck.labels if loose_key(key) in _KEYS and key not in hidden)
    key = next((key for key in keys if mostly(column_of(deck, key), _could_be_a_back)), None)
    if key:
        _from_column(deck, game, key, common)
    elif common:
        deck.back = FaceChoice(deck.location, common)
    source = f"the column '{deck.labels[key]}'" if key else f"'{common}'"
    if deck.back and not deck_options.back:
        deck.guesses.append(
            f"Took the backs from {source}. For another, give --back FILE or --back none."
        )


def _could_be_a_back(text: str) -> bool:
    """A column called Back may also hold a score, or say yes or no."""
    return as_bool(text) is None and as_number(text) is None


def _from_column(deck: Deck, game: Game, key: str, common: str | None) -> None:
    column, pictures = column_of(deck, key), game.folders.pictures
    if mostly(
        column, lambda text: is_file(text) or text.endswith(".j2") or pictures.is_known(text)
    ):
        deck.back = FaceChoice(deck.location, common, by_field=key)
    elif all(map(deck.find, column)):
        deck.back = FaceChoice(deck.location, card_field=key)
    else:
        deck.back, deck.roles = FaceChoice(deck.location, TEXT_BACK), {"back": key}


def _common_back(deck: Deck, game: Game, findings: Findings) -> str | None:
    """The deck's own, as 'Items back.png', or else the whole game's."""
    folders, pictures = game.folders, game.folders.pictures
    own = (folders.game, *folders.allowed)
    stems = (deck.name, deck.name.removesuffix("s"))

    def is_near(path: Path) -> bool:
        is_named = loose_key(path.parent.name) in (*_KEYS, "backs", *map(loose_key, stems))
        return path.parent in own or is_named or is_for_pictures(path.parent)

    names = [form.format(stem) for stem in stems for form in ("{} back", "back {}")]
    for name in (*names, *_HEADINGS):
        found = list(filter(is_near, pictures.called(name)))
        in_own_folder = [path for path in found if loose_key(path.parent.name) == stems[0]]
        found = distinct_pictures(in_own_folder or [p for p in found if p.parent in own] or found)
        if len(found) > 1:
            candidates = [pictures.name_of(path) for path in found]
            message = f"the back could be any of {listed(candidates, 4)}, so there is none"
            hint = f'Choose one, as with --back "{candidates[0]}".'
            findings.add("missing-image", message, game.location, hint, severity="warning")
            return None
        if found:
            return pictures.name_of(found[0])
    return None
