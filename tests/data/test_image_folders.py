"""Finished images: which become cards, at what size, and what they lose."""

import pytest
from PIL import Image, ImageDraw

import cardgen
from tests.support import mm

POKER, NAVY, RED = (63.5, 88.9), (0, 0, 128), (255, 0, 0)


def said(folder, **options):
    found = cardgen.validate(folder, **options)
    return [(f.code, f.location.file.name) for f in found if f.code != "empty-slots"]


def marked(path, size):
    """Red along its top."""
    image = Image.new("RGB", size, NAVY)
    image.paste(RED, (0, 0, size[0], 60))
    path.parent.mkdir(exist_ok=True)
    image.save(path)


@pytest.mark.parametrize(
    ("pixels", "dpi", "size"),
    [
        ((750, 1050), None, POKER),
        ((825, 1125), 300, POKER),
        ((744, 1039), 300, POKER),
        ((1500, 2100), 300, POKER),
        ((700, 1000), 72, POKER),
        ((1050, 750), None, (88.9, 63.5)),
        ((825, 1425), None, (69.85, 120.65)),
        ((900, 1500), None, (69.85, 120.65)),
        ((1654, 2835), None, (70, 120)),
        ((600, 825), None, (44.45, 63.5)),
        ((375, 525), 300, (31.75, 44.45)),
        ((900, 1400), 96, (57.15, 88.9)),
        ((1000, 1000), None, (63.5, 63.5)),
        ((800, 1000), 254, (80, 100)),
        ((1024, 1536), None, (59.3, 88.9)),
    ],
)
def test_a_folder_takes_the_size_of_its_images(shop, pixels, dpi, size):
    Image.new("RGB", pixels).save("a.png", dpi=dpi and (dpi, dpi))
    deck = shop.load().decks["cards"]
    assert mm(*deck.format.size) == size
    assert ["--card-size" in guess for guess in deck.guesses] == [True] * (size != POKER)
    assert said(".") == []


def test_an_svg_states_its_size(shop):
    shop.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="41mm" height="63mm"/>')
    assert mm(*shop.load().decks["cards"].format.size) == (41, 63)


def test_mixed_sizes_make_a_deck_each_also_in_a_new_game(shop):
    sizes = {"a": (825, 1425), "b": (750, 1050), "c": (1050, 750), "d": (825, 1425)}
    for name, size in sizes.items():
        shop.image(f"faces/{name}.png", size)
    shop.run("new", "game", "--from", "faces")
    for folder in ("faces", "game"):
        decks = cardgen.load(folder).decks.values()
        assert [(mm(*d.format.size), [(c.deck, c.id, c.number) for c in d]) for d in decks] == [
            (POKER, [("cards", "b", 1), ("cards", "c", 2)]),
            ((69.85, 120.65), [("tarot", "a", 1), ("tarot", "d", 2)]),
        ]
        assert said(folder) == []
    assert "c was turned" in cardgen.load("faces").decks["cards"].guesses[-1]


@pytest.mark.parametrize("pixels", [(825, 1425), (1425, 825), (1000, 1000), (600, 2000)])
def test_a_stated_size_wins_and_the_advised_one_loses_nothing(shop, pixels):
    shop.image("faces/a.png", pixels)
    shop.write("game.yaml", "format: 1\ncard: poker\ndecks: {all: {cards: faces}}")
    assert mm(*shop.load().decks["all"].format.size) == POKER
    advised = shop.only_finding("cropped-image").message.split("the size ")[1].split()[0]
    for source in (".", "faces"):
        assert "cropped-image" in shop.run("pdf", source, "--card-size", "poker").stderr
        assert "cropped-image" not in shop.run("pdf", source, "--card-size", advised).stderr


