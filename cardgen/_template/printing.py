"""How a {{ value }} becomes XML text."""

from functools import lru_cache

from jinja2 import Undefined, pass_context

from cardgen._core.values import show
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.text_filters import NEEDS_ESCAPE, escape

_shown = lru_cache(maxsize=4096)(show)


# Without the context, Jinja would print constants itself as it compiles: 3.0 for 2.5 | round.
@pass_context
def printed(_context: object, value: object) -> str:
    """Escaped already."""
    if type(value) is float:
        text = _shown(value)
    elif isinstance(value, str) and not NEEDS_ESCAPE.search(value):
        text = value
    elif isinstance(value, Undefined):
        return str(value)  # `x if false` is empty; something missing explains itself.
    else:
        text = escape(value)
    BUDGET.write(len(text))
    return text
