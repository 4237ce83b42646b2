"""Changing, adding, duplicating and removing cards, as part of a step of the history."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.values import field_key, show
from cardgen._data.section import items
from cardgen._data.sheet_links import is_link, parse_link
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.history import EditStep
from cardgen._edit.source_text import CardValues, ChangedOnDisk, Refusal, SourceText
from cardgen._edit.yaml_edits import YamlCards
from cardgen._files.folders import is_installed
from cardgen._model.game import Card, Game

_YAML = (".yaml", ".yml")
FORMATS = (*_YAML, ".csv", ".tsv", ".txt")


def why_locked(game: Game, card: Card, is_generated: bool) -> str | None:
    """Where to edit a card that cannot be edited on the page."""
    place, sources = card.location, items(game.decks[card.deck].settings.get("cards"))
    links = [
        str(node.value) for node in sources if isinstance(node.value, str) and is_link(node.value)
    ]
    if is_installed(place.file):
        return f"This game is part of cardgen. Copy it first: cardgen new DIR --from {game.name}"
    if is_generated:
        return f"This card is one of several made by `combine`. Edit them at {place}."
    if card.repeats:
        return f"This card is written again at {card.repeats[0]}. Make the two into one first."
    if any(place.file.name == Path(parse_link(link).local_name).name for link in links):
        return "This card comes from a Google Sheet. Edit it there, then run `cardgen pull`."
    if place.file.suffix.lower() not in FORMATS:
        return f"Edit this card at {place}. The page follows when you save."
    if game.source:
        return "This is a translation. Edit it in its file, or preview without --lang."
    return None


def change_cards(step: EditStep, changes: Iterable[tuple[Card, str, CardValues]]) -> None:
    """Each card comes with the version of its file. A file is read once, and read back once."""
    by_file: dict[Path, list[tuple[Card, str, CardValues]]] = {}
    for change in changes:
        by_file.setdefault(change[0].location.file, []).append(change)
    for path, in_file in by_file.items():
        cards, versions, _ = zip(*in_file, strict=True)
        if len(set(versions)) > 1:
            raise ChangedOnDisk(path)
        latest: dict[Location, dict[tuple[str, ...], tuple[tuple[str, ...], str]]] = {}
        for card, _, values in in_file:
            for field, text in values.items():  # Cost and cost are one field.
                lines = text.replace("\r\n", "\n").replace("\r", "\n")
                key = tuple(map(field_key, field))
                latest.setdefault(card.location, {})[key] = field, lines
        source = step.open(path, versions[0])
        with _unless_broken():
            wanted = {place: dict(each.values()) for place, each in latest.items()}
            step.replace(source, _cards_in(source, cards).with_values(wanted))


def add_card(step: EditStep, game: Game, card: Card, version: str, copy: bool) -> Location:
    """Puts a new card, or a copy under another name, below `card`."""
    deck = game.decks[card.deck]
    named = [key for key in ("id", *card.name_keys) if key in card.nodes]
    fresh = {}
    for key in named or list(card.nodes)[:1]:
        taken = {show(other[key]) for other in (*deck.cards, *deck.left_out)}
        fresh[deck.labels[key]] = _unused(
            show(card[key]) if copy or key == "id" else "New card", taken
        )
    source = step.open(card.location.file, version)
    with _unless_broken():
        cards = _cards_in(source, [card])
        new, place = cards.with_card_below(card.location, None if copy else fresh)
        if copy:
            names: CardValues = {(name,): text for name, text in fresh.items()}
            new = _cards_in(new, [card]).with_values({place: names})
    step.replace(source, new)
    return place


def remove_card(step: EditStep, card: Card, version: str) -> None:
    source = step.open(card.location.file, version)
    step.replace(source, _cards_in(source, [card]).without(card.location))


def _cards_in(source: SourceText, cards: Iterable[Card]) -> YamlCards | CsvCards:
    if source.path.suffix.lower() in _YAML:
        return YamlCards(source)
    return CsvCards(source, {key for card in cards for key in card.nodes})


@contextmanager
def _unless_broken() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Refusal(f"That would break the file: {problem.message}.") from None


def _unused(wanted: str, taken: set[str]) -> str:
    if wanted.isdecimal():
        return str(max(int(text) for text in (*taken, wanted) if text.isdecimal()) + 1)
    numbered = (f"{wanted} {number}" for number in range(2, len(taken) + 3))
    return next(name for name in (wanted, *numbered) if name not in taken)
