"""One word has one meaning, and the map of the code is whole."""

import ast
from collections import Counter

from tests.support import ROOT

PACKAGE = ROOT / "cardgen"


def test_no_two_classes_share_a_name():
    # Each bundled game is a program of its own, with its own Move or Player.
    files = [path for path in PACKAGE.rglob("*.py") if "_games" not in path.parts]
    tops = [node for path in files for node in ast.parse(path.read_text("utf-8")).body]
    names = Counter(node.name for node in tops if isinstance(node, ast.ClassDef))
    assert names["Frame"] == 1
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_the_architecture_page_lists_every_package():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    table = page.split("\n## Packages\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1] for line in table.splitlines() if line.startswith("| `")]
    listed = {name.strip(" `") for row in rows for name in row.split(",")}
    assert listed == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}


def test_the_pages_imports_mean_the_same_where_file_names_ignore_case():
    # On Windows and macOS, "./design.svelte" would find Design.svelte before design.svelte.ts.
    sources = (ROOT / "studio/src").rglob("*")
    imported = Counter(str(path).removesuffix(".ts").lower() for path in sources)
    assert [name for name, count in imported.items() if count > 1] == []
