"""Bounds, far above real use, that turn a runaway or hostile file into a quick refusal."""

from cardgen._core.findings import Problem
from cardgen._core.source import Location

TEXT_FILE_BYTES = 64 * 2**20
UNPACKED_BYTES = 128 * 2**20
WORKBOOK_TAGS = 10_000_000
ROWS = 100_000
COLUMNS = 16_384
CELLS = 2_000_000
PATTERN_SECONDS = 3
TEXT_STYLES = 100
COPIES = 200_000
NESTING = 40
YAML_VALUES = 2_000_000
IMAGE_PIXELS = 150_000_000
DPI = 2400
LEAST_CARD_DPI = 10
PLAYERS = 100
TEMPLATE_STEPS = 500_000
TEMPLATE_OUTPUT = 2_000_000
ELEMENTS = 10_000
PARTS = 50
SHOWN_FACES = 1_000
FACE_DEPTH = 4
BOARD_CELLS = 2_500
CURVED_CHARACTERS = 1_000
TABLE_COLUMNS = 100
PATTERN_TILES = 20_000
AVOIDED_PAIRS = 2_000
SVG_SECONDS = 20
FREE_STEPS_A_SIDE = 10_000
GAME_STEPS = 50_000_000


def over_limit(what: str, limit: int, hint: str, location: Location | None = None) -> Problem:
    return Problem("over-limit", f"more than {limit:,} {what}", hint, location)
