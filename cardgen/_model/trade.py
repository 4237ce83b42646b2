"""A trade: goods given for goods got, with 'or' and 'and'."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Amount:
    count: int
    good: str

    def __str__(self) -> str:
        return f"{self.count} {self.good}"


Bundle = tuple[Amount, ...]
"""Amounts that go together: 'and'."""


@dataclass(frozen=True, slots=True)
class Trade:
    """Any one bundle of `give` buys any one bundle of `get`."""

    give: tuple[Bundle, ...]
    get: tuple[Bundle, ...]

    def __str__(self) -> str:
        return " = ".join(" / ".join(map(show_bundle, side)) for side in (self.give, self.get))


def show_bundle(bundle: Bundle) -> str:
    return " + ".join(map(str, bundle))
