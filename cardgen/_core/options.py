"""An option is declared once, as a field of a request.

The check of its value, the command line's flag and its description for a form follow from that.
"""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import FrozenInstanceError, dataclass, fields
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, dataclass_transform

from cardgen._core.findings import OptionError, Problem
from cardgen._core.wording import Worded, excerpt, suggest

SEVERAL = "For several, use commas or repeat it."


class Option(NamedTuple):
    help: str
    metavar: str | None = None
    kind: Literal["text", "switch", "whole", "number", "file", "pdf", "folder"] = "text"
    default: Any = None
    flags: str = ""
    """As in '-o --output'. Left out: the field's name."""
    choices: tuple[str, ...] = ()
    least: int = 1
    most: int | None = None
    advice: str = ""
    """What to add when text is given for a whole number."""
    many: bool = False
    """It holds a tuple. A metavar that ends in [,…] lets the command line split it at commas."""
    commas: bool = False
    """The same for one whose metavar does not say so."""
    parts: tuple["Option", ...] = ()
    """Each value is a tuple of these, as in --at-least K EXPR."""
    required: bool = False
    bare: str | None = None
    """Its value if the flag stands alone, as --html may."""
    check: Callable[[Any], Any] | None = None
    """Gives the value to keep, or raises. Its kind then has only text to read."""

    @property
    def flag(self) -> str:
        return next(flag for flag in self.flags.split() if flag.startswith("--"))

    def read(self, given: Any) -> Any:
        if not self.many:
            return self._read_one(given)
        return tuple(map(self._read_one, [given] if isinstance(given, str) else given))

    def _read_one(self, value: Any) -> Any:
        if self.parts:
            named = (part._replace(flags=self.flags) for part in self.parts)
            return tuple(part.read(each) for part, each in zip(named, value, strict=True))
        if isinstance(value, str) or not self.check:
            value = self._of_its_kind(value)
        try:
            return self.check(value) if self.check else value
        except Problem as problem:
            raise problem.as_option_error() from None

    def _of_its_kind(self, value: Any) -> Any:
        match self.kind:
            case "switch":
                return bool(value) and value != "false"
            case "whole":
                return self._whole(value)
            case "number":
                try:
                    return float(value)
                except (TypeError, ValueError):
                    raise self._refusal("a number", value) from None
            case "file" | "pdf" | "folder":
                return Path(value)
        if self.choices and (value or self.default):
            return one_of(self.flag[2:], value, self.choices)
        if not isinstance(value, str | os.PathLike):
            raise self._refusal("text", value)
        return os.fspath(value)

    def _whole(self, value: Any) -> int:
        end = "up" if self.most is None else f"to {self.most}"
        wanted = f"one whole number from {self.least} {end}"
        try:
            number = int(str(value))
        except ValueError:
            raise self._refusal(wanted, value, self.advice) from None
        if number < self.least or (self.most is not None and number > self.most):
            raise self._refusal(wanted, value)
        return number

    def _refusal(self, wanted: str, value: object, advice: str = "") -> OptionError:
        return OptionError(
            Worded(self.flag, "This")
            + f" takes {wanted}, not {excerpt(value)}."
            + (advice and " " + advice)
        )

    def as_json(self) -> dict[str, Any]:
        keys = ("kind", "help", "metavar", "default", "choices", "many", "required")
        bounds = ("least", "most") * (self.kind == "whole")
        parts = [part.as_json() for part in self.parts]
        return {key: getattr(self, key) for key in (*keys, *bounds)} | {"parts": parts}


def switch(help: str, flags: str = "", default: bool = False) -> Any:
    """One that is on by default is turned off by its flag."""
    return Option(help, kind="switch", default=default, flags=flags)


# A field's annotation is the type of its value, so its declaration must pass for any.
option: Callable[..., Any] = Option


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Request:
    """A frozen dataclass of options. A field whose default is a request brings in that one's.

    The methods are written here once, as generating them takes a millisecond for each class.
    """

    options: ClassVar[dict[str, Option]] = {}
    """By name, in order, with those of the requests inside."""
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls.options, cls._defaults = {}, {}
        for field in fields(dataclass(init=False, repr=False, eq=False, kw_only=True)(cls)):  # type: ignore[arg-type]
            name, default = field.name, field.default
            if isinstance(default, Option):
                flags = default.flags or "--" + name.replace("_", "-")
                cls.options[name] = default._replace(flags=flags)
                default = default.default or () if default.many else default.default
            elif isinstance(default, Request):
                taken = {each.flag for each in cls.options.values()}
                cls.options |= {k: v for k, v in default.options.items() if v.flag not in taken}
            cls._defaults[name] = default

    def __init__(self, **values: Any) -> None:
        _refuse_unknown(values, self._defaults)
        vars(self).update(self._defaults | values)
        self.__post_init__()

    def __post_init__(self) -> None:
        """The place to refuse options that do not go together."""

    @classmethod
    def of(cls, **given: Any) -> Self:
        """From values as a user gives them, which are checked. None stands for the default."""
        _refuse_unknown(given, {*cls.options, *cls._defaults})
        values = {}
        for name, default in cls._defaults.items():
            option, value = cls.options.get(name), given.get(name)
            if isinstance(default, Request) and value is None:
                values[name] = default.of(**{k: given[k] for k in default.options if k in given})
            elif value is not None:
                values[name] = option.read(value) if option else value
            elif option and option.required:
                raise OptionError(f"{option.flag} is needed. {option.help}")
        return cls(**values)

    @classmethod
    def form(cls) -> list[dict[str, Any]]:
        return [{"name": name, **option.as_json()} for name, option in cls.options.items()]

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def _refuse_unknown(names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise TypeError(f"got an unexpected keyword argument '{name}'")


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise OptionError(f"'{value}' is not a choice for {name}. {suggest(str(value), choices)}")
    return value


def split_names(
    given: Iterable[str], is_known: Callable[[str], bool] = lambda _: False
) -> tuple[str, ...]:
    """'a,b' is two names, unless the game has something of that very name."""
    parts = ([text] if is_known(text) else text.split(",") for text in given)
    return tuple(name.strip() for names in parts for name in names if name.strip())
