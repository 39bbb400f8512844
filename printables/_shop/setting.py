"""What the declaration of a setting says, and how each kind of value is read."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from printables._engine.colours import Colour
from printables._shop.blank_names import marks_in
from printables._shop.built_in import BUILT_IN_SHEETS
from printables._support import limits
from printables._support.phrasing import quote, suggest
from printables._support.typed_text import tidy
from printables._support.web_addresses import scannable

Value = str | bool | list[str]  # as the file and the page have it

_LONGEST_LIST = 300
_HOSTS_WITHOUT_FOLDERS = (".dropbox.com", ".drive.google.com")
_RENAMED = "your site has renamed it. Delete it and any older copy there, and upload it again."
_LINK_BY_HAND = (
    "If a site gives every upload an address of its own, as Wix, Drive and Dropbox do, "
    "leave this empty and link to each file by hand."
)


@dataclass(frozen=True, kw_only=True)
class Setting:
    key: str
    # From what the file has, and the file's folder. It gives None for no value, and may raise ValueError.
    read: Callable[["Setting", Any, Path], Any]
    example: Value  # in the file that `init` writes
    remark: str = ""  # above it there
    default: Value | None = None
    choices: Mapping[str, str] = field(default_factory=dict)  # with their labels
    by_language: bool = False
    # Otherwise it counts in a publication's checksum, and the maker carries it.
    only_chooses_files: bool = False
    spot: str = ""  # of its field in the Shop view, if it has one
    control: str = "text"
    label: str = ""
    hint: str = ""

    @property
    def heading(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def key_in_a_language(self) -> str:
        return self.key.removeprefix("shop.")

    def key_for(self, tag: str) -> str:
        return f"languages.{tag}.{self.key_in_a_language}"


def read_text(_: Setting, typed: object, folder: Path) -> str | None:
    text = _string(typed)
    if len(text) > limits.NAME_CHARACTERS:
        raise ValueError(
            f"it has {len(text):,} characters, and the limit is {limits.NAME_CHARACTERS}. Shorten it."
        )
    return tidy(text) or None


def read_link(_: Setting, typed: object, folder: Path) -> str:
    """Return a link. An empty one has no code."""
    link = _string(typed)
    if link:
        scannable(link)
    return link


def read_optional_link(_: Setting, typed: object, folder: Path) -> str | None:
    return scannable(_string(typed)) if _string(typed) else None


def read_folder_address(setting: Setting, typed: object, folder: Path) -> str | None:
    """Return a folder's address, from that or from the address of one of our PDFs in it."""
    if not _string(typed):
        return None
    address = urlsplit(scannable(_string(typed)))
    path, _, name = address.path.rpartition("/")
    is_pdf = name.lower().endswith(".pdf")
    sheets = [*BUILT_IN_SHEETS, *(template.stem for template in folder.glob("templates/*.xml"))]
    if is_pdf and not any(marks_in(name, sheet) for sheet in sheets):
        raise ValueError(f"{quote(name)} is not the name of one of our PDFs, so {_RENAMED} {_LINK_BY_HAND}")
    if f".{address.hostname}".endswith(_HOSTS_WITHOUT_FOLDERS):
        raise ValueError(f"this site has no address for a folder. {_LINK_BY_HAND}")
    if not is_pdf and (address.query or address.fragment):
        raise ValueError("it must be the address of a folder, with no ? or # in it.")
    folder_path = path if is_pdf else address.path.rstrip("/")
    return f"{address.scheme}://{address.netloc}{folder_path}/"


def read_colour(_: Setting, typed: object, folder: Path) -> str | None:
    text = _string(typed)
    colour = Colour.from_hex(text)
    if text and not colour:
        raise ValueError(f'{quote(text)} is not a colour. Write it like "#a04a1a".')
    return colour.hex if colour else None


def read_choice(setting: Setting, typed: object, folder: Path) -> str:
    return _one_of(_string(typed), setting.choices)


def read_tick(_: Setting, typed: object, folder: Path) -> bool:
    if not isinstance(typed, bool):
        raise ValueError("it must be true or false, without quotes.")
    return typed


def read_list(setting: Setting, typed: object, folder: Path) -> tuple[str, ...]:
    if not isinstance(typed, list) or not all(isinstance(item, str) for item in typed):
        raise ValueError("it must be a list in which each item is text in straight quotes.")
    if not typed:
        raise ValueError("with none, nothing would be published. Choose at least one.")
    if len(typed) > _LONGEST_LIST or max(map(len, typed)) > limits.NAME_CHARACTERS:
        raise ValueError("it is far too long. List just what you publish.")
    return tuple(_one_of(item, setting.choices) if setting.choices else item.strip() for item in typed)


def read_file_path(_: Setting, typed: object, folder: Path) -> Path | None:
    return _existing(_string(typed), folder, "file", os.path.isfile)


def read_folder_path(_: Setting, typed: object, folder: Path) -> Path | None:
    return _existing(_string(typed), folder, "folder", os.path.isdir)


def path_from(folder: Path, typed: str) -> Path:
    return folder / os.path.expanduser(typed.strip().replace("\\", "/"))  # noqa: PTH111 - it never raises


def _existing(typed: str, folder: Path, kind: str, exists: Callable[[Path], bool]) -> Path | None:
    if not typed:
        return None
    if re.search("[\x00-\x1f]", typed):  # "art\new.png" holds a line break, to TOML
        raise ValueError('the path has a backslash. Write it with forward slashes, as in "art/logo.png".')
    path = path_from(folder, typed)
    if not exists(path):
        raise ValueError(f"there is no {kind} {path}. Paths start from the folder of the settings file.")
    return path


def _string(typed: object) -> str:
    if not isinstance(typed, str):
        raise ValueError("it must be text in straight quotes.")
    return typed.strip()


def _one_of(typed: str, valid: Collection[str]) -> str:
    value = typed.strip().lower()
    if value not in valid:
        raise ValueError(f"it cannot be {quote(value)}. {suggest(value, valid)}")
    return value
