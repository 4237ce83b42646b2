"""What can be made of a game. Each one's form follows from the request that declares it."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen._app.exporting import export_targets
from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._core.findings import OptionError
from cardgen._core.options import Request, split_names
from cardgen._sheets.options import Inks, SheetRequest
from cardgen._studio.messages import Message, NotFound
from cardgen._studio.print_desk.plain_words import plainly

_NOT_IN_A_FORM = ("output", "force", "decks", "changed", "archive")
"""A download has no place to choose, and an order says the rest itself."""


class ExtraRequest(Request):
    paper: str | None = SheetRequest.options["paper"]  # type: ignore[assignment]
    jpeg: int | None = SheetRequest.options["jpeg"]  # type: ignore[assignment]


class BookletRequest(ExtraRequest):
    printer: str | None = SheetRequest.options["printer"]  # type: ignore[assignment]
    flip: str | None = SheetRequest.options["flip"]  # type: ignore[assignment]
    inks: Inks = Inks()


class Product(NamedTuple):
    title: str
    request: type[Request]


class FormOption(Message, frozen=True):
    name: str
    kind: str
    help: str
    choices: list[str]
    usual: str
    """Its value when it is left out, if that is always the same."""


class ProductForm(Message, frozen=True):
    name: str
    title: str
    options: list[FormOption]


def products() -> dict[str, Product]:
    return {
        "sheets": Product("Card sheets", PdfRequest),
        "rulebook": Product("Rulebook", ExtraRequest),
        "booklet": Product("Booklet", BookletRequest),
        "box": Product("Tuck box", ExtraRequest),
        "images": Product("Card images", PngRequest),
        "archive": Product("Playtest pack", BuildRequest),
    } | {name: Product(*target) for name, target in export_targets().items()}


def product_named(name: str) -> Product:
    if product := products().get(name):
        return product
    raise NotFound("There is no such thing to print.")


def product_forms() -> list[ProductForm]:
    return [
        ProductForm(name, title, _form(request)) for name, (title, request) in products().items()
    ]


def _form(request: type[Request]) -> list[FormOption]:
    return [
        FormOption(
            each["name"],
            each["kind"],
            plainly(each["help"]),
            list(each["choices"]),
            _as_typed(each["default"]),
        )
        for each in request.form()
        if each["name"] not in _NOT_IN_A_FORM
    ]


def _as_typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    return "" if value is None else str(value).lower().removesuffix(".0")


def filled_in(request: type[Request], typed: Mapping[str, str]) -> tuple[Request, dict[str, str]]:
    """The request with the values that are good, and what is wrong with each of the others."""
    good, problems = dict[str, object](), {}
    for name, option in request.options.items():
        if name in _NOT_IN_A_FORM or not (text := typed.get(name, "").strip()):
            continue
        value = split_names([text]) if option.many else text
        try:
            # One more at a time, so that two that do not go together are the later one's fault.
            request.of(**good, **{name: value})
            good[name] = value
        except OptionError as error:
            problems[name] = plainly(error)
    return request.of(**good), problems
