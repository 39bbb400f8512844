"""Calling the functions that a template is given, and telling its mistakes from theirs."""

import inspect
from collections.abc import Callable
from typing import Any

from jinja2 import TemplateRuntimeError, Undefined

from printables._support.problems import PrintablesError

LARGEST_NUMBER = 10**12


class TemplateFault(TemplateRuntimeError):
    """The template asked for something that it cannot have. Its caller adds the file and the line."""


class BugInFunction(Exception):
    """Carries a bug of ours past the code that blames the template."""

    def __init__(self, bug: Exception) -> None:
        self.bug = bug


def is_ordinary_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < LARGEST_NUMBER


def guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Arguments must suit the signature, where it says str, int or float. Any failure after that is ours."""
    signature = inspect.signature(function)

    def call(*args: Any, **kwargs: Any) -> Any:
        for value in (*args, *kwargs.values()):
            if isinstance(value, Undefined):
                value()  # raises, with the name
        try:
            arguments = signature.bind(*args, **kwargs).arguments
        except TypeError as error:
            raise TemplateFault(f"{name} cannot be called so: {error}.") from None
        for parameter, value in arguments.items():
            if wanted := _wanted_instead(value, signature.parameters[parameter].annotation):
                raise TemplateFault(f"the {parameter} given to {name} must be {wanted}.")
        try:
            return function(*args, **kwargs)
        except (TemplateFault, PrintablesError, RecursionError):
            raise
        except Exception as bug:
            raise BugInFunction(bug) from None

    return call


def _wanted_instead(value: object, annotation: object) -> str | None:
    if annotation is str and not isinstance(value, str):
        return "text"
    if annotation in (int, float) and not is_ordinary_number(value):
        return "a number"
    return None
