"""A request's JSON, checked key by key. Forms are never parsed, since werkzeug spools them to disk."""

import base64
import json
import re
from collections.abc import Mapping
from typing import Any

from flask import abort, request
from werkzeug.exceptions import RequestEntityTooLarge

from printables._support import limits
from printables._support.problems import PrintablesError, quote, suggest

LARGEST_BODY = 64 * limits.MEGABYTE  # room for the longest list's PDF, in base64

Fields = dict[str, Any]
# A kind is a type, [kind] for a list, {str: kind} for an object, or a tuple for a list of fixed length.
Kind = type | list[Any] | dict[type, Any] | tuple[Any, ...]

_KIND_NAMES = {str: "text", int: "a whole number", bool: "true or false"}
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_fields(kinds: Mapping[str, Kind], *required: str, limit: int = LARGEST_BODY) -> Fields:
    """The body's values by their flag names. A null counts as left out."""
    fields: Fields = {}
    for typed, value in _json_object(limit).items():
        key = typed.replace("_", "-")
        if key not in kinds:
            raise PrintablesError(f"There is no option {quote(typed)} here. {suggest(key, kinds)}")
        if key in fields:
            raise PrintablesError(f'"{key}" is given twice. Keep one of the two spellings.', option=key)
        if value is None:
            continue
        if not _is_of_kind(value, kinds[key], key):
            raise PrintablesError(f'"{key}" must be {_describe(kinds[key])}.', option=key)
        fields[key] = value
    for key in required:
        if key not in fields:
            raise PrintablesError(f'"{key}" is missing. It must be {_describe(kinds[key])}.', option=key)
    return fields


def from_base64(fields: Fields, key: str) -> bytes:
    try:
        return base64.b64decode(fields[key], validate=True)
    except ValueError:
        raise PrintablesError(f'"{key}" must be base64.', option=key) from None


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _json_object(limit: int) -> dict[str, Any]:
    if not request.is_json:
        abort(415, "Send JSON, with the header Content-Type: application/json.")
    request.max_content_length = limit
    try:
        body = json.loads(request.get_data(cache=False))
    except RequestEntityTooLarge:
        abort(413, f"The request is larger than the limit of {limit // limits.MEGABYTE} MB.")
    except json.JSONDecodeError as error:
        raise PrintablesError(f"The request is not valid JSON: {error}.") from None
    except UnicodeDecodeError:
        raise PrintablesError("The request is not valid JSON: it must be in UTF-8.") from None
    except (RecursionError, ValueError):
        raise PrintablesError("The request has a value too long or too deeply nested.") from None
    if not isinstance(body, dict):
        raise PrintablesError('The request must be a JSON object, such as {"sheet": "rules"}.')
    return body


def _is_of_kind(value: Any, kind: Kind, key: str) -> bool:
    if isinstance(kind, type):
        if isinstance(value, str) and not value.isascii() and _LONE_SURROGATE.search(value):
            problem = f"{quote(value)} has half of a character (a lone surrogate). Retype it."
            raise PrintablesError(problem, option=key)
        return type(value) is kind  # to isinstance, true is a whole number
    if isinstance(kind, dict):
        return isinstance(value, dict) and _is_of_kind(list(value.values()), [kind[str]], key)
    if not isinstance(value, list):
        return False
    if isinstance(kind, list):
        return all(_is_of_kind(item, kind[0], key) for item in value)
    return len(value) == len(kind) and all(_is_of_kind(*pair, key) for pair in zip(value, kind, strict=True))


def _describe(kind: Kind) -> str:
    if isinstance(kind, type):
        return _KIND_NAMES[kind]
    if isinstance(kind, dict):
        return f"an object in which each value is {_describe(kind[str])}"
    if isinstance(kind, list):
        return f"a list in which each item is {_describe(kind[0])}"
    return f"[{', '.join(map(_describe, kind))}]"
