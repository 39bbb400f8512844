"""A checksum of each thing that a publication is made from."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from printables._shop.built_in import TEMPLATES
from printables._shop.editing import LOGO, wording_values
from printables._shop.settings import Publishing, Settings
from printables._shop.shop import Shop
from printables._shop.snapshot import TRANSLATION
from printables._support.content import sha256
from printables._support.files import files_under, resource
from printables._support.problems import PrintablesError
from printables._translation.language import ENGLISH, tag_for

# The other keys are the settings' own, and those of the wording and the translations.
PROGRAM = "program"
SELECTION = "publish."  # before a list's name
_FOLDERS = {"templates": "template:", "fonts": "font:"}  # before a file's name

Inputs = dict[str, str]


def inputs_of(shop: Shop, wanted: Publishing) -> Inputs:
    """Values count, and not how they are written: a new comment in the settings changes nothing."""
    values: dict[str, object] = {
        PROGRAM: _program(shop),
        **dict(_settings(shop.settings)),
        LOGO: shop.settings.logo and shop.checksum_of(shop.settings.logo),
        **wording_values(shop.catalogs.english),
        **dict(_translations(shop, wanted)),
    }
    for name, value in asdict(wanted).items():
        values[SELECTION + name] = sorted(set(value)) if isinstance(value, tuple) else value
    for name, prefix in _FOLDERS.items():
        if folder := shop.settings.folders.get(name):
            values |= {prefix + file: checksum for file, checksum in _checksums(folder, shop).items()}
    return {key: sha256(json.dumps(value).encode())[:16] for key, value in sorted(values.items()) if value}


def differences(earlier: Inputs, now: Inputs) -> list[str]:
    keys = [key for key in sorted({*earlier, *now}) if earlier.get(key) != now.get(key)]
    if f"{SELECTION}languages" in keys:  # that says why translations came and went
        return [key for key in keys if not key.startswith(TRANSLATION) or (key in earlier and key in now)]
    return keys


def _settings(settings: Settings) -> Iterator[tuple[str, str]]:
    yield "paper", settings.paper
    yield "shop.name", settings.shop_name
    yield "shop.footer", settings.footer
    yield "shop.accent", settings.accent.hex
    tables = {"links": settings.links, "captions": settings.captions}
    for tag in settings.language_tags:
        yield f"languages.{tag}.paper", settings.language_papers.get(tag, "")
        yield f"languages.{tag}.footer", settings.language_footers.get(tag, "")
        tables[f"languages.{tag}.links"] = settings.language_links.get(tag, {})
        tables[f"languages.{tag}.captions"] = settings.language_captions.get(tag, {})
    for heading, table in tables.items():
        yield from ((f"{heading}.{name}", text) for name, text in table.items())


def _translations(shop: Shop, wanted: Publishing) -> Iterator[tuple[str, str]]:
    for typed in wanted.languages or shop.catalogs.paths:
        with suppress(PrintablesError):  # publishing reports a language that there is not
            file = shop.catalogs.file_for(typed)
            if file and file != shop.catalogs.own.get(ENGLISH.tag):
                yield TRANSLATION + (tag_for(typed) or file.stem), shop.checksum_of(file)


def _program(shop: Shop) -> list[dict[str, str]]:
    """Its version would not do: a checkout changes without it."""
    code = _checksums(Path(__file__).parent.parent, shop, ".py")
    assets = _checksums(resource("assets"), shop)
    apart_from_translations = {name: one for name, one in assets.items() if not name.endswith(".po")}
    return [code, _checksums(TEMPLATES, shop), apart_from_translations]


def _checksums(folder: Path, shop: Shop, suffix: str = "") -> dict[str, str]:
    """Without the hidden files that editors and desktops leave."""
    paths = (file.path for file in files_under(folder, suffix))
    names = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: shop.checksum_of(names[name]) for name in sorted(names) if "/." not in f"/{name}"}
