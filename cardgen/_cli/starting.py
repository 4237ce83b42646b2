"""new and icons."""

from pathlib import Path
from typing import Any

import click

from cardgen._cli.common import CardgenCommand, echo_json
from cardgen._cli.completion import complete_game
from cardgen._cli.findings_view import show_findings
from cardgen._cli.old_options import allow_option, deck_flags, output_option
from cardgen._cli.options import json_option
from cardgen._cli.summaries import say
from cardgen._core.wording import counted, excerpt
from cardgen._data.deck_options import DeckOptions

_MOST_LISTED = 12


@click.command(cls=CardgenCommand)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="GAME",
    shell_complete=complete_game,
    help="Start from this game, data file or folder of images.",
)
@deck_flags(layouts="One")
@allow_option
def new(folder: Path, source: str | None, allow: tuple[Path, ...], **deck_options: Any) -> None:
    """Start a game that already builds. No existing file is ever replaced.

    \b
    Example:
      cardgen new my-game --from sharewood
      cardgen new my-game --from cards.xlsx --layout trading-card
    """
    from cardgen._project.scaffold import new_game
    from cardgen.playtest._loading import rules_files

    files, findings = new_game(folder, source, DeckOptions(**deck_options), allow, rules_files)
    show_findings(findings, notes=True)
    for path in files[:_MOST_LISTED]:
        say(f"  {path}")
    if len(files) > _MOST_LISTED:
        say("  …")
    name = f'"{folder}"' if " " in str(folder) else folder
    say(f"Wrote {counted(len(files), 'file')}. Edit them, then run: cardgen build {name}")


@click.command(cls=CardgenCommand)
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@output_option("Also draw them, with their names, in this PNG file.")
@json_option
def icons(words: tuple[str, ...], output: Path | None, as_json: bool) -> None:
    """Find bundled icons by name.

    Names with all the words are listed, or else those with any. Use one as {name} in card text,
    or as <icon name="name"/> in a layout.

    \b
    Example:
      cardgen icons sword -o swords.png
    """
    from cardgen._assets.icons import search_icons

    query = " ".join(words)
    names = search_icons(query)
    if as_json:
        echo_json({"icons": names})
    elif names:
        click.echo("\n".join(names))
    if not names:
        click.echo(
            f"No icon's name holds {excerpt(query)}. Try a shorter or plainer word.", err=True
        )
    elif output:
        from cardgen._export.icon_sheet import write_icon_sheet

        click.echo(
            f"Drew {counted(write_icon_sheet(names, output), 'icon')} in {output}.", err=True
        )


COMMANDS = (new, icons)
