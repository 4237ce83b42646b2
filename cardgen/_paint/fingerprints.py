"""Which faces look alike, whatever layouts and data they came from."""

import hashlib

from cardgen._assets.fonts import Font
from cardgen._core.memo import Memo
from cardgen._layout.frame import Art, Frame, Group, Item, Repeat, Shadow, Shape, Symbol, TextBlock
from cardgen._paint.syntax import numbers, shared_path
from cardgen._text.shaping import Word


class Fingerprints:
    def __init__(self) -> None:
        self._first: dict[str, Frame] = {}
        self._items: Memo[Item, str] = Memo(lambda item: self.digest(self._describe(item)))
        self._words: Memo[Word, str] = Memo(lambda word: repr(word.glyphs))
        self._fonts = Memo(self._font)

    @staticmethod
    def digest(*parts: object) -> str:
        return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()

    def fingerprint(self, frame: Frame) -> str:
        """Of all that is painted, and of nothing else."""
        found: str | None = frame.notes.get("fingerprint")
        if found is None:
            found = self.digest(numbers(*frame.size, frame.bleed), self._all(frame.items))
            frame.notes["fingerprint"] = found
        return found

    def of(self, frame: Frame) -> Frame:
        """The first frame seen that looks exactly like this one."""
        return self._first.setdefault(self.fingerprint(frame), frame)

    def _all(self, items: tuple[Item, ...]) -> str:
        return "".join(map(self._items.__getitem__, items))

    def _describe(self, item: Item) -> tuple[object, ...]:
        match item:
            case TextBlock():
                runs = [
                    f"{self._fonts[run.font]}{run.color[:]}{run.size:.3f} {run.x:.2f} {run.y:.2f} "
                    f"{run.extra_space:.3f}{''.join(map(self._words.__getitem__, run.words))}"
                    for run in item.runs
                ]
                marks = [
                    (at, run.bars, f"{run.width:.2f}", run.fill)
                    for at, run in enumerate(item.runs)
                    if run.bars or run.fill
                ]
                return "text", runs, marks, item.outline, item.bend
            case Shape():
                return (
                    "shape",
                    shared_path(item.outline),
                    numbers(*item.box),
                    item.fill,
                    item.stroke,
                )
            case Shadow():
                return "shadow", shared_path(item.outline), item.spread, item.blur, item.color
            case Symbol():
                return "symbol", item.icon.name, numbers(*item.box), item.fill
            case Art():
                return (
                    "art",
                    item.picture.digest,
                    numbers(*item.box, *item.visible),
                    item.role == "text",
                    item.pixels,
                )
            case Group():
                clip = None if item.clip is None else shared_path(item.clip)
                mask = item.mask and (self._items[item.mask.matte], item.mask.inverted)
                mixing = item.opacity, mask, item.blend
                return "group", self._all(item.items), item.transform, clip, mixing
            case Repeat():
                return "repeat", self._all(item.items), item.tile, item.offsets

    def _font(self, font: Font) -> str:
        return self.digest(font.file.digest, font.variations, font.faux_bold, font.faux_italic)
