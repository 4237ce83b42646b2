"""Named printers, kept in the user's printers.yaml."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen._core.findings import Findings, OptionError, Problem, has_errors
from cardgen._core.geometry import Point
from cardgen._core.source import Node
from cardgen._core.units import PAPER_SIZES, in_mm, parse_size
from cardgen._core.wording import Worded, excerpt, suggest
from cardgen._data.section import Section, entries, read_number
from cardgen._files.settings import settings_file
from cardgen._sheets.options import PrintOptions, SheetRequest
from cardgen._sheets.values import FLIPS, parse_margin, parse_offset
from cardgen._workers.cache import Cache

FORMAT = 1
NO_PRINTER = "none"
_KEYS = ("flip", "back-offset", "landscape-offset", "margin", "paper")


class Printer(NamedTuple):
    name: str | None = None
    flip: str = "long"
    back_offset: Point = (0, 0)
    landscape_offset: Point | None = None
    margin: float | None = None
    paper: str | None = None

    def settings(self) -> dict[str, str]:
        """As they are written in the file."""
        values = (
            self.flip,
            _offset_text(self.back_offset),
            self.landscape_offset and _offset_text(self.landscape_offset),
            None if self.margin is None else in_mm(self.margin, 3),
            self.paper,
        )
        return {key: value for key, value in zip(_KEYS, values, strict=True) if value}

    def __str__(self) -> str:
        settings = "; ".join(f"{key} {value}" for key, value in self.settings().items())
        return f"'{self.name}' ({settings})"


@dataclass
class Profiles:
    printers: dict[str, Printer] = field(default_factory=dict)
    default: str | None = None

    def named(self, name: str) -> Printer:
        if name not in self.printers:
            hint = (
                suggest(name, self.printers)
                if self.printers
                else Worded("Run cardgen calibrate first.", "Choose another.")
            )
            raise OptionError(f"No printer is saved as {excerpt(name)}. " + hint)
        return self.printers[name]

    def save(self, name: str, readings: dict[str, Any]) -> None:
        """Adds them to what is known of that printer, which is then the one in use."""
        if name in ("", NO_PRINTER) or not name.isprintable():
            raise OptionError(
                f"A printer cannot be called '{name}'. " + Worded("Try --save home.", "Try Home.")
            )
        has_offset = "back_offset" in readings or "landscape_offset" in readings
        is_whole = ("flip" in readings and has_offset) or readings.keys() == {"paper"}
        if name not in self.printers and not is_whole:
            raise OptionError(
                "A new printer needs both readings from the sheet that `cardgen calibrate` writes, "
                "as in --flip long --back-offset 0.5,-1."
            )
        self.printers[name] = self.printers.get(name, Printer(name))._replace(**readings)
        self.default = name

    def forget(self, name: str) -> Printer:
        printer = self.named(name)
        del self.printers[name]
        if self.default == name:
            self.default = None
        return printer

    def as_yaml(self) -> str:
        import yaml

        printers = {name: printer.settings() for name, printer in self.printers.items()}
        content = {"format": FORMAT, "default": self.default, "printers": printers}
        return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)


def profiles_path() -> Path:
    return settings_file("printers.yaml")


def chosen_printer(name: str | None) -> Printer:
    """Left out, the default one. With none saved, a printer that needs no correction."""
    if name == NO_PRINTER:
        return Printer()
    profiles = read_profiles()
    name = name or profiles.default
    return profiles.named(name) if name else Printer()


def usual_paper() -> str:
    """The one that `cardgen pdf` would use."""
    try:
        return chosen_printer(None).paper or "a4"
    except OptionError:  # The sheets will say what is wrong with the saved printers.
        return "a4"


def print_options(request: SheetRequest, cache: Cache | None = None) -> PrintOptions:
    """What is asked for wins over what the printer's profile says."""
    printer = chosen_printer(request.printer)
    given = {key: value for key, value in vars(request).items() if value not in (None, "")}
    saved = {key: getattr(printer, key) for key in ("paper", "margin", "flip", "back_offset")}
    settings = {key: value for key, value in saved.items() if value is not None} | given
    if request.back_offset:
        settings["landscape_offset"] = request.back_offset
    elif any(printer.back_offset) or printer.landscape_offset:
        settings["landscape_offset"] = printer.landscape_offset
    settings["printer"] = printer.name
    return PrintOptions(**settings, cache=cache)


def read_profiles() -> Profiles:
    path, findings = profiles_path(), Findings()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises if a folder is locked)
        return Profiles()
    from cardgen._data.yaml_file import read_yaml

    profiles = Profiles()
    with findings.catching():
        profiles = _profiles(read_yaml(path, findings), findings)
    if has_errors(findings):
        first = next(finding for finding in findings if finding.severity == "error")
        line = f", line {first.line}" if first.line else ""
        raise OptionError(
            f"The saved printers cannot be read ({path}{line}): {first.message}. "
            f"{first.hint or ''} To print without them, "
            + Worded(f"add --printer {NO_PRINTER}.", "choose no printer.")
        )
    return profiles


def _profiles(root: Node, findings: Findings) -> Profiles:
    # The format comes first: a newer one may well have keys that this version does not know.
    version = entries(root, "the file", findings).get("format")
    if version and isinstance(version.value, str) and read_number(version.value) > FORMAT:
        message = f"they are in format {version.value}, and this cardgen reads format {FORMAT}"
        hint = "A newer cardgen saved them. Install that one."
        raise Problem("bad-setting", message, hint, version.location)
    top = Section(root, "the file", ("format", "default", "printers"), findings)
    printers = {
        name: _printer(name, Section(node, f"the printer {excerpt(name)}", _KEYS, findings))
        for name, node in top.entries("printers").items()
    }
    return Profiles(printers, top.choice("default", printers))


def _printer(name: str, section: Section) -> Printer:
    is_paper = section.parse("paper", lambda text: parse_size(text, PAPER_SIZES))
    return Printer(
        name,
        section.choice("flip", FLIPS) or "long",
        section.parse("back-offset", parse_offset) or (0, 0),
        section.parse("landscape-offset", parse_offset),
        section.parse("margin", parse_margin),
        section.text("paper") if is_paper else None,
    )


def _offset_text(offset: Point) -> str:
    return ",".join(in_mm(part, 3) for part in offset)
