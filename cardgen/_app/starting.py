"""Starting a game: its folder, its icons and its Google Sheets."""

from collections.abc import Iterator
from pathlib import Path

from cardgen._app.requests import GALLERY, Loader, output_option
from cardgen._core.findings import Finding, Findings, GameError, has_errors
from cardgen._core.options import Request, option
from cardgen._data.deck_options import DeckOptions


class NewRequest(Request):
    source: str | None = option(
        "Start from this game, data file or folder of images.", "GAME", flags="--from"
    )
    design: str | None = option("Give every deck this design, with its back.", "NAME")
    theme: str | None = option("Use these fonts and colours, and not the design's own.", "NAME")
    hide: tuple[str, ...] = Loader.hide
    layout: str | None = option(
        f"Give every deck this layout. One of the gallery's: {GALLERY}.", "NAME"
    )
    back: str | None = Loader.back
    card_size: str | None = Loader.card_size
    allow: tuple[Path, ...] = Loader.allow


def start_game(folder: Path, request: NewRequest) -> tuple[list[Path], list[Finding]]:
    from cardgen._project.inferred_game import DesignChoice
    from cardgen._project.scaffold import new_game

    options = DeckOptions(request.hide, request.layout, request.card_size, request.back)
    return new_game(
        folder, request.source, options, request.allow, DesignChoice(request.design, request.theme)
    )


def designs_and_themes() -> dict[str, list[tuple[str, str]]]:
    """Each one's name and description, under its heading."""
    from cardgen._project.designs.catalogue import designs, themes

    return {
        "Designs": [(each.name, each.description) for each in designs().values()],
        "Themes": [(each.name, each.description) for each in themes().values()],
    }


class IconsRequest(Request):
    output: Path | None = output_option("Also draw them, with their names, in this PNG file.")


def find_icons(query: str) -> list[str]:
    from cardgen._assets.icons import search_icons

    return search_icons(query)


def draw_icons(names: list[str], path: Path) -> int:
    from cardgen._export.icon_sheet import write_icon_sheet

    return write_icon_sheet(names, path)


class PullRequest(Request):
    output: Path | None = output_option(
        "For a LINK, the file to write: .csv or .tsv for its tab, .xlsx or .ods for all."
    )


def pull_each(source: str | None, request: PullRequest) -> Iterator[tuple[Path, bool]]:
    """Each file as it arrives, and whether it changed. Failures raise one GameError at the end."""
    from cardgen._project.pulled_sheets import pull_sheet, sheets_to_pull

    findings = Findings()
    for target, (link, location) in sheets_to_pull(source, request.output, findings).items():
        with findings.catching(location):
            yield target, pull_sheet(link, target)
    if has_errors(findings):
        raise GameError(findings)
