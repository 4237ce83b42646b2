"""Matching a field's `pattern`. Python's matcher has no limit of its own, and a pattern such as
(a+)+b can take years, so all but the plainest run in a process that can be stopped."""

import json
import re
import sys
import warnings
from collections.abc import Sequence

from cardgen._core import limits
from cardgen._core.findings import Problem

_WORKER = """
import json, re, sys
pattern, texts = json.load(sys.stdin)
matches = re.compile(pattern).fullmatch
sys.stdout.write("".join("1" if matches(text) else "0" for text in texts))
"""


def checked_pattern(text: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        hint = "Write a regular expression, such as '[A-Z]{2}-[0-9]+'."
        raise Problem("bad-setting", f"the pattern cannot be read: {error}", hint) from None
    return text


def mismatches(pattern: str, texts: Sequence[str]) -> set[str]:
    # With no group and at most one repeat of open length, there is nothing to try twice.
    if "(" not in pattern and len(re.findall(r"[*+?,]", pattern)) <= 1:
        with warnings.catch_warnings(action="ignore"):
            return {text for text in texts if not re.fullmatch(pattern, text)}
    verdicts = _match_apart(pattern, texts)
    return {text for text, verdict in zip(texts, verdicts, strict=True) if verdict == "0"}


def _match_apart(pattern: str, texts: Sequence[str]) -> str:
    import subprocess

    try:
        return subprocess.run(
            [sys.executable, "-I", "-S", "-c", _WORKER],
            input=json.dumps([pattern, texts]),
            capture_output=True,
            text=True,
            check=True,
            timeout=limits.PATTERN_SECONDS,
        ).stdout
    except subprocess.SubprocessError:
        hint = "Simplify it: a repeat inside a repeat, as in (a+)+, can run for ever."
        raise limits.over_limit(
            "seconds to match a pattern", limits.PATTERN_SECONDS, hint
        ) from None
