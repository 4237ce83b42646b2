"""`preflight:`: where a game draws the line."""

from typing import NamedTuple

from cardgen._core.findings import Findings
from cardgen._data.section import Section, read_number
from cardgen._layout.text_fit import SMALLEST_LEGIBLE
from cardgen._model.game import Game

PREFLIGHT_KEYS = ("min-size", "min-contrast", "min-dpi")


class Thresholds(NamedTuple):
    min_size: float = SMALLEST_LEGIBLE
    min_contrast: float = 3
    min_dpi: float = 150


def read_thresholds(game: Game, findings: Findings) -> Thresholds:
    section = Section(game.settings.get("preflight"), "'preflight'", PREFLIGHT_KEYS, findings)
    given = {key.replace("-", "_"): section.parse(key, read_number) for key in PREFLIGHT_KEYS}
    return Thresholds(**{name: value for name, value in given.items() if value is not None})
