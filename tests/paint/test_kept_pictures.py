from PIL import Image

from cardgen._assets.pictures import open_picture
from cardgen._paint import images


def test_resized_pictures_are_kept_within_a_number_of_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(images, "_MOST_BYTES_KEPT", 70_000)
    monkeypatch.setattr(images, "_kept", {})
    Image.new("RGB", (8, 8), "red").save(tmp_path / "red.png")
    picture = open_picture(tmp_path / "red.png")

    def kept_after(*widths):
        for width in widths:
            images._exactly(picture, (width, 100))
        return [size[0] for _, size in images._kept]

    assert kept_after(100, 101, 100, 102) == [100, 102]
    assert kept_after(500) == [500]
    assert kept_after(*range(1, 9)) == [3, 4, 5, 6, 7, 8]
    assert images._exactly(picture, (3, 100)) is images._exactly(picture, (3, 100))
