"""Games whose every face has a colour of its own, so that a picture says which card it is."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

from cardgen._cli.exporting import export_command

# The white patch is at the top left, to show which way up a face is.
FACE = (
    '<card fill="{{ card.%s }}"><box x="0" y="0" width="20%%" height="20%%" fill="white"/></card>'
)
SHARED_BACK = (10, 90, 200)
WHITE = (255, 255, 255)


def front_of(number):
    return (200, 20 + number % 12 * 16, 20 + number // 12 * 16)


def back_of(number):
    return front_of(number)[::-1]


def deck(count, back="shared", first=0, copies=lambda number: 1, **card):
    """`back` is shared, unique or None. The rest are the deck's card settings."""
    cards = [
        {
            "name": f"Card {number}",
            "copies": copies(number),
            "ink": f"rgb{front_of(number)}",
            "rear": f"rgb{back_of(number) if back == 'unique' else SHARED_BACK}",
        }
        for number in range(first, first + count)
    ]
    backs = {"back": "back.xml.j2"} if back else {}
    return {"cards": cards, "layout": "front.xml.j2", **backs, **({"card": card} if card else {})}


def write_game(shop, top=None, **decks):
    shop.write("front.xml.j2", FACE % "ink")
    shop.write("back.xml.j2", FACE % "rear")
    shop.write("game.yaml", json.dumps({"format": 1, **(top or {}), "decks": decks}, indent=1))


def run_export(target, *arguments, status=0):
    """Exports the working folder's game to ./out, unless the arguments say otherwise."""
    words = [target, "-o", "out", *map(str, arguments)]
    result = CliRunner().invoke(export_command, words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def number_in(name):
    return int(name.split()[-1])


def opened(source):
    with Image.open(source) as image:
        return image.copy()


def cell_of(sheet, columns, rows, index):
    assert max(sheet.size) <= 4096
    assert (sheet.mode, sheet.width % columns, sheet.height % rows) == ("RGB", 0, 0)
    assert 0 <= index < columns * rows
    width, height = sheet.width // columns, sheet.height // rows
    row, column = divmod(index, columns)
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def assert_face(image, color):
    """Upright, of this colour out to its corners, and with nothing of a neighbour."""
    right, bottom = image.width - 1, image.height - 1
    assert image.getpixel((0, 0)) == WHITE
    for place in ((right, 0), (0, bottom), (right, bottom), (right // 2, bottom // 2)):
        assert image.getpixel(place) == pytest.approx(color, abs=1)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in paths if path.name[0] != "."}
