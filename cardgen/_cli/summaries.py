"""The closing lines: what was written, where, and how to print it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen._core.findings import Recap
from cardgen._core.source import display_path
from cardgen._core.units import paper_name
from cardgen._core.wording import counted, excerpt, in_words, listed
from cardgen._model.game import Card, Deck, Game

if TYPE_CHECKING:
    from cardgen._app.results import Printout

_MANY_PHOTOGRAPH_BYTES = 10_000_000


def _counted_kinds(counts: Mapping[str, int]) -> str:
    """As in '52 cards, 30 tokens and 1 board'."""
    return in_words([counted(count, kind) for kind, count in counts.items() if count]) or "0 cards"


def pieces_in(game: Game, copies: Iterable[tuple[str, int]]) -> str:
    """For copies by their deck's name. A deck that has left the game counts as cards."""
    counts = Counter(card=0)
    for deck, count in copies:
        counts[game.decks[deck].format.kind if deck in game.decks else "card"] += count
    return _counted_kinds(counts)


def pieces_of(game: Game, cards: Iterable[Card]) -> str:
    return pieces_in(game, ((card.deck, card.copies) for card in cards))


def game_summary(
    game: Game, printed_counts: Mapping[str, int], *, after_notes: bool = False
) -> list[str]:
    """What was guessed, and last the decks' sizes, with the field that gave each its copies."""
    decks = "; ".join(
        _deck_contents(deck, printed_counts.get(name, 0)) for name, deck in game.decks.items()
    )
    return [*_guesses(game, after_notes), f"{game.title}: {decks}.{_left_out(game)}"]


def _guesses(game: Game, after_notes: bool) -> list[str]:
    def is_news(guess: str) -> bool:
        return not (after_notes and isinstance(guess, Recap))

    decks_with: dict[str, list[str]] = {}
    for deck in game.decks.values():
        for guess in filter(is_news, deck.guesses):
            decks_with.setdefault(guess, []).append(deck.name)
    lines = [
        guess if len(names) == len(game.decks) else f"{listed(names)}: {guess}"
        for guess, names in decks_with.items()
    ]
    # A path that is right from the working folder is no surprise.
    guessed = game.folders.pictures.guessed
    found = [
        (name, path) for name, path in guessed.items() if Path(name) != Path(display_path(path))
    ]
    if found:
        name, path = min(found)
        lines.append(
            f"Found {excerpt(name, 60)} at '{display_path(path)}'"
            f"{', and others likewise' * (len(found) > 1)}. "
            "To choose another picture, write its folder and ending."
        )
    return [*filter(is_news, game.guesses), *lines]


def _left_out(game: Game) -> str:
    names = [
        f"{name} ({pieces_in(game, copies.items())})"
        for name, copies in game.unused_expansions.items()
    ]
    return f" Add expansions with --with: {', '.join(names)}." if names else ""


def _deck_contents(deck: Deck, printed: int) -> str:
    source = (
        f"copies from '{deck.labels[deck.copies_field]}'" if deck.copies_field else "one of each"
    )
    more = f", printed as {printed:,}" * (printed > deck.count)
    return f"{deck.name}, {counted(deck.count, deck.format.kind)} ({source}){more}"


def holdings(printout: Printout) -> str:
    held = _counted_kinds({**printout.kinds, "blank": printout.blanks})
    return f"{held} on {counted(printout.sheets, 'sheet')} of {paper_name(printout.paper)}"


def size_advice(printout: Printout) -> str | None:
    if printout.photograph_bytes < _MANY_PHOTOGRAPH_BYTES:
        return None
    megabytes = f"{printout.photograph_bytes / 1e6:,.0f} MB"
    return f"Photographs take {megabytes} of {printout.path.name}. For less, add --jpeg 85."


def printing_steps(printout: Printout) -> str:
    sides = {
        "duplex": f"on both sides, flipping on the {printout.flip} edge",
        "fronts": "on one side",
        "backs": f"on the fronts' sheets, turned over their {printout.flip} edge",
        "fold": "on one side, fold on the dashed line, glue",
    }
    printer = f" on the printer '{printout.printer}'" if printout.printer else ""
    cut = "cut out" if printout.marks == "none" else "cut at the marks"
    join = " Join the board's tiles arrow to arrow." * bool(printout.tiles)
    return f"Print{printer} at 100% (actual size), {sides[printout.sides]}, and {cut}.{join}"
