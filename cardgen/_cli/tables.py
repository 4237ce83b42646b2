"""Plain tables. Cells are text and never markup."""

from collections.abc import Iterable, Sequence

from cardgen._cli.findings_view import plain


def print_table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[Text(plain(str(cell))) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, header in enumerate(headers):
        numeric = all(
            row[index].plain[:1] in "0123456789-" and " " not in row[index].plain for row in cells
        )
        table.add_column(
            Text(plain(header)), justify="right" if numeric and index else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*row)
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(Text(plain(title), style="bold"), table, "", sep="\n")
