"""The sizes of card that have names."""

from cardgen._core.units import MM
from cardgen._data.face_shapes import named_sizes
from cardgen._studio.messages import Message


class StandardSize(Message, frozen=True):
    name: str
    width: float
    """In mm."""
    height: float


def standard_sizes() -> list[StandardSize]:
    return [StandardSize(name, w / MM, h / MM) for name, (w, h) in named_sizes().items()]
