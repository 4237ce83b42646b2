"""Click's options, made from the declarations in a request."""

import functools
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from cardgen._app.requests import Loader, known_games
from cardgen._core.options import Option, Request, split_names

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def takes(
    request: type[Request],
    name: str = "request",
    *,
    without: Collection[str] = (),
    hidden: Collection[str] = (),
    before: Mapping[str, Decorator] = {},
) -> Decorator:
    """Adds the request's options, and passes the request itself to the command as `name`.

    `before` puts other options among them in the help.
    """

    def add(command: Command) -> Command:
        @functools.wraps(command)
        def run(**given: Any) -> Any:
            own = {key: given.pop(key) for key in request.options if key in given}
            return command(**given, **{name: request.of(**own)})

        for key in reversed(request.options):
            if key not in without:
                click_option(request, key, hidden=key in hidden)(run)
            if key in before:
                before[key](run)
        return run

    return add


def click_option(request: type[Request], name: str, **more: Any) -> Decorator:
    """Click only collects the text. The request checks it, and has the default."""
    option = request.options[name]
    settings: dict[str, Any] = {"required": option.required} | _reading(name, option) | more
    return click.option(
        *option.flags.split(), name, help=option.help, metavar=option.metavar, **settings
    )


def _reading(name: str, option: Option) -> dict[str, Any]:
    if option.kind == "switch":
        return {"is_flag": True, "flag_value": not option.default, "default": option.default}
    if option.bare is not None:
        return {"is_flag": False, "flag_value": option.bare}
    reading: dict[str, Any] = {"multiple": option.many, "nargs": len(option.parts) or 1}
    if option.many:
        reading["default"] = option.default or ()
    if option.choices:
        reading["type"] = click.Choice(option.choices)
    elif option.kind in ("file", "pdf", "folder"):
        is_folder, is_read = option.kind == "folder", name != "output"
        reading["type"] = click.Path(is_read, not is_folder, is_folder, path_type=Path)
    if option.kind == "pdf":
        reading["callback"] = _spare_other_files
    # Only the game can tell two decks from one with a comma in its name.
    if (option.commas or (option.metavar or "").endswith("[,…]")) and name != "decks":
        reading["callback"] = _at_commas
    return reading


def _at_commas(_context: object, _option: object, given: Iterable[str]) -> tuple[str, ...]:
    return split_names(given)


def _spare_other_files(_context: object, _option: object, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".pdf" and path.exists():
        raise click.UsageError(
            f"'{path}' exists and is not a PDF. Choose a name that ends in .pdf."
        )
    if path and not path.suffix:
        raise click.UsageError(f"-o names the PDF itself, as in -o {path / 'cards.pdf'}.")
    return path


def complete_game(_context: object, _parameter: object, start: str) -> list[CompletionItem]:
    """What the Tab key offers for a game."""
    names = {name for name in known_games() if name.startswith(start)}
    if not names:
        return [CompletionItem(start, type="file")]
    # Bash offers either our words or its own files, never both, so here we list the files too.
    here = (path.name for path in Path().iterdir() if not path.name.startswith("."))
    names.update(name for name in here if name.startswith(start))
    return [CompletionItem(name) for name in sorted(names)]


game_argument = click.argument("game", required=False, shell_complete=complete_game)
games_argument = click.argument(
    "games", metavar="[GAME]...", nargs=-1, shell_complete=complete_game
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON to standard output.")
loader_players = click_option(Loader, "players")
"""A command that has the loader's --players says where in its help."""
loads_games = takes(Loader, "loader", without=["players"])
loads_data = takes(
    Loader, "loader", without=["players"], hidden=["hide", "layout", "back", "card_size"]
)
"""For a command that draws no cards, whose help leaves out the options for drawing."""
