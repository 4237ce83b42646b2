"""Words that are one slip of the fingers from another."""


def slip_between(typed: str, meant: str) -> str | None:
    """'swap', 'replace', 'add' or 'drop' if one such slip turns `meant` into `typed`."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return None
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    at = min(len(typed), len(meant)) if at is None else at
    typed, meant = typed[at:], meant[at:]
    if typed[1:] == meant[1:] and len(typed) == len(meant):
        return "replace"
    if typed[:2] == meant[1::-1] and typed[2:] == meant[2:]:
        return "swap"
    return "add" if typed[1:] == meant else "drop" if typed == meant[1:] else None
