"""Starting a game, and finding icons for it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen._app.requests import GALLERY, Loader, output_option
from cardgen._core.options import Request, option
from cardgen._data.deck_options import DeckOptions

if TYPE_CHECKING:
    from cardgen._project.scaffold import NewGame


class NewRequest(Request):
    source: str | None = option(
        "Start from this game, data file or folder of images.", "GAME", flags="--from"
    )
    hide: tuple[str, ...] = Loader.hide
    layout: str | None = option(
        f"Give every deck this layout. One of the gallery's: {GALLERY}.", "NAME"
    )
    back: str | None = Loader.back
    card_size: str | None = Loader.card_size
    allow: tuple[Path, ...] = Loader.allow


def start_game(folder: Path, request: NewRequest) -> NewGame:
    from cardgen._project.scaffold import new_game

    options = DeckOptions(request.hide, request.layout, request.card_size, request.back)
    return new_game(folder, request.source, options, request.allow)


class IconsRequest(Request):
    output: Path | None = output_option("Also draw them, with their names, in this PNG file.")


class FoundIcons(NamedTuple):
    names: list[str]

    def draw(self, path: Path) -> int:
        from cardgen._export.icon_sheet import write_icon_sheet

        return write_icon_sheet(self.names, path)


def find_icons(query: str) -> FoundIcons:
    from cardgen._assets.icons import search_icons

    return FoundIcons(search_icons(query))
