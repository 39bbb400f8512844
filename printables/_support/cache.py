"""Results that are worth keeping between builds."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Cache(Generic[Key, Value]):
    """A key must hold all that its value is made from, so that no value can go stale."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Key, Value] = {}

    def get(self, key: Key, make: Callable[[], Value]) -> Value:
        try:
            return self._values[key]
        except KeyError:
            pass
        value = make()
        if len(self._values) >= self._most:
            self._values = {}  # cruder than dropping the oldest, but safe between threads
        self._values[key] = value
        return value
