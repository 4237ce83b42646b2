"""The rulebook's text, for its editor."""

from cardgen._branding.manuscript import USUAL_NAME, rulebook_file
from cardgen._core.findings import Problem
from cardgen._data.locate import GAME_FILE
from cardgen._edit.history import content_of
from cardgen._edit.source_text import SourceText
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message

_FIRST_RULEBOOK = """\
## The goal

Say in a sentence or two who the players are, and how one of them wins.

## In the box

{components}

## Setting up

1. Shuffle the cards.
2. Deal **five cards** to each player.

## On your turn

- Draw a card.
- Play a card.

> #### Example
>
> Show a turn here.

## The end of the game

Say when the game ends, and how a tie is broken.
"""


class RulebookText(Message, frozen=True):
    files_revision: int
    """The text is at least as new as this."""
    file: str | None
    """Where it is or would be. None if the game cannot have one yet."""
    text: str | None
    first_text: str
    """To start one with."""


def rulebook_text(game: OpenGame) -> RulebookText:
    revision, reading = game.state.files_revision, game.reading
    try:
        path = rulebook_file(reading.game)
    except Problem:  # The settings name a file that is not there, which the preview says.
        return RulebookText(revision, None, None, _FIRST_RULEBOOK)
    if path is None:
        name = USUAL_NAME if reading.game.location.file.name == GAME_FILE else None
        return RulebookText(revision, name, None, _FIRST_RULEBOOK)
    text = SourceText(path, content_of(path) or b"").text
    return RulebookText(revision, reading.file_name(path), text, _FIRST_RULEBOOK)
