"""A number as a spreadsheet displays it, given its format code: 0.25 with 0% is 25%."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardgen._data.workbooks.date_formats import displayed_date, is_date_token

# 14 and 22 follow the reader's country, which no file records, so they are given as ISO dates.
BUILT_IN: dict[int, str] = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+][0#]+|y+|m+|d+|h+|s+|.', re.I | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_COMPARE |= {"=": operator.eq, "<>": operator.ne}
_FRACTION = re.compile(
    r"(?:(?P<whole>[#0?,]+)(?P<gap>[ ~]+))?"
    r"(?P<top>[?#0]+)/(?:(?P<over>[1-9]\d{0,4})|(?P<digits>[?#0]{1,5}))"
)
_EXPONENT = re.compile("[eE][-+][0#]+")
_DIGITS = ("0", "#", "?")
_LONG_DATE_MARKS = ("[$-F800]", "[$-X-SYSDATE]")
_LONGEST_TEXT = 100_000
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)

Tokens = list[str]


def displayed(number: float, code: str, from_1904: bool = False) -> tuple[str, bool]:
    """The text, and whether it stands for no amount, as a date or a time does."""
    if not math.isfinite(number):
        raise ValueError("not a number")
    if code.lower() in ("general", "@", ""):
        return _general(number), False
    if code.upper() == "BOOLEAN":  # LibreOffice's own.
        return "TRUE" if number else "FALSE", True
    if code.upper().startswith(_LONG_DATE_MARKS):
        code = "dddd, mmmm d, yyyy"
    sections = [tokens for tokens in _sections(code[:255])[:3] if "@" not in tokens]
    tokens, sign = _section(number, sections or [["General"]])
    if not any(map(is_date_token, tokens)):
        text = _figure(abs(number), tokens).strip()
        is_zero = text == _figure(0, tokens).strip()
        # A format can blank a cell out, but a card should not lose the value.
        return (sign * (not is_zero) + text) if text else _general(number), False
    pieces = displayed_date(number, tokens, from_1904)
    if pieces is None:
        return _general(number), False
    return "".join(piece or _literal(t) for piece, t in zip(pieces, tokens, strict=True)), True


def displayed_text(text: str, code: str) -> str:
    """A format's last part may put words round text: Axe with @" +1" is Axe +1."""
    tokens = _sections(code[:255])[-1]
    if "@" not in tokens or len(text) * tokens.count("@") > _LONGEST_TEXT:
        return text
    return "".join(text if token == "@" else _literal(token) for token in tokens)


def _general(number: float) -> str:
    return format(Decimal(f"{number + 0.0:.15g}"), "f" if 1e-10 < abs(number) < 1e18 else "g")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Tokens]:
    sections: list[Tokens] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(number: float, sections: list[Tokens]) -> tuple[Tokens, str]:
    """The part of the format that applies, and the sign to put before it."""
    sign = "-" * (number < 0)
    tests = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(tests):
        for index, (tokens, test) in enumerate(zip(sections, tests, strict=True)):
            if not test and index == 1 and len(sections) > 2 and number >= 0:
                continue
            if not test or _COMPARE[test[1]](number, float(test[2])):
                return tokens, sign * (not _writes_its_sign(index, tests, tokens))
        return ["General"], sign
    if number < 0 and len(sections) > 1:
        return sections[1], ""
    return sections[2 if number == 0 and len(sections) > 2 else 0], sign


