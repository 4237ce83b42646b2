"""Finding and loading a game's rules. This is the one place where a game's Python is run."""

import hashlib
import importlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from cardgen._core.findings import Finding, GameError, Problem
from cardgen._core.source import Location
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._model.game import Game
from cardgen._project.bundled_rules import bundled_rules
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._rules import Rules
from cardgen.playtest._slips import advice_on_none, explain_slip
from cardgen.playtest._table import IllegalMoveError

_MANUAL = "docs/playtesting.md has an example."


@dataclass(frozen=True)
class Source:
    """Where rules come from."""

    module: str
    file: Path

    def load(self) -> type[Rules]:
        with self.blamed("while loading"):
            module = self._import()
        classes = {v for v in vars(module).values() if inspect.isclass(v) and issubclass(v, Rules)}
        found = [c for c in classes - {Rules} if not any(c in d.__mro__[1:] for d in classes)]
        if len(found) != 1:
            message = f"{self.file.name} must have one subclass of Rules, and has {len(found)}"
            raise _refusal("playtest-missing", message, Location(self.file), _MANUAL)
        if lacking := sorted(found[0].__abstractmethods__):
            message = f"{found[0].__name__} has no method {listed(lacking)}"
            raise _refusal("playtest-missing", message, Location(self.file), _MANUAL)
        return found[0]

    @contextmanager
    def blamed(self, when: str) -> Iterator[None]:
        """Runs the designer's code. What it prints must not end up in the JSON."""
        try:
            with redirect_stdout(sys.stderr), watchdog.watching():
                yield
        except (Exception, SystemExit, watchdog.Hung) as error:
            raise self.crash(error, when, "Mend the line shown.") from error

    def crash(self, error: BaseException, when: str, hint: str) -> GameError:
        what = f"{type(error).__name__}: {error}"
        if isinstance(error, watchdog.Hung):
            what = f"they ran for {watchdog.PATIENCE_SECONDS:g} s without asking anyone anything"
        elif slip := explain_slip(error):
            what, hint = slip[0], f"{slip[1]} {hint}"
        else:
            hint = advice_on_none(error) + hint
        return _refusal(
            "playtest-crash", f"the rules crashed {when}: {what}", self._line(error), hint
        )

    def _line(self, error: BaseException) -> Location:
        if isinstance(error, SyntaxError) and error.filename:
            return Location(Path(error.filename), error.lineno)
        if isinstance(error, IllegalMoveError):
            code = type(error.bot).choose.__code__
            return Location(Path(code.co_filename), code.co_firstlineno)
        place = Location(self.file)
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__", "").startswith((self.module, "cardgen._games.")):
                place = Location(Path(frame.f_code.co_filename), line)
        return place

    def _import(self) -> ModuleType:
        if self.module.startswith("cardgen._games."):
            return importlib.import_module(self.module)
        for stale in [name for name in sys.modules if name.startswith(self.module)]:
            del sys.modules[stale]
        # Loaded as a package, so that it can import its neighbours with `from . import`.
        spec = importlib.util.spec_from_file_location(
            self.module, self.file, submodule_search_locations=[str(self.file.parent)]
        )
        assert spec and spec.loader
        module = sys.modules[self.module] = importlib.util.module_from_spec(spec)
        # Cached bytecode would litter the folder, and miss a quick edit that keeps the file's size.
        was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        try:
            spec.loader.exec_module(module)
        finally:
            sys.dont_write_bytecode = was
        return module


def find_source(game: Game) -> Source:
    node = game.settings.get("playtest")
    if node is None or node.is_empty or not isinstance(node.value, str):
        message = f"{game.title} names no rules for bots to play by"
        hint = f"Add `playtest: rules.py` to game.yaml. {_MANUAL}"
        raise _refusal("playtest-missing", message, node.location if node else game.location, hint)
    name, bundled = node.value.strip(), bundled_rules()
    if name in bundled:
        return Source(f"cardgen._games.{bundled[name].name}", bundled[name] / "__init__.py")
    if not name.endswith(".py"):
        message = f"{excerpt(name)} is neither a Python file nor a bundled game"
        hint = suggest(name, bundled, f"Name a .py file, or one of {listed(bundled)}.")
        raise _refusal("playtest-missing", message, node.location, hint)
    try:
        file = game.folders.file(name, "playtest-missing", "rules file")
    except Problem as problem:
        raise _refusal(problem.code, problem.message, node.location, problem.hint) from None
    return Source(f"_cardgen_rules_{hashlib.sha256(bytes(file)).hexdigest()[:12]}", file)


def _refusal(code: str, message: str, location: Location, hint: str | None) -> GameError:
    return GameError([Finding("error", code, message, location, hint=hint)])
