"""The pictures that a data file's cards use, and where their copies go in a new game."""

from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.values import show
from cardgen._data.sheet_links import is_link
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import Card, Deck, Game, with_left_out


def pictures_of(deck: Deck, game: Game, findings: Findings) -> dict[Path, Path]:
    """Each by its place in the new game. Those that cannot be found are reported."""
    pictures, paths = game.folders.pictures, []
    for card in with_left_out(deck):
        for key, name in _names_on(card, deck):
            try:
                paths.append(pictures.find(name))
            except Problem as problem:
                paths += pictures.called(Path(name.replace("\\", "/")).name)
                if card.copies:
                    findings.report(problem, card.location_of(key), card, severity="warning")
    return {place_of(path, game): path for path in paths}


def _names_on(card: Card, deck: Deck) -> list[tuple[str, str]]:
    back = deck.back.by_field if deck.back else None
    names = [(key, show(value)) for key, value in card.fields.items()]
    own = [(deck.roles["art"], card.found_art)] if card.found_art else []
    if back and card.own_back:
        names = [(key, name) for key, name in names if key != back]
        own += [(back, file)] if is_picture_name(file := card.own_back.file or "") else []
    return own + [
        (key, name)
        for key, name in names
        if not is_link(name)
        and (is_picture_name(name) or (key == back and name and "." not in name))
    ]


def place_of(path: Path, game: Game) -> Path:
    """An allowed folder, or file, is copied in under its own name."""
    folders = game.folders
    roots = (folders.game, *(each.parent for each in folders.allowed), path.parent)
    return path.relative_to(next(root for root in roots if path.is_relative_to(root)))
