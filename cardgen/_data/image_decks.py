"""What is left to settle about decks of finished images, once the whole game is read."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node
from cardgen._core.units import Size
from cardgen._core.values import show
from cardgen._core.wording import counted, listed
from cardgen._data.face_shapes import lies_sideways, named_sizes, size_setting
from cardgen._data.image_folder import FACE_FIELD, images_in
from cardgen._data.mixed import mixed_groups
from cardgen._model.game import Card, Deck, Game, with_left_out

if TYPE_CHECKING:
    from cardgen._files.image_files import Dimensions


def settle_image_decks(game: Game, findings: Findings, is_size_given: bool) -> None:
    """`is_size_given` says that an option has set the size of every deck."""
    decks = [deck for deck in game.decks.values() if _image_files(deck)]
    if decks:
        _report_subfolders(game, decks, findings)
    for deck in decks:
        if deck.layout and deck.layout.by_field == FACE_FIELD and "layout" not in deck.settings:
            _fit_to_images(game, deck, is_size_given or _has_stated_size(game, deck))


def _image_files(deck: Deck) -> list[Path]:
    """Of the cards that a folder gave: those stand at a file, and on no line of it."""
    cards = with_left_out(deck) if FACE_FIELD in deck.labels else ()
    return [card.location.file for card in cards if _is_an_image(card)]


def _is_an_image(card: Card) -> bool:
    name = Path(show(card.fields.get(FACE_FIELD))).name
    return card.location.line is None and card.location.file.name == name


def _report_subfolders(game: Game, decks: list[Deck], findings: Findings) -> None:
    folders = {file.parent for deck in decks for file in _image_files(deck)}
    choices = (side for deck in game.decks.values() for side in (deck.layout, deck.back))
    in_use = folders | {(game.folders.game / c.file).parent for c in choices if c and c.file}
    # Beside a game.yaml, folders hold the art of its layouts.
    for folder in sorted(folders - (set() if game.is_bare else {game.folders.game})):
        for inner in sorted(folder.glob("[!.]*/")):
            if inner.name in ("output", "__MACOSX") or not game.folders.contains(inner):
                continue
            places = (place for place in (inner, *inner.glob("[!.]*/")) if place not in in_use)
            if count := sum(len(images_in(place)) for place in places):
                message = f"this folder inside the deck's has {counted(count, 'image')}, left out"
                hint = "If they are cards, move them up beside the others, or print them apart."
                findings.add("skipped-file", message, Location(inner), hint)


def _has_stated_size(game: Game, deck: Deck) -> bool:
    def states(node: Node | None) -> bool:
        if node and isinstance(node.value, dict):
            return not node.value.keys().isdisjoint(("size", "orientation", "shape"))
        return node is not None

    is_mixed = any(entry.value == deck.name for group in mixed_groups(game) for entry in group)
    return is_mixed or states(game.settings.get("card")) or states(deck.settings.get("card"))


def _fit_to_images(game: Game, deck: Deck, is_stated: bool) -> None:
    from cardgen._data.image_sizes import sizes_for
    from cardgen._files.image_files import dimensions_of

    images = {
        card: dimensions_of(file) if game.folders.contains(file) and file.is_file() else None
        for card in deck
        for file in [game.folders.game / show(card[FACE_FIELD])]
    }
    if is_stated or not images:
        _tell_of_turns(deck, images)
        return
    sizes = dict(zip(deck, sizes_for(list(images.values())), strict=True))
    usual, counts = deck.format.size, Counter(sizes.values())
    if game.is_bare:
        # The deck keeps its name for the usual size, by which a print record knows those cards.
        order = sorted(counts, key=lambda size: (size != usual, -counts[size]))
        parts = [(size, [card for card in deck if sizes[card] == size]) for size in order]
    else:
        parts = [(max(counts, key=lambda size: (counts[size], size == usual)), deck.cards)]
    for index, (size, cards) in enumerate(parts):
        part = _split_off(game, deck, size) if index else deck
        part.set_cards(cards)
        for number, card in enumerate(cards, 1):
            card.deck, card.number = part.name, number
        wide = sum(image.width > image.height for card in cards if (image := images[card]))
        part.format = part.format._replace(size=size.landscape() if 2 * wide > len(cards) else size)
        if part.format.size != usual or len(parts) > 1:
            part.guesses.append(_size_guess(part, game.is_bare, len(parts) > 1))
        _tell_of_turns(part, images)


def _split_off(game: Game, deck: Deck, size: Size) -> Deck:
    name = size_setting(size)
    game.decks[name] = replace(deck, name=name, guesses=[], left_out=[])
    return game.decks[name]


def _size_guess(deck: Deck, is_bare: bool, is_mixed: bool) -> str:
    size = deck.format.size
    name = f" ({size_setting(size.portrait())})" * (size.portrait() in named_sizes().values())
    remedy = "give --card-size" if is_bare else "give the deck card: {size: …}"
    # --card-size would crop the cards of the other shapes.
    remedy += " to a folder of only these" * is_mixed
    titles = listed((card.id for card in deck), 3)
    return f"The size of {titles} was taken from the images as {size}{name}; for another, {remedy}."


def _tell_of_turns(deck: Deck, images: "dict[Card, Dimensions | None]") -> None:
    turned = [
        card.id
        for card in deck
        if (image := images[card]) and lies_sideways(image.width / image.height, deck.format.size)
    ]
    if turned:
        size = size_setting(Size(*reversed(deck.format.size)))
        is_all = len(turned) == len(images)  # Or else that size would only turn or crop others.
        remedy = f"; a card size of {size} lays the cards the other way" * is_all
        deck.guesses.append(
            f"To fit the cards, {listed(turned, 3)} {'was' if len(turned) == 1 else 'were'} "
            f"turned sideways{remedy}."
        )
