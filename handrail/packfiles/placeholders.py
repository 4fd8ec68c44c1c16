"""Whether a translation says the same things about the same values as its original.

Word order, filters and grammar may differ. So a loop's variable stands for what it loops over, and a value
that only chooses between singular and plural does not count.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from jinja2 import Environment, nodes

Value = tuple[str, ...]  # a variable, and the fields that lead from it
Names = dict[str, set[Value]]  # what the template's own variables stand for

_GRAMMAR: Names = {"loop": set(), "language": set(), "range": set(), "namespace": set(), "dict": set()}


@dataclass
class _Uses:
    shown: set[Value] = field(default_factory=set)
    tested: set[Value] = field(default_factory=set)  # they decide what is said
    counted: set[Value] = field(default_factory=set)  # they decide only its grammar

    @property
    def read(self) -> set[Value]:
        return self.shown | self.tested | self.counted

    def follow(self, node: nodes.Node, names: Names) -> None:
        match node:
            case nodes.Output():
                for each in node.nodes:
                    self.shown |= self._values(each, names)
            case nodes.Assign() | nodes.For():
                source = self._values(node.node if isinstance(node, nodes.Assign) else node.iter, names)
                self.counted |= source
                targets = [node.target, *node.target.find_all(nodes.Name)]
                names |= {it.name: source for it in targets if isinstance(it, nodes.Name)}
            case nodes.AssignBlock(target=nodes.Name(name=name)):
                names[name] = set()
            case nodes.If():
                self._test(node.test, names)
        for child in node.iter_child_nodes():
            if isinstance(child, nodes.Stmt):
                self.follow(child, names)

    def _values(self, node: nodes.Node, names: Names) -> set[Value]:
        match node:
            case nodes.Name():
                return names.get(node.name, {(node.name,)})
            case nodes.Getattr(attr=name) | nodes.Getitem(arg=nodes.Const(value=str(name))):
                return {(*it, name) for it in self._values(node.node, names)}
            case nodes.Call(node=nodes.Getattr(node=holder)):  # a method is no field
                parts = [holder, *node.iter_child_nodes(exclude=("node",))]
            case nodes.Filter(name="map", node=nodes.Expr() as subject, kwargs=[keyword, *_]) if isinstance(
                keyword.value, nodes.Const
            ):
                return {(*it, *str(keyword.value.value).split(".")) for it in self._values(subject, names)}
            case nodes.Filter(name="plural", node=nodes.Expr() as subject):
                self.counted |= self._values(subject, names)
                parts = list(node.iter_child_nodes(exclude=("node",)))
                if any("#" in str(it.value) for form in node.kwargs for it in form.find_all(nodes.Const)):
                    parts.append(subject)
            case nodes.CondExpr():
                self._test(node.test, names)
                parts = list(node.iter_child_nodes(exclude=("test",)))
            case _:
                parts = list(node.iter_child_nodes())
        return {value for part in parts for value in self._values(part, names)}

    def _test(self, node: nodes.Node, names: Names) -> None:
        match node:
            case nodes.And() | nodes.Or() | nodes.Not():
                for part in node.iter_child_nodes():
                    self._test(part, names)
            case nodes.Compare(ops=[nodes.Operand(expr=nodes.Const(value=1 | 2))]):
                self.counted |= self._values(node, names)
            case _:
                self.tested |= self._values(node, names)


@lru_cache(maxsize=4096)  # an original is compared with each of its translations
def _uses(template: str) -> _Uses:
    uses = _Uses()
    uses.follow(Environment().parse(template), dict(_GRAMMAR))
    return uses


def _neutral(value: Value, languages: Collection[str]) -> Value:
    """`name.en` and `name.es` are one value, and so are `name_en` and `name_es`."""
    parts = (name.rpartition("_") for name in value)
    return tuple(f"{start}{joint}{'*' if end in languages else end}" for start, joint, end in parts)


def _beyond(values: set[Value], others: set[Value], languages: Collection[str]) -> str:
    """A whole thing and a field of it count as the same."""
    known = [_neutral(it, languages) for it in others]
    left = [it for it in values if not any(_neutral(it, languages)[: len(k)] == k[: len(it)] for k in known)]
    return ", ".join(sorted(f"`{'.'.join(it)}`" for it in left))


def differences(original: str, translation: str, languages: Collection[str] = ()) -> Iterator[str]:
    """Each reads on from the translation's name. Raises Jinja's TemplateSyntaxError."""
    if original.strip() and not translation.strip():
        yield "is empty"
        return
    one, other = _uses(original), _uses(translation)
    if dropped := _beyond(one.shown, other.shown, languages):
        yield f"leaves out {dropped}, which the original shows"
    elif ignored := _beyond(one.tested, other.read, languages):
        yield f"does not depend on {ignored}, as the original does"
    if added := _beyond(other.shown, one.read, languages):
        yield f"shows {added}, which the original does not"


def has_words(template: str) -> bool:
    """Whether there is anything to translate. Raises Jinja's TemplateSyntaxError."""
    outputs = Environment().parse(template).find_all(nodes.Output)
    return any(_is_worded(part) for output in outputs for part in output.nodes)


def _is_worded(node: nodes.Node) -> bool:
    match node:
        case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
            return any(map(str.isalpha, text))
        case nodes.CondExpr() | nodes.Concat() | nodes.Or() | nodes.Add():
            return any(map(_is_worded, node.iter_child_nodes(exclude=("test",))))
    return False
