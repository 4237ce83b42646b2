"""Advice for rules that ask for a name or a value that is not there."""

from cardgen._core.values import field_key
from cardgen._core.wording import excerpt, listed, nearest
from cardgen.playtest._pieces import Fields, MissingField, Piece


def explain_slip(error: BaseException) -> tuple[str, str] | None:
    """What is missing and what may be meant, if `error` is about a card, params or the engine."""
    if not isinstance(error, AttributeError | MissingField) or not error.name:
        return None
    owner, name = error.obj, error.name
    if isinstance(owner, Piece):
        what = f"the card {excerpt(owner)} of '{owner._key[0]}' has no field {excerpt(name)}"
    elif isinstance(owner, Fields):
        what = f"there is no param or key {excerpt(name)}"
    elif any(kind.__module__.startswith("cardgen.playtest") for kind in type(owner).__mro__):
        what = f"{type(owner).__name__} has no {excerpt(name)}"
    else:
        return None
    names = vars(owner) if isinstance(owner, Fields) else dir(owner)
    return what, _likely_name(field_key(name), [each for each in names if not each.startswith("_")])


def advice_on_none(error: BaseException) -> str:
    """Rules that count with None have most often read a field that some cards leave empty."""
    if isinstance(error, TypeError) and "'NoneType'" in str(error):
        return (
            "A card's empty field is None. If that is the cause, give the deck `defaults` in"
            " game.yaml, such as `defaults: {coins: 0}`. "
        )
    return ""


def _likely_name(name: str, known: list[str]) -> str:
    # 'hull' is too short to be spelled like 'hull_strength', but it is one of its words.
    holders = [each for each in known if f"_{name}_" in f"_{each}_"]
    meant = min(holders, key=len) if holders else nearest(name, known)
    return f"Did you mean '{meant}'?" if meant else f"There are: {listed(known, 20)}."
