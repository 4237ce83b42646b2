"""A report in one HTML file, with its charts and card pictures inside it."""

import base64
import io
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import jinja2

from cardgen._core.progress import Progress
from cardgen._faces.faces import lay_out
from cardgen._files.folders import BUNDLED
from cardgen._files.staging import staged
from cardgen._model.game import Game
from cardgen._model.playtest_results import SettingReport, Spread
from cardgen._paint.raster import rasterize

CardKey = tuple[str, str]
_PICTURE_DPI = 110
_MOST_BARS = 30


def write_html(path: Path, game: Game, runs: Sequence[SettingReport], progress: Progress) -> None:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(BUNDLED / "templates" / "playtest"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": lambda rate: f"{100 * rate:.1f}%", "bars": _bars}
    shown = {(card.deck, card.id) for _, report in runs for card in report.cards}
    pictures = _card_jpegs(game, shown, progress)
    page = environment.get_template("report.html.j2").render(
        title=game.title,
        runs=[(run.name, run.report) for run in runs],
        pictures=list(pictures.values()),
        picture_numbers={key: number for number, key in enumerate(pictures)},
    )
    with staged(path.parent) as staging:
        staging.path_for(path).write_text(page, encoding="utf-8")


def _bars(spread: Spread) -> list[tuple[float, int]]:
    """The histogram in even steps: where each bar starts, and its count."""
    first, last = spread.histogram[0][0], spread.histogram[-1][0]
    step: float = math.ceil((last - first + 1) / _MOST_BARS)
    if last > first and any(value % 1 for value, _ in spread.histogram):
        step = (last - first) / (_MOST_BARS - 1)
    counts: Counter[int] = Counter()
    for value, count in spread.histogram:
        counts[int((value - first) / step)] += count
    return [(round(first + bar * step, 2), counts[bar]) for bar in range(max(counts) + 1)]


def _card_jpegs(game: Game, shown: set[CardKey], progress: Progress) -> dict[CardKey, str]:
    faces = lay_out(game, progress=progress).faces
    fronts = {(f.card.deck, f.card.id): f.front for f in faces if f.part == 1}
    frames = {key: frame for key, frame in fronts.items() if key in shown and frame}
    pictures = {}
    for key, image in zip(frames, rasterize(list(frames.values()), _PICTURE_DPI, 0), strict=True):
        data = io.BytesIO()
        image.save(data, "JPEG", quality=80)
        pictures[key] = base64.b64encode(data.getvalue()).decode("ascii")
        progress("Drawing cards", len(pictures), len(frames))
    return pictures
