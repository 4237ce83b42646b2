"""Dates and times as a spreadsheet displays them. It stores them as a count of days."""

import re
from datetime import datetime, timedelta

_DATE_TOKEN = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_950_000


def is_date_token(token: str) -> bool:
    return bool(_DATE_TOKEN.fullmatch(token))


def displayed_date(days: float, tokens: list[str], from_1904: bool) -> list[str] | None:
    """The text for each token that is part of a date, and '' for the others."""
    if not 0 <= days < _LAST_DAY:
        return None
    seconds = round(days * 86400)
    # Excel counts a 29 February 1900 that never was.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment = start + timedelta(seconds=seconds)
    lower = [token.lower() for token in tokens]
    twelve_hours = "am/pm" in lower or "a/p" in lower
    pieces = []
    for index, token in enumerate(lower):
        if token in ("am/pm", "a/p"):
            pieces.append(tokens[index].split("/")[moment.hour >= 12])
        elif not is_date_token(token):
            pieces.append("")
        elif token[0] == "[":
            pieces.append(str(seconds // _SECONDS[token[1]]).zfill(len(token) - 2))
        elif token in ("m", "mm") and _means_minutes(lower, index):
            pieces.append(str(moment.minute).zfill(len(token)))
        else:
            pieces.append(_piece(moment, token, twelve_hours))
    return pieces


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
