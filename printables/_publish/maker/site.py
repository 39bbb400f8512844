"""The maker's folder. Every file but three has its checksum in its name, so no two publications can mix."""

import gzip
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from printables._engine.text.own_fonts import SANS, SERIF, SERIF_ITALIC
from printables._pdf_check.rendering import thumbnail
from printables._publish.download_page import usual_paper
from printables._publish.folder import MAKER_FOLDER, PAGES_WORKER
from printables._publish.maker import fetching, fonts
from printables._publish.maker.bytecode import (
    PACKAGES,
    STANDARD_LIBRARY,
    bytecode,
    compiled_templates,
    with_bytecode,
)
from printables._publish.maker.licences import licences
from printables._publish.maker.packages import LIBRARIES, library_files, our_files, standard_library
from printables._publish.manifest import Download
from printables._publish.page_markup import PAGE_FILES, page_html
from printables._publish.page_words import maker_language
from printables._sheets.building import make_sheet
from printables._sheets.offer import offer
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.packed import packed_shop
from printables._shop.shop import Shop
from printables._support.archives import Files, zipped
from printables._support.checksum import sha256
from printables._support.files import resource
from printables._support.platform import platform
from printables._support.problems import PrintablesError, Problem, Problems
from printables._translation.catalog import Catalog
from printables._translation.language_names import known_languages

_SITE_PACKAGES = "/lib/python3.14/site-packages"
_PAGE_FONTS = {SERIF.file_name: "fonts/upright.ttf", SERIF_ITALIC.file_name: "fonts/italic.ttf"}
_FETCHED_WHEN_IDLE = ("package:babel", "package:chardet")  # so that any language and any CSV work offline


class Maker(NamedTuple):
    files: Files  # by their paths in the download folder
    notes: list[Problem]


class _Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self.assets: dict[str, dict[str, Any]] = {}  # what the worker can fetch, by the name that it asks for

    def add_file(self, name: str, data: bytes) -> str:
        path = PurePosixPath(re.sub(r"[^\w.-]+", "-", name.replace("[wght]", ""), flags=re.ASCII))
        address = f"files/{path.stem}-{sha256(data)[:12]}{path.suffix}"
        self.files[address] = data
        return address

    def add_asset(self, name: str, data: bytes, address: str | None = None, **more: bool) -> None:
        address = address or self.add_file(PurePosixPath(name).name, data)
        self.assets[name] = {"address": address, "size": len(data), "sha256": sha256(data), **more}

    def add_gzipped(self, name: str, data: bytes) -> None:
        """Also for text, which a host or a checkout may otherwise rewrite."""
        self._add_packed(name, f"{PurePosixPath(name).name}.pack", data)

    def _add_packed(self, name: str, file_name: str, data: bytes, **more: bool) -> None:
        packed = gzip.compress(data, mtime=0)
        self.add_asset(name, packed, self.add_file(file_name, packed), isGzipped=True, **more)

    def add_pack(self, name: str, folders: Mapping[str, Files]) -> None:
        """A line of JSON with each file's path and size, then the files. Gzipped, since a host may not."""
        files = {f"{folder}/{path}": data for folder, own in folders.items() for path, data in own.items()}
        listing = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
        self._add_packed(name, f"{name}.pack", b"\n".join([listing, b"".join(files.values())]), isPack=True)


def pack_maker(
    shop: Shop,
    catalogs: Sequence[Catalog],
    downloads: Sequence[Download],
    web_pages: Sequence[Download],
    thumbnails: Files,
    libraries: "Libraries",
) -> Maker:
    site = _Site()
    whole_fonts = fonts.whole_fonts()
    _add_python(site, libraries)
    indexes = {name: data for name, data in whole_fonts.items() if name.endswith(".json")}
    indexes["zeros"] = _zeros(catalogs)
    site.add_pack("shop", {"/shop": packed_shop(shop, catalogs), "/fonts": indexes})
    first = [name for name in site.assets if not name.startswith("package:")]
    first += [f"/fonts/{font.file_name}" for font in (SERIF, SERIF_ITALIC, SANS)]
    page_folder = _add_page_files(site, whole_fonts)
    for name, data in (whole_fonts | fonts.han_slices(map(_all_text, catalogs))).items():
        if name.endswith(".json") and name not in indexes:
            site.add_gzipped(f"/fonts/{name}", data)
        elif name not in indexes:
            site.add_asset(
                f"/fonts/{name}", data, page_folder + _PAGE_FONTS[name] if name in _PAGE_FONTS else None
            )
    plain = _plainest(downloads, {c.language.tag: usual_paper(c, shop.settings) for c in catalogs})
    told = {
        "choices": offer(shop, catalogs, Problems()) | {"problems": []},
        "thumbnails": {
            f"{sheet} {tag}": site.add_file(f"{sheet}-{tag}.png", picture)
            for (sheet, tag), picture in _pictures(plain, thumbnails, shop, catalogs[0]).items()
        },
        "blanks": [
            {"title": d.title, "path": d.path, "thumbnail": d.thumbnail, "locale": d.locale}
            for d in plain
            if d.sheet in MAIN_SHEETS
        ],
        "webPages": [{"path": page.path, "locale": page.locale} for page in web_pages],
        "speaks": list(filter(None, (maker_language(shop, catalog) for catalog in catalogs))),
        "assets": site.assets,
        "first": first,
        "whenIdle": _FETCHED_WHEN_IDLE,
        "pageFiles": [address for address in site.files if address.startswith(page_folder)],
    }
    told["stamp"] = sha256(json.dumps(told).encode() + page_html(page_folder).encode())[:16]
    site.files["licences.txt"] = licences()
    site.files["service-worker.js"] = resource("assets", "maker", "service-worker.js").read_bytes()
    site.files["index.html"] = page_html(page_folder, told).encode()  # last, once all that it names is there
    notes = []
    if "fonts" in shop.settings.folders:
        notes.append(
            Problem("The maker carries the fonts in your fonts folder. Check that their licences allow that.")
        )
    files = {f"{MAKER_FOLDER}/{address}": data for address, data in site.files.items()}
    return Maker(files | {PAGES_WORKER: resource("assets", "maker", PAGES_WORKER).read_bytes()}, notes)


