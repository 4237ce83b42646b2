"""The YAML slips that people really make, told in their words."""

import re
from pathlib import Path

import yaml

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location, Node
from cardgen._core.values import as_bool, as_number
from cardgen._core.wording import excerpt

_ENTRY = lazy_pattern(r"\s*(?:-\s+)?([^\s:'\"{\[][^:]*):\s+(\S.*?)\s*")
_IN_CURLY_QUOTES = lazy_pattern(r"[“„‘]([^“”]*)[”“’]")
_NO_BREAK_SPACE = lazy_pattern(r"^(?:[^:]*:|\s*-| *)\u00a0")
_FOREIGN_COMMENT = lazy_pattern(r"\s*(//|/\*|<!--|--(?!-)|;)")


def explain_yaml_error(error: yaml.YAMLError, path: Path, lines: list[str]) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
        number = next((n for n, line in enumerate(lines, 1) if control.search(line)), 1)
        message = "this line holds an invisible control character"
        return Problem("yaml-syntax", message, "Type the line again.", Location(path, number))
    context, reason = error.context or "", error.problem or ""
    if "nesting depth" in reason:  # LibYAML, looking ahead, can meet its own limit first.
        place = Location(path, error.problem_mark.line + 1)
        return limits.over_limit("levels of nesting", limits.NESTING, "Flatten it.", place)
    # An unclosed quote or bracket is noticed lines after the slip.
    began_earlier = any(word in context for word in ("quoted scalar", "flow", "simple key"))
    mark = (error.context_mark if began_earlier else None) or error.problem_mark
    index = min(mark.line, len(lines) - 1)
    if "quoted" not in context and (comment := _comment_near(lines, index, path)):
        return comment
    index = _unclosed_quote_above(lines, index)
    if index and _NO_BREAK_SPACE.search(lines[index - 1]):
        index -= 1  # That line is taken for text, and YAML stumbles on the next.
    message, hint = _diagnose(lines[index], context, reason)
    column = mark.column + 1 if index == mark.line else None
    return Problem("yaml-syntax", message, hint, Location(path, index + 1, column))


def _comment_near(lines: list[str], index: int, path: Path) -> Problem | None:
    """YAML takes another language's comment for text, and may only stumble on the next line."""
    found = foreign_comment(lines[index], Location(path, index + 1))
    for above in range(index - 1, -1, -1):
        if lines[above].strip() and not lines[above].lstrip().startswith("#"):
            if not (comment := foreign_comment(lines[above], Location(path, above + 1))):
                break
            found = comment
    if found is None and lines[0].lstrip().startswith(("/*", "<!--")):
        return foreign_comment(lines[0], Location(path, 1))
    return found


def foreign_comment(text: str, place: Location) -> Problem | None:
    if not (mark := _FOREIGN_COMMENT.match(text)):
        return None
    message = f"comments start with # in YAML, not with {mark[1]}"
    hint = "Start each line of the comment with #. If it is text, put it in quotes."
    return Problem("yaml-syntax", message, hint, place)


def comment_in_value(node: Node, lines: list[str]) -> Problem | None:
    """For unquoted text with // in it. A name such as Fire // Ice is no comment."""
    place, (before, _, after) = node.location, str(node.value).partition("//")
    for number in range(place.line or 1, (place.end_line or 0) + 1):
        if lines[number - 1].lstrip().startswith("//"):
            return foreign_comment("//", Location(place.file, number))
    is_value = as_number(before) is not None or as_bool(before) is not None
    if is_value and before.endswith(" ") and as_number(after) is None:
        return foreign_comment("//", place)
    return None


def _unclosed_quote_above(lines: list[str], index: int) -> int:
    """A quote left open runs on to the next quote, which is where YAML then complains."""
    for above in range(index - 1, -1, -1):
        entry = _ENTRY.fullmatch(lines[above])
        if entry and entry[2][0] in "'\"" and entry[2].count(entry[2][0]) == 1:
            between = "".join(lines[above + 1 : index])
            return index if entry[2][0] in between else above
    return index


def _diagnose(line: str, context: str, reason: str) -> tuple[str, str]:
    if re.match(r" *\t", line):
        return "this line is indented with a tab", "Indent with spaces only."
    if _NO_BREAK_SPACE.search(line):
        return (
            "this line has a no-break space where YAML needs a plain one",
            "Type the space again.",
        )
    entry = _ENTRY.fullmatch(line)
    key, value = entry.groups() if entry else ("", "")
    quoted = "{}: '{}'".format(key, value.replace("'", "''"))
    if "escape" in reason:
        return "a backslash is special inside double quotes", "Use 'single quotes' here."
    if curly := _IN_CURLY_QUOTES.fullmatch(value):
        straight = "{}: '{}'".format(key, curly[1].replace("'", "''"))
        hint = f"Type straight ones, and turn off smart quotes: {straight}"
        return "YAML does not take curly quotes for quotes", hint
    if value[:1] in ("'", '"') and value.count(value[0]) == 1:
        return "a quote is opened here and never closed", f"End the text with {value[0]}."
    if "flow" in context and line.count("[") + line.count("{") > line.count("]") + line.count("}"):
        return "a bracket is opened here and never closed", "Close it with ] or }."
    if value[:1] in ("{", "[") and "flow" in context:
        hint = "Put commas between the entries, and quotes round any text that has : , # [ or {."
        return "the entries in these brackets cannot be told apart", hint
    if value[:1] in tuple("{[*&@`%|>'\"") and not re.fullmatch(r"[{\[].*: .*[}\]]", value):
        return f"YAML gives a leading {value[0]} a special meaning", f"Put it in quotes: {quoted}"
    if re.search(r":(\s|$)", value) and value[0] not in "{[":
        return "a colon inside this text looks like a new key", f"Put it in quotes: {quoted}"
    if "simple key" in context:
        return "this line has no 'key: value'", "Put a colon and a space after the key."
    hint = (
        "Line it up with the entries it belongs to, and check the line above for a missing colon."
    )
    return f"this line does not fit with those above it ({reason})", hint


def swallowed_text(value: str, rest_of_line: str) -> Problem | None:
    """A warning if what follows a # looks like more of the value, not like a comment."""
    if value:
        swallowed = bool(re.match(r" #\S", rest_of_line)) or (
            rest_of_line.startswith(" # ") and " " in value
        )
    else:
        swallowed = bool(re.match(r"\s*#[^\s#]", rest_of_line))
    if not swallowed:
        return None
    message = f"# starts a comment, so {excerpt(rest_of_line.strip())} is left out"
    hint = "Put the whole value in quotes. If it is a comment, put two spaces before the # "
    return Problem("swallowed-text", message, hint + "and one after.")


def key_without_colon(key: str, entry: tuple[str, str] | None) -> Problem:
    """`entry` is the key before it in the braces, with the text that was probably meant."""
    if unspaced := re.fullmatch(r"([^\W\d][\w-]*):(\S.*)", key):
        message = f"{excerpt(key)} has no space after its colon, so it is a key with no value"
        hint = f"Write {unspaced[1]}: {unspaced[2]}. If it is text, put it in quotes."
    elif entry:
        message = f"a comma ends the value of {excerpt(entry[0])}, so {excerpt(key)} is left out"
        hint = "Put the text in quotes: {}: '{}'".format(entry[0], entry[1].replace("'", "''"))
    else:
        message = f"{excerpt(key)} has no colon, so it is a key with no value"
        hint = "Write key: value. If this is text, put it in quotes, braces and all."
    return Problem("swallowed-text", message, hint)
