"""Which rows of a table sum up the others. A card may well be called Total War."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import as_number
from cardgen._data.table import DataTable, TableRow

_TOTAL = (
    r"(?:sub|grand)?[ -]?totals?|sums?|summe|gesamt(?:zahl|summe)?|insgesamt|zwischensumme|somme|"
    r"(?:sous-)?total[ei]?|totaal|totalt|suma|soma|somma|summa|razem|celkem|итого|всего|合計|合计|"
    r"总计|합계"
)
_MEAN = r"averages?|avg|mean|durchschnitt|mittelwert|moyenne|promedio|média|gemiddelde|среднее|平均"
_COUNTED = r"cards|copies|count|deck|karten|cartes|cartas|carte|kaarten"
_LABEL = lazy_pattern(
    rf"(?:(?:{_COUNTED})(?: in)? )?(?:{_TOTAL})"
    rf"(?: (?:of |des? |number of |# )?(?:{_COUNTED}))?[ :.=]*",
    re.IGNORECASE,
)
_LOOSE_LABEL = lazy_pattern(rf"\b(?:{_TOTAL}|{_MEAN})\b", re.IGNORECASE)
_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹₽₩₺₴₪]|EUR|USD|GBP|CHF|zł|Kč|kr\.?|Ft)"
_MONEY = lazy_pattern(rf"{_CURRENCY}\s?(\d[\d.,\s]*)|(\d[\d.,\s]*?)\s?{_CURRENCY}")
_THOUSANDS = lazy_pattern(r"[.,\s](?=\d{3}(?!\d))")
_FOOT_ROWS = 12
_LONGEST_LABEL = 40


@dataclass(eq=False, repr=False)
class _RunningSums:
    """The figures of the cards so far, by column."""

    sums: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    counts: Counter[int] = field(default_factory=Counter)

    def add(self, figures: dict[int, float]) -> None:
        for column, figure in figures.items():
            self.sums[column] += figure
            self.counts[column] += 1

    def sums_to(self, figures: dict[int, float]) -> bool:
        return any(
            figure and self.counts[column] > 1 and math.isclose(figure, self.sums[column])
            for column, figure in figures.items()
        )

    def averages(self, figures: dict[int, float]) -> bool:
        return any(
            self.counts[column] > 1
            and abs(figure - self.sums[column] / self.counts[column]) < 0.051
            for column, figure in figures.items()
        )


def is_called_total(row: TableRow) -> bool:
    return bool(_LABEL.fullmatch(next(iter(row.cells.values()))))


def sum_rows(table: DataTable, body: list[TableRow]) -> Iterator[TableRow]:
    suspects = _suspects(table, body)
    formulas, sums = _by_line(table.marks.formulas), _by_line(table.marks.sums)
    whole, section, last_card, follows_sum = _RunningSums(), _RunningSums(), 0, False
    last_whole = max((row.line for row in body if not suspects.get(row.line)), default=0)
    for row in body if suspects else ():
        figures = _figures(table, row)
        if last_card and row.line in suspects:
            evidence = _Evidence(
                words=[text for column, text in row.cells.items() if column not in figures],
                has_figures=bool(figures),
                has_gaps=suspects[row.line],
                # A column in which the cards have formulas too says nothing.
                has_formula=bool(formulas[row.line] - formulas[last_card]),
                sums_rows=bool(sums[row.line] - sums[last_card] - formulas[last_card]),
                adds_up=whole.sums_to(figures) or section.sums_to(figures),
                is_mean=whole.averages(figures),
                follows_sum=follows_sum,
                ends_cards=not suspects.get(last_card) and row.line > last_whole,
            )
            if follows_sum := evidence.is_enough():
                section = _RunningSums()
                yield row
                continue
        whole.add(figures)
        section.add(figures)
        last_card, follows_sum = row.line, False


@dataclass(eq=False, repr=False)
class _Evidence:
    words: list[str]
    has_figures: bool
    has_gaps: bool
    """Whether it lacks a cell that the cards have."""
    has_formula: bool
    sums_rows: bool
    """Whether a formula in it works on the rows above."""
    adds_up: bool
    is_mean: bool
    follows_sum: bool
    ends_cards: bool
    """Whether it is the first of the rows with gaps that end the table."""

    def is_enough(self) -> bool:
        labels = [word for word in self.words if _LOOSE_LABEL.search(word)]
        if len(self.words) - len(labels) > (not labels) + self.sums_rows * bool(labels):
            return False
        if any(map(_LABEL.fullmatch, labels)):
            return self.adds_up or self.has_formula or (self.has_gaps and self.has_figures)
        if self.sums_rows:
            return self.has_gaps or bool(labels)
        if labels and (self.adds_up or self.is_mean):
            return self.has_gaps or self.has_formula or self.follows_sum
        if self.has_formula:
            return self.has_gaps and (self.adds_up or self.is_mean or self.follows_sum)
        return self.has_gaps and self.adds_up and self.ends_cards and not self.words


def _suspects(table: DataTable, body: list[TableRow]) -> dict[int, bool]:
    """The lines that are worth adding the columns up for, and whether each has gaps."""
    sample = body[:50]
    filled = Counter(column for row in sample for column in row.cells)
    usual = {c for row in body[:1] for c in row.cells if filled[c] * 5 >= len(sample) * 2}
    with_formulas, suspects = {line for line, _ in table.marks.formulas}, {}
    for index, row in enumerate(body):
        first, has_gaps = next(iter(row.cells.values())), not usual <= row.cells.keys()
        is_odd = has_gaps and (index >= len(body) - _FOOT_ROWS or row.line in with_formulas)
        if is_odd or (len(first) <= _LONGEST_LABEL and _LOOSE_LABEL.search(first)):
            suspects[row.line] = has_gaps
    return suspects


def _figures(table: DataTable, row: TableRow) -> dict[int, float]:
    figures = {}
    for column, text in row.cells.items():
        figure = table.marks.numbers.get((row.line, column), _amount(text))
        if figure is not None:
            figures[column] = float(figure)
    return figures


def _amount(text: str) -> float | None:
    """As in 3,5 or $1,200.50."""
    if money := _MONEY.fullmatch(text) if len(text) <= _LONGEST_LABEL else None:
        text = _THOUSANDS.sub("", money[1] or money[2])
    return as_number(text.replace(",", "."))


def _by_line(spots: set[tuple[int, int]]) -> dict[int, set[int]]:
    columns = defaultdict(set)
    for line, column in spots:
        columns[line].add(column)
    return columns
