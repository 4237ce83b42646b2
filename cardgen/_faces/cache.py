"""Faces that have been made before, by the content that they were made from."""

from collections.abc import Hashable

from cardgen._faces.maker import Made


class FaceCache:
    """Holds the faces of one game's last run."""

    def __init__(self) -> None:
        self._key, self._faces = "", dict[Hashable, Made]()

    def of(self, key: str) -> dict[Hashable, Made]:
        """`key` stands for all that a game's cards share."""
        return self._faces if key == self._key else {}

    def keep(self, key: str, faces: dict[Hashable, Made]) -> None:
        self._key, self._faces = key, faces
