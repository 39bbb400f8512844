"""A Jinja environment in which a template can neither reach outside nor run away."""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import CodeType
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import BlockReference, Context, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer

from printables._engine.markup.functions import TemplateFault, guarded, is_ordinary_number
from printables._engine.markup.origins import OriginMarks
from printables._support.phrasing import quote, suggest
from printables._support.platform import platform

PLACE_ATTRIBUTE = "_at"

_FILTERS = ("abs", "default", "first", "int", "last", "length", "list", "reverse", "trim")
_MOST_CHARACTERS = 60_000_000  # the longest list of names needs about half
_COST_OF_A_STEP = 40
_MOST_SECONDS = 5.0
_STEPS_BETWEEN_CLOCKS = 16  # reading it costs more than a step
_LONGEST_RANGE = 10_000


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, names: Mapping[str, Any], filters: Mapping[str, Callable[..., Any]]) -> None:
        undefined = type("UnknownName", (_UnknownName,), {"known_names": (*names, "range")})
        # Folding constants would cost a template more time than it saves.
        super().__init__(autoescape=True, undefined=undefined, optimized=False)
        self.marks = OriginMarks()
        self.globals = {name: guarded(name, it) if callable(it) else it for name, it in names.items()}
        self.globals["range"] = _range
        self.filters = {name: self.filters[name] for name in _FILTERS}
        self.filters |= {name: guarded(name, function) for name, function in filters.items()}
        self.filters |= {"_measured": _measured, "_printed": _printed, "_counted": _counted}
        self._characters_left = _MOST_CHARACTERS
        self._steps = 0
        self._deadline = platform.work_seconds() + _MOST_SECONDS

    def spend(self, characters: int) -> None:
        self._characters_left -= characters + _COST_OF_A_STEP
        self._steps += 1
        is_late = self._steps % _STEPS_BETWEEN_CLOCKS == 0 and platform.work_seconds() > self._deadline
        if self._characters_left < 0 or is_late:
            raise TemplateFault("the template repeats or grows without end. Check its loops.")

    def compile_metered(self, label: str, text: str) -> CodeType:
        """Meter everything that can grow, and stamp each tag with its place for error messages."""
        tree = self.parse(text, label, label)
        for use in tree.find_all(nodes.Filter):
            if use.name not in self.filters:
                valid = (name for name in self.filters if not name.startswith("_"))
                fault = f"there is no filter {use.name}. {suggest(use.name, valid)}"
                raise TemplateSyntaxError(fault, use.lineno, label, label)
        _Instrument(label).visit(tree)
        tree.set_environment(self)
        return self.compile(tree, label, label)

    def getattr(self, obj: Any, attribute: str) -> Any:
        found = super().getattr(obj, attribute)
        known = obj.keys() if isinstance(obj, dict) else getattr(obj, "_fields", None)
        if isinstance(found, Undefined) and known:
            fault = f"there is no {quote(attribute)} here. {suggest(attribute, map(str, known))}"
            return self.undefined(fault)
        return found

    def is_safe_callable(self, obj: Any) -> bool:
        return isinstance(obj, Macro | BlockReference) or any(obj is own for own in self.globals.values())

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self.spend(0)
        if isinstance(__obj, Undefined):
            __obj()
        if not __self.is_safe_callable(__obj):
            raise TemplateFault("a template can call only macros and the functions that it is given.")
        return super().call(__context, __obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" or not (is_ordinary_number(left) and is_ordinary_number(right)):
            raise TemplateFault(
                f"{operator} cannot be used so. Only ordinary numbers add and multiply; ~ joins text."
            )
        return super().call_binop(context, operator, left, right)


class _UnknownName(StrictUndefined):
    known_names: tuple[str, ...] = ()

    def __init__(self, *args: Any, exc: Any = TemplateFault, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"exc": exc})

    @property
    def _undefined_message(self) -> str:
        if self._undefined_hint or self._undefined_obj is not missing:
            return f"{super()._undefined_message.rstrip('.')}."
        name = str(self._undefined_name)
        return f"there is no name {quote(name)}. {suggest(name, self.known_names)}"


def _range(*bounds: int) -> range:
    try:
        numbers = range(*bounds)
    except (TypeError, ValueError):
        raise TemplateFault("range takes whole numbers, as in range(1, 6). Check the names in it.") from None
    if numbers[_LONGEST_RANGE:]:
        raise TemplateFault(f"a range can have at most {_LONGEST_RANGE:,} numbers.")
    return numbers


def _sandbox_of(context: Context) -> Sandbox:
    assert isinstance(context.environment, Sandbox)
    return context.environment


@pass_context
def _measured(context: Context, value: Any) -> Any:
    _sandbox_of(context).spend(len(value) if isinstance(value, str) else 0)
    if isinstance(value, list | tuple | dict):
        for part in value.items() if isinstance(value, dict) else value:
            _measured(context, part)
    return value


@pass_context
def _printed(context: Context, value: Any) -> Any:
    if not isinstance(value, str | int | float | Undefined):
        raise TemplateFault("only text and numbers can be printed. Name one item of this value.")
    return _sandbox_of(context).marks.marked(_measured(context, value))


@pass_context
def _counted(context: Context, items: Iterable[Any]) -> Iterator[Any]:
    if not isinstance(items, Iterable):
        raise TemplateFault("a loop needs a list or a range to go through, as in range(1, 6).")
    for item in items:
        _sandbox_of(context).spend(0)
        yield item


def _through(name: str, node: nodes.Node) -> nodes.Expr:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Instrument(NodeTransformer):
    def __init__(self, label: str) -> None:
        self._label = html.escape(label).replace("-", "&#45;")  # "--" would break an XML comment

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        self.generic_visit(node)
        if isinstance(node, nodes.TemplateData):
            node.data = self._stamp(node.data, node.lineno)
        elif isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [_through("_printed", part) for part in node.nodes]
        elif isinstance(node, nodes.For):
            node.iter = _through("_counted", node.iter)
        elif isinstance(node, nodes.Include):
            node.template = _through("_measured", node.template)
        elif isinstance(node, nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _through("_measured", node)
        return node

    def _stamp(self, markup: str, first_line: int) -> str:
        # People write "Tom & Jerry", "2 < 5" and "&nbsp;", none of which is XML.
        markup = re.sub(r"&(#?\w{1,30};)?", lambda entity: html.escape(html.unescape(entity[0])), markup)
        markup = re.sub(r"<(?=[\s\d=])", "&lt;", markup)
        lines = []
        for number, line in enumerate(markup.split("\n"), first_line):
            stamp = f'{PLACE_ATTRIBUTE}="{number} {self._label}"'.replace("\\", "&#92;")
            lines.append(re.sub(r"<[A-Za-z][\w-]*+(?=[\s/>]|$)", rf"\g<0> {stamp}", line))
        return "\n".join(lines)
