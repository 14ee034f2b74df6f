"""Jinja as every page and picture uses it: strict, escaping, and quick enough to draw a table at each move."""

import keyword
from collections.abc import Callable, Mapping, MutableMapping
from functools import partial
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from jinja2.utils import missing
from markupsafe import Markup

from tablee.display.markup import Recall, safe
from tablee.files import ready_made


def quick_macro(
    environment: jinja2.Environment, body: Callable[..., str], name: str, parameters: list[str], *traits: bool
) -> Callable[..., str]:
    """It stands for Jinja's `Macro`, and skips that class's sorting of arguments when they all come in order."""
    macro = partial(Macro, environment, body, name, parameters, *traits)
    takes_more = any(traits[:3])  # other keywords, other arguments or a caller
    if takes_more or "caller" in parameters:
        return macro()
    count = len(parameters)

    def call(*arguments: object, **named: object) -> str:
        if named or len(arguments) > count:
            return macro()(*arguments, **named)
        return safe(body(*arguments, *[missing] * (count - len(arguments))))

    return call


class _Compiler(CodeGenerator):
    """Jinja's own ways to call, to read a member and to escape take half the time of a drawing."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline("from tablee.display.markup import escaped as escape, member")
        self.writeline("from tablee.display.templating import quick_macro as Macro")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """With no `else`, Jinja makes an Undefined only to print nothing."""
        choices = [child for child in node.nodes if isinstance(child, nodes.CondExpr)]
        for choice in choices:
            if isinstance(choice.expr2, nodes.CondExpr):
                choices.append(choice.expr2)
            choice.expr2 = choice.expr2 or nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if hasattr(dict, node.attr):
            super().visit_Getattr(node, frame)
            return
        self.write("member(environment, ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r})")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        is_plain = not (node.dyn_args or node.dyn_kwargs or any(keyword.iskeyword(each.key) for each in node.kwargs))
        if forward_caller or not is_plain or self._may_want_context(node.node, frame):
            super().visit_Call(node, frame, forward_caller=forward_caller)
            return
        self.visit(node.node, frame)
        self.write("(")
        for argument in (*node.args, *node.kwargs):
            self.visit(argument, frame)
            self.write(", ")
        self.write(")")

    def _may_want_context(self, called: nodes.Expr, frame: Frame) -> bool:
        """A picture's own helper may be marked with `jinja2.pass_context`."""
        if not isinstance(called, nodes.Name) or called.name == "_" or called.name in self.environment.globals:
            return False
        return frame.symbols.find_load(frame.symbols.ref(called.name)) == ("resolve", called.name)


class Templates(jinja2.Environment):
    """The `templates` folders of these packages. Set `globals` before the first template is loaded."""

    code_generator_class = _Compiler

    def __init__(self, *packages: str) -> None:
        super().__init__(
            loader=jinja2.ChoiceLoader([jinja2.PackageLoader(package) for package in packages]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            cache_size=-1,
            bytecode_cache=jinja2.FileSystemBytecodeCache(str(ready_made.folder)) if ready_made.folder else None,
        )

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}

    def forget(self) -> None:
        """Each template is read again when it is next used."""
        assert self.cache is not None
        self.cache.clear()

    def macros(self, template: str, context: Mapping[str, object]) -> Any:
        return self.get_template(template).make_module(dict(context))


class Pieces:
    """A template's macros, each drawn again only when its arguments are new. They see nothing else that changes."""

    def __init__(self, macros: object, recall: Recall) -> None:
        for name, macro in vars(macros).items():
            if callable(macro):
                setattr(self, name, partial(recall, macro))

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        raise AttributeError(f"there is no piece called {name}")
