"""The JSON that an action is sent, checked against the Struct that it asks for."""

import json
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import Struct

from printables._guests.roster import Guest
from printables._sheets.request import OPTIONS, Request
from printables._support.problems import PrintablesError, Problem, Problems
from printables._support.schema import remove_faults


class Fields(Struct, rename="kebab", forbid_unknown_fields=True, kw_only=True):
    """Bytes arrive as base64."""


if TYPE_CHECKING:

    class SheetFields(Fields):
        sheet: str
        locale: str = "en"

else:
    SheetFields = msgspec.defstruct(
        "SheetFields",
        [
            ("sheet", str),
            ("locale", str, "en"),
            *((option.keyword, option.kind | None, option.default) for option in OPTIONS.values()),
        ],
        bases=(Fields,),
    )

Asked = TypeVar("Asked", bound=Fields)


def request_from(asked: SheetFields, guests: tuple[Guest, ...] = ()) -> Request:
    options = {option.keyword: getattr(asked, option.keyword) for option in OPTIONS.values()}
    return Request(asked.sheet, guests=guests, **options)


def read_fields(body: bytes | str, schema: type[Asked]) -> Asked:
    """A key may have _ for -, and a null counts as left out."""
    fields, problems = {}, Problems()
    for typed, value in _json_object(body).items():
        key = typed.replace("_", "-")
        if key in fields:
            problems.append(Problem(f'"{key}" is given twice. Keep one of the two spellings.', option=key))
        elif value is not None:
            fields[key] = value
    for (key, *_), text, _ in remove_faults(fields, schema):
        problems.append(Problem(f'"{key}": {text}', option=key))
    problems.raise_any()
    return msgspec.convert(fields, schema)


def _json_object(body: bytes | str) -> dict[str, Any]:
    try:
        found = json.loads(body)  # unlike msgspec's own parser, it takes PowerShell's byte-order marks
        msgspec.json.encode(found)
    except json.JSONDecodeError as error:
        raise PrintablesError(f"The request is not valid JSON: {error}.") from None
    except UnicodeDecodeError:
        raise PrintablesError("The request is not valid JSON: it must be in UTF-8.") from None
    except UnicodeEncodeError:
        raise PrintablesError("Some text has half of a character (a lone surrogate). Retype it.") from None
    except (RecursionError, ValueError):
        raise PrintablesError("The request has a value too long or too deeply nested.") from None
    if not isinstance(found, dict):
        raise PrintablesError('The request must be a JSON object, such as {"sheet": "rules"}.')
    return found
