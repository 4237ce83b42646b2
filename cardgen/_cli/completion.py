"""What the Tab key offers for a game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from cardgen._app.requests import known_games

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def complete_game(_context: object, _parameter: object, start: str) -> list[CompletionItem]:
    from click.shell_completion import CompletionItem

    names = {name for name in known_games() if name.startswith(start)}
    if not names:
        return [CompletionItem(start, type="file")]
    # Bash offers either our words or its own files, never both, so here we list the files too.
    here = (path.name for path in Path().iterdir() if not path.name.startswith("."))
    names.update(name for name in here if name.startswith(start))
    return [CompletionItem(name) for name in sorted(names)]
