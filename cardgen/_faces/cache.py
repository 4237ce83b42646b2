"""Faces that have been made before, by the content that they were made from."""

from collections.abc import Hashable

from cardgen._faces.made import Made


class FaceCache:
    """Holds the faces of one game's last run."""

    def __init__(self) -> None:
        self._key, self._faces = "", dict[Hashable, Made]()

    def of(self, key: str) -> dict[Hashable, Made]:
        """`key` stands for all that a game's cards share."""
        if key != self._key:
            self.keep(key, {})
        return self._faces

    def expect(self, made: Made) -> None:
        """Hears of each new face as it is made, before `keep`."""

    def keep(self, key: str, faces: dict[Hashable, Made]) -> None:
        self._key, self._faces = key, faces
