"""Loading and checking a game, and drawing one card."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from PIL import Image

from cardgen._app.extras_checks import box_findings
from cardgen._app.steps import as_list
from cardgen._core.findings import Finding, GameError, OptionError, has_errors
from cardgen._core.progress import Progress, unwatched
from cardgen._data.deck_options import DeckOptions
from cardgen._data.edition import Edition
from cardgen._data.game_file import read_game
from cardgen._data.locate import locate
from cardgen._export.option_values import (
    LengthLike,
    choice_option,
    dpi_option,
    length_option,
)
from cardgen._faces.faces import lay_out_card
from cardgen._model.game import Card, Game
from cardgen._validation.pipeline import Inspection, inspect_every_edition

PathLike = str | os.PathLike[str]


def load(
    game: PathLike,
    *,
    preset: str | None = None,
    params: Mapping[str, object] | None = None,
    players: int | None = None,
    expansions: Sequence[str] = (),
    lang: str | None = None,
    hide: Sequence[str] = (),
    layout: str | None = None,
    card_size: str | None = None,
    back: PathLike | None = None,
    allow: Iterable[PathLike] = (),
    force: bool = False,
) -> Game:
    """Read a game's data. Raises GameError if that has errors, unless `force` is set."""
    deck_options = DeckOptions(
        tuple(as_list(hide)), layout, card_size, None if back is None else os.fspath(back)
    )
    edition = Edition(players, tuple(as_list(expansions)), lang)
    loaded = read_game(locate(game), preset, params, map(Path, allow), deck_options, edition)
    if has_errors(loaded.findings) and not force:
        raise GameError(loaded.findings)
    return loaded


def validate(game: Game | PathLike, *, progress: Progress = unwatched) -> list[Finding]:
    """All that is wrong with a game: its files, its cards in every language, its rulebook."""
    return full_report(as_game(game), progress).findings


def full_report(game: Game, progress: Progress) -> Inspection:
    return inspect_every_edition(game, box_findings, progress)


def render(
    game: Game,
    card: Card,
    *,
    side: Literal["front", "back"] = "front",
    dpi: float = 300,
    bleed: LengthLike = 0,
    force: bool = False,
) -> Image.Image:
    """One side of one card. Raises GameError if that card cannot be laid out properly."""
    from cardgen._paint.raster import rasterize

    points = length_option("bleed", bleed)
    faces, findings = lay_out_card(game, card, points)
    if has_errors(findings) and not force:
        raise GameError(findings)
    frame = getattr(faces, choice_option("side", side, ("front", "back")))
    if frame is None:
        raise OptionError(f"The card {card.id} has no back.")
    (image,) = rasterize([frame], dpi_option(dpi), points)
    return image


def as_game(game: Game | PathLike) -> Game:
    return game if isinstance(game, Game) else load(game, force=True)
