"""The `format:` that starts each kind of stored file."""

from cardgen._core.findings import Problem
from cardgen._core.source import Node

FORMAT = 1


def check_format(root: Node, what: str) -> None:
    node = root.value.get("format") if isinstance(root.value, dict) else None
    if node is None or node.is_empty or node.value == str(FORMAT):
        return
    if isinstance(node.value, str) and node.value.isdecimal() and node.value.strip("0"):
        message = f"this {what} is in format {node.value}, and this cardgen reads format {FORMAT}"
        raise Problem("newer-format", message, "Install a newer cardgen.", node.location)
    message = "'format' is the version of this file's format"
    raise Problem("bad-setting", message, f"Write format: {FORMAT}.", node.location)
