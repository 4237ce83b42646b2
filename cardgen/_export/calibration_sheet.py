"""The calibration sheet and the saved printers, as files."""

from pathlib import Path

from cardgen._assets.library import Assets
from cardgen._core.geometry import Point
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._files.folders import BUNDLED, Folders
from cardgen._files.staging import staged
from cardgen._model.game import Game
from cardgen._sheets.calibration import calibration_pdf
from cardgen._sheets.page_text import PageText
from cardgen._sheets.profiles import Profiles, profiles_path


def write_calibration_sheet(
    path: Path, page: Size, offset: Point, for_studio: bool = False
) -> None:
    here = Location(path)
    bundled_fonts = Assets(Game("calibration", "", Folders(BUNDLED / "templates" / "icons"), here))
    pdf = calibration_pdf(page, offset, PageText(bundled_fonts, here), for_studio)
    with staged(path.parent) as staging:
        staging.path_for(path).write_bytes(pdf)


def write_profiles(profiles: Profiles) -> Path:
    path = profiles_path()
    with staged(path.parent) as staging:
        staging.path_for(path).write_text(profiles.as_yaml(), encoding="utf-8")
    return path
