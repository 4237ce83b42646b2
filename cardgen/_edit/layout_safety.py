"""Whether a part of a layout can leave its place, and still mean what it did."""

from collections.abc import Iterator

from jinja2 import nodes

from cardgen._edit.layout_markup import OPENS_JINJA
from cardgen._edit.source_text import Refusal
from cardgen._template.jinja_source import JINJA, JinjaBlock, SourceSpan, Statement
from cardgen._template.layout_source import LayoutSource, SourceTag

_ENDS = {"for": "for", "with": "with", "macro": "macro", "call": "call", "capture": "set"}
_NAMING = ("set", "import", "from", *_ENDS)


def refusal(tag: SourceTag, reason: str) -> Refusal:
    place = tag.source.location(tag.start_tag)
    return Refusal(f"This <{tag.name}> {reason}. Change it in the layout's code, at {place}.")


def check_not_raw(tag: SourceTag, blocks: tuple[JinjaBlock, ...], code: str) -> None:
    if OPENS_JINJA.search(code) and any(block.kind == "raw" for block in blocks):
        raise refusal(tag, "stands between {% raw %} and {% endraw %}, where code does not run")


def check_unneeded(tag: SourceTag, part: SourceSpan) -> None:
    """Refuses if `part` gives a name to something that the rest of the layout may use."""
    source = tag.source
    for statement, name, reach in _namings(source, part):
        if part.holds(reach):
            continue
        rest = JINJA.parse(source.text[: part.start] + " " + source.text[part.end :])
        if statement.keyword == "macro" or name in _used(rest) or _lends_names(rest):
            raise refusal(tag, f"sets '{name}', which the rest of the layout may need")


def check_movable(tag: SourceTag, part: SourceSpan, to: int) -> None:
    source = tag.source
    here, there = source.jinja.blocks_at(part.start), source.jinja.blocks_at(to)
    for block in (*here, *there):
        if block not in there and block.kind not in ("for", "with"):
            raise refusal(tag, f"would leave {_shown(source, block)}, and mean something else")
        if block not in here and block.kind not in ("for", "with", "if"):
            raise refusal(tag, f"would go into {_shown(source, block)}, and mean something else")
    check_unneeded(tag, part)
    if any(block.kind == "raw" for block in here):
        return
    trees: list[nodes.Node] = [JINJA.parse(part.of(source.text))]
    used, macros = _used(trees[0]), list(JINJA.parse(source.text).find_all(nodes.Macro))
    while called := [macro for macro in macros if macro.name in used and macro not in trees]:
        trees += called  # A macro sees the file's names as they are when it is called.
        used.update(*map(_used, called))
    uses_any = any(map(_lends_names, trees))
    for statement, name, reach in _namings(source, SourceSpan(0, len(source.text))):
        if (name in used or uses_any) and not part.holds(statement.span):
            had, has = (reach.start <= at <= reach.end for at in (part.start, to))
            if had != has:
                line = source.location(statement.span).line
                change = "lose" if had else "get another"
                raise refusal(tag, f"would {change} '{name}', which is set on line {line}")


def _shown(source: LayoutSource, block: JinjaBlock) -> str:
    return " ".join(block.heads[-1].span.of(source.text).split())


def _used(tree: nodes.Node) -> set[str]:
    names = {node.name for node in tree.find_all(nodes.Name) if node.ctx == "load"}
    return names | {node.name for node in tree.find_all(nodes.NSRef)}


def _lends_names(tree: nodes.Node) -> bool:
    """Whether another file gets to see its names."""
    imports = tree.find_all((nodes.Import, nodes.FromImport))
    lends = any(getattr(node, "with_context", False) for node in imports)
    return lends or any(tree.find_all((nodes.Include, nodes.Block)))


def _namings(source: LayoutSource, part: SourceSpan) -> Iterator[tuple[Statement, str, SourceSpan]]:
    """Each name that a statement in `part` sets, and the stretch of text that can see it."""
    jinja = source.jinja
    for statement in jinja.statements:
        if statement.keyword not in _NAMING or not part.holds(statement.span):
            continue
        end = f"{{% end{_ENDS[statement.keyword]} %}}" if statement.keyword in _ENDS else ""
        tree = JINJA.parse(statement.span.of(source.text) + end)
        scopes = [block for block in jinja.blocks_at(statement.span.start) if block.kind != "if"]
        onward = SourceSpan(
            statement.span.end, scopes[-1].body.end if scopes else len(source.text) + 1
        )
        body = next((block.body for block in jinja.blocks if block.heads[-1] == statement), onward)
        reach = onward if statement.keyword == "capture" else body
        names = {node.name: reach for node in tree.find_all(nodes.Name) if node.ctx != "load"}
        match tree.body[0]:
            case nodes.For():
                names["loop"] = body
            case nodes.Macro(name=name) | nodes.Import(target=name):
                names[name] = onward
            case nodes.FromImport(names=imported):
                names = {each if isinstance(each, str) else each[1]: onward for each in imported}
        for node in tree.find_all(nodes.NSRef):  # A namespace's values outlive their loop.
            names[node.name] = SourceSpan(statement.span.end, len(source.text) + 1)
        yield from ((statement, name, reach) for name, reach in names.items())
