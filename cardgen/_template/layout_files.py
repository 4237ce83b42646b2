"""Finding, reading and compiling a game's layout files."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from jinja2 import FunctionLoader, Template, TemplateSyntaxError, nodes

from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._files.textfile import read_text
from cardgen._model.game import Game
from cardgen._sandbox.misuse import described
from cardgen._template.macro_memory import RememberingSandbox
from cardgen._template.printing import printed
from cardgen._template.reads import Question, names_the_card, questions_in
from cardgen._template.slips import Skeleton, Slip, skeleton_of, slips_in
from cardgen._template.tag_origins import TagOrigins


class _Compiled(NamedTuple):
    origin: tuple[str, str]
    """The file's text and path."""
    code: CodeType
    notes: tuple[Skeleton, set[Question], bool]


def _not_a_name(value: object) -> Problem:
    message = f"a layout is named by text, not by {described(value)}"
    return Problem("bad-expression", message, "Write the file's name in quotes.")


class LayoutFiles(RememberingSandbox):
    """Notes what each file says as it is read, and which files a card uses."""

    def __init__(self, game: Game) -> None:
        self.sources = Memo(self._source)
        """The text and the path of each layout that has been looked for."""
        loader = FunctionLoader(self.sources.__getitem__)
        super().__init__(loader=loader, autoescape=True, finalize=printed, extensions=[TagOrigins])
        self._game = game
        self._drafts: Mapping[Path, str] = {}
        self._named_by_others: set[str] = set()
        self._skeletons: dict[str, Skeleton] = {}
        self._slips: Memo[str, list[Slip]] = Memo(lambda name: slips_in(name, self._skeletons.get))
        self.questions: dict[str, set[Question]] = {}
        self._names_the_card: dict[str, bool] = {}
        self.compiled: dict[str, _Compiled] = {}
        self._unreadable: dict[tuple[str, str], Problem] = {}

    def compile(self, source: str, name: str, filename: str) -> CodeType:  # type: ignore[override]
        known = self.compiled.get(name)
        if known and known.origin == (source, filename):
            self._skeletons[name], self.questions[name], self._names_the_card[name] = known.notes
            return known.code
        if (source, filename) not in self._unreadable:
            try:
                return self._compiled_anew(source, name, filename)
            except TemplateSyntaxError as error:
                from cardgen._template.jinja_errors import syntax_problem

                self._unreadable[source, filename] = syntax_problem(source, error, self.filters)
        raise self._unreadable[source, filename].at(None)

    def _compiled_anew(self, source: str, name: str, filename: str) -> CodeType:
        code = super().compile(source, name, filename)
        notes = self._skeletons[name], self.questions[name], self._names_the_card[name]
        self.compiled[name] = _Compiled((source, filename), code, notes)
        return code

    def _source(self, name: str) -> tuple[str, str, None] | None:
        folders = self._game.folders
        path = folders.find(name, bases := folders.search_path("templates"))
        for place in ((base / name).resolve() for base in bases if self._drafts):
            if place in self._drafts:
                return self._drafts[place], str(place), None
            if place == path:
                break
        return (read_text(path), str(path), None) if path else None

    def join_path(self, template: str, parent: str) -> str:
        if isinstance(template, str):
            self._named_by_others.add(template)
        return template

    def use_drafts(self, texts: Mapping[Path, str]) -> bool:
        self._drafts, old = texts, dict(self.sources)
        self.sources.clear()
        self._unreadable.clear()
        for name in old:
            with suppress(Problem):
                self.sources[name] = self._source(name)
        changed = {name for name in old if old[name] != self.sources.get(name)}
        if changed and self.cache is not None:
            for key in [key for key in list(self.cache) if key[1] in changed]:
                del self.cache[key]
            self._slips.clear()
            # Then all is imported again, and what macros have drawn is forgotten.
            self.is_marked |= not changed.isdisjoint(self._named_by_others)
        return bool(changed)

    def read(self, tree: nodes.Template, name: str | None, filename: str | None) -> None:
        if name and filename:
            self._skeletons[name] = skeleton_of(tree, Path(filename), self._game)
            self.questions[name] = questions_in(tree)
            self._names_the_card[name] = names_the_card(tree)

    @property
    def has_ignored_the_card(self) -> bool:
        """Whether the last render would have gone the same for any card of its deck."""
        return not (self.is_marked or any(map(self._names_the_card.get, self.used)))

    def _load_template(self, name: str, globals: Any) -> Template:
        if not isinstance(name, str):
            raise _not_a_name(name)
        self.used[name] = None
        return super()._load_template(name, globals)

    def select_template(self, names: Any, parent: Any = None, globals: Any = None) -> Template:
        if not isinstance(names, list | tuple):
            raise _not_a_name(names)
        return super().select_template(names, parent, globals)

    def slips(self, xml: str) -> list[Problem]:
        found = (slip for name in self.used for slip in self._slips[name])
        return [slip.problem for slip in found if slip.shows_as in xml]