def _writes_its_sign(index: int, tests: list[re.Match[str] | None], tokens: Tokens) -> bool:
    """A part that is meant for negative numbers shows only the sign that is written in it."""
    if next(filter(None, map(_literal, tokens)), "").startswith(("-", "−")):
        return True
    if (first := tests[0]) is None:
        return index == 1
    if index == 0:
        return first[1] in ("<", "<=") and float(first[2]) == 0
    return index == 1 and (len(tests) > 2 or (first[1] in (">", ">=") and float(first[2]) == 0))


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\[_*':
        return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")
    return token


def _figure(number: float, tokens: Tokens) -> str:
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(
            _general(number) if token.lower() in ("general", "@") else _literal(token)
            for token in tokens
        )
    # Quoted words are no part of the figure, whatever they look like: 0"/10" is no fraction.
    outline = "".join(token if len(token) == 1 else "~" for token in tokens)
    if fraction := _FRACTION.search(outline):
        before, after = (
            map(_literal, t) for t in (tokens[: fraction.start()], tokens[fraction.end() :])
        )
        gap = "".join(map(_literal, tokens[slice(*fraction.span("gap"))]))
        return "".join((*before, _fraction(number, fraction, gap), *after))
    exponent = next((at for at, token in enumerate(tokens) if _EXPONENT.fullmatch(token)), None)
    if exponent is not None:
        rest = "".join(map(_literal, tokens[exponent + 1 :]))
        return _scientific(number, tokens[:exponent], tokens[exponent]) + rest
    last = places[-1] + 1
    thousands = len(tokens) - last - len("".join(t[0] for t in tokens[last:]).lstrip(","))
    value = Decimal(f"{number:.15g}").scaleb(2 * tokens.count("%") - 3 * thousands)
    point = tokens.index(".") if "." in tokens else len(tokens)
    decimals = sum(index > point for index in places)
    rounded = format(_EXACT.quantize(value, Decimal(1).scaleb(-decimals)), "f")
    whole, _, part = rounded.partition(".")
    grouped = "," in tokens[places[0] : min(point, last)]
    return _whole(whole, tokens[:point], grouped) + _part(part, tokens[point + 1 :])


def _scientific(number: float, tokens: Tokens, mark: str) -> str:
    """With several places before the point, as in ##0.0E+0, the exponent goes in such steps."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    step, decimals = (sum(t in _DIGITS for t in part) for part in (tokens[:point], tokens[point:]))
    step, value = max(step, 1), Decimal(f"{number:.15g}")
    power = value.adjusted() // step * step if number else 0
    if _EXACT.quantize(value.scaleb(-power), Decimal(1).scaleb(-decimals)) >= 10**step:
        power += step
    sign = "-" if power < 0 else mark[1].strip("-")
    digits = str(abs(power)).zfill(mark.count("0"))
    return _figure(float(value.scaleb(-power)), tokens) + mark[0] + sign + digits


def _whole(digits: str, tokens: Tokens, grouped: bool) -> str:
    """Fills the places from the right. The leftmost takes all the digits that remain."""
    digits = digits.lstrip("0").zfill(tokens.count("0"))
    digits = re.sub(r"(?<=[0-9])(?=(?:[0-9]{3})+$)", ",", digits) if grouped else digits
    first = next((index for index, token in enumerate(tokens) if token in _DIGITS), None)
    pieces = [digits] if first is None else []
    for index, token in reversed(list(enumerate(tokens))):
        if token in _DIGITS:
            cut = 0 if index == first else -1
            pieces.append(digits[cut:])
            digits = digits[:cut]
        elif token != ",":
            pieces.append(_literal(token))
    return "".join(reversed(pieces))


def _part(digits: str, tokens: Tokens) -> str:
    digits = digits.rstrip("0").ljust(tokens.count("0"), "0")
    remaining = iter(digits)
    pieces = (next(remaining, "") if t in _DIGITS else _literal(t) for t in tokens if t != ",")
    return "." * bool(digits) + "".join(pieces)


def _fraction(number: float, form: re.Match[str], gap: str) -> str:
    if form["over"]:
        over = int(form["over"])
        top = math.floor(Fraction(number) * over + Fraction(1, 2))
    else:
        top, over = (
            Fraction(number).limit_denominator(10 ** len(form["digits"]) - 1).as_integer_ratio()
        )
    whole, top = divmod(top, over) if form["whole"] else (0, top)
    if not form["whole"]:
        return f"{top:0{form['top'].count('0')}}/{over}"
    shows_whole = bool(whole) or "0" in form["whole"]
    return (
        gap.join(
            [format(whole, "," * ("," in form["whole"]))] * shows_whole
            + [f"{top}/{over}"] * bool(top)
        )
        or "0"
    )
