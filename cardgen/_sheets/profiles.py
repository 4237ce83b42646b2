"""Named printers, kept in the user's printers.yaml."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from cardgen._core.findings import Findings, OptionError, Problem, has_errors
from cardgen._core.geometry import Point
from cardgen._core.source import Node
from cardgen._core.units import MAX_BLEED, MM, PAPER_SIZES, in_mm, parse_length, parse_size
from cardgen._core.wording import excerpt, suggest
from cardgen._data.section import Section, entries, number
from cardgen._data.yaml_file import read_yaml
from cardgen._sheets.options import FLIPS

FORMAT = 1
NO_PRINTER = "none"
MAX_MARGIN = 100 * MM
_KEYS = ("flip", "back-offset", "landscape-offset", "margin", "paper")


@dataclass(frozen=True)
class Printer:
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


@dataclass
class Profiles:
    printers: dict[str, Printer] = field(default_factory=dict)
    default: str | None = None

    def named(self, name: str) -> Printer:
        if name not in self.printers:
            hint = suggest(name, self.printers) if self.printers else "Run cardgen calibrate first."
            raise OptionError(f"No printer is saved as {excerpt(name)}. {hint}")
        return self.printers[name]

    def as_yaml(self) -> str:
        import yaml

        printers = {name: printer.settings() for name, printer in self.printers.items()}
        content = {"format": FORMAT, "default": self.default, "printers": printers}
        return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)


def profiles_path() -> Path:
    if chosen := os.environ.get("CARDGEN_CONFIG_DIR"):
        return Path(chosen).absolute() / "printers.yaml"
    import platformdirs

    return platformdirs.user_config_path("cardgen", appauthor=False) / "printers.yaml"


def chosen_printer(name: str | None) -> Printer:
    """Left out, the default one. With none saved, a printer that needs no correction."""
    if name == NO_PRINTER:
        return Printer()
    profiles = read_profiles()
    name = name or profiles.default
    return profiles.named(name) if name else Printer()


def read_profiles() -> Profiles:
    path, findings = profiles_path(), Findings()
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises if a folder is locked)
        return Profiles()
    profiles = Profiles()
    with findings.catching():
        profiles = _profiles(read_yaml(path, findings), findings)
    if has_errors(findings):
        first = next(finding for finding in findings if finding.severity == "error")
        line = f", line {first.line}" if first.line else ""
        raise OptionError(
            f"The saved printers cannot be read ({path}{line}): {first.message}. "
            f"{first.hint or ''} To print without them, add --printer {NO_PRINTER}."
        )
    return profiles


def parse_offset(text: str) -> Point:
    parts = text.split(",")
    if len(parts) != 2:
        hint = "It is two lengths, right and down, as in 0.5,-1."
        raise Problem("bad-setting", f"{excerpt(text)} is not a back offset", hint)
    x, y = (bounded_length("back offset", part, -MAX_BLEED, MAX_BLEED) for part in parts)
    return x, y


def bounded_length(name: str, text: str, least: float, most: float) -> float:
    length = parse_length(text)
    if not least <= length <= most:
        message = f"the {name} must be between {in_mm(least)} and {in_mm(most)} mm"
        raise Problem("bad-setting", message)
    return length


def _profiles(root: Node, findings: Findings) -> Profiles:
    # The format comes first: a newer one may well have keys that this version does not know.
    version = entries(root, "the file", findings).get("format")
    if version and isinstance(version.value, str) and number(version.value) > FORMAT:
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
        section.parse("margin", lambda text: bounded_length("margin", text, 0, MAX_MARGIN)),
        section.text("paper") if is_paper else None,
    )


def _offset_text(offset: Point) -> str:
    return ",".join(in_mm(part, 3) for part in offset)
