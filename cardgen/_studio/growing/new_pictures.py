"""Pictures from the designer's computer: where each goes in the game, and which cards get it."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import PurePosixPath

from cardgen._core.values import show
from cardgen._core.wording import counted, in_words
from cardgen._data.sheet_links import is_link
from cardgen._files.names import portable_name
from cardgen._files.picture_finder import PictureFinder, is_picture_name, loose_key, rough_key
from cardgen._model.game import Card, Deck, Game
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.mentions import Consequences, PlannedChange
from cardgen._studio.editing import Editing, Refusal
from cardgen._studio.importing.pictures import ART, fits, found_picture, wished, with_near_matches
from cardgen._studio.importing.state import PictureWish
from cardgen._studio.reading.reading import Reading, value_at
from cardgen._studio.reading.unprinted import unprinted_columns


class PictureShelf:
    """The game's pictures, with those that one edit adds."""

    def __init__(self, editing: Editing) -> None:
        self._editing, folders = editing, editing.reading.game.folders
        self._finder = PictureFinder(folders)
        own = [path for path in self._finder.every_picture() if path.is_relative_to(folders.game)]
        places = Counter(PurePosixPath(self._finder.name_of(path)).parent for path in own)
        self._folder = next((place for place, _ in places.most_common(1)), PurePosixPath(ART))

    def add(self, upload: str) -> str:
        """Its name in the game, unlike any other picture's. The same file is not added twice."""
        given, data = self._read(upload)
        # Of a dropped folder, the inner ones stay: red/dragon.png is not blue/dragon.png.
        folder = self._folder.joinpath(*(portable_name(part, ART) for part in given.parts[1:-1]))
        stem = portable_name(given.stem.replace("#", "-"), "picture")
        for number in count(1):
            name = folder / f"{stem}{f'-{number}' * (number > 1)}{given.suffix}"
            rivals = self._finder.called(name.name)
            if same := next((path for path in rivals if path.read_bytes() == data), None):
                return self._finder.name_of(same)
            if not rivals and self._editing.content(self._editing.path(str(name))) in (None, data):
                break
        self._editing.write(self._editing.path(str(name)), data)
        return str(name)

    def add_as(self, upload: str, wish: str, old: str) -> None:
        """For a card whose cell cannot be written. Its `old` picture stays, under another name."""
        (given, data), editing = self._read(upload), self._editing
        asked, folder = wished(wish), PurePosixPath(old).parent if old else self._folder
        if old and (content := editing.content(editing.path(old))) != data:
            stem, suffix = str(PurePosixPath(old).with_suffix("")), PurePosixPath(old).suffix
            editing.write(editing.path(editing.unused_name(f"{stem} unused", suffix)), content)
            editing.write(editing.path(old), None)
        elif old:
            return
        stem = portable_name(asked.stem if is_picture_name(asked.name) else asked.name, "picture")
        editing.write(editing.path(f"{folder / stem}{given.suffix}"), data)

    def _read(self, upload: str) -> tuple[PurePosixPath, bytes]:
        given = dropped_name(self._editing, upload)
        if not is_picture_name(given.name):
            raise Refusal(
                f"{given.name} is not a picture that cardgen reads. Save it as PNG, JPEG or SVG."
            )
        return given, self._editing.uploads.path(upload).read_bytes()


def dropped_name(editing: Editing, upload: str) -> PurePosixPath:
    return PurePosixPath(editing.uploads.name(upload).replace("\\", "/"))


class AddPictures(PlannedChange, frozen=True, tag="add_pictures"):
    """Each goes to the cards that have its name. `left` tells of names that nearly match."""

    uploads: list[str]
    card: str | None = None
    """This one gets the first picture, whatever that is called."""
    takes_near: bool = False

    def plan(self, editing: Editing) -> Consequences:
        reading, told = editing.reading, Consequences([], [])
        names = {upload: dropped_name(editing, upload) for upload in self.uploads}
        chosen, near = self._chosen(editing)
        told.left.extend(f"{names[u].name} for {_title(reading, key)}" for key, u in near.items())
        if len(chosen) == 1:
            ((key, upload),) = chosen.items()
            told.notes.append(f"{names[upload].name} is now the picture of {_title(reading, key)}.")
        elif chosen:
            told.notes.append(f"{counted(len(chosen), 'card')} got their pictures.")
        if spare := [name.name for upload, name in names.items() if upload not in chosen.values()]:
            told.notes.append(
                f"No card is named like {in_words(spare, 3, last='or')}. "
                f"{'They are' if spare[1:] else 'It is'} among the game's pictures. "
                "To give a card a picture, drop it on that card."
            )
        for name in dict.fromkeys(reading.cards[key].deck for key in chosen):
            deck = reading.source.decks[name]
            if deck.roles["art"] in unprinted_columns(reading.source, deck, even_empty=True):
                told.notes.append(f"The design of {name} does not show pictures yet.")
        return told

    def make(self, editing: Editing) -> None:
        give_pictures(editing, PictureShelf(editing), self.uploads, self._chosen(editing)[0])

    def _chosen(self, editing: Editing) -> tuple[dict[str, str], dict[str, str]]:
        reading = editing.reading
        if self.card is None:
            chosen = matches_by_name(editing, self.uploads, reading.source.decks)
            near = _near_matches(editing, self.uploads, chosen)
            return chosen | (near if self.takes_near else {}), near
        deck = reading.source.decks[reading.card(self.card).deck]
        if "art" not in deck.roles:
            raise Refusal(
                f"The cards of {deck.name} have no place for a picture. "
                "Under Design, choose a design that has one."
            )
        return dict(zip([self.card], self.uploads, strict=False)), {}


