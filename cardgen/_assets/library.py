"""Everything that one game's layouts can ask for by name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cardgen._assets.emoji import EmojiBook
from cardgen._assets.fonts import FontBook
from cardgen._assets.grounds import ground
from cardgen._assets.icons import VectorIcon, bundled_icon, icon_names, search_icons
from cardgen._assets.pictures import Picture, open_picture
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.values import field_key
from cardgen._core.wording import Worded, excerpt, nearest
from cardgen._files.image_files import is_svg
from cardgen._files.image_names import split_symbol
from cardgen._files.picture_finder import PictureFinder
from cardgen._model.game import Game
from cardgen._model.icons import IconSpec, LabelStyle

T = TypeVar("T")
_SPLIT_SCALE = 1.14


class IconPart(NamedTuple):
    """A ground with what stands on it: the whole of a symbol, or half of a split one."""

    spec: IconSpec
    art: VectorIcon | Picture | None


class Icon(NamedTuple):
    art: VectorIcon | Picture
    color: Color | None = None
    scale: float = 1.0
    label: str = ""
    label_style: LabelStyle = LabelStyle()
    parts: tuple[IconPart, ...] = ()
    """For one on a ground, whose `art` is then that ground."""

    def as_written(self, attrs: Mapping[str, Any]) -> "Icon":
        """With the label that an <icon> gives it."""
        style = LabelStyle(*(attrs.get(f"label-{name}") for name in LabelStyle._fields))
        label = attrs.get("label", self.label)
        return self._replace(label=label, label_style=style.over(self.label_style))

    @property
    def aspect(self) -> float:
        return self.art.aspect if isinstance(self.art, Picture) else 1.0


class Assets:
    def __init__(self, game: Game, finder: PictureFinder | None = None) -> None:
        self.fonts = FontBook(game.folders, game.language, game.svg_fonts)
        self.emoji = EmojiBook(self.fonts, game.folders, game.emoji_font)
        self._folders, self._finder = game.folders, finder or game.folders.pictures
        self._declared = game.icons
        self._declared_loosely = {field_key(name): spec for name, spec in game.icons.items()}
        self._pictures: dict[str, Picture | Problem] = {}
        self._icons: dict[str, Icon | Problem] = {}

    def picture(self, name: str) -> Picture:
        if name not in self._pictures:
            try:
                if "://" in name:
                    message = f"{excerpt(name, 60)} is a link, and builds stay offline"
                    hint = "Save the picture in the game's folder, and write its file name."
                    raise Problem("missing-image", message, hint, culprit=name)
                path = self._finder.find(name)
                self._pictures[name] = self._open(path, split_symbol(name)[1])
            except Problem as problem:
                self._pictures[name] = problem
        return _unless_problem(self._pictures[name])

    @property
    def pictures_named(self) -> list[str]:
        return list(self._pictures)

    def has_picture(self, name: str) -> bool:
        return self._finder.is_known(name)

    def has_icon(self, name: str) -> bool:
        return self.icon_spec(name).location is not None or bundled_icon(name.lower()) is not None

    def _open(self, path: Path, symbol: str) -> Picture:
        if not is_svg(path):
            if symbol:
                message = f"'{path.name}' is not an SVG, so it has no symbol {excerpt(symbol)}"
                raise Problem("missing-image", message, "Put the SVG sheet in the game's folder.")
            return open_picture(path)
        from cardgen._assets.svg import open_svg

        return open_svg(path, self._folders, self.fonts, symbol)

    def icon(self, name: str) -> Icon:
        """An icon from game.yaml, else a bundled one, else an image file."""
        if name not in self._icons:
            spec = self.icon_spec(name)
            try:
                self._icons[name] = self._icon(self.icon_specs(name))
            except Problem as problem:
                self._icons[name] = problem.at(spec.location)
        return _unless_problem(self._icons[name])

    def icon_spec(self, name: str) -> IconSpec:
        return self.icon_specs(name)[0]

    def icon_specs(self, name: str) -> tuple[IconSpec, ...]:
        """Two for a split symbol."""
        if spec := self._declared.get(name):
            return (spec,)
        # W and w may be two icons. Where they are not, either spelling will do.
        spec = self._declared_loosely.get(field_key(name))
        return (spec,) if spec else self._declared.derived(name) or (IconSpec(name),)

    def _icon(self, specs: tuple[IconSpec, ...]) -> Icon:
        first = specs[0]
        if first.ground is None:
            art = self._icon_art(first)
            return Icon(art, first.color, first.scale, first.label, first.label_style)
        parts = tuple(IconPart(s, self._icon_art(s) if s.source else None) for s in specs)
        scale = max(spec.scale for spec in specs) * (_SPLIT_SCALE if specs[1:] else 1)
        return Icon(ground(first.shape, False, False), None, scale, parts=parts)

    def _icon_art(self, spec: IconSpec) -> VectorIcon | Picture:
        name = spec.source
        if "." in name:
            return self.picture(name)
        if icon := bundled_icon(name.lower()):
            return icon
        own = None if spec.location else nearest(name, self._declared)
        # A letter is short for something, and no slip for f-clef.
        match = own or (_likely_icon(name) if len(name) > 2 else None)
        hint = f"Did you mean '{match}'? " if match else ""
        hint += Worded(
            "`cardgen icons WORD` finds one, and `icons:` in game.yaml gives it a short name.",
            "The Icon button under a card's text finds one. To give one this name, "
            "add it under Check, in Settings.",
        )
        if name.isdecimal() and not spec.location:
            hint = f"Write {name} without braces, or {{plain-circle:{name}}} to set it on a disc."
            hint += Worded(
                " For every number, add cost: {ground: silver, family: numbers} under `icons:`."
            )
        raise Problem("unknown-icon", f"there is no icon {excerpt(name)}", hint, culprit=name)


def _likely_icon(name: str) -> str | None:
    having_it = (known for known in search_icons(name) if name.lower() in known.split("-"))
    return next(having_it, None) or nearest(name, icon_names(), 0.8)


def _unless_problem(found: T | Problem) -> T:
    if isinstance(found, Problem):
        raise found.at(None)
    return found
