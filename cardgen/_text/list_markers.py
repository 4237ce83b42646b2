"""How the items of a list are counted."""

NUMBERINGS = ("1", "a", "A", "i", "I")
_ROMAN = {
    "m": 1000,
    "cm": 900,
    "d": 500,
    "cd": 400,
    "c": 100,
    "xc": 90,
    "l": 50,
    "xl": 40,
    "x": 10,
    "ix": 9,
    "v": 5,
    "iv": 4,
    "i": 1,
}


def marker_for(number: int, numbering: str) -> str:
    """Letters and Roman numerals have no zero, so that stays a digit."""
    if numbering == "1" or number < 1:
        return f"{number}."
    marker = ""
    if numbering.lower() == "i":
        for letters, worth in _ROMAN.items():
            count, number = divmod(number, worth)
            marker += letters * count
    while number:
        number, letter = divmod(number - 1, 26)
        marker = chr(ord("a") + letter) + marker
    return f"{marker.upper() if numbering.isupper() else marker}."
