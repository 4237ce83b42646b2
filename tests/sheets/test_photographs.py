"""Large pictures in PDFs: their memory, their size as JPEG, and their colours."""

import io
import random
import tracemalloc
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms, ImageDraw

import cardgen
from cardgen._cli import summaries
from cardgen._paint.document import Document
from cardgen._paint.pdfium import render_page
from tests.pdf_reading import difference, rendered
from tests.sheets.printing import pdf

LAYOUT = '<card fill="#3a7bc8"><image src="{{ card.art }}" height="60"/></card>'


def noise(size, seed=0):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


def photograph():
    return Image.blend(noise((12, 12)).resize((500, 500)), noise((500, 500)), 0.05)


def game_of(shop, *files):
    return shop.game("\n".join(f"- {{name: '{file}', art: {file}}}" for file in files), LAYOUT)


def stored(path):
    """For each picture, its filter and its transparency."""
    reader = pypdf.PdfReader(path, strict=True)
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    return [
        (each["/Filter"], each["/SMask"]["/Filter"] if "/SMask" in each else None)
        for each in objects
        if each.get("/Subtype") == "/Image" and each["/ColorSpace"] == "/DeviceRGB"
    ]


def test_jpeg_is_for_photographs_and_keeps_their_transparency(shop):
    photograph().save("photo.png")
    photograph().convert("L").save("grey.png")
    cut_out = photograph()
    cut_out.putalpha(Image.radial_gradient("L").resize(cut_out.size))
    cut_out.save("cut-out.png")
    flat = Image.new("RGB", (2000, 2000), "gold")
    for inset in range(50, 900, 150):
        ImageDraw.Draw(flat).ellipse((inset, inset, 2000 - inset, 2000 - inset), None, "navy", 30)
    flat.reduce(4).save("flat.png")
    game_of(shop, "photo.png", "grey.png", "cut-out.png", "flat.png")
    whole = pdf(shop).rename("whole.pdf")
    small = pdf(shop, "--jpeg", 85)
    jpeg, lossless = "/DCTDecode", "/FlateDecode"
    assert stored(small) == [(jpeg, None), (jpeg, None), (jpeg, lossless), (lossless, None)]
    assert {each[0] for each in stored(whole)} == {lossless}
    assert small.stat().st_size < whole.stat().st_size / 2
    assert difference(rendered(small), rendered(whole)) < 0.5
    cached = small.read_bytes()
    assert pdf(shop, "--jpeg", 85).read_bytes() == cached
    assert stored(pdf(shop, "--jpeg", 85, "--raster"))[0] == (jpeg, None)


def test_a_jpeg_is_saved_again_only_if_that_makes_it_smaller(shop):
    photograph().save("photo.jpg", quality=70)
    game_of(shop, "photo.jpg")
    assert Path("photo.jpg").read_bytes() in pdf(shop, "--jpeg", 95).read_bytes()
    assert pdf(shop, "--jpeg", 20).stat().st_size < pdf(shop).stat().st_size


@pytest.mark.parametrize("command", ["pdf", "build"])
def test_the_summary_of_a_large_pdf_names_jpeg(shop, monkeypatch, command):
    photograph().save("photo.png")
    assert "--jpeg" not in game_of(shop, "photo.png").run(command).stdout
    monkeypatch.setattr(summaries, "_MANY_PHOTOGRAPH_BYTES", 200_000)
    assert "--jpeg 85" in shop.run(command).stdout
    assert "--jpeg" not in shop.run(command, "--jpeg", 85).stdout
    assert max(path.stat().st_size for path in Path("output").rglob("*.pdf")) < 200_000


@pytest.mark.parametrize("quality", [0, 101, 0.85, True, "high"])
def test_a_quality_is_from_1_to_100(shop, quality):
    with pytest.raises(cardgen.OptionError, match="1 to 100"):
        cardgen.write_pdf(shop.game().folder, jpeg=quality)


def test_a_pdf_is_never_all_in_memory(shop):
    for number in range(60):
        noise((400, 400), number).save(f"{number}.bmp")
    game = game_of(shop, *(f"{number}.bmp" for number in range(60))).load()
    cardgen.write_pdf(game, "out.pdf", only="card.art == '0.bmp'")  # Loads the libraries.
    tracemalloc.start()
    try:
        cardgen.write_pdf(game, "out.pdf", cache=False)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < Path("out.pdf").stat().st_size / 2


def test_a_pdf_says_that_it_is_srgb_and_its_colours_stay(shop, monkeypatch):
    photograph().save("art.png")
    path = pdf(game_of(shop, "art.png"))
    reader = pypdf.PdfReader(path)
    (intent,) = reader.root_object["/OutputIntents"]
    profile = intent["/DestOutputProfile"].get_data()
    assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile))
    assert int.from_bytes(profile[24:26]) == 2000  # Not today's date, which would change the bytes.
    for form in reader.pages[0]["/Resources"]["/XObject"].values():
        assert form["/Resources"]["/ColorSpace"]["/DefaultRGB"][1].get_data() == profile
    tagged = path.rename("tagged.pdf")
    monkeypatch.setattr(Document, "_tag", lambda _: None)
    plain = pdf(shop)
    assert b"DefaultRGB" not in plain.read_bytes()
    for draw in (rendered, lambda path: render_page(path.read_bytes(), 0, 1)):
        assert draw(tagged).tobytes() == draw(plain).tobytes()
