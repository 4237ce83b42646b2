"""One symbol, group or shape of an SVG, as a drawing of its own."""

import copy
import difflib
import math
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from cardgen._assets.svg_shapes import NAMESPACE, local_name, plain_shapes
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, Transform, bounds_of, flattened
from cardgen._core.wording import excerpt, listed
from cardgen._files.image_files import svg_size, svg_view_box

Render = Callable[[Element, tuple[int, int]], Image.Image]

_DRAWN = (
    *("symbol", "svg", "g", "a", "use", "image", "text"),
    *("path", "rect", "circle", "ellipse", "polygon", "polyline", "line"),
)
_OF_A_PAGE = ("x", "y", "width", "height", "viewBox", "preserveAspectRatio", "overflow", "version")
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)|^#(.+)""")
_HIDING = re.compile(r"(?<![\w-])(display|visibility|position|width|height|overflow)\s*:[^;]*;?")
_EDITORS_NOTE = re.compile(r"data-|aria-|role$|\{(?!http://www\.w3\.org/)")
_ANY_PAGE = Rect(0, 0, 1024, 1024)
_LONGER_SIDE = 4800
"""resvg rounds a drawing's size to whole pixels, which would distort a small one."""
_SEARCH_PIXELS = 600
_MOST_IDS_COMPARED = 5000


def symbol_of(sheet: Element, name: str) -> Element:
    """With all that it refers to. Only a <symbol> or <svg> that says so has a view box yet."""
    by_id = {each.attrib["id"]: each for each in reversed([*sheet.iter()]) if "id" in each.attrib}
    target = by_id.get(name)
    if target is None or local_name(target.tag) not in _DRAWN:
        raise _no_such_symbol(name, by_id)
    parents = {child: parent for parent in sheet.iter() for child in parent}
    line = [target]
    while line[-1] in parents:
        line.append(parents[line[-1]])
    is_page = local_name(target.tag) in ("symbol", "svg")
    root = inner = Element(f"{{{NAMESPACE}}}svg")
    # A page of its own lies nowhere on the sheet, but takes the sheet's colours.
    for each in reversed(line if is_page else line[1:]):
        dropped = (*_OF_A_PAGE, "transform") if is_page else _OF_A_PAGE
        inner = SubElement(inner, f"{{{NAMESPACE}}}g", _shown(each, dropped))
    inner.extend(map(copy.deepcopy, target if is_page else [target]))
    if not is_page:
        inner[0].attrib = _shown(target, ())
    elif box := svg_view_box(target.attrib):
        set_view(root, box)
    _add_definitions(root, sheet, {key: each for key, each in by_id.items() if each not in line})
    return root


def _shown(element: Element, dropped: tuple[str, ...]) -> dict[str, str]:
    """Sheets are often hidden as a whole, and editors hide the layers that are not in use."""
    dropped += ("display", "visibility", "xmlns")
    attributes = {key: value for key, value in element.attrib.items() if key not in dropped}
    if "style" in attributes:
        attributes["style"] = _HIDING.sub("", attributes["style"])
    return attributes


def _add_definitions(root: Element, sheet: Element, by_id: dict[str, Element]) -> None:
    styles = [copy.deepcopy(each) for each in sheet.iter() if local_name(each.tag) == "style"]
    definitions = SubElement(root, f"{{{NAMESPACE}}}defs")
    definitions.extend(styles)
    waiting = [*root.iter()]
    present = {each.get("id") for each in waiting}
    while waiting:
        element = waiting.pop()
        for key in [*element.attrib]:
            if _EDITORS_NOTE.match(key) or (key == "class" and not styles):
                del element.attrib[key]  # It draws nothing, and would cost the drawing its vectors.
        texts = (element.text or "", *element.attrib.values())
        for name in (found[1] or found[2] for text in texts for found in _REFERENCE.finditer(text)):
            if name in by_id and name not in present:
                definitions.append(copy.deepcopy(by_id[name]))
                waiting += (added := [*definitions[-1].iter()])
                present.update(each.get("id") for each in added)


def _no_such_symbol(name: str, by_id: dict[str, Element]) -> Problem:
    drawn = {key: each for key, each in reversed(by_id.items()) if local_name(each.tag) in _DRAWN}
    ids = sorted(drawn, key=lambda key: local_name(drawn[key].tag) not in ("symbol", "g"))
    lowered = {key.lower(): key for key in ids[:_MOST_IDS_COMPARED]}
    near = [key for low, key in lowered.items() if name.lower() in low]
    near += [lowered[low] for low in difflib.get_close_matches(name.lower(), lowered)]
    names = listed((f"'{key}'" for key in dict.fromkeys(near or ids)), 6)
    hint = f"The nearest ids are {names}." if near else f"Its ids are {names}."
    hint = hint if ids else "Give the shape or group an id in its editor."
    return Problem("missing-image", f"there is no shape with the id {excerpt(name)}", hint)


def crop(root: Element, sheet: Element, render: Render) -> None:
    """Gives it a view box that just holds what it draws, strokes and shadows included."""
    try:
        page = svg_view_box(sheet.attrib) or Rect(0, 0, *svg_size(sheet.attrib))
    except Problem:
        page = _ANY_PAGE
    set_view(root, page)
    if (shapes := plain_shapes(root)) is not None:
        contours = (contour for outline, color in shapes if color.alpha for contour in outline)
        place = Transform.between(Rect(0, 0, 1, 1), page).apply
        box = bounds_of(place(point) for contour in contours for point in flattened(contour, 32))
    else:
        # Spare shapes often lie beside the page. Each look is closer than the last.
        box = page.grown(2 * max(page.width, page.height))
        for margin in (2, 2, 0):
            box = _ink_within(root, box, render, margin) if box.width else box
    if not (box.width and box.height):
        raise Problem("bad-image", "that shape draws nothing", "Give it a fill or a stroke.")
    set_view(root, box)


def _ink_within(root: Element, area: Rect, render: Render, margin: int) -> Rect:
    scale = _SEARCH_PIXELS / max(area.width, area.height)
    size = math.ceil(area.width * scale), math.ceil(area.height * scale)
    set_view(root, Rect(area.x, area.y, size[0] / scale, size[1] / scale))
    if not (ink := render(root, size).getchannel("A").getbbox()):
        return Rect(0, 0, 0, 0)
    corners = [(area.x + x / scale, area.y + y / scale) for x, y in (ink[:2], ink[2:])]
    return bounds_of(corners).grown(margin / scale)


def set_view(root: Element, box: Rect) -> None:
    scale = _LONGER_SIDE / max(box.width, box.height)
    width, height = (repr(side * scale) for side in box[2:])
    root.attrib.update(viewBox=" ".join(map(repr, box)), width=width, height=height)
