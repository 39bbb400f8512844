"""A shop's files as the maker carries them: decoded, and with nothing private in them."""

import json
import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

import msgspec
from jinja2 import TemplateNotFound

from printables._engine.layout.frames import Bitmap
from printables._engine.markup.templates import STYLES, SUFFIX
from printables._shop.declared_settings import LOGO, SETTINGS
from printables._shop.logo import Logo
from printables._shop.settings import FILE_NAME, Settings
from printables._shop.shop import Shop
from printables._support.files import files_under
from printables._support.problems import PrintablesError
from printables._translation.catalog import Catalog
from printables._translation.po_writing import write_po

PACKED_SETTINGS = FILE_NAME
PACKED_LOGO = "logo.pixels"
PACKED_MESSAGES = "page-messages.json"  # the maker has not the sources that they are gathered from

_SIZE = struct.Struct(">HH")


def packed_shop(shop: Shop, catalogs: Sequence[Catalog]) -> dict[str, bytes]:
    settings = shop.settings
    files = {PACKED_SETTINGS: "".join(_settings_lines(settings, catalogs)).encode()}
    files[PACKED_MESSAGES] = msgspec.json.encode(shop.page_messages)
    if logo := shop.logo:
        files[PACKED_LOGO] = _SIZE.pack(*logo.bitmap.pixel_size) + logo.bitmap.rgb
    files |= {
        f"translations/{c.language.tag}.po": write_po(c.file)
        for c in (shop.catalogs.english, *catalogs)
        if c.file
    }
    if folder := settings.folders.get("templates"):
        for file in files_under(folder):
            name = file.path.relative_to(folder).as_posix()
            # A file of another kind may be private, unless a template includes it.
            if name == STYLES or name.endswith(SUFFIX) or name in shop.included_templates:
                with suppress(TemplateNotFound, PrintablesError):  # no sheet can use it here either
                    files[f"templates/{name}"] = shop.templates.source(name).text.encode()
    if folder := settings.folders.get("fonts"):
        fonts = dict.fromkeys(face.file.path for face in shop.caches.outside_fonts.faces_in(folder))
        files |= {f"fonts/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in fonts}
    return files


def unpack_logo(data: bytes) -> Logo:
    width, height = _SIZE.unpack_from(data)
    return Logo(Bitmap(width, height, (width, height), data[_SIZE.size :]))


def _settings_lines(settings: Settings, catalogs: Sequence[Catalog]) -> Iterator[str]:
    """Written afresh, since the shop's own file may hold remarks, paths and unpublished languages."""
    values = {key: value for key, value in settings.contents.items() if key in SETTINGS}
    values |= {LOGO: PACKED_LOGO} if settings.logo else {}
    for setting, catalog in product(SETTINGS.values(), catalogs):
        if (own := settings.own_value(setting.key, catalog.tags)) is not None:
            values[setting.key_for(catalog.language.tag)] = own
    for key, value in values.items():
        yield f"{key} = {json.dumps(value, ensure_ascii=False)}\n"
