"""What a workbook knows of its cells beyond their text. A text file has none of it."""

from dataclasses import dataclass, field

Spot = tuple[int, int]
"""A line from 1, and a column from 0."""


@dataclass
class CellMarks:
    numbers: dict[Spot, float] = field(default_factory=dict)
    """The numbers behind cells that are displayed as 1,200 or $3."""
    markup: dict[Spot, str] = field(default_factory=dict)
    struck_words: dict[Spot, str] = field(default_factory=dict)
    """What has been left out of a cell that is partly struck out."""
    struck_cells: set[Spot] = field(default_factory=set)
    """Wholly struck cells keep their text in the table, since it may be a heading."""
    formulas: set[Spot] = field(default_factory=set)
    sums: set[Spot] = field(default_factory=set)
    """Formulas that sum, count or average several rows above them."""
    unsaved: set[Spot] = field(default_factory=set)
    """Formulas that were saved without their results."""
    errors: set[Spot] = field(default_factory=set)
    merges: list[tuple[range, range]] = field(default_factory=list)
    """The lines and columns of each merged cell."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: int = 0
    """One bit a column, since a file may hide thousands in a few bytes."""

    def copy(self, source: Spot, target: Spot) -> None:
        if source in self.numbers:
            self.numbers[target] = self.numbers[source]
        if source in self.markup:
            self.markup[target] = self.markup[source]
        for spots in (self.struck_cells, self.formulas):
            if source in spots:
                spots.add(target)
