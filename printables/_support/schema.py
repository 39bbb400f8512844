"""Checking TOML or JSON against a msgspec Struct. msgspec stops at the first fault; this finds them all."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args, get_origin

import msgspec
from msgspec import inspect

from printables._support.phrasing import quote, suggest


class Fault(NamedTuple):
    path: tuple[str, ...]
    text: str
    is_unknown_key: bool = False


def remove_faults(data: dict[str, Any], schema: Any) -> list[Fault]:
    """Takes each wrong value out of `data`. The schema is a Struct, or a dict of them."""
    return [] if _conforms(data, schema) else list(_table_faults(data, schema, ()))


def _conforms(value: Any, schema: Any) -> bool:
    try:
        msgspec.convert(value, schema)
    except msgspec.ValidationError:
        return False
    return True


def _is_table(schema: Any) -> bool:
    return get_origin(schema) is dict or (isinstance(schema, type) and issubclass(schema, msgspec.Struct))


def _table_faults(table: dict[str, Any], schema: Any, path: tuple[str, ...]) -> Iterator[Fault]:
    if get_origin(schema) is dict:
        types = dict.fromkeys(table, get_args(schema)[1])
    else:
        fields = msgspec.structs.fields(schema)
        types = {field.encode_name: field.type for field in fields}
        for key in (field.encode_name for field in fields if field.required):
            if key not in table:
                yield Fault((*path, key), f"it is missing. It must be {_expected(types[key])}.")
    for key, value in list(table.items()):
        if key not in types:
            del table[key]
            yield Fault((*path, key), f"there is no {quote(key)} here. {suggest(key, types)}", True)
        elif _is_table(types[key]) and isinstance(value, dict):
            yield from _table_faults(value, types[key], (*path, key))
        elif not _conforms(value, types[key]):
            del table[key]
            yield Fault((*path, key), f"it must be {_expected(types[key])}.")


def _expected(schema: Any) -> str:
    return _in_words(inspect.type_info(schema))


def _in_words(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.UnionType(types=(first, *_)):
            return _in_words(first)
        case inspect.LiteralType(values=values):
            return " or ".join(f'"{value}"' for value in values)
        case inspect.StrType(max_length=int(most)):
            return f"text in straight quotes, of at most {most:,} characters"
        case inspect.StrType():
            return "text in straight quotes"
        case inspect.BoolType():
            return "true or false, without quotes"
        case inspect.FloatType(ge=least, le=most):
            return f"a number from {least:g} to {most:g}"
        case inspect.IntType():
            return "a whole number"
        case inspect.CollectionType(item_type=item):
            return f"a list in which each item is {_in_words(item)}"
        case inspect.TupleType(item_types=items):
            return f"[{', '.join(map(_in_words, items))}]"
    return "a heading, with its lines below it"
