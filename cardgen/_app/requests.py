"""What most requests share: how a game is found and read, which cards are meant, and --force."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen._core.findings import GameError, OptionError, has_errors
from cardgen._core.options import SEVERAL, Request, option, split_names, switch
from cardgen._core.wording import Worded, listed
from cardgen._data.deck_options import DeckOptions
from cardgen._data.edition import Edition
from cardgen._data.locate import bundled_games, games_here, games_in, locate
from cardgen._model.game import Card, Game

PathLike = str | os.PathLike[str]
GALLERY = "default, event, full-image, party, playing-card, resource, trading-card"
FORCE = switch("Go on even if the game has errors.")
ONLY = option('Only matching cards: "card.price > 3".', "EXPR")


def output_option(help: str, kind: str = "file", **more: Any) -> Any:
    return option(help, "PATH", kind, flags="-o --output", **more)


def html_option(content: str, file: str) -> Any:
    """Its value is empty if the flag stands alone."""
    help = f"Also write a web page. It has {content}. By default output/GAME/{file}."
    return option(help, "[FILE]", bare="", check=_page_name)


def _page_name(name: str) -> str:
    if name and not name.lower().endswith((".html", ".htm")):
        raise OptionError(
            f"--html takes a name that ends in .html, not '{name}'. Put GAME before it."
        )
    return name


def players_option(otherwise: str = "the most that may play", **more: Any) -> Any:
    return option(f"The number of players. By default {otherwise}.", "N", "whole", **more)


def decks_option(otherwise: str = "all") -> Any:
    """Its values go through `deck_names`, once the game is read."""
    help = f"Use only this deck. {SEVERAL} By default {otherwise}."
    return option(help, "NAME[,…]", flags="--deck", many=True)


def deck_names(game: Game, given: Iterable[str]) -> tuple[str, ...]:
    return split_names(given, game.decks.__contains__)


class CardChoice(Request):
    decks: tuple[str, ...] = decks_option()
    only: str | None = ONLY
    picked: frozenset[tuple[str, str]] | None = None
    """Only those with these decks and ids, as the studio chooses them."""

    @property
    def is_by_card(self) -> bool:
        """Such a choice never means a card that has left the game."""
        return bool(self.only) or self.picked is not None

    def among(self, game: Game) -> list[Card]:
        from cardgen._data.selection import select_cards

        cards, picked = select_cards(game, *self.within(game)), self.picked
        return cards if picked is None else [c for c in cards if (c.deck, c.id) in picked]

    def within(self, game: Game) -> tuple[tuple[str, ...], str | None]:
        """The decks' names and the expression, as `select_cards` takes them."""
        return deck_names(game, self.decks), self.only


class CardsRequest(Request):
    """All that list and mark-printed take."""

    cards: CardChoice = CardChoice()
    force: bool = FORCE


def _param(given: str | tuple[str, object]) -> tuple[str, object]:
    if not isinstance(given, str):
        return given
    if "=" not in given:
        raise OptionError(f"--set takes a param and its value, as in --set {given}=3.")
    name, value = given.split("=", 1)
    return name.strip(), value.strip()


class Loader(Request):
    """Finds games, and reads them in the variant that was asked for."""

    preset: str | None = option("Use one of the presets in game.yaml.", "NAME")
    params: tuple[tuple[str, object], ...] = option(
        "Change one of the params in game.yaml, for this run. Repeat it for several.",
        "PARAM=VALUE",
        flags="--set",
        many=True,
        check=_param,
    )
    allow: tuple[Path, ...] = option(
        "Let the game read files from this folder too. Repeat it for several.",
        "FOLDER",
        "folder",
        many=True,
    )
    expansions: tuple[str, ...] = option(
        f"Include this expansion, or all. {SEVERAL}", "EXPANSION[,…]", flags="--with", many=True
    )
    lang: str | None = option("Use this translation: fr, de, pt-br.", "CODE")
    players: int | None = players_option(check=lambda number: number)  # The game knows its range.
    hide: tuple[str, ...] = option(
        f"Leave this field off the ready-made layouts. {SEVERAL}", "FIELD[,…]", many=True
    )
    layout: str | None = option(
        f"Give every deck this layout. A file, or one of the gallery's: {GALLERY}.", "NAME"
    )
    back: str | None = option("Give every card this back: a picture, a layout, or none.", "FILE")
    card_size: str | None = option("Give every deck this size: tarot, 63x88, 2.5x3.5in.", "SIZE")

    def each(self, names: Iterable[str]) -> list[Game]:
        """The games named, or else those here, as far as they can be read."""
        return [self.read(path) for path in dict.fromkeys(map(locate, names)) or games_here()]

    def one(self, name: PathLike | None) -> Game:
        return self.read(path_of(name))

    def base_game(self, name: str | None) -> Game:
        """The game without the variant that was asked for."""
        if not (self.preset or self.params or self.players or self.expansions):
            raise OptionError(
                Worded(
                    "--alone needs a variant: --with, --preset, --set or --players.",
                    "First choose an expansion, a preset or a number of players.",
                )
            )
        plain = replace(self, preset=None, params=(), players=None, expansions=())
        base = plain.one(name)
        if self.players and base.players:
            return replace(plain, players=base.players[0]).one(name)
        return base

    def read(self, path: Path) -> Game:
        from cardgen._data.game_file import read_game

        decks = DeckOptions(self.hide, self.layout, self.card_size, self.back)
        edition = Edition(self.players, self.expansions, self.lang)
        return read_game(path, self.preset, dict(self.params), self.allow, decks, edition)


def path_of(name: PathLike | None) -> Path:
    """The file of the game named, or else of the only one here."""
    paths = [locate(name)] if name else games_here()
    if len(paths) > 1:
        raise OptionError(f"Name one game: {listed(path.parent.name for path in paths)}.")
    return paths[0]


def known_games() -> dict[str, Path]:
    """Those that their name alone finds."""
    return bundled_games() | games_in(Path("card_data"))


def sound(game: Game, force: bool) -> Game:
    """The game, if its data can be relied on."""
    if has_errors(game.findings) and not force:
        raise GameError(game.findings)
    return game


def force_would_help(error: GameError, game: Game, decks: Iterable[str]) -> bool:
    from cardgen._paint.images import UnreadablePicture
    from cardgen._reprint.record import UnreadableRecord

    has_cards = any(game.decks.get(name) for name in deck_names(game, decks) or game.decks)
    return has_cards and not isinstance(error, UnreadableRecord | UnreadablePicture)
