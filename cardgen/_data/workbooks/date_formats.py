"""Dates and times as a spreadsheet displays them. It stores them as a count of days."""

import math
import re
from datetime import datetime, timedelta

_DATE_TOKEN = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_FIRST_DAY, _LAST_DAY = -100_000, 2_950_000


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


def displayed_date(days: float, tokens: list[str], from_1904: bool) -> list[str] | None:
    """The text for each token that is part of a date, and '' for the others."""
    lower = [token.lower() for token in tokens]
    is_duration = any(token[0] == "[" and is_date_token(token) for token in lower)
    if not _FIRST_DAY < days < _LAST_DAY:
        return None
    decimals = _decimals_of_seconds(lower)
    scale, amount = 10 ** len(decimals), abs(days) * 86400 if is_duration else days * 86400
    # A clock cuts off what it does not show, and a duration is rounded.
    ticks = round(amount * scale) if decimals or is_duration else math.floor(amount + 1e-5)
    if not is_duration and ticks // scale > amount + 1e-5:
        ticks -= 1
    seconds, part = divmod(ticks, scale)
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    moment = start + timedelta(seconds=seconds)
    twelve_hours = "am/pm" in lower or "a/p" in lower
    pieces = []
    for index, token in enumerate(lower):
        if token in ("am/pm", "a/p"):
            pieces.append((token if token == "a/p" else "AM/PM").split("/")[moment.hour >= 12])
        elif index in decimals:
            pieces.append(str(part).zfill(len(decimals))[index - decimals.start])
        elif not is_date_token(token):
            pieces.append("")
        elif token[0] == "[":
            count = str(seconds // _SECONDS[token[1]]).zfill(len(token) - 2)
            pieces.append("-" * (days < 0) + count)
        elif token in ("m", "mm") and _means_minutes(lower, index):
            pieces.append(str(moment.minute).zfill(len(token)))
        else:
            pieces.append(_piece(moment, token, twelve_hours))
    return pieces


def _decimals_of_seconds(tokens: list[str]) -> range:
    """Where the zeros of ss.00 are among the tokens."""
    outline = "".join(token.lstrip("[")[:1] or "[" for token in tokens)
    zeros = re.search(r"s[.,](0{1,9})", outline)
    return range(*zeros.span(1)) if zeros else range(0)


def _means_minutes(tokens: list[str], index: int) -> bool:
    before = next(filter(is_date_token, reversed(tokens[:index])), "")
    after = next(filter(is_date_token, tokens[index + 1 :]), "")
    return "h" in before or "s" in after


def _piece(moment: datetime, token: str, twelve_hours: bool) -> str:
    letter, length = token[0], len(token)
    if letter == "y":
        return str(moment.year)[-2 if length <= 2 else 0 :]
    if letter in "md" and length > 2:
        name = _MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()]
        return name[: {3: 3, 5: 1}.get(length)]
    hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
    value = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return str(value).zfill(min(length, 2))
