"""The three ways in which an xlsx names a colour: outright, by its palette, and by its theme."""

import colorsys
import re
from collections.abc import Sequence
from typing import Any

from openpyxl.styles.colors import COLOR_INDEX

_HEX = re.compile(r"(?:[0-9a-fA-F]{2})?([0-9a-fA-F]{6})")


def rgb_of(color: Any, theme: Sequence[str]) -> tuple[int, ...] | None:
    """None for the automatic colour, and for one that the workbook does not have."""
    written = color.value
    if color.type in ("theme", "indexed"):
        table = theme if color.type == "theme" else COLOR_INDEX
        # A theme lists dark before light in its first two pairs, and cells count light first.
        index = written ^ 1 if color.type == "theme" and written < 4 else written
        written = table[index] if 0 <= index < len(table) else ""
    if not (match := _HEX.fullmatch(str(written))):
        return None
    hue, light, strength = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(match[1])))
    light += color.tint * (light if color.tint < 0 else 1 - light)
    return tuple(round(part * 255) for part in colorsys.hls_to_rgb(hue, light, strength))
