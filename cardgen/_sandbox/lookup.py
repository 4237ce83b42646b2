"""What `thing.name` means in a layout or rule. Data comes first, and little else is in reach."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from types import MethodType
from typing import Any, NoReturn

from jinja2 import StrictUndefined
from jinja2.utils import missing

from cardgen._core.findings import Problem
from cardgen._core.units import MM
from cardgen._core.values import EMPTY, Bool, Record, Text, show
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._model.game import Card, Deck, Game, unknown_field
from cardgen._model.theme import SHADES, ThemeColor
from cardgen._model.trade import Amount, Trade
from cardgen._model.translated import Translated, as_quoted, translated
from cardgen._sandbox.misuse import described, filter_usage
from cardgen._sandbox.text_filters import TEXT_METHODS, as_count, items_of, text_method

_EXPOSED: dict[type, tuple[str, ...]] = {
    Deck: ("name", "count", "distinct", "where", "sum", "mean", "values", "cards"),
    Game: ("name", "title", "players", "params", "language"),
    Trade: ("give", "get"),
    Amount: ("count", "good"),
    str: tuple(TEXT_METHODS),
    dict: ("items", "keys", "values", "get"),
    list: ("count", "index"),
    tuple: ("count", "index"),
}
DATA_TYPES = (Card, int, float, range, *_EXPOSED)
METHOD_NAMES = frozenset(name for names in _EXPOSED.values() for name in names)


class UnknownName(Problem):
    """A bare name that means nothing; whoever knows the names in scope can add the hint."""

    def __init__(self, name: str) -> None:
        super().__init__("unknown-name", f"'{name}' means nothing here")
        self.name = name


class UnknownKey(Problem):
    """A key that a table lacks; whoever knows the names in scope can say which table."""

    def __init__(self, table: dict[Any, Any], key: object) -> None:
        self.table, self._key = table, _key_text(key)
        message = f"{_describe(table)} has no {excerpt(self._key)}"
        super().__init__("unknown-name", message, suggest(self._key, _names(table)))
        if isinstance(key, Translated) and not isinstance(look_up(table, key.source), Missing):
            self.hint = (
                f"That is the translation of {excerpt(key.source)}. To look things up by a field, "
                "leave it untranslated: take it out of the deck's `translate` and put "
                "| translate where the layout prints it. Or look it up in a `computed` field."
            )
        else:
            self.culprit = self._key

    def name_table(self, name: str) -> None:
        self.message = f"the table {name} has no {excerpt(self._key)}"


class Missing(StrictUndefined):
    """Something that is not there. `is defined` may ask about it; any other use is a Problem."""

    __slots__ = ()

    def _fail_with_undefined_error(self, *args: Any, **kwargs: Any) -> NoReturn:
        owner, name = self._undefined_obj, _key_text(self._undefined_name)
        if self._undefined_hint:
            raise Problem("unknown-name", *_reworded(self._undefined_hint, name))
        if owner is missing:
            raise UnknownName(name)
        if isinstance(owner, Card):
            raise unknown_field(name, owner.deck, owner.deck_fields)
        if isinstance(owner, dict):
            raise UnknownKey(owner, self._undefined_name)
        message = f"{_describe(owner)} has no {excerpt(name)}"
        hint = suggest(name, _names(owner), filter_usage(name))
        raise Problem("unknown-name", message, hint, culprit=name)

    __iter__ = __str__ = __len__ = __bool__ = __hash__ = _fail_with_undefined_error
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _fail_with_undefined_error
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _fail_with_undefined_error
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = _fail_with_undefined_error
    __mod__ = __rmod__ = __pow__ = __rpow__ = __neg__ = __pos__ = _fail_with_undefined_error
    __int__ = __float__ = __call__ = __getitem__ = __contains__ = _fail_with_undefined_error


class _Glossary(Record):
    """Lists the keywords of the game's language. The source's words, which data holds, work too."""

    def __init__(self, game: Game) -> None:
        self._by_source = Record()
        for keyword, written in zip(game.glossary, (game.source or game).glossary, strict=True):
            word, source = keyword.spellings[0], written.spellings[0]
            self[translated(word, source)] = translated(keyword.text, written.text)
            self._by_source[source] = self[word]

    def __missing__(self, name: object) -> Any:
        try:
            return self._by_source[show(name)]
        except KeyError:
            return super().__missing__(name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_source or super().__contains__(name)


def _shade(name: str, color: ThemeColor) -> Text:
    return color.shades[name]


_DERIVED: dict[tuple[type, str], Callable[[Any], object]] = {
    (Deck, "width"): lambda deck: round(deck.format.size.width / MM, 6),
    (Deck, "height"): lambda deck: round(deck.format.size.height / MM, 6),
    (Deck, "fields"): lambda deck: Record(deck.labels),
    (Deck, "roles"): lambda deck: Record(deck.roles),
    (Deck, "longest"): lambda deck: deck.longest,
    (Deck, "shown"): lambda deck: list(deck.shown),
    (Deck, "text_fields"): lambda deck: list(deck.text_fields),
    (Game, "glossary"): _Glossary,
    **{(ThemeColor, name): partial(_shade, name) for name in SHADES},
}


def look_up(owner: Any, name: Any) -> Any:
    """`owner.name` or `owner[name]`, for any of DATA_TYPES."""
    if type(owner) is Card and type(name) is str and name in owner.fields:
        return owner.fields[name]
    if isinstance(name, str) and (derive := _DERIVED.get((type(owner), name))):
        return derive(owner)
    if isinstance(name, Missing):
        return name
    try:
        if isinstance(owner, Card):
            return owner[show(name)]
        if type(owner) is Record:
            return owner[name]
        if isinstance(owner, dict) or not isinstance(name, str):
            return items_of(owner)[name if isinstance(owner, dict) else as_count(name)]
    except (LookupError, TypeError):
        pass
    if isinstance(owner, Record) and name == "get":
        return MethodType(_get, owner)
    if isinstance(owner, Bool) and name in _EXPOSED[str]:
        owner = Text(owner.typed)
    if name in _methods(owner):
        return text_method(owner, name) if isinstance(owner, str) else getattr(owner, name)
    # card.power.kind is empty on a card that has no power.
    return EMPTY if isinstance(owner, Text) and not owner else Missing(obj=owner, name=name)


def _get(table: Record, key: object, default: object = EMPTY) -> Any:
    return table[key] if key in table else default  # type: ignore[index]  # noqa: SIM401


def quoted_value(reference: str, card: Card, game: Game) -> str:
    """What {card.price} or {params.hand} in a card's text prints as."""
    start, *steps = reference.split(".")
    value: Any = card if start == "card" else game.params
    for step in steps:
        value = look_up(value, step)
    return show(as_quoted(value, game.strings))


