"""Player counts and params, after a preset and --set have had their say."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen._core import limits
from cardgen._core.findings import Findings, OptionError, Problem
from cardgen._core.values import Bool, Record, evident, evident_scalar, is_number, show
from cardgen._core.wording import excerpt, suggest
from cardgen._data.section import Section, whole_range
from cardgen._data.yaml_file import parse_yaml

PRESET_KEYS = ("players", "params", "with")


def read_variant(
    game: Section, preset: str | None, overrides: Mapping[str, object]
) -> tuple[range, Record, list[str]]:
    """Also gives the expansions that the preset brings in."""
    players = game.parse("players", _players) or range(0)
    params = Record({name: evident(node) for name, node in game.entries("params").items()})
    expansions: list[str] = []
    presets = game.entries("presets")
    if preset is not None and preset not in presets:
        raise OptionError(f"There is no preset '{preset}'. {suggest(preset, presets)}")
    # Every preset is read, so that a slip in one shows before the day it is needed.
    for name, node in presets.items():
        section = Section(node, f"the preset '{name}'", PRESET_KEYS, game.findings)
        its_players = section.parse("players", _players)
        for key, value in section.entries("params").items():
            if key not in params:
                message = f"the preset sets {excerpt(key)}, which is not under params"
                game.findings.add("unknown-key", message, value.heading, suggest(key, params))
            elif name == preset:
                params[key] = _merged(params[key], evident(value))
        if name == preset:
            players, expansions = its_players or players, section.texts("with")
    for path, given in overrides.items():
        if path.partition(".")[0] not in params:
            _refuse_other_settings(game, path, show(given))
        _override(params, path, given)
    return players, params, expansions


def _refuse_other_settings(game: Section, path: str, value: str) -> None:
    """Points to the option that does change what `path` names."""
    if path == "players":
        raise OptionError(f"The number of players is not a param. Use --players {value}.")
    if "." in path and path.partition(".")[0] in game.entries("decks"):
        setting = f'"{path}={value}"' if " " in path + value else f"{path}={value}"
        raise OptionError(
            f"--set changes params, and '{path}' is a card's field. Edit the card, or have bots "
            f"try the value with `cardgen simulate --sweep {setting}`."
        )


def _players(text: str) -> range:
    players = whole_range(f"{text}-{text}" if text.isdecimal() else text)
    if not players or players[0] < 1 or players[-1] > limits.PLAYERS:
        hint = f"Write a number or a range between 1 and {limits.PLAYERS}, as in 3-5."
        raise Problem("bad-setting", f"{excerpt(text)} is not a number of players", hint)
    return players


def _merged(base: Any, change: Any) -> Any:
    if isinstance(base, Record) and isinstance(change, Record):
        return Record(base | {key: _merged(base.get(key), item) for key, item in change.items()})
    return change


def _override(params: Record, path: str, given: object) -> None:
    name, _, rest = path.partition(".")
    if name not in params or (rest and not isinstance(params[name], Record)):
        raise OptionError(f"The game has no param '{path}'. {suggest(name, params)}")
    if rest:
        _override(params[name], rest, given)
        return
    value = _typed(given) if isinstance(given, str) else given
    if is_number(params[name]) and not is_number(value):
        kind = "true or false" if isinstance(params[name], Bool) else "a number"
        raise OptionError(f"The param '{name}' must be {kind}, not {excerpt(show(value))}.")
    params[name] = _merged(params[name], value)


def _typed(text: str) -> Any:
    if not text.startswith(("[", "{")):
        return evident_scalar(text)
    try:
        return evident(parse_yaml(text, Path(), Findings()))
    except Problem as problem:
        raise OptionError(f"{excerpt(text)} cannot be read: {problem.message}.") from None
