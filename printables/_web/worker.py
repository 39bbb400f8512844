"""The carrier for the maker: the page's worker calls `answer`."""

import importlib
import json
import os
from functools import cached_property
from pathlib import Path

import msgspec

from printables._shop.logo import Logo
from printables._shop.packed import PACKED_LOGO, PACKED_MESSAGES, PACKED_SETTINGS, unpack_logo
from printables._shop.settings_file import parse_settings
from printables._shop.shop import Shop, default_shop
from printables._support.platform.browser import FilesNeeded, slices_for
from printables._support.problems import PrintablesError, Problem
from printables._support.text_files import decode
from printables._translation.catalog import Catalog
from printables._translation.page_messages import PageMessages
from printables._web.actions import VISITOR_ACTIONS, perform
from printables._web.actions.session import Session, problems_reply


class _PackedShop(Shop):
    """Publishing has decoded its files, which spares the visitor chardet and Pillow."""

    template_encoding = "utf-8"

    @cached_property
    def logo(self) -> Logo | None:
        return unpack_logo(Path(PACKED_LOGO).read_bytes()) if self.settings.logo else None

    @property
    def page_messages(self) -> PageMessages:
        return msgspec.json.decode(Path(PACKED_MESSAGES).read_bytes(), type=PageMessages)

    def warnings(self, catalog: Catalog) -> list[Problem]:
        return []  # they are the shop's business, and not a visitor's


def _open_shop() -> Shop:
    os.chdir("/shop")
    path = Path(PACKED_SETTINGS)
    settings = parse_settings(decode(path.read_bytes(), path.name, "utf-8"), path)
    return _PackedShop(settings, default_shop().caches)


def answer(name: str, body: str) -> str:
    importlib.invalidate_caches()  # a package may have arrived since the last call
    try:
        return json.dumps({"reply": perform(VISITOR_ACTIONS[name], body, Session(_open_shop))})
    except PrintablesError as error:
        return json.dumps({"problems": problems_reply(error.problems)})
    except FilesNeeded as needed:
        first, *letter = needed.args
        return json.dumps({"needs": [first, *slices_for(body, first)], "letter": "".join(letter)})
