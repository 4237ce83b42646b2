"""Matching a field's `pattern`, with a time limit: one such as (a|aa)+b can take years."""

import re
import time
import warnings
from collections.abc import Sequence

from cardgen._core import limits
from cardgen._core.findings import Problem

_COUNTED_REPEAT = re.compile(r"\{([0-9]{1,10})[,}]")
_MOST_REPEATS = 100_000
# To `re`, the icon {e} is itself. To `regex`, it would allow a misspelling.
_PLAIN_BRACE = re.compile(r"(\\N\{|\\.|\{[0-9]*,?[0-9]*\})|\{", re.DOTALL)


def checked_pattern(text: str) -> str:
    """Python's own `re` says what a pattern may hold."""
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise _unreadable(error) from None
    return text


def mismatches(pattern: str, texts: Sequence[str]) -> set[str]:
    import regex

    _check_repeats(pattern)
    pattern = _PLAIN_BRACE.sub(lambda match: match[1] or r"\{", pattern)
    deadline = time.monotonic() + limits.PATTERN_SECONDS
    try:
        matches = regex.compile(pattern).fullmatch
        return {
            text
            for text in texts
            if not matches(text, timeout=max(0.0, deadline - time.monotonic()))
        }
    except (regex.error, RecursionError) as error:
        raise _unreadable(error) from None
    except (TimeoutError, MemoryError):
        hint = "Simplify it: a repeat inside a repeat, as in (a+)+, can run for ever."
        what = "seconds to match a pattern"
        raise limits.over_limit(what, limits.PATTERN_SECONDS, hint) from None


def _check_repeats(pattern: str) -> None:
    """`regex` writes counted repeats out before its clock starts. Round a group they multiply."""
    repeats = 0
    for repeat in _COUNTED_REPEAT.finditer(pattern):
        count = max(1, int(repeat[1]))
        is_of_group = pattern[: repeat.start()].rstrip().endswith(")")
        repeats = max(1, repeats) * count if is_of_group else repeats + count
        if repeats > _MOST_REPEATS:
            hint = "Write smaller numbers between its braces, or + in their place."
            raise limits.over_limit("repeats in a pattern", _MOST_REPEATS, hint)


def _unreadable(error: Exception) -> Problem:
    hint = "Write a regular expression, such as '[A-Z]{2}-[0-9]+'."
    return Problem("bad-setting", f"the pattern cannot be read: {error}", hint)
