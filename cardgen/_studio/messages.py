"""What the studio's page and its server say to each other. The page's types are made from these."""

from typing import Annotated, Any

import msgspec

from cardgen._core import limits
from cardgen._core.findings import CardgenError, OptionError
from cardgen._core.wording import Worded, studio_words

BUG = "Something went wrong in cardgen itself. Your files are safe. The log has the details."
Value = Annotated[Any, msgspec.Meta(title="Value")]
"""As typed in a file: text, or a list or mapping of values. Numbers are text too."""
ValueOrNone = Annotated[Any, msgspec.Meta(title="Value | null")]


class Message(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Nothing(Message, frozen=True):
    pass


class WithBytes(Message, frozen=True, kw_only=True):
    """A reply whose bytes follow its JSON as they are, since base64 is too slow for pixels."""

    attached: Annotated[bytes, msgspec.Meta(title="Uint8Array")] = b""


class GameRequest(Message, frozen=True):
    game: str
    """The id of an open game."""


class NotFound(OptionError):
    """A request names a game, picture, job or address that is not there."""


def error_words(error: CardgenError) -> str:
    """`str` would give the command line's."""
    said = error.args[0] if error.args else None
    return studio_words(said) if isinstance(said, str) else str(error)


def _plain(value: object) -> object:
    """A game's numbers and texts are subclasses that remember their spelling."""
    if isinstance(value, Worded):
        return value.studio
    for kind in (int, float, str):
        if isinstance(value, kind):
            return kind(value)
    raise NotImplementedError(f"{type(value).__name__} cannot be sent to the page.")


encoded = msgspec.json.Encoder(enc_hook=_plain).encode


def checked_value(value: object, depth: int = 0) -> Value:
    """With line feeds for line ends. msgspec cannot check a type that holds itself."""
    if isinstance(value, str) and "\0" not in value:
        return value.replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(value, list) and depth < limits.NESTING:
        return [checked_value(item, depth + 1) for item in value]
    if isinstance(value, dict) and depth < limits.NESTING:
        return {key: checked_value(item, depth + 1) for key, item in value.items()}
    raise OptionError("A value must be text, or a list or mapping of texts.")
