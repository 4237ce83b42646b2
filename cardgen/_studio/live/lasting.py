"""The little that is kept of a game while it rests, and that its files could not give back."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen._app.requests import Loader
from cardgen._edit.history import EditHistory
from cardgen._studio.messages import Message
from cardgen._studio.reading.card_keys import CardKeys


class Edited(Message, frozen=True):
    revision: int
    """The state has the edit from this revision on."""
    added: list[str]
    """The keys of new cards."""


@dataclass
class Lasting:
    id: str
    path: Path
    loader: Loader
    history: EditHistory = field(default_factory=EditHistory)
    keys: CardKeys = field(default_factory=CardKeys)
    replies: dict[str, Edited] = field(default_factory=dict)
    """By the ids of their requests, which a page may send again."""
    revision: int = 0
    """The last before it rested. A page may be waiting for any up to that."""
