"""The front of the box, which is also the booklet's cover."""

from cardgen._branding.box_settings import BoxSettings
from cardgen._branding.drawing_kit import DrawingKit, is_layout
from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._core.values import Text
from cardgen._layout.frame import Art, Item

LAYOUT = "box/front.xml.j2"


def box_front(kit: DrawingKit, box: BoxSettings, size: Size, **fields: object) -> list[Item]:
    """A picture is cropped to fill it."""
    name, place = box.front or LAYOUT, box.places["front"]
    if is_layout(name):
        return kit.panel(name, size, place, part=Text("front"), **fields)
    with kit.findings.catching(place):
        picture, area = kit.laid_out.assets.picture(name), Rect(0, 0, *size)
        return [Art(picture, area.fitted(picture.aspect, True), area, "art", place)]
    return []
