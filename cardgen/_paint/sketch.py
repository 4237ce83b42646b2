"""Pictures for low ink: a pale wash of their colours, with their edges drawn in."""

from PIL import Image, ImageChops, ImageFilter

_WASH = 0.12
_LINES_ACROSS = 220
"""A line is about this share of the picture's longer side."""
_GRAIN = 7
"""Differences in brightness under this are texture, and not worth ink."""


def sketched(image: Image.Image) -> Image.Image:
    paper = Image.new("RGB", image.size, "white")
    wash = Image.blend(paper, image.convert("RGB"), _WASH)
    brightness = image.convert("L")
    if image.mode == "RGBA":
        # What lies under clear pixels is arbitrary, and must draw no edges.
        brightness = Image.composite(brightness, paper.convert("L"), image.getchannel("A"))
    darker = ImageChops.subtract(_blurred(brightness, _LINES_ACROSS), brightness)
    lines = darker.point(lambda depth: max(70, 255 - 7 * max(0, depth - _GRAIN)))
    sketch = ImageChops.multiply(wash, lines.convert("RGB"))
    if image.mode == "RGBA":
        sketch.putalpha(image.getchannel("A"))
    return rimmed(sketch, _LINES_ACROSS)


def rimmed(image: Image.Image, lines_across: float = 40) -> Image.Image:
    """With a dark edge, so that a pale cut-out still shows once the dark behind it is gone."""
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    edge = ImageChops.subtract(alpha, _blurred(alpha, lines_across))
    shade = edge.point(lambda depth: max(70, 255 - 5 * depth))
    return ImageChops.multiply(image, shade.convert("RGBA"))


def _blurred(channel: Image.Image, lines_across: float) -> Image.Image:
    return channel.filter(ImageFilter.GaussianBlur(max(1, max(channel.size) / lines_across)))
