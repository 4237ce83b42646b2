"""The one SVG filter whose time grows with the fourth power of the resolution, made bearable."""

import re
from xml.etree.ElementTree import Element

from cardgen._assets.svg_shapes import local_name
from cardgen._files.image_files import SVG_NUMBER, svg_size, svg_view_box

_NEXT_TO_NOTHING = "0.00001"  # resvg replaces a radius of 0.
_MOST_WORK = 1.2e9
"""Pixels looked at, which resvg gets through in a few seconds."""
_ALWAYS_ENOUGH = 400


def quicken_filters(root: Element) -> int | None:
    """Splits each feMorphology into one across and one down, which agree with it to a pixel.

    Gives the most pixels across at which that is still quick, if there is such a bound.
    """
    reach = 0.0
    for parent in [each for each in root.iter() if local_name(each.tag) == "filter"]:
        for step in [each for each in parent if local_name(each.tag) == "feMorphology"]:
            radii = [float(each) for each in re.findall(SVG_NUMBER, step.get("radius", ""))]
            if len(radii) in (1, 2) and min(radii) > 0:
                down = Element(step.tag, step.attrib, radius=f"{_NEXT_TO_NOTHING} {radii[-1]}")
                down.attrib.pop("in", None)
                step.attrib.pop("result", None)
                step.set("radius", f"{radii[0]} {_NEXT_TO_NOTHING}")
                parent.insert(list(parent).index(step) + 1, down)
                reach = max(reach, radii[0] + radii[-1])
    if not reach:
        return None
    box = svg_view_box(root.attrib)
    width, height = box[2:] if box else svg_size(root.attrib)
    work_at_one_pixel = height / width * 4 * reach / width
    return max(_ALWAYS_ENOUGH, int((_MOST_WORK / work_at_one_pixel) ** (1 / 3)))
