"""A checksum of each thing that a publication is made from."""

import json
from collections.abc import Iterable
from pathlib import Path

from printables._shop.built_in import TEMPLATES
from printables._shop.declared_settings import LOGO
from printables._shop.editing import wording_values
from printables._shop.shop import Shop
from printables._shop.snapshot import TRANSLATION
from printables._support.checksum import sha256
from printables._support.files import files_under, resource
from printables._translation.catalog import Catalog

# The other keys are the settings' own, and those of the wording and the translations.
PROGRAM = "program"
_FOLDERS = {"templates": "template:", "fonts": "font:"}  # before a file's name

Inputs = dict[str, str]


def inputs_of(shop: Shop, catalogs: Iterable[Catalog]) -> Inputs:
    """Values count, and not how they are written: a new comment in the settings changes nothing."""
    values: dict[str, object] = {
        PROGRAM: _program(shop),
        **{key: [value] for key, value in shop.settings.contents.items()},  # an empty link counts too
        LOGO: shop.settings.logo and shop.checksum_of(shop.settings.logo),
        **wording_values(shop.catalogs.english),
    }
    for catalog in catalogs:
        if catalog.file and catalog.label != shop.catalogs.english.label:
            values[TRANSLATION + catalog.language.tag] = shop.checksum_of(Path(catalog.label)), catalog.tags
    for name, prefix in _FOLDERS.items():
        if folder := shop.settings.folders.get(name):
            values |= {prefix + file: checksum for file, checksum in _checksums(folder, shop).items()}
    return {key: sha256(json.dumps(value).encode())[:16] for key, value in sorted(values.items()) if value}


def differences(earlier: Inputs, now: Inputs) -> list[str]:
    if earlier.get(PROGRAM) != now[PROGRAM]:  # another release may have noted other things
        return [PROGRAM]
    keys = [key for key in sorted({*earlier, *now}) if earlier.get(key) != now.get(key)]
    # A translation that came or went shows as a change of languages.
    return [key for key in keys if not key.startswith(TRANSLATION) or (key in earlier and key in now)]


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
