"""Running a game's Jinja layouts."""

import re
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from jinja2 import (
    FunctionLoader,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
    pass_context,
)
from jinja2.runtime import Context
from markupsafe import Markup

from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._core.values import Text, field_key, show
from cardgen._core.wording import excerpt
from cardgen._files.textfile import read_text
from cardgen._model.game import Card, Deck, Game
from cardgen._model.translated import by_strings, untranslated
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS, TruthCheck, template_line
from cardgen._sandbox.expressions import FAILURES, explain, filter_advice, plain_reason
from cardgen._sandbox.filters import explained
from cardgen._sandbox.lookup import UnknownKey, UnknownName, quoted_value
from cardgen._sandbox.misuse import described
from cardgen._sandbox.text_filters import Reworked, escape_text, rich_source
from cardgen._template import boards, rich
from cardgen._template.art_cells import icon_in, picture_in
from cardgen._template.draws import Draws
from cardgen._template.elements import Element, StartTag, Syntax
from cardgen._template.game_budget import GameBudget
from cardgen._template.keywords import KeywordStyler
from cardgen._template.macro_lengths import MacroLengths
from cardgen._template.macro_memory import RememberingSandbox
from cardgen._template.printing import printed
from cardgen._template.reads import Question, names_the_card, questions_in
from cardgen._template.slips import Skeleton, Slip, skeleton_of, slips_in
from cardgen._template.tag_origins import TagOrigins
from cardgen._template.theme_names import theme_names
from cardgen._template.typography import Typography
from cardgen._template.xml_tree import TreeBuilder

if TYPE_CHECKING:
    from cardgen._template.layout_source import SourceTag

_STAMP = "\U000f57a3"  # Holds the stamp's place: no card's text has this private character.
_CHECK_BRACES = "Check that each {{ has its }} and each {% its %}."
_PARTS = ("corner_index", "cost_badge", "framed_art", "pips", "repeated")


class Part(NamedTuple):
    """Of a card whose text continues: 2 of 3."""

    number: int
    total: int


class Rendered(NamedTuple):
    root: Element
    problems: tuple[Problem, ...]
    shows_stamp: bool


class _Compiled(NamedTuple):
    origin: tuple[str, str]
    """The file's text and path."""
    code: CodeType
    notes: tuple[Skeleton, set[Question], bool]


def _not_a_name(value: object) -> Problem:
    message = f"a layout is named by text, not by {described(value)}"
    return Problem("bad-expression", message, "Write the file's name in quotes.")


class _Files(RememberingSandbox):
    """Notes what each file says as it is read, and which files a card uses."""

    def __init__(self, game: Game) -> None:
        self.sources = Memo(self._source)
        """The text and the path of each layout that has been looked for."""
        loader = FunctionLoader(self.sources.__getitem__)
        super().__init__(loader=loader, autoescape=True, finalize=printed, extensions=[TagOrigins])
        self._game = game
        self._drafts: Mapping[Path, str] = {}
        self._named_by_others: set[str] = set()
        self._outlines: dict[str, Skeleton] = {}
        self._slips: Memo[str, list[Slip]] = Memo(lambda name: slips_in(name, self._outlines.get))
        self.used: dict[str, None] = {}
        self.questions: dict[str, set[Question]] = {}
        self._names_the_card: dict[str, bool] = {}
        self.compiled: dict[str, _Compiled] = {}

    def compile(self, source: str, name: str, filename: str) -> CodeType:  # type: ignore[override]
        known = self.compiled.get(name)
        if known and known.origin == (source, filename):
            self._outlines[name], self.questions[name], self._names_the_card[name] = known.notes
            return known.code
        code = super().compile(source, name, filename)
        notes = self._outlines[name], self.questions[name], self._names_the_card[name]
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
        for name in old:
            with suppress(Problem):
                self.sources[name] = self._source(name)
        changed = {name for name in old if old[name] != self.sources.get(name)}
        if changed and self.cache is not None:
            for key in [key for key in list(self.cache) if key[1] in changed]:
                del self.cache[key]
            self._slips.clear()
            # Then all is imported again, and what macros have drawn is forgotten.
            self._is_marked |= not changed.isdisjoint(self._named_by_others)
        return bool(changed)

    def read(self, tree: nodes.Template, name: str | None, filename: str | None) -> None:
        if name and filename:
            self._outlines[name] = skeleton_of(tree, Path(filename), self._game)
            self.questions[name] = questions_in(tree)
            self._names_the_card[name] = names_the_card(tree)

    @property
    def has_ignored_the_card(self) -> bool:
        """Whether the last render would have gone the same for any card of its deck."""
        return not (self._is_marked or any(map(self._names_the_card.get, self.used)))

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


