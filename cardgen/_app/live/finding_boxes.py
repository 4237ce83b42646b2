"""Where on a face the fault that a finding tells of lies."""

from cardgen._core.findings import Finding
from cardgen._core.geometry import Rect
from cardgen._core.units import MM
from cardgen._layout.frame import Frame, TextBlock
from cardgen._preflight.layers import Stacker


def boxes_of(finding: Finding, frame: Frame | None) -> list[list[float]]:
    """Each as x, y, width and height, in mm from the card's corner."""
    if frame is None:
        return []
    boxes: list[Rect] = list(frame.overflows) if finding.code == "overflow" else []
    is_about_text = "text" in finding.code or "safe" in finding.code
    for layer in () if boxes else Stacker().layers(frame.items):
        is_it = getattr(layer.item, "origin", None) == (finding.element or finding.location)
        if is_it and (isinstance(layer.item, TextBlock) or not is_about_text):
            boxes.append(layer.bounds.grown(0.6 * MM))
    on_card = [box.overlap(frame.trim) for box in boxes]
    return [[round(n / MM, 2) for n in box] for box in dict.fromkeys(on_card)]
