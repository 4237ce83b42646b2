"""Where the manual's pictures go."""

from pathlib import Path

from PIL import Image

IMAGES = Path(__file__).parent / "images"


def save(picture: Image.Image, name: str) -> None:
    picture.save(IMAGES / f"{name}.jpg", quality=76, subsampling=0, optimize=True)
