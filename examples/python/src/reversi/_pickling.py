"""How the dataclasses pickle."""

from dataclasses import fields
from typing import Any, TypeVar

Value = TypeVar("Value")


def _state(self: Any) -> list[object]:
    return [getattr(self, field.name) for field in fields(self)]


def _restore(self: Any, state: list[object] | tuple[None, dict[str, object]]) -> None:
    if isinstance(state, list):
        self.__init__(*state)
    else:  # Python's own form for a class with slots.
        self.__init__(**state[1])


def pickled(cls: type[Value]) -> type[Value]:
    """Has a dataclass with slots pickle in every protocol, and open through its `__init__`.

    So a field that is added at the end, with a default, leaves stored pickles whole.
    """
    for name, method in ("__getstate__", _state), ("__setstate__", _restore):
        setattr(cls, name, method)
    return cls
