"""The calls that the page can make. Each is one typed function in a module of `calls`."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from cardgen._studio.editing import ConflictingValue
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message, WithBytes, encoded
from cardgen._studio.studio import Studio

F = TypeVar("F", bound=Callable[[Any, Any], Message])
_PACKAGE = "cardgen._server.calls"


class Failure(Message, frozen=True):
    """The body of any reply but a 200."""

    kind: Literal["refused", "conflict", "invalid", "not-found", "bug"]
    error: str
    """In plain words, for the user."""
    conflicts: list[ConflictingValue]


class VisibleCards(Message, frozen=True):
    """What the page sends on the socket of a game's news. These cards are drawn first."""

    visible: list[str]


class StudioCall(NamedTuple):
    function: Callable[[Any, Any], Message]
    takes_game: bool
    request: type[Any]
    reply: type[Message]

    def answer(self, studio: Studio, body: bytes) -> bytes:
        request = msgspec.json.decode(body, type=self.request)
        subject = studio.game(request.game) if self.takes_game else studio
        reply = self.function(subject, request)
        if isinstance(reply, WithBytes):
            return b"\n".join([encoded(replace(reply, attached=b"")), reply.attached])
        return encoded(reply)

    @property
    def media_type(self) -> str:
        has_bytes = issubclass(self.reply, WithBytes)
        return "application/octet-stream" if has_bytes else "application/json"


_CALLS: dict[str, StudioCall] = {}


def call(name: str) -> Callable[[F], F]:
    """For a function of a Studio and a request, or of an OpenGame and a GameRequest."""

    def register(function: F) -> F:
        subject, request, reply = inspect.get_annotations(function, eval_str=True).values()
        assert name not in _CALLS, f"Two calls are named {name}."
        _CALLS[name] = StudioCall(function, subject is OpenGame, request, reply)
        return function

    return register


@cache
def all_calls() -> dict[str, StudioCall]:
    for module in pkgutil.iter_modules(importlib.import_module(_PACKAGE).__path__):
        importlib.import_module(f"{_PACKAGE}.{module.name}")
    return _CALLS
