"""Each card's picture: the one that its art names without an ending, or that has its title."""

from collections import Counter
from collections.abc import Container
from pathlib import Path, PureWindowsPath

from cardgen._core.findings import Findings, Problem
from cardgen._core.values import field_key, show
from cardgen._core.wording import counted, excerpt, in_words, readable
from cardgen._data.role_finder import is_file
from cardgen._data.roles import is_settled, states_role
from cardgen._data.sheet_links import is_link
from cardgen._files.picture_finder import (
    PictureFinder,
    distinct_pictures,
    is_for_pictures,
    loose_key,
)
from cardgen._model.game import Card, Deck, Game, with_left_out


def find_art(deck: Deck, game: Game, findings: Findings) -> None:
    title, art = deck.roles.get("title"), deck.roles.get("art")
    if art and art != title:
        _by_art(deck, game)
    is_open = not (is_settled(deck) or states_role(deck, "art"))
    if deck.art_by_title:
        _by_title(deck, game, _rough_matches(deck, game), findings)
    elif title and deck.is_ready_made and is_open and (game.is_bare or not art):
        _guess_by_title(deck, game, findings)


def _by_art(deck: Deck, game: Game) -> None:
    """A name without an ending may be an icon's. The designer's own picture comes first."""
    pictures, declared = game.folders.pictures, set(map(field_key, game.icons))
    names = {card: show(card[deck.roles["art"]]) for card in with_left_out(deck)}
    has_files = any(map(is_file, names.values()))
    for card, name in names.items():
        if not name or is_file(name) or is_link(name) or field_key(name) in declared:
            continue
        try:
            card.found_art = pictures.name_of(pictures.find(name))
        except Problem:
            # Unless it can be an icon, drawing it as a picture will say what is wrong.
            is_picture = pictures.is_known(name) or "/" in name or (has_files and " " in name)
            card.found_art = name if is_picture else ""


def _without_art(deck: Deck) -> dict[Card, str]:
    """The titles of the cards that name no picture."""
    title = deck.roles["title"]
    art = deck.roles.get("art", title)
    cards = (card for card in with_left_out(deck) if art == title or not show(card[art]))
    return {card: name for card in cards if (name := show(card[title]))}


def _rough_matches(deck: Deck, game: Game) -> dict[str, Path]:
    """For titles with no picture of their very name: the one that no other card could claim."""
    pictures, found = game.folders.pictures, dict[str, Path]()
    for title in _without_art(deck).values():
        if not pictures.called(title):
            paths = distinct_pictures(pictures.roughly_called(title))
            found |= {title: paths[0]} if len(paths) == 1 else {}
    taken = _names_in(game) if found else set()
    claims = Counter(found.values())
    return {
        title: path
        for title, path in found.items()
        if claims[path] == 1 and loose_key(path.name) not in taken
    }


def _names_in(game: Game) -> set[str]:
    """Whatever a cell may call a picture."""
    cards = (card for deck in game.decks.values() for card in with_left_out(deck))
    texts = {show(value) for card in cards for value in card.fields.values()}
    return {loose_key(PureWindowsPath(text).name) for text in texts if len(text) < 200}


def _guess_by_title(deck: Deck, game: Game, findings: Findings) -> None:
    pictures, key = game.folders.pictures, deck.roles["title"]
    wanting = {card: title for card, title in _without_art(deck).items() if card.copies}
    titles, rough = set(wanting.values()), _rough_matches(deck, game) if game.is_bare else {}
    matches = Counter(
        folder for title in titles for folder in {path.parent for path in pictures.called(title)}
    )
    matches.update(path.parent for path in rough.values())
    own, enough = (game.folders.game, *game.folders.allowed), min(2, len(deck))
    named = (show(card[deck.roles["art"]]) for card in deck if "art" in deck.roles)
    in_use = {path.parent for name in named for path in pictures.called(PureWindowsPath(name).name)}

    def is_art_folder(folder: Path) -> bool:
        # One match in some far folder is chance.
        is_named = is_for_pictures(folder) or loose_key(folder.name) == loose_key(deck.name)
        return is_named or folder in own or folder in in_use or matches[folder] >= enough

    if any(map(is_art_folder, matches)):
        deck.roles, deck.art_by_title = {"art": key, **deck.roles}, True
        _by_title(deck, game, rough, findings)
        _tell(deck, game, wanting, matches)
    elif "art" not in deck.roles:
        # Many a stray picture is called a.png or 1.png.
        known = {title for title in titles if len(title) > 2 and pictures.is_known(title)}
        for card, title in wanting.items() if len(known) >= enough else ():
            if title in known and not pictures.called(title):
                _find_titled(card, key, pictures, findings)


def _by_title(deck: Deck, game: Game, rough: dict[str, Path], findings: Findings) -> None:
    """A card whose picture is not drawn yet simply has none."""
    pictures = game.folders.pictures
    for card, title in _without_art(deck).items():
        if pictures.called(title):
            _find_titled(card, deck.roles["title"], pictures, findings)
        elif title in rough:
            card.found_art, pictures.guessed[title] = pictures.name_of(rough[title]), rough[title]


def _find_titled(card: Card, key: str, pictures: PictureFinder, findings: Findings) -> None:
    try:
        card.found_art = pictures.name_of(pictures.titled(show(card[key])))
    except Problem as problem:
        if card.copies:
            findings.report(problem, card.location_of(key), card, severity="warning")


def _tell(deck: Deck, game: Game, wanting: dict[Card, str], folders: Container[Path]) -> None:
    pictures, art = game.folders.pictures, deck.roles["art"]
    found = sum(bool(card.found_art) for card in wanting)
    said = f"Found the pictures of {found:,} of {counted(len(deck), 'card')} by their titles"
    if lacking := [excerpt(title) for card, title in wanting.items() if not card.found_art]:
        said += f", but none for {in_words(lacking, 3)}"
        taken = _names_in(game) | {loose_key(path.name) for path in pictures.guessed.values()}
        names = (path.name for path in pictures.inside(folders))
        if spare := [n for n in names if loose_key(n) not in taken and "back" not in n.lower()]:
            said += f". No card uses {in_words([excerpt(readable(name)) for name in spare], 3)}"
    column = "a column called Art" if art == deck.roles["title"] else excerpt(deck.labels[art])
    deck.guesses.append(f"{said}. To choose others, name them in {column}.")