def test_a_sideways_front_and_back_have_their_tops_at_one_edge_of_the_card(shop):
    marked(shop.folder / "a.png", (1050, 750))
    shop.write(
        "game.yaml", "format: 1\ndecks: {d: {cards: [{name: A}], layout: a.png, back: a.png}}"
    )
    game = shop.load()
    front, back = (cardgen.render(game, game.cards[0], side=side) for side in ("front", "back"))
    assert [front.getpixel((x, 5)) for x in (5, 685, 695, 745)] == [NAVY, NAVY, RED, RED]
    assert [back.getpixel((x, 1045)) for x in (5, 55, 65, 745)] == [RED, RED, NAVY, NAVY]
    assert shop.findings() == []


def test_a_cropped_back_is_reported(shop):
    shop.image("back.png", (900, 900))
    assert (
        "left and right" in shop.game(deck="back: back.png").only_finding("cropped-image").message
    )


@pytest.mark.parametrize(
    ("size", "radius", "card"),
    [((750, 1050), 45, "poker"), ((600, 600), 300, "{shape: round, size: 50.8}")],
)
def test_clear_corners_are_filled_and_a_hole_is_kept(shop, size, radius, card):
    image = Image.new("RGBA", size)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((1, 1, size[0] - 2, size[1] - 2), radius, "yellow", NAVY, 40)
    pen.rectangle((250, 250, 350, 350), (0, 0, 0, 0))
    image.save("a.png")
    game = shop.game(deck=f"card: {card}\nback: a.png").load()
    back = cardgen.render(game, game.cards[0], side="back", bleed=2.54)
    for x in (*range(0, 60, 3), *range(back.width - 60, back.width)):
        for y in (x % 60, back.height // 2, back.height - 30):
            assert back.getpixel((x, y)) == pytest.approx(NAVY, abs=20), (x, y)
    assert back.getpixel((330, 330)) == (255, 255, 255)


def test_a_drawing_on_a_clear_ground_stays_on_white(shop):
    image = Image.new("RGBA", (750, 1050))
    ImageDraw.Draw(image).ellipse((0, 0, 749, 1049), NAVY)
    image.save("a.png")
    game = shop.load()
    assert cardgen.render(game, game.cards[0]).getpixel((20, 20)) == (255, 255, 255)


def test_every_format_that_can_be_read_prints_whatever_it_is_called(shop):
    formats = {"jfif": "JPEG", "avif": "AVIF", "tga": "TGA", "jp2": "JPEG2000", "ppm": "PPM"}
    formats |= {"pcx": "PCX", "dib": "DIB", "dds": "DDS", "png": "WEBP", "svg": "PNG"}
    for ending, kind in formats.items():
        Image.new("RGB", (400, 560), RED).save(f"{kind}.{ending}", kind)
    svg = '<svg viewBox="0 0 5 7"><rect width="5" height="7" fill="red"/></svg>'
    shop.write("drawing.jpg", svg)
    game = shop.load()
    assert len(game.cards) == len(formats) + 1 and said(".") == []
    for card in game.cards:
        assert cardgen.render(game, card, dpi=30).getpixel((9, 9)) == pytest.approx(RED, abs=4)


def test_what_is_left_out_is_named(shop):
    for name in ("Orc.png", "back.jpg", "back.png", "old/Elf.png", "output/Orc.png"):
        shop.image(name, (750, 1050))
    shop.run("pdf", ".", "-o", "sheet.pdf")
    Image.new("RGB", (9, 9)).save("nameless", "PNG")
    for name in ("Imp.pdf", "Ent.HEIC", "Yak.psd", "Orc.psd", "notes.txt", "Thumbs.db", ".a.psd"):
        shop.write(name, "x")
    names = ("Ent.HEIC", "Imp.pdf", "nameless", "Yak.psd", "back.jpg", "old")
    assert sorted(said(".")) == sorted(("skipped-file", name) for name in names)


def test_a_subfolder_that_the_game_uses_is_not_left_out(shop):
    for name in ("all/a.png", "all/more/b.png", "all/backs/c.png"):
        shop.image(name, (750, 1050))
    decks = "{one: {cards: all, back: all/backs/c.png}, two: {cards: all/more}}"
    shop.write("game.yaml", f"format: 1\ndecks: {decks}")
    assert shop.findings() == []