class Layouts:
    def __init__(
        self,
        game: Game,
        kinds: Mapping[str, Syntax],
        translate: Callable[[object], object] | None = None,
        assets: Assets | None = None,
    ) -> None:
        self._game = game
        self._translator = translate or self._translate
        self._jinja = _Files(game)
        self.budget = GameBudget()
        self.truths = TruthCheck()
        # Asking for the context keeps Jinja from running them once, when it compiles a constant.
        self._jinja.filters["rich"] = explained(
            "rich", pass_context(lambda _, value: self._rich(value))
        )
        self._jinja.filters["translate"] = explained(
            "translate",
            pass_context(lambda _, value, required=True: self._translated(value, required)),
        )
        self._jinja.filters["untranslated"] = explained("untranslated", untranslated)
        self._draws = Draws(self._note_card_read)
        for name, draw in (("random", Draws.random), ("shuffle", Draws.shuffle)):
            self._jinja.filters[name] = explained(name, pass_context(partial(draw, self._draws)))
        self._jinja.filters |= {name: explained(name, f) for name, f in boards.FILTERS.items()}
        self._lengths = MacroLengths(self._note_card_read)
        self._jinja.filters["_in"] = pass_context(partial(MacroLengths.in_unit, self._lengths))
        for name, art in (("picture", Layouts._picture), ("icon", Layouts._icon)):
            self._jinja.filters[name] = explained(name, pass_context(partial(art, self)))
        self._jinja.globals.update(game=game, params=game.params)
        if game.theme:  # Otherwise the name is the layout's own, which may ask if it is defined.
            self._jinja.globals["theme"] = theme_names(game.theme)
        self._globals = dict(self._jinja.globals)
        self._jinja.globals["_piece_size"] = self._piece_size  # For boards.xml.j2.
        origins = self._jinja.extensions[TagOrigins.identifier]
        assert isinstance(origins, TagOrigins)
        self._origins = origins
        self._trees = TreeBuilder(kinds, origins.places, assets or Assets(game))
        self.attributes_met = self._trees.attributes_met
        self._text_xml = KeywordStyler(game.glossary) if game.glossary else escape_text
        self._typography = Typography(game.text_settings, game.language)
        self._templates = Memo(self._jinja.get_template)
        self._unusable: dict[str, Problem] = {}
        self._files: dict[str, Location] = {}
        self._shared: dict[tuple[str, Deck, Part | None], tuple[Rendered, dict[str, None]]] = {}
        """What is the same on every card, as most backs are, with the files that it used."""
        self._card: Card
        self._deck: Deck
        self._size: Size
        self._problems: list[Problem] = []

    def start_from(self, other: "Layouts") -> None:
        """Spares compiling again what another has, for the same game. It must come first."""
        self._jinja.compiled |= other._jinja.compiled
        self._origins.start_from(other._origins)

    @property
    def filter_names(self) -> list[str]:
        return sorted(name for name in self._jinja.filters if name.isalpha())

    def render(
        self, name: str, card: Card, deck: Deck, stamp: str = "", part: Part | None = None
    ) -> Rendered:
        """The tree that the layout `name` yields for a card. Raises a Problem if there is none."""
        if name in self._unusable:
            raise self._unusable[name].at(None)
        if shared := self._shared.get((name, deck, part)):
            rendered, self._jinja.used = shared
            return rendered
        reads = self._jinja.card_reads
        self._lengths.start(deck.format.dpi)
        rendered = self._render(name, card, deck, stamp, part)
        # A macro has counted pixels before <card dpi> could be read.
        if self._lengths.has_met_pixels and self._trees.dpi != self._lengths.dpi:
            self._lengths.start(self._trees.dpi)
            return self._render(name, card, deck, stamp, part)
        is_routine = reads == self._jinja.card_reads and not (DOUBTS.raised or self.budget.lately)
        if is_routine and self._jinja.has_ignored_the_card:
            self._shared[name, deck, part] = rendered, self._jinja.used
        return rendered

    def _render(self, name: str, card: Card, deck: Deck, stamp: str, part: Part | None) -> Rendered:
        self._card, self._deck, self._problems = card, deck, []
        scope = {
            **self._globals,
            "card": card,
            "deck": deck,
            "number": card.number,
            "stamp": _STAMP,
            **({"part": part.number, "parts": part.total} if part else {}),
        }
        BUDGET.reset()
        DOUBTS.raised.clear()
        self._jinja.start_render()
        self._draws.start(card, name)
        self._size = deck.format.size
        self._jinja.used = {name: None}
        try:
            template = self._templates[name]
            context = Context(self._jinja, scope, name, template.blocks)
            xml = "".join(template.root_render_func(context))
            context.vars.clear()  # Its macros refer back to it, and so would not be freed.
            steps = BUDGET.steps - self._jinja.steps_spared
            self.budget.charge((name, card.deck, card.id, part.number if part else 1), steps, xml)
        except (*FAILURES, SyntaxError) as error:
            problem = self._explain(error, scope)
            # These would fail alike, and slowly, for every other card.
            if problem.code in ("template-syntax", "over-limit") or problem.culprit == name:
                self._unusable[name] = problem
            raise problem.at(None) from None
        if name not in self._files:
            self._files[name] = Location(Path(template.filename or name), 1)
        root = self._trees.build(xml.replace(_STAMP, stamp), self._files[name], deck.format.dpi)
        self._problems += self._jinja.slips(xml)
        if DOUBTS.raised:
            self._problems += self.truths.warnings(card, deck)
        return Rendered(root, tuple(self._problems), _STAMP in xml)

    def asked(self, deck: Deck) -> dict[Question, None]:
        """All that the last render may have depended on, beyond the card and the settings."""
        files = self._jinja
        asked = [("layout", name) for name in files.sources]
        asked += [question for name in files.used for question in files.questions.get(name, ())]
        asked += [("truth", key) for name, key in self.truths.mixtures if name == deck.name]
        return dict.fromkeys(asked)

    def use_drafts(self, texts: Mapping[Path, str]) -> bool:
        """Reads the layouts again, with these in place of their files. True if any has changed."""
        if has_changed := self._jinja.use_drafts(texts):
            for known in (self._templates, self._unusable, self._files, self._shared):
                known.clear()
        return has_changed

    def source(self, name: str) -> tuple[str, str, None] | None:
        return self._jinja.sources[name]

    def source_of(self, start: StartTag) -> "SourceTag | None":
        """Where a tag that this rendered is written. None for one that `rich` or Jinja made."""
        return self._origins.source_of(start.origin)

    def _explain(self, error: Exception, scope: dict[str, Any]) -> Problem:
        if isinstance(error, TemplateSyntaxError):
            return self._syntax_problem(error)
        if isinstance(error, TemplateNotFound):
            name, folders = show(error.name), self._game.folders
            match = folders.nearest_file(name, folders.search_path("templates"))
            hint = f"Did you mean '{match}'?" if match else "Put it beside game.yaml."
            problem = Problem("missing-layout", f"there is no layout {excerpt(name, 80)}", hint)
            problem.culprit = name
        else:
            if isinstance(error, UnknownKey):
                scope = {**scope, **_template_variables(error)}
            problem = explain(error, scope)
            problem.hint = _import_advice(error) or problem.hint
            problem.hint = filter_advice(str(error), self._jinja.filters) or problem.hint
        return problem.at(template_line(reversed([*traceback.walk_tb(error.__traceback__)])))

    def _syntax_problem(self, error: TemplateSyntaxError) -> Problem:
        reason = (error.message or "").partition(" Jinja was looking")[0].rstrip(".")
        hint = filter_advice(reason, self._jinja.filters)
        if block := re.search(r"needs to be closed is '(\w+)'", error.message or ""):
            hint = f"Close the open {{% {block[1]} %}} with {{% end{block[1]} %}}."
        if re.fullmatch(r"expected token 'end of [\w ]+', got '\w+'", reason):
            hint = "In a field's name, write _ for a space: card.hit_points. " + _CHECK_BRACES
        hint = hint or _CHECK_BRACES
        place = Location(Path(error.filename or ""), error.lineno)
        return Problem(
            "template-syntax", f"the layout cannot be read: {plain_reason(reason)}", hint, place
        )

    def _note_card_read(self) -> None:
        self._jinja.card_reads += 1

    def _piece_size(self) -> Size:
        self._note_card_read()
        return self._size

    def _picture(self, _context: object, value: object) -> Text:
        self._note_card_read()
        return picture_in(value, self._card, self._deck)

    def _icon(self, _context: object, value: object, otherwise: object = "") -> Text:
        self._note_card_read()
        return icon_in(value, self._card, self._deck, otherwise)

    def _rich(self, value: object) -> Markup:
        if isinstance(value, Markup):
            return value
        if isinstance(value, Reworked) and self._is_spoilt(value):
            return Markup(value.change(self._rich(value.original)))
        self._jinja.card_reads += 1
        text, icons = rich_source(value), self._game.icons
        BUDGET.weigh(text)
        if deck := self._game.decks.get(self._card.deck):
            text = rich.replaced(text, deck.replacements, _counted)
        self._problems += map(_undeclared, rich.undeclared_icons(text, icons))
        return Markup(rich.to_xml(text, self._value_of, self._text_xml, icons, self._typography))

    def _is_spoilt(self, text: Reworked) -> bool:
        before = text.original
        return (
            hasattr(before, "markup")
            or (isinstance(before, Reworked) and self._is_spoilt(before))
            or rich.spoils(before, text, self._game.icons)
        )

    def _translated(self, value: object, required: bool) -> object:
        return self._translator(value) if required or show(value) in self._game.strings else value

    def _translate(self, value: object) -> object:
        return by_strings(value, self._game, self._report_untranslated)

    def _report_untranslated(self, text: str) -> None:
        game = self._game
        message = f"{excerpt(text)} has no translation into {game.language}"
        hint = f"Add it under strings in translations/{game.language}.yaml."
        self._jinja.card_reads += 1  # Each card that shows the text is to hear of it.
        callers = traceback.walk_stack(sys._getframe())
        self._problems.append(Problem("missing-translation", message, hint, template_line(callers)))

    def _value_of(self, reference: str) -> str:
        try:
            text = quoted_value(reference, self._card, self._game)
        except Problem as problem:
            problem.culprit = reference
            raise
        if not text:
            self._problems.append(self._emptiness(reference))
        return _counted(text)

    def _emptiness(self, reference: str) -> Problem:
        start, field, *_ = reference.split(".")
        message = f"{{{reference}}} is empty, which leaves a gap in the text"
        if start != "card":
            hint = "Give the param a value, or reword the text."
            return Problem("empty-value", message, hint, culprit=reference)
        heading = self._card.deck_fields.get(field_key(field), field)
        hint = f"Fill in '{heading}', or reword the text."
        return Problem("empty-value", message, hint, self._card.location_of(field))


def _import_advice(error: Exception) -> str | None:
    if isinstance(error, UnknownName) and error.name == "boards":
        return 'Start the layout with {% import "boards.xml.j2" as boards %}.'
    # Without the import, `parts` is known all the same: it is the number of the card's parts.
    if isinstance(error, Problem) and error.code == "unknown-name" and error.culprit in _PARTS:
        return 'Start the layout with {% import "macros.xml.j2" as parts %}.'
    return None


def _undeclared(written: str) -> Problem:
    message = f"{excerpt(written)} prints as text, as the game has no icon of that name"
    hint = (
        "Under `icons:` in game.yaml, give it a picture, or give each of its halves a ground. "
        "If it is text, write \\{ for its brace."
    )
    return Problem("misspelled-icon", message, hint, culprit=written)


def _counted(text: str) -> str:
    BUDGET.write(len(text))
    return text


def _template_variables(error: Exception) -> dict[str, object]:
    """What the layout has named with `set`, or given to a macro. Jinja spells these l_0_name."""
    return {
        match[1]: value
        for frame, _ in traceback.walk_tb(error.__traceback__)
        for name, value in frame.f_locals.items()
        if "__jinja_template__" in frame.f_globals and (match := re.match(r"l_\d+_(.+)", name))
    }
