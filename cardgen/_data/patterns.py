"""Matching a field's `pattern`, with a time limit: one such as (a|aa)+b can take years."""

import re
import time
import warnings
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern

if TYPE_CHECKING:
    import regex

_COUNTED_REPEAT = lazy_pattern(r"\{([0-9]{1,10})[,}]")
_MOST_REPEATS = 100_000
# To `re`, the icon {e} is itself. To `regex`, it would allow a misspelling.
_PLAIN_BRACE = lazy_pattern(r"(\\N\{|\\.|\{[0-9]*,?[0-9]*\})|\{", re.DOTALL)


def checked_pattern(text: str) -> str:
    """Python's own `re` says what a pattern may hold."""
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise _unreadable(error) from None
    return text


@lru_cache(maxsize=256)
def compiled(pattern: str, by_line: bool = False) -> "regex.Pattern[str]":
    """Each use of it needs a timeout. With `by_line`, ^ and $ match at each line break."""
    import regex

    _check_repeats(pattern)
    pattern = _PLAIN_BRACE.sub(lambda match: match[1] or r"\{", pattern)
    try:
        return regex.compile(pattern, regex.MULTILINE if by_line else 0)
    except (regex.error, RecursionError) as error:
        raise _unreadable(error) from None
    except MemoryError:
        raise too_slow() from None


def mismatches(pattern: str, texts: Sequence[str]) -> set[str]:
    matches, deadline = compiled(pattern).fullmatch, time.monotonic() + limits.PATTERN_SECONDS
    try:
        return {
            text
            for text in texts
            if not matches(text, timeout=max(0.0, deadline - time.monotonic()))
        }
    except (TimeoutError, MemoryError):
        raise too_slow() from None


def too_slow() -> Problem:
    hint = "Simplify it: a repeat inside a repeat, as in (a+)+, can run for ever."
    return limits.over_limit("seconds to match a pattern", limits.PATTERN_SECONDS, hint)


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
