"""One entry of a deck's `cards:`, a file's name or a link, as a list of cards."""

from collections.abc import Collection
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node, display_path
from cardgen._core.wording import Worded, excerpt, listed
from cardgen._data.csv_file import read_csv
from cardgen._data.json_file import read_json
from cardgen._data.locate import split_part
from cardgen._data.section import items
from cardgen._data.shapes import CARD_EXAMPLE, card_nodes
from cardgen._data.sheet_links import is_link, parse_link
from cardgen._data.yaml_file import read_yaml
from cardgen._files.folders import Folders

_TREES = {".yaml": read_yaml, ".yml": read_yaml, ".json": read_json, ".jsonl": read_json}
_TEXT_TABLES = (".csv", ".tsv", ".txt")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def is_folder(name: str, folders: Folders) -> bool:
    path = folders.game / name.replace("\\", "/")
    try:
        return not name.startswith(("//", "\\\\")) and folders.contains(path) and path.is_dir()
    except (OSError, ValueError, RuntimeError):
        return False


def read_source(
    entry: Node,
    folders: Folders,
    findings: Findings,
    fields: Collection[str] = (),
    cell_colors: bool = False,
) -> list[Node]:
    """`fields` are the keys that the deck declares, which settle what is a heading."""
    # An entry with no line stands for a file that was named on the command line.
    source, declared = str(entry.value), fields if entry.location.line else None
    if is_link(source):
        return items(read_csv(_pulled_file(source, folders), findings, declared))
    name, part = split_part(source)
    if "." not in name and "/" not in name:
        raise Problem("bad-cards", f"{excerpt(name)} is neither a file nor a card", CARD_EXAMPLE)
    path = folders.file(name)
    suffix = path.suffix.lower()
    if suffix in _TREES:
        return card_nodes(_TREES[suffix](path, findings), part, findings)
    if suffix in _TEXT_TABLES:
        return items(read_csv(path, findings, declared))
    if suffix in WORKBOOKS:
        from cardgen._data.workbooks.reader import read_workbook

        written = name if entry.location.line else display_path(path)
        return items(read_workbook(path, part, written, declared, findings, cell_colors))
    hint = f"Save or export it as one of: {listed((*WORKBOOKS, *_TEXT_TABLES, *_TREES), 20)}."
    raise Problem("bad-cards", f"cardgen cannot read cards from {excerpt(name)}", hint)


def _pulled_file(link: str, folders: Folders) -> Path:
    if path := folders.find(parse_link(link).local_name, [folders.game]):
        return path
    hint = Worded(
        "Run `cardgen pull` to fetch it. Building never goes online.",
        "Download the sheet, and make a game from that file.",
    )
    raise Problem("not-pulled", "this Google Sheet has not been fetched yet", hint)
