"""A PDF of pages on which forms are placed. It goes to its file as it is made."""

from collections.abc import Callable
from functools import cache
from typing import BinaryIO

from cardgen._core.units import Size
from cardgen._paint.pdf_file import PdfFile, dictionary, stream
from cardgen._paint.syntax import numbers, utf16

__all__ = ["Document", "dictionary", "stream"]

_PROFILE_DATE = slice(24, 36)


class Document:
    def __init__(self, file: BinaryIO, title: str = "", tagged: bool = True) -> None:
        """With `tagged`, it says that its colours are sRGB."""
        self._pdf = PdfFile(file, "1.7")
        self._title = title
        self._page_tree = self._pdf.reserve()
        self._catalog = {"Pages": self._page_tree}
        self._pages: list[str] = []
        self._put_off: dict[str, Callable[[], bytes]] = {}
        self._forms: dict[str, str] = {}
        self._forms_on_page: dict[str, str] = {}
        self._drawing: list[str] = []
        self.common_resources: dict[str, str] = {}
        """What every page and form must list among its resources."""
        if tagged:
            self._tag()

    def add(self, body: bytes | Callable[[], bytes]) -> str:
        """Adds an object and returns a reference to it. Functions are called in turn, last."""
        if isinstance(body, bytes):
            return self._pdf.add(body)
        reference = self._pdf.reserve()
        self._put_off[reference] = body
        return reference

    def add_placeable(self, body: bytes) -> str:
        """Adds a form, and returns the name by which pages can `place` it."""
        name = f"face{len(self._forms)}"
        self._forms[name] = self.add(body)
        return name

    def place(self, name: str, x: float, y: float, upside_down: bool = False) -> None:
        """Draws a form with its origin at (x, y), measured from the page's bottom left."""
        turn = -1 if upside_down else 1
        self._forms_on_page[name] = self._forms[name]
        self._drawing.append(f"q {turn} 0 0 {turn} {x:.4f} {y:.4f} cm /{name} Do Q")

    def end_page(self, size: Size) -> None:
        resources = {**self.common_resources, "XObject": dictionary(self._forms_on_page)}
        page = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "MediaBox": f"[0 0 {numbers(*size, digits=4)}]",
            "Resources": dictionary(resources),
            "Contents": self.add(stream({}, "\n".join(self._drawing).encode("ascii"))),
        }
        self._pages.append(self._pdf.add(page))
        self._forms_on_page, self._drawing = {}, []

    def ask_viewer(self, **preferences: str) -> None:
        names = {key: f"/{value}" for key, value in preferences.items()}
        self._catalog["ViewerPreferences"] = dictionary(names)

    def finish(self) -> None:
        for reference, make in self._put_off.items():
            self._pdf.put(reference, make())
        kids, count = f"[{' '.join(self._pages)}]", str(len(self._pages))
        self._pdf.put(self._page_tree, {"Type": "/Pages", "Kids": kids, "Count": count})
        self._pdf.finish(self._catalog, {"Title": f"<feff{utf16(self._title)}>"})

    def _tag(self) -> None:
        profile = self.add(stream({"N": "3"}, _srgb_profile()))
        self.common_resources["ColorSpace"] = dictionary({"DefaultRGB": f"[/ICCBased {profile}]"})
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFA1",
            "OutputConditionIdentifier": "(sRGB IEC61966-2.1)",
            "RegistryName": "(http://www.color.org)",
            "DestOutputProfile": profile,
        }
        self._catalog["OutputIntents"] = f"[{dictionary(intent)}]"


@cache
def _srgb_profile() -> bytes:
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    # It is dated now, and the same game must give the same bytes.
    profile[_PROFILE_DATE] = b"".join(part.to_bytes(2) for part in (2000, 1, 1, 0, 0, 0))
    return bytes(profile)
