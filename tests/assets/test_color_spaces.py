"""Pictures print in the colours that their files describe, or say that they do not."""

import struct

import pypdf
import pytest
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo

import cardgen
from cardgen._assets.pictures import open_picture

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED, BLUE = (200, 30, 30), (30, 30, 200)


def profile(space, tags):
    table, data, start = b"", b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += name.encode() + struct.pack(">II", start + len(data), len(content))
        data += content
    head = struct.pack(">I4x4s", start + len(data), b"\2\x10\0\0") + b"mntr" + space + b"XYZ "
    return head + SRGB[24:128] + struct.pack(">I", len(tags)) + table + data


LINEAR_GREY = profile(b"GRAY", {"kTRC": b"curv" + bytes(8)})
# Still called sRGB, but with its red and blue changed over.
SWAPPED = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def chunk(name, data):
    info = PngInfo()
    info.add(name, data)
    return info


def saved(path, mode, color, **options):
    image = Image.new("RGB" if mode == "P" else mode, (300, 300), color)
    (image.quantize(2) if mode == "P" else image).save(path, **options)
    return path


@pytest.mark.parametrize(
    ("name", "mode", "color", "options", "expected"),
    [
        ("a.jpg", "RGB", RED, {"icc_profile": SWAPPED}, BLUE),
        ("a.webp", "RGB", RED, {"icc_profile": SWAPPED, "lossless": True}, BLUE),
        ("a.avif", "RGB", RED, {"icc_profile": SWAPPED}, BLUE),
        ("a.png", "RGBA", (*RED, 200), {"icc_profile": SWAPPED}, (*BLUE, 200)),
        ("a.png", "P", RED, {"icc_profile": SWAPPED}, BLUE),
        ("a.png", "L", 128, {"icc_profile": SWAPPED}, (128,) * 3),
        ("a.jpg", "L", 128, {"icc_profile": LINEAR_GREY}, (188,) * 3),
        ("a.png", "LA", (128, 90), {"icc_profile": LINEAR_GREY}, (188, 188, 188, 90)),
        ("a.png", "I;16", 0x8080, {"icc_profile": LINEAR_GREY}, (188,) * 3),
        ("a.png", "I;16", 0x8080, {"transparency": 0x8081}, (128, 128, 128, 255)),
        ("a.png", "I;16", 0, {"transparency": 0}, (0, 0, 0, 0)),
        ("a.tif", "F", 0.5, {}, (128,) * 3),
        ("a.tif", "LAB", (255, 128, 128), {}, (255,) * 3),
        ("a.png", "L", 128, {"pnginfo": chunk(b"gAMA", (100_000).to_bytes(4))}, (188,) * 3),
        ("a.png", "RGB", RED, {"pnginfo": chunk(b"gAMA", (45_455).to_bytes(4))}, RED),
        (
            "a.png",
            "RGB",
            (90, 160, 90),
            {"pnginfo": chunk(b"cICP", b"\x0c\x0d\0\1")},
            (62, 162, 80),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_colours_are_converted(tmp_path, name, mode, color, options, expected):
    picture = open_picture(saved(tmp_path / name, mode, color, **options))
    assert picture.pixels().getpixel((9, 9)) == pytest.approx(expected, abs=3)
    assert not (picture.problems or picture.plain_jpeg)


def showing(shop, name):
    return shop.game(
        layout=f'<card>\n<image src="{name}" x="9" y="9" width="30" height="30"/></card>'
    )


def test_a_true_srgb_jpeg_goes_into_the_pdf_as_it_is(shop):
    data = saved(shop.folder / "a.jpg", "RGB", RED, icc_profile=SRGB).read_bytes()
    cardgen.write_pdf(showing(shop, "a.jpg").load(), "out.pdf")
    assert data in (shop.folder / "out.pdf").read_bytes()
    assert len(pypdf.PdfReader("out.pdf").pages[0].images) == 1


MORE = {"save_all": True, "append_images": [Image.new("RGB", (300, 300), BLUE)]}


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("a.jpg", {"icc_profile": SRGB[:200]}, "colour profile"),
        ("a.png", {"icc_profile": b"sRGB"}, "colour profile"),
        ("a.jpg", {"icc_profile": LINEAR_GREY}, "colour profile"),
        ("a.png", {"pnginfo": chunk(b"cICP", b"\x09\x10\0\1")}, "colour profile"),
        *((f"a.{kind}", MORE, "frames or pages") for kind in ("gif", "png", "webp", "tif", "avif")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_kept_is_reported_and_the_rest_prints(shop, name, options, words):
    path = saved(shop.folder / name, "RGB", RED, **options)
    assert words in showing(shop, name).only_finding("changed-image", "front.xml.j2:2").message
    assert open_picture(path).pixels().getpixel((9, 9))[:3] == pytest.approx(RED, abs=4)


def test_a_cameras_preview_is_no_second_frame(shop):
    saved(shop.folder / "a.jpg", "RGB", RED, format="MPO", **MORE)
    assert showing(shop, "a.jpg").findings() == []
