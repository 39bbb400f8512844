"""The shop's files, read afresh for each request so that an edit needs no restart."""

import hashlib
from contextlib import suppress
from pathlib import Path

from flask import current_app

from printables._engine.markup.templates import Templates
from printables._shop.settings import Settings, load_settings, settings_path
from printables._support.files import resource
from printables._support.problems import PrintablesError
from printables._support.version import __version__

SETTINGS_FILE = "PRINTABLES_SETTINGS_FILE"


def current_settings_path() -> Path | None:
    return settings_path(current_app.config[SETTINGS_FILE])


def current_settings() -> Settings:
    return load_settings(current_app.config[SETTINGS_FILE])


def templates_of(settings: Settings) -> Templates:
    return Templates(settings.folders.get("templates"))


def stamp() -> str:
    """Changes whenever a file that the sheets are made from does."""
    try:
        settings = current_settings()
    except PrintablesError as error:
        facts: list[object] = [str(error)]
    else:
        folders = [resource("templates"), resource("assets", "translations"), *settings.folders.values()]
        facts = [__version__, settings]
        for path in filter(None, [settings.logo, *(p for f in folders for p in sorted(f.rglob("*")))]):
            with suppress(OSError):  # an editor's temporary file may be gone already
                status = path.stat()
                facts.append((path, status.st_mtime_ns, status.st_size))
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]
