"""What the functions that write files give back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen._core.findings import Finding
from cardgen._export.printouts import Printout as Printout


@dataclass(frozen=True)
class Outdated:
    """Printed copies of a card that are to be taken out of the game."""

    deck: str
    card: str
    copies: int
    stamp: str | None
    """None if they show none."""
    parts: int = 1
    """How many printed cards each copy is."""


@dataclass(frozen=True)
class Result:
    """What was written, and what the validator said on the way."""

    folder: Path
    findings: Sequence[Finding]
    printouts: Sequence[Printout] = ()
    images: Sequence[Path] = ()
    extras: Sequence[Path] = ()
    outdated: Sequence[Outdated] = ()
    printed_counts: Mapping[str, int] = field(default_factory=dict)
    """How many cards each whole deck prints as, further cards included."""


@dataclass(frozen=True)
class Exported:
    """What was written, and what to tell the person who asked for it."""

    folder: Path
    files: Sequence[Path]
    findings: Sequence[Finding]
    notes: Sequence[str]
    summary: str
    """What was written, where, and what to do with it."""
    printed_counts: Mapping[str, int] = field(default_factory=dict)
