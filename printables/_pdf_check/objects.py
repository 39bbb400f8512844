"""Values from a PDF's dictionaries, where any entry may be absent, indirect or of the wrong kind."""

from typing import Any

from pypdf.generic import BooleanObject, NullObject


def resolved(value: Any) -> Any:
    value = value.get_object() if hasattr(value, "get_object") else value
    return None if isinstance(value, NullObject) else value


def entry(holder: Any, *keys: str) -> Any:
    for key in keys:
        holder = resolved(holder)
        holder = holder.get(key) if isinstance(holder, dict) else None
    return resolved(holder)


def listed(value: Any) -> list[Any]:
    """An array's items, unresolved. PDF often allows one item in an array's place."""
    target = resolved(value)
    return list(target) if isinstance(target, list) else [] if target is None else [value]


def numbers(value: Any, count: int) -> tuple[float, ...] | None:
    items = [resolved(item) for item in listed(value)]
    if len(items) == count and all(isinstance(item, int | float) for item in items):
        return tuple(map(float, items))
    return None


def is_true(value: Any) -> bool:
    return isinstance(value, BooleanObject) and bool(value.value)


def text(value: Any) -> str | None:
    if isinstance(value, bytes):
        value = value.decode("utf-8", "replace")
    return str(value).strip() or None if isinstance(value, str) else None


def name(value: Any) -> str | None:
    return (text(value) or "").removeprefix("/") or None


def object_number(value: Any) -> int | None:
    return getattr(getattr(value, "indirect_reference", None), "idnum", None)
