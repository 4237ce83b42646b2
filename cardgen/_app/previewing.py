"""What the preview can be asked for, and the parts of its page that are the same for any game."""

from pathlib import Path

from cardgen._core.options import Request, option, switch
from cardgen._files.folders import BUNDLED


class PreviewRequest(Request):
    port: int | None = option(
        "The port to serve the page on. By default any that is free.",
        "N",
        "whole",
        least=0,
        most=65535,
    )
    no_open: bool = switch("Print the address, and open no browser.")


def page_files() -> dict[str, Path]:
    return {path.name: path for path in (BUNDLED / "templates" / "preview").iterdir()}


def vision_json() -> dict[str, object]:
    from cardgen._validation.vision import VIEWS

    return {name.split()[-1]: matrix for name, matrix in VIEWS.items()}
