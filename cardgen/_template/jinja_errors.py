"""Why a layout's Jinja cannot be read, in a designer's words."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from jinja2 import TemplateAssertionError, TemplateSyntaxError
from jinja2.lexer import TokenStream
from jinja2.parser import Parser

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.wording import excerpt, nearest, suggest
from cardgen._sandbox.failures import unknown_filter
from cardgen._sandbox.syntax_errors import QUOTED, slip_in
from cardgen._template.jinja_source import JINJA, JinjaBlock, JinjaSource

_Diagnosis = tuple[str, str]
"""A message and its hint."""

_CLOSERS = {"{{": "}}", "{%": "%}", "{#": "#}"}
_EXAMPLES = {
    "if": "{% if card.cost > 2 %}",
    "elif": "{% elif card.cost > 2 %}",
    "else": "{% else %}",
    "for": "{% for tag in card.tags %}",
    "set": "{% set title_size = 9 %}",
    "macro": "{% macro badge(size) %}",
    "call": "{% call framed() %}",
    "import": '{% import "macros.xml.j2" as parts %}',
    "from": '{% from "macros.xml.j2" import pips %}',
    "include": '{% include "corner.xml.j2" %}',
    "extends": '{% extends "base.xml.j2" %}',
    "block": "{% block card_body %}",
    "with": "{% with size = 9 %}",
    "filter": "{% filter upper %}",
}
_ENDED = ("if", "for", "macro", "call", "block", "set", "with", "filter", "raw", "autoescape")
_KEYWORDS = (*_EXAMPLES, *(f"end{word}" for word in _ENDED))


def syntax_problem(text: str, error: TemplateSyntaxError, filters: Iterable[str] = ()) -> Problem:
    """`error` is what Jinja has raised for `text`."""
    complaint, line = error.message or "", error.lineno
    if isinstance(error, TemplateAssertionError):
        said = unknown_filter(complaint, filters) or _forbidden(complaint)
    else:
        text = re.sub("\r\n?", "\n", text)
        at, said = _diagnosed(text, complaint)
        line = text.count("\n", 0, at) + 1
    return Problem("template-syntax", *said, Location(Path(error.filename or ""), line))


def _forbidden(complaint: str) -> _Diagnosis:
    if twice := re.match("block ('.*') defined twice", complaint):
        return f"there are two blocks called {twice[1]}", "Rename one of them."
    return f"the layout cannot be read: {complaint.rstrip('.')}", "Rename that, or move it."


def _diagnosed(text: str, complaint: str) -> tuple[int, _Diagnosis]:
    """With the offset that it is about."""
    at = _last_tag_read(text)
    opener, rest = text[at : at + 2], text[at + 2 :]
    if "needs to be closed" in complaint and "end of template" in complaint:
        return _never_ended(JinjaSource(text).blocks_at(len(text))[-1], "")
    if "end of raw" in complaint:
        return at, ("this {% raw %} is never ended", "End it with {% endraw %}.")
    if opener == "{#" or (length := _length_of_code(rest, _CLOSERS[opener])) is None:
        start = excerpt(opener + re.split(r"</|/>|\n", rest)[0])
        return at, (f"{start} is never closed", f"Close it with {_CLOSERS[opener]}.")
    code, tag = rest[:length].strip("-+ \t\n"), excerpt(text[at : at + length + 4], 60)
    word = re.split(r"\W", code)[0]
    if opener == "{%" and ("unknown tag" in complaint or "tag name expected" in complaint):
        return _out_of_place(text, at, code, word)
    if not code:
        reason, hint = "it is empty", "Name a value in it, as in {{ card.name }}."
    elif opener == "{{" and re.split(r"\W", code.lstrip("#/"))[0] in _KEYWORDS:
        reason, hint = "{{ }} only prints a value", "Write {% if card.cost %} … {% endif %}."
    elif opener == "{{" and re.fullmatch(r"\{[^:='\"]*\}", code):
        reason, hint = "it has braces too many", "Write two on each side: {{ card.name }}."
    elif re.match(r"else\s+if\b", code):
        reason, hint = "'else if' is one word here", f"Write it like this: {_EXAMPLES['elif']}."
    else:
        usual = "{{ card.name | upper }}" if opener == "{{" else f"{{% {word} %}}"
        example = _EXAMPLES.get(word, usual) if opener == "{%" else usual
        reason, hint = slip_in(code, complaint, f"Write it like this: {example}.")
    return at, (f"{tag} cannot be read: {reason}", hint)


def _last_tag_read(text: str) -> int:
    """Jinja gives only the line where it stumbled, so this watches it do that again."""
    start = 0

    def watched() -> Iterator[tuple[int, str, str]]:
        nonlocal start
        at = 0
        for line, token, value in JINJA.lex(text):
            at = text.index(value, at) + len(value)
            if token.endswith("_begin"):
                start = at - len(value.lstrip())
            yield line, token, value

    parser = Parser(JINJA, "")
    with suppress(TemplateSyntaxError):
        parser.stream = TokenStream(JINJA.lexer.wrap(watched()), None, None)
        parser.parse()
    return start


def _length_of_code(rest: str, closer: str) -> int | None:
    """None if XML, or another kind of brace, comes before the closer."""
    depth = 0
    for sign in re.finditer(QUOTED + r"|%\}|</|/>|[{}]", rest):
        if not depth and rest.startswith(closer, sign.start()):
            return sign.start()
        depth += (sign[0] == "{") - (sign[0] == "}")
        if depth < 0 or sign[0] in ("%}", "</", "/>"):
            break
    return None


def _out_of_place(text: str, at: int, code: str, word: str) -> tuple[int, _Diagnosis]:
    """For a {% %} whose first word Jinja does not expect."""
    blocks, tag = JinjaSource(text[:at]).blocks_at(at), f"{{% {word} %}}"
    kinds = list(map(_keyword_of, blocks))
    if word in _KEYWORDS:
        wanted = word.removeprefix("end") if word.startswith("end") else "if"
        if wanted not in kinds:
            hint = f"Remove it, or check the {{% {wanted} %}} that it belongs to."
            if kinds:
                hint = f"To end the {{% {kinds[-1]} %}}, write {{% end{kinds[-1]} %}}."
            return at, (f"{tag} has no {{% {wanted} %}} before it", hint)
        if kinds[-1] != wanted:
            return _never_ended(blocks[-1], f" before {tag}")
        return at, (f"{tag} comes after an {{% else %}}", "Keep one {% else %}, and put it last.")
    if word == "end" and kinds:
        hint = f"Write {{% end{kinds[-1]} %}}, as one word."
    elif word.lower() in ("elseif", "elsif"):
        hint = "Did you mean 'elif'?"
    elif re.match(r"\w+\s*=(?!=)", code):
        hint = f"To name a value, write {{% set {code} %}}."
    elif re.fullmatch(r"\w+[.\[|(].*", code) and not nearest(word, _KEYWORDS):
        hint = f"To print a value, write {{{{ {code} }}}}."
    else:
        hint = suggest(word, _KEYWORDS, "Start it with if, for, set, macro, import or include.")
    return at, (f"there is no {tag}" if word else "a {% %} must start with a word", hint)


def _never_ended(block: JinjaBlock, where: str) -> tuple[int, _Diagnosis]:
    word = _keyword_of(block)
    hint = f"End it with {{% end{word} %}}."
    hint += " Or give it a value with =." * (word == "set")
    return block.heads[0].span.start, (f"this {{% {word} %}} is never ended{where}", hint)


def _keyword_of(block: JinjaBlock) -> str:
    return "set" if block.kind == "capture" else block.kind
