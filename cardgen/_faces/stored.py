"""The face cache on disk: one entry for each game and variant, holding its last run's faces."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pickle import PicklingError

from cardgen._core.findings import CardgenError
from cardgen._faces.cache import FaceCache
from cardgen._faces.made import Made
from cardgen._faces.packs import Pack, Packed, pack_of, unpacked
from cardgen._workers.keepsakes import Keepsakes

_FACES_A_PACK = 50
_FEW_FACES = 8
_MOST_SMALL_PACKS = 32

_Entry = list[tuple[list[Hashable], Packed]]
"""Packs, each with its faces' keys. A face that is no longer wanted has None."""


@contextmanager
def stored_faces(keepsakes: Keepsakes) -> Iterator[FaceCache | None]:
    """They are saved at the end, with the notes that the output has left on their frames."""
    if not keepsakes:
        yield None
        return
    cache = _StoredFaces(keepsakes)
    try:
        yield cache
    except CardgenError:  # One card is wrong, and the others will be wanted again in a moment.
        cache.save()
        raise
    cache.save()


class _StoredFaces(FaceCache):
    def __init__(self, keepsakes: Keepsakes) -> None:
        super().__init__()
        self._keepsakes = keepsakes
        self._found: _Entry = []
        self._own = [Pack()]
        """Of the faces that this process has made."""

    def of(self, key: str) -> dict[Hashable, Made]:
        if key != self._key:
            self._found = self._keepsakes.get(key) or []
            try:
                packs = [zip(keys, unpacked(packed), strict=True) for keys, packed in self._found]
            except Exception:  # A font that they refer to has gone.
                packs = []
            self.keep(key, {key: made for pack in packs for key, made in pack if key})
        return self._faces

    def expect(self, made: Made) -> None:
        """They are packed while the other cores are still at work, and not at the end."""
        if pack_of(made) is None:
            self._own[-1].append(made)
        if len(self._own[-1]) == _FACES_A_PACK:
            with suppress(PicklingError, RecursionError):
                self._own[-1].packed()
            self._own.append(Pack())

    def save(self) -> None:
        with suppress(PicklingError, RecursionError):
            self._save()

    def _save(self) -> None:
        keys = {id(made): key for key, made in self._faces.items()}
        packs = self._packs_to_keep(keys)
        kept = {id(made) for pack in packs for made in pack}
        loose = [made for made in self._faces.values() if id(made) not in kept]
        packs += [
            Pack(loose[at : at + _FACES_A_PACK]) for at in range(0, len(loose), _FACES_A_PACK)
        ]
        entry = [([keys.get(id(made)) for made in pack], pack.packed()) for pack in packs]
        if entry != self._found and keys:
            self._keepsakes.put(self._key, entry)
            self._keepsakes.prune()

    def _packs_to_keep(self, wanted: dict[int, Hashable]) -> list[Pack]:
        """Their bytes are written as they came. Edits must not leave ever more, or ever emptier."""
        found = {id(p): p for p in (*map(pack_of, self._faces.values()), *self._own) if p}
        packs = [p for p in found.values() if 2 * sum(id(m) in wanted for m in p) >= len(p)]
        large = [pack for pack in packs if len(pack) > _FEW_FACES]
        return packs if len(packs) - len(large) <= _MOST_SMALL_PACKS else large
