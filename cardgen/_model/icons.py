"""The icons that a game declares, and the symbols that follow from them: {10}, {X} and {W/U}."""

from typing import NamedTuple

from cardgen._core.colors import Color
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location

NUMBERS = "numbers"
"""In a family, it stands for every whole number."""
_NUMBER = lazy_pattern(r"[-+−]?\d{1,9}")


class LabelStyle(NamedTuple):
    """None leaves it to the icon."""

    font: str | None = None
    color: Color | None = None
    weight: float | None = None

    def over(self, other: "LabelStyle") -> "LabelStyle":
        color = other.color if self.color is None else self.color
        return LabelStyle(self.font or other.font, color, self.weight or other.weight)


class IconSpec(NamedTuple):
    source: str
    """Empty for a ground with no icon on it."""
    location: Location | None = None
    color: Color | None = None
    scale: float = 1.0
    ground: Color | None = None
    shape: str = "circle"
    rim: Color | None = None
    label: str = ""
    label_style: LabelStyle = LabelStyle()
    family: tuple[str, ...] = ()


class IconTable(dict[str, IconSpec]):
    """It lists the declared names, but `in` also finds those that follow from them."""

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or (isinstance(name, str) and bool(self.derived(name)))

    def derived(self, name: str) -> tuple[IconSpec, ...]:
        """A member of a family, or the two halves of a split symbol."""
        if member := self._member(name):
            return (member,)
        if name.count("/") != 1:
            return ()
        halves = (self._declared(half) or self._member(half) for half in name.split("/"))
        grounded = tuple(half for half in halves if half and half.ground is not None)
        return grounded if len(grounded) == 2 else ()

    def _declared(self, name: str) -> IconSpec | None:
        alike = (spec for own, spec in self.items() if own.casefold() == name.casefold())
        return self.get(name) or next(alike, None)

    def _member(self, name: str) -> IconSpec | None:
        families = [spec for spec in self.values() if spec.family]
        for spec in families:
            for label in spec.family:
                if label != NUMBERS and label.casefold() == name.casefold():
                    return spec._replace(label=name if name in spec.family else label)
        numbered = (spec for spec in families if NUMBERS in spec.family)
        spec_or_none = next(numbered, None) if _NUMBER.fullmatch(name) else None
        return spec_or_none and spec_or_none._replace(label=name)
