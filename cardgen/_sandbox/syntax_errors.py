"""Why an expression cannot be read, in a designer's words."""

import re

from cardgen._sandbox.failures import unknown_filter

QUOTED = r""""[^"\n]*"|'[^'\n]*'"""
_FIELD = r"\b(?P<owner>card|params)\."

# What the code holds outside its quotes, and what Jinja then stumbles on. Then the reason and the
# hint, which can quote the first pattern's groups.
_SLIPS = (
    ("[“”„‘’]", "", "it has curly quotes", "Type straight ones, and turn off smart quotes."),
    ("[\"']", "", "a quote is never closed", "Close it. Put text with a ' in double quotes."),
    (r"\{\{", "", "it has braces too many", "Leave out the inner {{ }}: this is code already."),
    ("&[gl]t;", "'&'", "code needs no &lt; or &gt;", "Write < or > itself."),
    (r"&&|\|\||!(?!=)", "'[&|!]'", r"there is no \g<0>", "Write the words and, or, not."),
    (r"\b(AND|OR|NOT)\b", "", r"\1 is in capitals", "Write and, or and not in small letters."),
    ("=[<>]|<>|[=!]==", "'[=<>]'", r"\g<0> does not compare", "Write ==, !=, <, >, <= or >=."),
    (
        r"^(?!set\b)[^(]*[^=!<>(]=(?!=)",
        "'='",
        "a single = does not compare",
        "To compare, write == with two signs.",
    ),
    (r"\bis\s+(not\s+)?(_|\d)", "", "'is' cannot compare values", "Write == or != instead."),
    (r"\bcontains\b", "'contains'", "there is no 'contains'", "Write it as: 'Fire' in card.text."),
    (r"\bthen\b", "'then'", "there is no 'then'", "Leave it out."),
    (r"\?.*:", r"'\?'", "there is no ? for a choice", "Write it as: 'a' if card.cost else 'b'."),
    ("&", "'&'", "& does not join", "To join text, write ~. For two conditions, write and."),
    (r"[×÷−]|\sx\s", "'[×÷−x]'", "that is no sign for arithmetic", "Write *, / or - instead."),
    (r"(\d+)\.\.(\d+)", "", "two dots do not make a range", r"Write range(\1, \2 + 1)."),
    (r"#\w+", "'#'", "a colour needs quotes here", r"Write '\g<0>'."),
    (r"(?<![\w.])[\d.]+(mm|cm|in|pt|px|em)\b", "", "a unit needs quotes here", r"Write '\g<0>'."),
    (r"(?<![\w.)\]])\.(\d+)", r"'\.'", "a digit must come before the point", r"Write 0.\1."),
    (
        r"\|\s*(\w+)(?:\s*:\s*|\s+)[\d_]",
        "got '(:|integer|float|string)'",
        "a filter's values need brackets",
        r"Put them in brackets, as in | \1(…).",
    ),
    (
        _FIELD + r"(?P<name>\d+[^\W\d]\w*|\w*[$€£#?@]\w*)",
        "",
        r"'\g<name>' cannot follow a dot",
        r"Write \g<owner>['\g<name>'].",
    ),
    (
        _FIELD + r"(?P<first>\w+) +(?!(?:and|or|not|i[fns]|else|_)\b)(?P<second>\w+)\b(?!\.)",
        "got '",
        "a name has a space in it",
        r"In a field's name, write _ for a space: \g<owner>.\g<first>_\g<second>.",
    ),
    (
        r"[=!]=\s*([^\W\d_]\w*(?: (?!(?:and|or|if|else)\b)\w+)+)",
        "got '",
        "text needs quotes",
        r"Write '\1'.",
    ),
)
_TOKENS = {"integer": "a number", "float": "a number", "string": "text in quotes"}
_UNFINISHED = "end of (print statement|statement block|template)|name or number"


def why_unreadable(source: str, error: Exception) -> tuple[str, str]:
    """The reason and a hint, for an expression that stands by itself."""
    if not (complaint := getattr(error, "message", None)):
        if "keyword argument" in str(error):
            return "a name is given twice", "Remove one of them."
        return "it is too long or too deeply nested", "Make it simpler."
    if "{{" in source:
        return "it has braces too many", "Leave out the {{ }}: this is already an expression."
    example = "Write it like this: card.price >= 3 and card.kind == 'tool'."
    return unknown_filter(complaint) or slip_in(source, complaint, example)


def slip_in(code: str, complaint: str, otherwise: str) -> tuple[str, str]:
    """The reason and a hint. `complaint` is Jinja's, and `otherwise` the hint of last resort."""
    bare = re.sub(QUOTED, "_", code)
    for pattern, stumble, reason, hint in _SLIPS:
        if re.search(stumble, complaint) and (found := re.search(pattern, bare)):
            return found.expand(reason), found.expand(hint)
    for opening, closing in ("()", "[]"):
        if bare.count(opening) != bare.count(closing):
            return "its brackets do not pair off", f"Give each {opening} one {closing}."
    return _reworded(complaint, otherwise)


def _reworded(complaint: str, otherwise: str) -> tuple[str, str]:
    if "function call expression" in complaint:
        return "values with a name must come last", "Put the others first."
    if "non-default argument" in complaint:
        return "values with a default must come last", "Put the others first."
    if not (found := re.search(r"""(?:got|unexpected(?: char)?) ['"](.+?)['"]""", complaint)):
        is_unfinished = re.search(_UNFINISHED, complaint)
        return "it is unfinished" if is_unfinished else "something is out of place", otherwise
    if re.match(_UNFINISHED, found[1]):
        return "it is unfinished", otherwise
    met = _TOKENS.get(found[1], f"'{found[1]}'")
    if "expected token ','" in complaint:
        return f"{met} is out of place", "Put commas between values, as in badge(1, size=9)."
    if "expected token 'end of" in complaint and (found[1].isalnum() or found[1] in _TOKENS):
        otherwise += " To join text, write ~ between its parts."
    return f"{met} is out of place", otherwise