def _methods(owner: object) -> tuple[str, ...]:
    for kind, names in _EXPOSED.items():
        if isinstance(owner, kind):
            return names
    return ()


def _names(owner: object) -> Iterable[str]:
    if isinstance(owner, ThemeColor):
        return SHADES
    if isinstance(owner, dict):
        return [*map(show, owner), *sorted(getattr(owner, "siblings", set()) - set(owner))]
    return [*_methods(owner), *(name for kind, name in _DERIVED if type(owner) is kind)]


def _describe(owner: object) -> str:
    if isinstance(owner, Deck):
        return f"the deck '{owner.name}'"
    if isinstance(owner, Game):
        return "the game"
    if isinstance(owner, _Glossary):
        return "the glossary"
    if isinstance(owner, dict):
        return f"the table of {listed(owner, 3)}" if owner else "this empty table"
    is_plain = isinstance(owner, str | int | float | Trade | Amount)
    return excerpt(show(owner)) if is_plain else described(owner)


def _key_text(key: object) -> str:
    return show(key) if key is None or isinstance(key, str | int | float) else described(key)


def _reworded(reason: str, name: str) -> tuple[str, str]:
    """A message and a hint for what Jinja has to say about something that is not there."""
    if "sequence was empty" in reason:
        return "there is no item to take, as this is empty", "Test it first with 'is filled'."
    if reason.startswith("parameter"):
        hint = f"Give it one in the call, or a default in the macro, as in {name}=''."
        return f"the macro is given no value for '{name}'", hint
    if file := re.match("the template ('.*?')", reason):
        return f"{file[1]} has no macro called '{name}'", "Check the spelling in both files."
    if reason.startswith("No caller"):
        return "this macro uses caller()", "Use it with {% call %} and {% endcall %}."
    if reason.startswith("there is no"):
        return reason.rstrip("."), "Test it first with 'is defined'."
    return f"{excerpt(name)} is out of a layout's reach", "Check the spelling and the data."
