"""Each design's own sample cards, for a gallery to show."""

import threading
from pathlib import Path

from cardgen._app.designs import sample_game
from cardgen._app.home.previews import GameCover, cover_of
from cardgen._app.live.pictures import FaceImages
from cardgen._data.locate import GAME_FILE
from cardgen._project.designs.catalogue import design_called, theme_called

_LOCK = threading.Lock()


def design_cover(name: str, theme: str | None, scratch: Path, images: FaceImages) -> GameCover:
    design = design_called(name)
    theme = theme_called(theme or design.theme).name
    folder = scratch / "designs" / theme / design.name
    with _LOCK:
        for file, content in {} if folder.exists() else sample_game(name, None, theme).items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(content)
    return cover_of(folder / GAME_FILE, images, 1)
