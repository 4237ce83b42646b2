"""Writes the protocol's types for the page: python -m cardgen._server.typescript FILE"""

import json
import sys
from pathlib import Path

from msgspec import inspect

from cardgen._server.protocol import Failure, VisibleCards, all_calls
from cardgen._studio.changes import AnyChange
from cardgen._studio.live.state import News
from cardgen._studio.uploads import Upload

_HEAD = """// Made from the server's types by cardgen._server.typescript. Do not edit it.
export type Value = string | Value[] | { [key: string]: Value };
"""
_PLAIN = {
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        self.is_sent = True
        """The page may leave out a field that has a default, but the server never does."""

    def name(self, annotation: object) -> str:
        return self._type(inspect.type_info(annotation))

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                title: str | None = (info.extra_json_schema or {}).get("title")
                return title or self._type(info.type)
            case inspect.StructType():
                return self._interface(info)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._type, info.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.CollectionType():
                return f"Array<{self._type(info.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._type, info.item_types))}]"
            case inspect.DictType():
                return f"{{ [key: string]: {self._type(info.value_type)} }}"
        return _PLAIN[type(info)]

    def _interface(self, info: inspect.StructType) -> str:
        name = info.cls.__name__
        if name not in self._classes:
            self._classes[name] = info.cls
            lines = [f"{info.tag_field}: {json.dumps(info.tag)};"] if info.tag else []
            for field in info.fields:
                is_unset = not field.required and field.default is field.default_factory
                mark = "?" * (is_unset or (self.is_sent and not field.required))
                lines.append(f"{field.encode_name}{mark}: {self._type(field.type)};")
            body = "".join(f"  {line}\n" for line in lines)
            self.interfaces[name] = f"export type {name} = {{\n{body}}};\n"
        assert self._classes[name] is info.cls, f"Two messages are named {name}."
        return name


def typescript() -> str:
    writer, calls = _Writer(), sorted(all_calls().items())
    change = f"export type Change = {writer.name(AnyChange)};\n"
    requests = {name: writer.name(call.request) for name, call in calls}
    writer.name(VisibleCards)
    writer.is_sent = False
    for message in (News, Failure, Upload):
        writer.name(message)
    lines = "".join(
        f'  "{name}": {{ request: {requests[name]}; reply: {writer.name(call.reply)} }};\n'
        for name, call in calls
    )
    parts = [_HEAD, *writer.interfaces.values(), change, f"export interface Calls {{\n{lines}}}\n"]
    return "\n".join(parts)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(typescript(), encoding="utf-8")
