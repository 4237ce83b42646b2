"""What a layout raises as it runs, with its line and the advice that only a layout can take."""

import re
import traceback
from collections.abc import Iterable
from typing import Any

from jinja2 import TemplateNotFound
from jinja2.utils import missing

from cardgen._core.findings import Problem
from cardgen._core.values import show
from cardgen._core.wording import excerpt
from cardgen._files.folders import Folders
from cardgen._sandbox.doubts import template_line
from cardgen._sandbox.failures import explain
from cardgen._sandbox.lookup import UnknownKey, UnknownName

_PARTS = ("corner_index", "cost_badge", "framed_art", "pips", "repeated")
_NAME_HINTS = {
    "boards": 'Start the layout with {% import "boards.xml.j2" as boards %}.',
    "loop": "It is known only between {% for %} and {% endfor %}.",
    "theme": "It is known once game.yaml has a `theme`.",
    "card": "An imported file cannot see the card. Give the macro the card, or the field it needs.",
    "deck": "An imported file cannot see the deck. Give it to the macro in its brackets.",
}


def layout_problem(
    error: Exception, scope: dict[str, Any], filters: Iterable[str], folders: Folders
) -> Problem:
    if isinstance(error, TemplateNotFound):
        name = show(error.name)
        match = folders.nearest_file(name, folders.search_path("templates"))
        hint = f"Did you mean '{match}'?" if match else "Put it beside game.yaml."
        problem = Problem("missing-layout", f"there is no layout {excerpt(name, 80)}", hint)
        problem.culprit = name
    else:
        if isinstance(error, UnknownKey | UnknownName):
            scope = scope | _template_variables(error)
        problem = explain(error, scope, filters)
        problem.hint = _layouts_hint(error) or problem.hint
    return problem.at(template_line(reversed([*traceback.walk_tb(error.__traceback__)])))


def _layouts_hint(error: Exception) -> str | None:
    if isinstance(error, UnknownName):
        return _NAME_HINTS.get(error.name)
    # Without the import, `parts` is known all the same: it is the number of the card's parts.
    if isinstance(error, Problem) and error.code == "unknown-name" and error.culprit in _PARTS:
        return 'Start the layout with {% import "macros.xml.j2" as parts %}.'
    return None


def _template_variables(error: Exception) -> dict[str, object]:
    """What the layout has named with `set`, or given to a macro. Jinja spells these l_0_name."""
    unknown = getattr(error, "name", None)
    return {
        match[1]: value
        for frame, _ in traceback.walk_tb(error.__traceback__)
        for name, value in frame.f_locals.items()
        if "__jinja_template__" in frame.f_globals and (match := re.match(r"l_\d+_(.+)", name))
        if value is not missing and match[1] != unknown
    }
