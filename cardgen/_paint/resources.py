"""The named things that a form's drawing refers to, each stored once in the document."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardgen._core.geometry import Rect
from cardgen._paint.document import Document, Entries, dictionary, stream
from cardgen._paint.syntax import bounding_box, number


class Resource(NamedTuple):
    kind: str
    name: str
    reference: str


class Resources:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.in_use: set[Resource] = set()
        self._known: dict[Hashable, Resource] = {}
        self._dictionaries: dict[frozenset[Resource], str] = {}

    def use(self, kind: str, key: Hashable, store: Callable[[], str]) -> str:
        """The name of the resource `key`. The first time, `store` adds it to the document."""
        if (resource := self._known.get(key)) is None:
            reference = store()
            resource = self._known[key] = Resource(kind, f"{kind[0]}{len(self._known)}", reference)
        self.in_use.add(resource)
        return "/" + resource.name

    @contextmanager
    def recording(self) -> Iterator[set[Resource]]:
        """Collects what is used inside, apart from what the drawing around it uses."""
        outer, self.in_use = self.in_use, set()
        try:
            yield self.in_use
        finally:
            self.in_use = outer

    def form(self, box: Rect, draw: Callable[[], str], group: Entries | None = None) -> bytes:
        with self.recording() as used:
            content = draw()
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": bounding_box(box)}
        entries["Resources"] = self._dictionary(frozenset(used))
        if group is not None:
            entries["Group"] = dictionary({"S": "/Transparency", **group})
        return stream(entries, content.encode("ascii"))

    def draw_form(
        self, key: Hashable, box: Rect, draw: Callable[[], str], group: Entries | None = None
    ) -> str:
        name = self.use("XObject", key, lambda: self.document.add(self.form(box, draw, group)))
        return f"{name} Do"

    def opacity(self, alpha: float) -> str:
        if alpha >= 1:
            return ""
        state = dictionary({"ca": number(alpha), "CA": number(alpha)})
        return self.use("ExtGState", state, lambda: state) + " gs "

    def blend(self, mode: str | None) -> str:
        if not mode:
            return ""
        state = dictionary({"BM": "/" + mode.title().replace("-", "")})
        return self.use("ExtGState", state, lambda: state) + " gs "

    def soft_mask(self, key: Hashable, box: Rect, draw: Callable[[], str]) -> str:
        """From here on, paint shows as far as `draw`'s picture is white."""

        def store() -> str:
            form = self.document.add(self.form(box, draw, {"CS": "/DeviceGray"}))
            return dictionary({"SMask": dictionary({"S": "/Luminosity", "G": form})})

        return self.use("ExtGState", ("mask", key), store) + " gs "

    def _dictionary(self, used: frozenset[Resource]) -> str:
        if used not in self._dictionaries:
            kinds: dict[str, dict[str, str]] = {}
            for kind, name, reference in sorted(used):
                kinds.setdefault(kind, {})[name] = reference
            own = {kind: dictionary(names) for kind, names in kinds.items()}
            body = dictionary(self.document.common_resources | own)
            self._dictionaries[used] = self.document.add(body.encode("ascii"))
        return self._dictionaries[used]