class Libraries(NamedTuple):
    pyodide: Files
    packages: dict[str, Files]


def fetch_libraries() -> Libraries:
    """The one step that needs a network, unless it has been done before."""
    fetching.node_program("node")
    packages = {library.package: library_files(library) for library in LIBRARIES}
    return Libraries(fetching.pyodide(), packages | {"printables": our_files()})


def _plainest(downloads: Sequence[Download], papers: Mapping[str, str]) -> list[Download]:
    """One variant of each sheet in each language."""
    found: dict[tuple[str, str], Download] = {}
    for download in sorted(downloads, key=lambda d: (d.edition != "standard", d.paper != papers[d.locale])):
        found.setdefault((download.sheet, download.locale), download)
    return list(found.values())


def _pictures(
    plain: Sequence[Download], thumbnails: Files, shop: Shop, catalog: Catalog
) -> dict[tuple[str, str], bytes]:
    """By sheet and language. The maker offers every sheet, even one that has no blank download."""
    pictures = {
        (one.sheet, one.locale): thumbnails[one.thumbnail] for one in plain if one.thumbnail in thumbnails
    }
    pictured = {sheet for sheet, _ in pictures}
    for sheet in (sheet for sheet in shop.paper_sheets if sheet not in pictured):
        with suppress(PrintablesError):  # the maker says so, if it is chosen
            pictures[sheet, catalog.language.tag] = thumbnail(make_sheet(Request(sheet), shop, catalog).pdf)
    return pictures


def _zeros(catalogs: Sequence[Catalog]) -> bytes:
    """Each language's digit 0, as this computer prints it. A translator may start any language."""
    tags = {tag for tag, _ in known_languages()} | {catalog.language.tag for catalog in catalogs}
    return json.dumps({tag: platform.number_formatter(tag, False)(0) for tag in sorted(tags)}).encode()


def _all_text(catalog: Catalog) -> str:
    return "".join(form for entry in catalog.entries.values() for form in entry.forms)


def _add_python(site: _Site, libraries: Libraries) -> None:
    pyodide, packages = libraries
    everything = {name: data for files in packages.values() for name, data in files.items()}
    compiled = bytecode(pyodide, everything)
    late = {library.package for library in LIBRARIES if library.is_late}
    for package in sorted(late):
        site.add_pack(
            f"package:{package}", {_SITE_PACKAGES: with_bytecode(packages[package], compiled, PACKAGES)}
        )
    early = {name: data for name, data in everything.items() if name.partition("/")[0] not in late}
    engine = with_bytecode(early, compiled, PACKAGES) | compiled_templates(compiled)
    site.add_pack("engine", {_SITE_PACKAGES: engine})
    standard = with_bytecode(standard_library(pyodide["python_stdlib.zip"]), compiled, STANDARD_LIBRARY)
    # Gzipped whole, which is smaller than a zip that compresses each file.
    for name, data in (pyodide | {"python_stdlib.zip": zipped(standard)}).items():
        if name.endswith(".wasm"):
            site.add_asset(name, data)
        else:
            site.add_gzipped(name, data)


def _add_page_files(site: _Site, whole_fonts: Files) -> str:
    """They name each other, so they share one folder, and that has the checksum."""
    paths = sorted(
        path for kind in ("scripts", "styles", "pictures") for path in (PAGE_FILES / kind).rglob("*.*")
    )
    files = {path.relative_to(PAGE_FILES).as_posix(): path.read_bytes() for path in paths}
    files |= {address: whole_fonts[name] for name, address in _PAGE_FONTS.items()}
    folder = f"page-{sha256(zipped(files))[:12]}/"
    site.files |= {folder + name: data for name, data in files.items()}
    return folder
