"""SVG art, made self-contained and then drawn by resvg.

resvg passes over what it cannot find or draw, so everything of that kind is refused here first.
It is never given a path: linked pictures are checked against the game's folders and inlined.
"""

import base64
import hashlib
import io
import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from cardgen._assets.drawings import Drawing
from cardgen._assets.font_files import faces_of
from cardgen._assets.fonts import DEFAULT_FAMILY, FontBook
from cardgen._assets.outlines import is_strict_path
from cardgen._assets.pictures import Picture, open_picture
from cardgen._assets.svg_filters import quicken_filters
from cardgen._assets.svg_fonts import settle_fonts
from cardgen._assets.svg_shapes import NAMESPACE, local_name, plain_shapes
from cardgen._assets.svg_sheets import crop, symbol_of
from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt
from cardgen._files.folders import Folders
from cardgen._files.image_files import svg_size
from cardgen._files.textfile import read_text

_OUTSIDE_URL = re.compile(r"@import|url\(\s*['\"]?\s*(?!#|data:|['\"\s])")
_MOST_ELEMENTS = 200_000
_DEEPEST = 200


def open_svg(path: Path, folders: Folders, fonts: FontBook, symbol: str = "") -> Picture:
    """`symbol` is the id of the one part that is wanted."""
    try:
        text = read_text(path)
        if not symbol:
            return svg_picture(_parsed(text), path, folders, fonts)
        sheet = parsed_sheet(text)
        return svg_picture(symbol_of(sheet, symbol), path, folders, fonts, sheet, symbol)
    except Problem as problem:
        kept = ("outside-game", "over-limit", "missing-image")
        raise Problem(
            problem.code if problem.code in kept else "bad-image",
            f"in '{path.name}', {problem.message}",
            problem.hint,
            culprit=f"{path.name}#{symbol}" if symbol else path.name,
        ) from None


@lru_cache(maxsize=4)
def parsed_sheet(text: str) -> ElementTree.Element:
    """All its symbols share this, so nothing may change it."""
    _check_size(sheet := _parsed(text))
    return sheet


def svg_picture(
    root: ElementTree.Element,
    path: Path,
    folders: Folders,
    fonts: FontBook,
    sheet: ElementTree.Element | None = None,
    symbol: str = "",
) -> Picture:
    """If it is from a `sheet` and has no view box, it is cropped to what it draws."""
    _check_size(root)
    _check_drawable(root)
    linked = _inline_links(root, path, folders)
    lettering = settle_fonts(root, fonts)

    def drawing_of(root: ElementTree.Element) -> Drawing:
        source = ElementTree.tostring(root, encoding="unicode")
        return Drawing(path, source, lettering.files, DEFAULT_FAMILY, None)

    if sheet is not None and "viewBox" not in root.attrib:
        crop(root, sheet, lambda part, size: drawing_of(part).rendered(size))
    width, height = svg_size(root.attrib)
    # Said outright, so that the rasteriser takes the same proportions.
    if "viewBox" in root.attrib:
        root.attrib.update(width=repr(width), height=repr(height))
    widest, shapes = quicken_filters(root), plain_shapes(root)
    inputs = (*(each.digest for each in linked), *lettering.chosen, *filter(None, [symbol]))
    drawing = replace(drawing_of(root), shapes=shapes, inputs=inputs, widest=widest)
    if shapes is None:
        drawing.rendered((8, 8))
    fonts_used = [face.digest for file in lettering.files for face in faces_of(Path(file))]
    digest = hashlib.sha256("".join([drawing.source, *fonts_used]).encode()).hexdigest()
    changes = [
        (f"holds '{each.path.name}', which {message}", hint)
        for each in linked
        for message, hint in each.changes
    ]
    changes += _broken_paths(root) if shapes is None else ()
    changes += lettering.changes
    return Picture(path, digest, width, height, svg=drawing, changes=tuple(changes))


def _broken_paths(root: ElementTree.Element) -> list[tuple[str, str]]:
    paths = (each.get("d", "") for each in root.iter() if local_name(each.tag) == "path")
    if broken := next((data for data in paths if not is_strict_path(data)), None):
        message = (
            f"has a path with a slip in it, which is drawn only up to there: {excerpt(broken)}"
        )
        return [(message, "Save it again from its editor.")]
    return []


def _refusal(message: str, hint: str) -> Problem:
    return Problem("bad-image", message, hint)


def _parsed(text: str) -> ElementTree.Element:
    if "<!ENTITY" in text:
        raise _refusal("XML entities are defined", "Save it again as plain SVG, or as PNG.")
    try:
        root = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))
    except ElementTree.ParseError as error:
        raise _refusal(f"the XML is broken: {error}", "Save it again from its editor.") from None
    if local_name(root.tag) != "svg":
        raise _refusal("there is no <svg> element", "Save it again from its editor.")
    if root.tag == "svg":
        root.set("xmlns", NAMESPACE)
    return root


def _check_drawable(root: ElementTree.Element) -> None:
    for element in root.iter():
        for child in element:
            # A <switch> holds a plain version to fall back on.
            if (
                local_name(child.tag) in ("foreignObject", "flowRoot")
                and local_name(element.tag) != "switch"
            ):
                message = f"<{local_name(child.tag)}> cannot be drawn"
                raise _refusal(message, "Convert it to paths in its editor, or export a PNG.")
        style = (element.text or "") if local_name(element.tag) == "style" else ""
        if _OUTSIDE_URL.search(" ".join((style, *element.attrib.values()))):
            raise Problem("outside-game", "a style refers to another file", "Embed it in the SVG.")


def _check_size(root: ElementTree.Element) -> None:
    level, count = [root], 0
    for _ in range(_DEEPEST):
        count += len(level)
        level = [child for element in level for child in element]
    if level or count > _MOST_ELEMENTS:
        what, limit = ("levels of nesting", _DEEPEST) if level else ("elements", _MOST_ELEMENTS)
        raise limits.over_limit(what, limit, "Export it as a PNG.")


def _inline_links(root: ElementTree.Element, path: Path, folders: Folders) -> list[Picture]:
    """Gives the pictures that it puts in."""
    pictures = []
    for element in root.iter():
        for key, link in list(element.attrib.items()):
            tag = local_name(element.tag)
            if local_name(key) != "href" or tag == "a" or link.startswith("#"):
                continue
            if tag not in ("image", "feImage") or re.match(r"\s*(?!data:)[a-zA-Z]{2,}:", link):
                message = f"<{tag}> refers to {excerpt(link)}, outside the drawing"
                raise Problem("outside-game", message, "Embed it in the SVG.")
            if not re.match(r"data:image/(png|jpe?g|gif|webp);base64,", link):
                picture = _linked_picture(link, path, folders)
                element.set(key, _as_data(picture))
                pictures.append(picture)
    return pictures


def _linked_picture(link: str, path: Path, folders: Folders) -> Picture:
    found = (
        None if link.lstrip().startswith("data:") else folders.find(unquote(link), [path.parent])
    )
    if found is None:
        raise _refusal(f"the picture {excerpt(link)} is missing", "Embed it as a PNG or JPEG.")
    return open_picture(found)


def _as_data(picture: Picture) -> str:
    buffer = io.BytesIO()
    picture.pixels(4096).save(buffer, "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
