"""What the functions that write files give back."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardgen.core.findings import Finding
from cardgen.export.printouts import Printout


class Outdated(NamedTuple):
    """Printed copies of a card that are to be taken out of the game."""

    deck: str
    card: str
    copies: int
    stamp: str


@dataclass(frozen=True)
class Result:
    """What was written, and what the validator said on the way."""

    folder: Path
    findings: Sequence[Finding]
    printouts: Sequence[Printout] = ()
    images: Sequence[Path] = ()
    extras: Sequence[Path] = ()
    outdated: Sequence[Outdated] = ()
