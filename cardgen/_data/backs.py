"""The back of a deck that names none: from a column, or a picture that is called so."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from cardgen._core.findings import Findings, Problem
from cardgen._core.values import as_bool, as_number, field_key, show
from cardgen._core.wording import Worded, excerpt, listed, nearest
from cardgen._data.deck_options import DeckOptions
from cardgen._data.role_finder import column_of, is_file, mostly
from cardgen._data.roles import is_settled
from cardgen._files.picture_finder import distinct_pictures, is_for_pictures, loose_key
from cardgen._model.game import TEXT_BACK, Card, Deck, FaceChoice, Game

_HEADINGS = (
    *("back", "card back", "back image", "back art", "back picture", "back file", "back text"),
    *("image back", "back side", "dos", "verso", "rückseite", "reverso", "dorso", "retro"),
    *("achterkant", "rewers", "рубашка"),
)
_KEYS = tuple(map(loose_key, _HEADINGS))
_MOST_SLIPS = 10  # Each is compared with every picture's and card's name.


def find_back(deck: Deck, game: Game, deck_options: DeckOptions, findings: Findings) -> None:
    is_open = deck.is_ready_made or (game.is_bare and not deck.back)
    if not is_open or is_settled(deck) or "back" in deck.settings or not deck.cards:
        return
    # In game.yaml, leaving `back` out has always meant no back.
    common = common_back(deck, game, findings) if game.is_bare and not deck_options.back else None
    hidden = set(map(field_key, deck_options.hide))
    keys = (key for key in deck.labels if loose_key(key) in _KEYS and key not in hidden)
    key = next((key for key in keys if mostly(column_of(deck, key), _could_be_a_back)), None)
    if key:
        deck.back, deck.roles = FaceChoice(deck.location, common, by_field=key), {"back": key}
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


def read_back_cells(deck: Deck, game: Game, findings: Findings) -> None:
    """A field that picks the back, and has the role too, may mix pictures, cards and words."""
    back, key = deck.back, deck.roles.get("back")
    if not (back and key) or back.files is not None or field_key(back.by_field or "") != key:
        return
    pictures, cards_with = game.folders.pictures, defaultdict(list)
    for card in deck:
        if text := show(card[key]):
            cards_with[text].append(card)
    plain, face = FaceChoice(back.location, TEXT_BACK), FaceChoice(back.location, card_field=key)
    choices = {t: _meaning(t, cards, deck, game, plain, face) for t, cards in cards_with.items()}
    words = [text for text, choice in choices.items() if choice is plain]
    if len(words) == len(choices) and not back.file and "back" not in deck.settings:
        deck.back = plain  # So that a card with an empty cell has the same back as the others.
        return
    for text, choice in choices.items():
        for card in cards_with[text]:
            card.own_back = choice
    for text in words[:_MOST_SLIPS] if len(words) < len(choices) else ():
        picture, card = pictures.likely(text), cards_with[text][0]
        names = (other.shown_name for other in deck if face in choices.values())
        meant = pictures.name_of(picture) if picture else nearest(text, names, 0.8)
        if meant and meant != text and not pictures.called(text):
            message = f"{excerpt(text)} names no picture or card, so the back shows those words"
            hint, place = f"Did you mean '{meant}'?", card.location_of(key)
            findings.add("missing-image", message, place, hint, card=card, severity="warning")


def _meaning(
    text: str, cards: list[Card], deck: Deck, game: Game, plain: FaceChoice, face: FaceChoice
) -> FaceChoice | None:
    """None for a file's name. A picture that is called like another card is that card's art."""
    pictures, other = game.folders.pictures, deck.find(text)
    if is_file(text) or text.endswith(".j2"):
        return None
    if other and other not in cards:
        return face
    # An answer may well be called like its question's picture, or like a stray a.png nearby.
    art = (card.found_art or show(card.fields.get(deck.roles.get("art", ""))) for card in cards)
    is_art = loose_key(text) in (loose_key(PureWindowsPath(name).name) for name in art)
    if not is_art and (pictures.called(text) or (len(text) > 2 and pictures.is_known(text))):
        with suppress(Problem):  # Drawing it will say what is wrong.
            return plain._replace(file=pictures.name_of(pictures.find(text)))
        return None
    # What several cards share with the card of that name is the name of their deck.
    return face if cards == [other] and not is_art else plain


def common_back(deck: Deck, game: Game, findings: Findings) -> str | None:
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
        in_own_folder = [p for p in found if loose_key(p.parent.name) == loose_key(deck.name)]
        found = distinct_pictures(in_own_folder or [p for p in found if p.parent in own] or found)
        if len(found) > 1:
            candidates = [pictures.name_of(path) for path in found]
            message = f"the back could be any of {listed(candidates, 4)}, so there is none"
            hint = "Choose one" + Worded(
                f', as with --back "{candidates[0]}".', " when you make a game of these cards."
            )
            findings.add("missing-image", message, game.location, hint, severity="warning")
            return None
        if found:
            return pictures.name_of(found[0])
    return None
