"""The command line. Only this package prints or exits."""

import importlib
import os
import signal
from collections.abc import Iterator, Mapping

import click

from cardgen._cli.misplaced import ExplainingCommand
from cardgen._cli.terminal import guard_output, leave_ascii_locale

_MODULES = {
    **dict.fromkeys(("new", "icons", "pull"), "starting"),
    **dict.fromkeys(("studio", "preview"), "previewing"),
    "validate": "checking",
    **dict.fromkeys(("build", "pdf", "png"), "printing"),
    "calibrate": "calibrating",
    **dict.fromkeys(("mark-printed", "diff"), "reprinting"),
    "mark-translated": "translating",
    "export": "exporting",
    **dict.fromkeys(("list", "stats", "odds"), "analysing"),
    **dict.fromkeys(("simulate", "tune", "play"), "playtesting"),
}
"""Each command's module, in which it is called NAME_command."""


class _Commands(Mapping[str, click.Command]):
    """Loads a command when it is asked for, so that each run pays only for its own."""

    def __getitem__(self, name: str) -> click.Command:
        module = importlib.import_module(f"cardgen._cli.{_MODULES[name]}")
        command: click.Command = getattr(module, f"{name.replace('-', '_')}_command")
        return command

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


class _CommandGroup(ExplainingCommand, click.Group):
    pass


@click.group(
    cls=_CommandGroup,
    commands=_Commands(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="cardgen")
def cli() -> None:
    """Turn cards written in YAML or a spreadsheet into sheets that you can cut and play.

    GAME is a game's folder, the name of one under ./card_data, a bundled game (sharewood,
    shopgifting-mean, shopgifting-kinder, examples) or a bare data file: cards.csv,
    cards.xlsx#Items, or a folder of card images.

    \b
    Example:
      cardgen new my-game
      cardgen build my-game
    """


def main() -> None:
    leave_ascii_locale()
    guard_output()
    # Else Windows searches for a program, such as a browser, in the working folder first.
    os.environ["NoDefaultCurrentDirectoryInExePath"] = "1"  # noqa: SIM112
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as after Ctrl-C.
    cli(prog_name="cardgen")
