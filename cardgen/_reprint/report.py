"""`diff --html`: one self-contained page of before-and-after pictures."""

import base64
import difflib
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jinja2

from cardgen._analysis.makeup import heading_of
from cardgen._core.findings import Findings
from cardgen._core.values import as_node
from cardgen._core.wording import readable
from cardgen._data.one_card import OneCardReader
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.folders import BUNDLED
from cardgen._files.staging import staged
from cardgen._layout.frame import Frame
from cardgen._model.game import Card
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.raster import rasterize
from cardgen._reprint.changes import CardChange
from cardgen._reprint.record import Key, Table

_DPI = 160


class Earlier(NamedTuple):
    parts: list[CardFaces]
    is_exact: bool = True


def write_changes_page(
    path: Path, now: LaidOutGame, then: LaidOutGame | Table, changes: list[CardChange], since: str
) -> None:
    if isinstance(then, LaidOutGame):
        earlier = {(card.deck, card.id): Earlier(parts) for card, parts in then.by_card.items()}
    else:
        earlier = _as_printed(now, then, [change.earlier_key for change in changes])
    with staged(path.parent) as staging:
        staging.path_for(path).write_bytes(_page(now, earlier, changes, readable(since)).encode())


def _as_printed(now: LaidOutGame, record: Table, keys: list[Key]) -> dict[Key, Earlier]:
    """A record holds no pictures, so its fields are put through today's layouts and art."""
    game, card_reader, found = now.game, OneCardReader(now.game), {}
    for key in [key for key in keys if key in record and key[0] in game.decks]:
        deck, entry = game.decks[key[0]], record[key]
        like = deck.find(key[1]) or Card(*key, 1, {}, deck.location, {}, deck.labels)
        nodes = {name: as_node(value, deck.location) for name, value in entry.fields.items()}
        card = card_reader.card(like, nodes, Findings())
        parts = now.pipeline.one_card(card).faces
        found[key] = Earlier(parts, parts[0].revision == entry.revision)
    return found


class _Row(NamedTuple):
    change: CardChange
    before: list[Frame]
    after: list[Frame]
    is_exact: bool


def _rows(
    now: LaidOutGame, earlier: dict[Key, Earlier], changes: list[CardChange]
) -> Iterator[_Row]:
    current = {(card.deck, card.id): parts for card, parts in now.by_card.items()}
    fingerprints = Fingerprints()

    def backs(parts: list[CardFaces]) -> set[Frame]:
        return {fingerprints.of(each.back) for each in parts if each.back}

    for change in changes:
        key = (change.deck, change.card)
        (old, is_exact), new = earlier.get(change.earlier_key) or Earlier([]), current.get(key, [])
        # Backs are shown only if they differ, or hold the rest of a text.
        sides = 2 if old and new and backs(old) != backs(new) else 1
        before, after = (
            [fingerprints.of(f) for each in parts for f in each.frames[: sides + each.ends_on_back]]
            for parts in (old, new)
        )
        yield _Row(change, before, after, is_exact)


def _page(
    now: LaidOutGame, earlier: dict[Key, Earlier], changes: list[CardChange], since: str
) -> str:
    rows = list(_rows(now, earlier, changes))
    frames = list(dict.fromkeys(frame for row in rows for frame in (*row.before, *row.after)))
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(BUNDLED / "templates"), autoescape=True
    )
    return environment.get_template("preview/changes.html.j2").render(
        title=now.game.title,
        since=since,
        rows=rows,
        pictures=dict(_pictures(frames)),
        words=_word_diff,
        heading=heading_of,
        labels={name: deck.labels for name, deck in now.game.decks.items()},
    )


def _pictures(frames: list[Frame]) -> Iterator[tuple[Frame, str]]:
    for frame, image in zip(frames, rasterize(frames, _DPI, 0), strict=True):
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=90, subsampling=0)
        yield frame, "data:image/jpeg;base64," + base64.b64encode(buffer.getvalue()).decode()


def _word_diff(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Stretches of text, each with the tag to show it in: span, del or ins."""
    before, after = (re.findall(r"\w+|\W", text) for text in (old, new))
    for kind, a, b, c, d in difflib.SequenceMatcher(None, before, after).get_opcodes():
        parts = (
            [("span", after[c:d])]
            if kind == "equal"
            else [("del", before[a:b]), ("ins", after[c:d])]
        )
        yield from ((tag, "".join(words)) for tag, words in parts if words)
