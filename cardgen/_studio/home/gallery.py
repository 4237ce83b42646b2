"""The ready-made designs and themes: what there is, and each design's sample cards."""

import threading
from pathlib import Path

from cardgen._core.units import in_mm
from cardgen._data.locate import GAME_FILE
from cardgen._project.designs.catalogue import (
    Design,
    design_called,
    designs,
    theme_called,
    themes,
)
from cardgen._project.scaffold import sample_files
from cardgen._studio.home.covers import GameCover, cover_of
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.messages import Message, Value

_LOCK = threading.Lock()


class DesignSummary(Message, frozen=True):
    name: str
    title: str
    description: str
    width: float
    """In millimetres."""
    height: float
    shape: str
    theme: str
    """The ready-made theme that it is shown in."""


class ThemeSummary(Message, frozen=True):
    name: str
    title: str
    description: str
    settings: Value
    """As `theme:` in game.yaml, without any types."""


def list_designs() -> list[DesignSummary]:
    return [_summary(design) for design in designs().values()]


def list_themes() -> list[ThemeSummary]:
    return [ThemeSummary(t.name, t.title, t.description, t.settings) for t in themes().values()]


def sample_game(name: str, title: str | None = None, theme: str | None = None) -> dict[Path, bytes]:
    """The files of a whole game that has the design's own sample cards."""
    return sample_files(name, title or design_called(name).sample, theme)


def _summary(design: Design) -> DesignSummary:
    width, height = (float(in_mm(side)) for side in design.format.size)
    about = design.name, design.title, design.description
    return DesignSummary(*about, width, height, design.format.shape, design.theme)


def design_cover(name: str, theme: str | None, scratch: Path, images: FaceImages) -> GameCover:
    design = design_called(name)
    theme = theme_called(theme or design.theme).name
    folder = scratch / "designs" / theme / design.name
    with _LOCK:
        for file, content in {} if folder.exists() else sample_game(name, None, theme).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
    return cover_of(folder / GAME_FILE, images, 1)
