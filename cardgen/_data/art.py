"""Each card's picture: the one that its art names without an ending, or that has its title."""

from collections import Counter
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.values import field_key, show
from cardgen._core.wording import counted
from cardgen._data.role_finder import is_file
from cardgen._data.roles import is_settled, states_role
from cardgen._data.sheet_links import is_link
from cardgen._files.picture_finder import PictureFinder, is_for_pictures, loose_key
from cardgen._model.game import Card, Deck, Game


def find_art(deck: Deck, game: Game, findings: Findings) -> None:
    pictures, title = game.folders.pictures, deck.roles.get("title")
    if "art" in deck.roles and deck.roles["art"] == title:
        _by_title(deck, pictures, findings)
    elif "art" in deck.roles:
        _by_art(deck, game)
    elif title and deck.is_ready_made and not (is_settled(deck) or states_role(deck, "art")):
        _guess_by_title(deck, game, findings)


def _by_art(deck: Deck, game: Game) -> None:
    """A name without an ending may be an icon's. The designer's own picture comes first."""
    pictures, declared = game.folders.pictures, set(map(field_key, game.icons))
    names = {card: show(card[deck.roles["art"]]) for card in (*deck, *deck.left_out)}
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


def _guess_by_title(deck: Deck, game: Game, findings: Findings) -> None:
    pictures, key = game.folders.pictures, deck.roles["title"]
    titles = {title for card in deck if (title := show(card[key]))}
    matches = Counter(
        folder for title in titles for folder in {path.parent for path in pictures.called(title)}
    )
    own = (game.folders.game, *game.folders.allowed)

    def is_art_folder(folder: Path) -> bool:
        # One match in some far folder is chance.
        is_named = is_for_pictures(folder) or loose_key(folder.name) == loose_key(deck.name)
        return is_named or folder in own or matches[folder] >= min(2, len(titles))

    if any(map(is_art_folder, matches)):
        deck.roles = {**deck.roles, "art": key}
        found = _by_title(deck, pictures, findings)
        deck.guesses.append(
            f"Found the pictures of {found:,} of {counted(len(deck), 'card')} by their titles. "
            "To choose others, name them in a column called Art."
        )
    elif outside := [title for title in sorted(titles) if pictures.is_known(title)]:
        _report_outside(deck, outside, pictures, findings)


def _by_title(deck: Deck, pictures: PictureFinder, findings: Findings) -> int:
    """A card whose picture is not drawn yet simply has none."""
    key = deck.roles["title"]
    for card in (*deck, *deck.left_out):
        if pictures.called(title := show(card[key])):
            try:
                card.found_art = pictures.name_of(pictures.titled(title))
            except Problem as problem:
                _warn(problem, card, key, findings)
    return sum(bool(card.found_art) for card in deck)


def _report_outside(
    deck: Deck, titles: list[str], pictures: PictureFinder, findings: Findings
) -> None:
    key, wanted = deck.roles["title"], {title for title in titles if not pictures.called(title)}
    for card in deck:
        if (title := show(card[key])) in wanted:
            try:
                pictures.titled(title)
            except Problem as problem:
                _warn(problem, card, key, findings)


def _warn(problem: Problem, card: Card, key: str, findings: Findings) -> None:
    if card.copies:
        place = card.location_of(key)
        findings.add(
            problem.code, problem.message, place, problem.hint, card=card, severity="warning"
        )
