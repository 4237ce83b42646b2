"""A layout's tree as Python, in which each formula is worked out once for the same inputs."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from cardgen._sandbox.lookup import METHOD_NAMES
from cardgen._sandbox.tree_walk import children_of, descendants

# These lists only say what is worth trying. `Formula` looks at the values themselves.
_SETTINGS = ("deck", "game", "params", "theme")
_EVER_NEW = ("card", "loop", "number")
_READ_THE_CARD = ("rich", "random", "shuffle", "picture", "icon")
_FEWEST_OPERATIONS = 2
# A loop's items can be gone through only once, and a bare charge has no result.
_NO_RESULT = ("each!", "spent!", "written!")


class _Reading(NamedTuple):
    """What a formula reads: names, each with the part that is taken from it, if one is."""

    inputs: dict[tuple[str, str | None], None]
    operations: int


class LayoutCompiler(CodeGenerator):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._readings: dict[int, tuple[nodes.Node, _Reading | None]] = {}
        self._formulas: list[str] = []
        self._is_in_formula = False

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        # Filters and tests are looked up once for the file, and not at each run of each part.
        self.writeline("from jinja2.runtime import internalcode")
        kinds = (nodes.Filter, nodes.Test)
        used = {(type(each), each.name) for each in descendants(node) if isinstance(each, kinds)}
        super().pull_dependencies([kind(None, name, [], [], None, None) for kind, name in used])
        super().visit_Template(node, frame)
        self.writeline("printed, input_in = environment.finalize, environment.input_in")
        for name in self._formulas:
            self.writeline(f"{name} = environment.results.formula()")

    def pull_dependencies(self, nodes: Iterable[nodes.Node]) -> None:
        pass

    def visit(self, node: nodes.Node, *arguments: Any, **named: Any) -> None:
        write = getattr(self, "visit_" + type(node).__name__)
        reading = not self._is_in_formula and isinstance(node, nodes.Expr) and self._reading(node)
        if not reading or reading.operations < _FEWEST_OPERATIONS:
            write(node, *arguments, **named)
            return
        self._formulas.append(formula := f"formula_{len(self._formulas)}")
        variable = arguments[0].symbols.ref
        inputs = ", ".join(
            variable(name) if part is None else f"input_in({variable(name)}, {part!r})"
            for name, part in reading.inputs
        )
        self.write(f"({formula}.result if {formula}.knows({inputs}) else {formula}.keep(")
        self._is_in_formula = True
        write(node, *arguments, **named)
        self._is_in_formula = False
        self.write("))")

    def visit_Assign(self, node: nodes.Assign, frame: Frame) -> None:
        self.newline(node)  # Jinja checks a namespace before it notes the line.
        super().visit_Assign(node, frame)

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        parts = node.nodes if frame.eval_ctx.volatile else list(self._by_tags(node.nodes))
        super().visit_Output(nodes.Output(parts, lineno=node.lineno), frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        """A stretch of output. The sandbox has made a filter of each ~ that the layout wrote."""
        self.write("concat((")
        for part in node.nodes:
            if isinstance(part, nodes.TemplateData):
                self.write(f"{part.data!r}, ")
            else:
                self.writeline("printed(context, ", part)
                self.visit(part, frame)
                self.write("), ")
        self.write("))")

    # What `printed` gives is spared a second escape, which would take as long as the first.
    def _output_child_pre(self, node: nodes.Expr, *_: object) -> None:
        self.write("(" if isinstance(node, nodes.Concat) else "printed(context, ")

    def _output_child_post(self, *_: object) -> None:
        self.write(")")

    def _by_tags(self, parts: list[nodes.Expr]) -> Iterator[nodes.Expr]:
        """With the formulas in each tag joined into one."""

        def is_joinable(part: nodes.Expr) -> bool:
            if isinstance(part, nodes.TemplateData):
                return "<" not in part.data and ">" not in part.data
            return self._reading(part) is not None

        for joinable, group in groupby(parts, is_joinable):
            stretch = list(group)
            if joinable and not all(isinstance(part, nodes.TemplateData) for part in stretch):
                yield nodes.Concat(stretch, lineno=stretch[0].lineno)
            else:
                yield from stretch

    def _reading(self, node: nodes.Node) -> _Reading | None:
        """None if it is no formula."""
        if id(node) not in self._readings:
            self._readings[id(node)] = node, self._read(node)
        return self._readings[id(node)][1]

    def _read(self, node: nodes.Node) -> _Reading | None:
        if isinstance(node, nodes.Const | nodes.TemplateData):
            return _Reading({}, 0)
        if isinstance(node, nodes.Name):
            is_steady = node.ctx == "load" and node.name not in _EVER_NEW
            return _Reading({(node.name, None): None}, 0) if is_steady else None
        if taken := _part_taken(node):
            return None if taken[0] == "loop" else _Reading({taken: None}, 0)
        if _does_more_than_calculate(node):
            return None
        inputs: dict[tuple[str, str | None], None] = {}
        operations = len(node.nodes) if isinstance(node, nodes.Concat) else 1
        for child in children_of(node):
            if (reading := self._reading(child)) is None:
                return None
            inputs |= reading.inputs
            operations += reading.operations
        return _Reading(inputs, operations)


def _part_taken(node: nodes.Node) -> tuple[str, str] | None:
    if isinstance(node, nodes.Getattr | nodes.Getitem) and isinstance(node.node, nodes.Name):
        part = node.attr if isinstance(node, nodes.Getattr) else getattr(node.arg, "value", None)
        if isinstance(part, str) and node.node.name not in _SETTINGS:
            return node.node.name, part
    return None


def _does_more_than_calculate(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter):
        return node.node is None or node.name in _READ_THE_CARD or node.name in _NO_RESULT
    if isinstance(node, nodes.Call):
        return getattr(node.node, "attr", None) not in METHOD_NAMES
    return isinstance(node, nodes.NSRef)
