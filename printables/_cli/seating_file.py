"""Saving a seating where `--save-seating` says, without losing what is there."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from printables._guests.saved_seating import has_only_our_columns, is_as_we_save_it
from printables._support import limits
from printables._support.files import at_home, explaining_write_errors, has_content, read_file
from printables._support.problems import PrintablesError


class SeatingFile:
    def __init__(self, path: Path, pdf: Path, guest_files: Sequence[str]) -> None:
        """An earlier seating may be replaced, even as it is read, but no other list."""
        self.path = path
        with explaining_write_errors(path):
            if path.suffix.lower() != ".csv" or path.resolve() == pdf.resolve():
                raise PrintablesError(
                    f"Cannot write {path}: give the seating a name of its own that ends in .csv."
                )
            self._earlier = read_file(path, limits.GUEST_LIST_BYTES) if path.exists() else b""
            self._is_the_list = path.resolve() in [at_home(file).resolve() for file in guest_files]
        if self._earlier and not has_only_our_columns(self._earlier):
            raise self._refusal("it has more in it than a seating")
        if self._earlier and not self._is_the_list and not is_as_we_save_it(self._earlier):
            raise self._refusal("it is a list that somebody has typed or changed")

    def files(self, seating: bytes, has_tables: bool) -> dict[Path, bytes]:
        """With a copy of the earlier file, if it differs. `has_tables`: the sheet prints the seats."""
        if self._earlier in (b"", seating):
            return {self.path: seating}
        if not has_tables and not self._is_the_list:
            raise PrintablesError(
                f"Cannot write {self.path}: it has other seats, which may be on printed cards. "
                "Give it to --names to use them, or give --save-seating another name."
            )
        names = (self.path.with_stem(f"{self.path.stem}-earlier-{number}") for number in count(1))
        copy = next(name for name in names if not os.path.lexists(name) or has_content(name, self._earlier))
        return {copy: self._earlier, self.path: seating}

    def _refusal(self, why: str) -> PrintablesError:
        return PrintablesError(
            f"Cannot write {self.path}: {why}, which would be lost. Give --save-seating another name."
        )
