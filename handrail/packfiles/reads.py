"""Following a tool's result through one template, to find the fields that it reads and the tool lacks.

Any Jinja that is not understood here gives `UNKNOWN`, a shape that allows every field. It is better to miss a
mistake than to fail a correct pack.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from jinja2 import Environment, nodes

from handrail.packfiles.shapes import UNKNOWN, Shape

_OPTIONAL_TESTS = ("defined", "undefined", "blank")
# The filters that read a field of each element, and the position of the argument that names it.
_FIELD_AT = {"selectattr": 0, "rejectattr": 0, "sum": 0, "groupby": 0, "units": 0}
_FIELD_AT |= {"join": 1, "unique": 1, "min": 1, "max": 1, "sort": 2}
_KEEP_ELEMENTS = ("selectattr", "rejectattr", "select", "reject", "sort", "unique", "reverse", "list")
_PICK_ELEMENT = ("first", "last", "min", "max")


@dataclass(frozen=True)
class Miss:
    """A field that the schema rules out."""

    holder: str
    name: str
    known: frozenset[str] = field(compare=False)


# A value is a known shape, or else the missing fields that it was read from. Those are carried along because
# a later `default` or `is defined` can still make them optional.
Value = Shape | frozenset[Miss]
Scope = dict[str, Value]


class Reads:
    def __init__(self) -> None:
        self.misses: set[Miss] = set()
        self.optional: set[Miss] = set()

    def template(self, source: str, scope: Mapping[str, Value]) -> None:
        self._value(Environment().parse(source), dict(scope))

    def expression(self, source: str, scope: Mapping[str, Value]) -> Shape:
        inner = dict(scope)
        self._value(Environment().parse(f"{{% set _ = {source} %}}"), inner)
        return _shape(inner.get("_", UNKNOWN))

    def field(self, value: Value, name: str) -> Value:
        if not isinstance(value, Shape):
            return value
        if not value.lacks(name):
            return value.field(name)
        miss = Miss(str(value), name, frozenset(value.names))
        self.misses.add(miss)
        return frozenset([miss])

    def _excuse(self, value: Value) -> None:
        if not isinstance(value, Shape):
            self.optional |= value

    def _value(self, node: nodes.Node, scope: Scope) -> Value:
        match node:
            case nodes.Name():
                return scope.get(node.name, UNKNOWN)
            case nodes.Getattr():
                return self.field(self._value(node.node, scope), node.attr)
            case nodes.Getitem(arg=nodes.Const(value=str(name))):
                return self.field(self._value(node.node, scope), name)
            case nodes.Getitem():
                self._value(node.arg, scope)
                whole = self._value(node.node, scope)
                return whole if isinstance(node.arg, nodes.Slice) else _element(whole)
            case nodes.Call(node=nodes.Getattr() as method):  # `options.values()` reads no field `values`
                holder = self._value(method.node, scope)
                self._children(node, scope, "node")
                if method.attr == "get" and (key := _string(node, 0)):
                    self._excuse(self.field(holder, key))
            case nodes.Filter(node=nodes.Expr() as subject):
                self._children(node, scope, "node")
                return self._filter(node, self._value(subject, scope))
            case nodes.Test() if node.name in _OPTIONAL_TESTS:
                self._excuse(self._value(node.node, scope))
            case nodes.Or() | nodes.And():
                return self._either(scope, node.left, node.right)
            case nodes.CondExpr():
                self._value(node.test, scope)
                return self._either(scope, node.expr1, node.expr2)
            case nodes.Stmt():
                self._statement(node, scope)
            case _:
                self._children(node, scope)
        return UNKNOWN

    def _statement(self, node: nodes.Stmt, scope: Scope) -> None:
        """Follow a statement such as `set`, `for` or `if`, and add the names that it sets to `scope`."""
        match node:
            case nodes.Assign():
                _bind(node.target, self._value(node.node, scope), scope)
            case nodes.AssignBlock():
                self._children(node, dict(scope))
                _bind(node.target, UNKNOWN, scope)
            case nodes.For():
                inner = dict(scope)
                _bind(node.target, _element(self._value(node.iter, scope)), inner)
                self._children(node, inner, "iter", "else_")
                self._block(node.else_, scope)
            case nodes.If():
                self._value(node.test, scope)
                # Any branch may have run, so a name that one of them sets has an unknown shape afterwards.
                for inner in [self._block(body, scope) for body in (node.body, node.elif_, node.else_)]:
                    for name in [name for name in inner if inner[name] is not scope.get(name)]:
                        self._excuse(inner[name])
                        scope[name] = UNKNOWN
            case nodes.Macro() | nodes.CallBlock() | nodes.With():
                pass  # skipped, because their own variables may shadow the flow's
            case nodes.FilterBlock() | nodes.Block():
                self._children(node, dict(scope))
            case _:
                self._children(node, scope)

    def _children(self, node: nodes.Node, scope: Scope, *skipped: str) -> None:
        for child in node.iter_child_nodes(exclude=skipped):
            self._value(child, scope)

    def _block(self, body: list[nodes.Node] | list[nodes.If], scope: Scope) -> Scope:
        inner = dict(scope)
        for node in body:
            self._value(node, inner)
        return inner

    def _either(self, scope: Scope, *choices: nodes.Expr | None) -> Value:
        values = [self._value(each, scope) for each in choices if each and not _is_bare(each)]
        misses = frozenset(miss for value in values if not isinstance(value, Shape) for miss in value)
        return misses or (values[0] if len(values) == 1 else UNKNOWN)

    def _filter(self, node: nodes.Filter, value: Value) -> Value:
        if node.name in ("default", "d"):
            self._excuse(value)
            return _shape(value) if all(map(_is_bare, node.args)) and not node.kwargs else UNKNOWN
        read = self._read_by_filter(node, value)
        if node.name == "map" and "default" not in _keywords(node):
            return read.listed() if isinstance(read, Shape) else read
        if node.name == "groupby":
            return _shape(value).grouped()
        if node.name in _PICK_ELEMENT:
            return _element(value)
        return value if node.name in _KEEP_ELEMENTS else UNKNOWN

    def _read_by_filter(self, node: nodes.Filter, value: Value) -> Value:
        """Follow the field that a filter such as `sum('price')` reads from each element of a list."""
        keywords = _keywords(node)
        paths = _string(node, _FIELD_AT[node.name]) if node.name in _FIELD_AT else None
        if isinstance(named := keywords.get("attribute"), nodes.Const):
            paths = str(named.value)
        # A test or filter given by name, as in `selectattr('x', 'defined')` and `map('default', 0)`.
        applied = _string(node, 1 if node.name.endswith("attr") else 0)
        optional = applied in (*_OPTIONAL_TESTS, "default", "d") or "default" in keywords
        if optional:
            self._excuse(value)
        read: Value = UNKNOWN
        for path in paths.split(",") if paths else ():  # `sort` takes several
            read = _element(value)
            for name in path.split("."):
                read = _element(read) if name.isdigit() else self.field(read, name)
            if optional:
                self._excuse(read)
        return read


def _shape(value: Value) -> Shape:
    return value if isinstance(value, Shape) else UNKNOWN


def _element(value: Value) -> Value:
    return value.element() if isinstance(value, Shape) else value


def _keywords(node: nodes.Filter) -> dict[str, nodes.Expr]:
    return {str(each.key): each.value for each in node.kwargs}


def _string(node: nodes.Filter | nodes.Call, position: int) -> str | None:
    given = node.args[position] if position < len(node.args) else None
    return given.value if isinstance(given, nodes.Const) and isinstance(given.value, str) else None


def _is_bare(node: nodes.Expr) -> bool:
    """A fallback such as `[]` or `none`, which brings no fields of its own."""
    return isinstance(node, nodes.Const) or (isinstance(node, nodes.List | nodes.Dict) and not node.items)


def _bind(target: nodes.Node, value: Value, scope: Scope) -> None:
    scope |= {name.name: UNKNOWN for name in target.find_all(nodes.Name)}
    match target:
        case nodes.Name():
            scope[target.name] = value
        case nodes.Tuple(items=[_, nodes.Name(name=members)]):  # a pair from `groupby`
            scope[members] = _shape(value).members()
