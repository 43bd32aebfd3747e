"""Files of game records."""

import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Protocol

from . import _core
from ._values import Error, Format, Record, Size, Start

StrPath = str | os.PathLike[str]


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_records(
    source: StrPath | Readable,
    *,
    format: Format | None = None,
    size: Size | None = None,
    handicap: int = 0,
    start: Start | None = None,
    players: StrPath | None = None,
    tournaments: StrPath | None = None,
    on_error: Callable[[Error], object] | None = None,
) -> Iterator[Record]:
    """Yields the records of a file, given by its path or opened in binary mode.

    The format is worked out from the content. `players` and `tournaments` are WTHOR's files of
    names. A bad game raises its error, unless `on_error` takes it: then the reading goes on.
    """
    names = [None if path is None else Path(path).read_bytes() for path in (players, tournaments)]
    with (
        open(source, "rb") if isinstance(source, str | os.PathLike) else nullcontext(source) as file
    ):
        records = _core.FileRecords(file, format, size, handicap, start, *names)
        while (item := records.next()) is not None:
            if isinstance(item, Record):
                yield item
            elif on_error is None:
                raise item
            else:
                on_error(item)
