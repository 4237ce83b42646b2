"""Running a game's Jinja layouts."""

import sys
import traceback
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import (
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
from cardgen._core.wording import excerpt, or_in_other_words
from cardgen._model.game import Card, Deck, Game
from cardgen._model.translated import Translated, by_strings, untranslated
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS, TruthCheck, template_line
from cardgen._sandbox.failures import FAILURES
from cardgen._sandbox.filters import explained
from cardgen._sandbox.lookup import quoted_value
from cardgen._sandbox.text_filters import Reworked, escape_text, rich_source
from cardgen._template import boards, rich
from cardgen._template.art_cells import icon_in, picture_in
from cardgen._template.draws import Draws
from cardgen._template.elements import Element, StartTag, Syntax
from cardgen._template.game_budget import GameBudget
from cardgen._template.keywords import KeywordStyler
from cardgen._template.layout_files import LayoutFiles
from cardgen._template.macro_lengths import MacroLengths
from cardgen._template.reads import Question
from cardgen._template.tag_origins import TagOrigins
from cardgen._template.theme_names import theme_names
from cardgen._template.typography import Typography
from cardgen._template.xml_tree import TreeBuilder

if TYPE_CHECKING:
    from cardgen._template.layout_source import SourceTag

_STAMP = "\U000f57a3"  # Holds the stamp's place: no card's text has this private character.


class Part(NamedTuple):
    """Of a card whose text continues: 2 of 3."""

    number: int
    total: int


class Rendered(NamedTuple):
    root: Element
    problems: tuple[Problem, ...]
    shows_stamp: bool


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
        self._jinja = LayoutFiles(game)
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
        self._jinja.start_render(name)
        self._draws.start(card, name)
        self._size = deck.format.size
        try:
            template = self._templates[name]
            context = Context(self._jinja, scope, name, template.blocks)
            xml = "".join(template.root_render_func(context))
            context.vars.clear()  # Its macros refer back to it, and so would not be freed.
            steps = BUDGET.steps - self._jinja.steps_spared
            self.budget.charge((name, card.deck, card.id, part.number if part else 1), steps, xml)
        except (*FAILURES, SyntaxError) as error:
            from cardgen._template.layout_failures import layout_problem

            problem = layout_problem(error, scope, self._jinja.filters, self._game.folders)
            # These would fail alike, and slowly, for every other card.
            has_run_away = problem.code == "over-limit" and not isinstance(error, OverflowError)
            if has_run_away or (problem.code == "missing-layout" and problem.culprit == name):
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
        self._note_card_read()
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
        if isinstance(value, Translated):
            return value
        return self._translator(value) if required or show(value) in self._game.strings else value

    def _translate(self, value: object) -> object:
        return by_strings(value, self._game, self._report_untranslated)

    def _report_untranslated(self, text: str) -> None:
        game = self._game
        message = f"{excerpt(text)} has no translation into {game.language}"
        hint = or_in_other_words(f"Add it under strings in translations/{game.language}.yaml.")
        self._note_card_read()  # Each card that shows the text is to hear of it.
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