def matches_by_name(editing: Editing, uploads: list[str], decks: Collection[str]) -> dict[str, str]:
    """For each card's key, its upload. What its cell names comes before its title."""
    names = {upload: dropped_name(editing, upload) for upload in uploads}
    exact, rough = dict[str, list[str]](), dict[str, list[str]]()
    for upload, name in names.items():
        exact.setdefault(loose_key(name.name), []).append(upload)
        rough.setdefault(rough_key(name.name), []).append(upload)
    chosen = {}
    for key, card, deck in _cards_with_art(editing.reading, decks):
        cell, title = (show(card.fields.get(deck.roles.get(r, ""))) for r in ("art", "title"))
        wishes = [each for each in (cell, title) if each and not is_link(each)]
        ways = [exact.get(loose_key(wished(wish).name), []) for wish in wishes]
        if not _picture_of(card, deck, editing.reading.source):
            ways += [rough.get(rough_key(wished(wish).name), []) for wish in wishes]
        found = next(filter(None, ways), [])
        if len(found) > 1:
            found = [upload for upload in found if fits(names[upload], wishes[0])]
        if len(found) == 1:
            chosen[key] = found[0]
    return chosen


def _near_matches(editing: Editing, uploads: list[str], chosen: dict[str, str]) -> dict[str, str]:
    reading, taken = editing.reading, set(chosen.values())
    spare = {str(dropped_name(editing, each)): each for each in uploads if each not in taken}
    wishes = [
        PictureWish(_wish(card, deck), key, None)
        for key, card, deck in _cards_with_art(reading, reading.source.decks)
        if key not in chosen and not _picture_of(card, deck, reading.source)
    ]
    return {w.card: spare[w.near] for w in with_near_matches(wishes, list(spare)) if w.near}


def give_pictures(
    editing: Editing, shelf: PictureShelf, uploads: list[str], chosen: dict[str, str]
) -> None:
    """A cell is written only if the card would not find its picture without."""
    reading = editing.reading
    by_cell = {key: upload for key, upload in chosen.items() if _has_cell(reading, key)}
    by_name = {}
    for key in chosen.keys() - by_cell.keys():
        deck = reading.source.decks[(card := reading.cards[key]).deck]
        by_name[_wish(card, deck)] = chosen[key], _picture_of(card, deck, reading.source)
    for wish, (upload, old) in by_name.items():
        if not wish or is_link(wish):
            raise Refusal("This card's picture is chosen in its spreadsheet. Change it there.")
        shelf.add_as(upload, wish, old)
    renamed = {upload for upload, _ in by_name.values()} - set(by_cell.values())
    placed = {upload: shelf.add(upload) for upload in uploads if upload not in renamed}
    reading, changes = editing.reading, []
    for key, upload in by_cell.items():
        deck = reading.source.decks[(card := reading.cards[key]).deck]
        if _picture_of(card, deck, reading.source) != placed[upload]:
            path = [deck.roles["art"]]
            changes.append(SetValue(key, path, value_at(card, path), placed[upload]))
    SetValue.make_all(editing, changes)


def _cards_with_art(reading: Reading, decks: Collection[str]) -> Iterator[tuple[str, Card, Deck]]:
    for key, card in reading.cards.items():
        if card.deck in decks and "art" in (deck := reading.source.decks[card.deck]).roles:
            yield key, card, deck


def _has_cell(reading: Reading, key: str) -> bool:
    roles = reading.source.decks[(card := reading.cards[key]).deck].roles
    is_locked = reading.locks.of_card(card) or roles["art"] in reading.locks.of_fields(card)
    return roles["art"] != roles.get("title") and not is_locked


def _wish(card: Card, deck: Deck) -> str:
    title = show(card.fields.get(deck.roles.get("title", "")))
    return show(card.fields.get(deck.roles["art"])) or title


def _picture_of(card: Card, deck: Deck, game: Game) -> str:
    return found_picture(card.found_art or show(card.fields.get(deck.roles["art"])), game)


def _title(reading: Reading, key: str) -> str:
    card = reading.cards[key]
    return reading.source.decks[card.deck].title_of(card)
