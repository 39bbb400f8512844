"""What lies in the download folder, at any depth, and must not be uploaded with it."""

from collections.abc import Collection, Iterator

from printables._publish.folder import Folder
from printables._support.problems import Problem

_PRIVATE = "may hold guests' names. Move it out of the folder that you upload."
_NOT_RENEWED = (
    "cannot be made again from today's settings, so it may hold an old link or guests' names. "
    "Move it out of the folder that you upload, or delete it."
)


def stray_files(folder: Folder, renewed: Collection[str], checksums: Collection[str]) -> Iterator[Problem]:
    """`renewed` are the names that each run looks after. A true copy of one has one of `checksums`."""
    for name in folder.names_at_any_depth:
        if name in renewed:
            continue
        if _is_private(name, folder):
            yield Problem(f"{folder.path / name} {_PRIVATE}")
        elif folder.is_ours(name) and folder.checksum_of(name) not in checksums:
            yield Problem(f"{folder.path / name} {_NOT_RENEWED}")


def _is_private(name: str, folder: Folder) -> bool:
    if not name.lower().endswith(".csv"):
        return folder.is_named_sheet(name)
    from printables._guests.saved_seating import is_saved_seating  # it loads the reader's words

    return is_saved_seating(folder.content(name))
