"""Game records: reading them from text and files, and writing them back."""

import os
import shutil
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _gomoku
from ._errors import RecordError
from ._gomoku import Game
from ._values import Name, Status

FilePath = str | os.PathLike[str]
OnError = Callable[[RecordError], object]

# Raise this when the fields change, and go on reading the earlier ones.
_STATE_VERSION = 1


class Format(Name):
    """A format to write. Reading tells the format by content, and also takes REC."""

    POS = "pos"
    PSQ = "psq"
    SGF = "sgf"
    JSON = "json"


@dataclass
class Record:
    """A game with its players' names, its stated result and its comments.

    In the readers, `size` is for a record that states none, and `rule` overrules the record's.
    """

    game: Game = field(default_factory=Game)
    black_name: str | None = None
    white_name: str | None = None
    stated_result: str | None = None
    """Such as "black", "white by resignation" or "draw". "B+R" and "1-0" are understood too."""
    comments: dict[int, str] = field(default_factory=dict)
    """By move number, counted from 1. Number 0 is the comment on the whole game."""
    _skipped: list[str] = field(default_factory=list, init=False, repr=False, compare=False)

    @staticmethod
    def read(text: str | bytes, *, size: int | None = None, rule: str | None = None) -> "Record":
        """The first game in a record's text or bytes. For a path, see `load`."""
        return _gomoku.read_records(_as_bytes(text), size, rule, True, None)[0]

    @staticmethod
    def read_all(
        text: str | bytes,
        *,
        size: int | None = None,
        rule: str | None = None,
        on_error: OnError | None = None,
    ) -> "list[Record]":
        """Every game in a record's text. With `on_error`, a bad game is reported and left out."""
        return _gomoku.read_records(_as_bytes(text), size, rule, False, on_error)

    @staticmethod
    def load(path: FilePath, *, size: int | None = None, rule: str | None = None) -> "Record":
        """The first game in a file."""
        return _load(path, lambda data: [Record.read(data, size=size, rule=rule)])[0]

    @staticmethod
    def load_all(
        path: FilePath,
        *,
        size: int | None = None,
        rule: str | None = None,
        on_error: OnError | None = None,
    ) -> "list[Record]":
        """Every game in a file. `on_error` is as for `read_all`."""
        return _load(
            path, lambda data: Record.read_all(data, size=size, rule=rule, on_error=on_error)
        )

    def write(self, format: str) -> str:
        """The record as "pos", "psq", "sgf" or "json". `losses` tells what is left out."""
        return Record.write_all([self], format)

    @staticmethod
    def write_all(records: "Iterable[Record]", format: str) -> str:
        """The text of one file that holds all the records. PSQ takes only one."""
        records = list(records)
        for record in records:
            if not isinstance(record, Record):
                raise TypeError(f"expected a Record, not {type(record).__name__}")
        return _gomoku.write_records(records, format)

    def save(self, path: FilePath, format: str | None = None) -> None:
        """Write a file, by default in the format of its extension. A failure keeps the old file."""
        Record.save_all([self], path, format)

    @staticmethod
    def save_all(records: "Iterable[Record]", path: FilePath, format: str | None = None) -> None:
        """As `save`, for one file that holds all the records."""
        path = Path(path)
        if format is None and (format := _gomoku.format_of_extension(path.suffix[1:])) is None:
            raise RecordError(f"{path}: the name tells no format: use {', '.join(Format)}")
        _replace(path, Record.write_all(records, format).encode())

    def losses(self, format: str) -> list[str]:
        """What `format` would not keep, such as "names" or "comments". Empty if it keeps all."""
        return _gomoku.record_losses(self, format) + self._skipped

    @property
    def stated_status(self) -> Status | None:
        """The stated result without its reason, to compare with `game.status`."""
        if self.stated_result is None:
            return None
        return Status(_gomoku.stated_status(self.stated_result))

    def __getstate__(self) -> dict[str, Any]:
        return {"version": _STATE_VERSION, **vars(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        _gomoku.check_version(state, _STATE_VERSION)
        vars(self).update((name, state[name]) for name in state if name != "version")


def _as_bytes(text: str | bytes) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogateescape")
    if isinstance(text, bytes | bytearray | memoryview):
        return bytes(text)
    raise TypeError(f"expected a record's text, not {type(text).__name__}: load() takes a path")


def _load(path: FilePath, read: Callable[[bytes], list[Record]]) -> list[Record]:
    with Path(path).open("rb") as file:
        # One byte past the limit is enough for the reader to refuse an endless file.
        data = file.read(_gomoku.MAX_RECORD_BYTES + 1)
    try:
        return read(data)
    except RecordError as error:
        raise RecordError(f"{os.fspath(path)}: {error}") from None


def _replace(path: Path, data: bytes) -> None:
    """Write a file so that it is never seen, or left, half written."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            target.open("ab").close()  # Refuses a file that is protected against writing.
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
