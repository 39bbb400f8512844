"""The one source of everything that a sheet is made from, besides its request."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from types import CodeType
from typing import NamedTuple

from jinja2 import TemplateNotFound

from printables._engine.colours import Colour
from printables._engine.layout.context import QrSymbols, ShapedText
from printables._engine.layout.shapes import ArtCache
from printables._engine.markup.styles import StyleSheet
from printables._engine.markup.templates import STYLES, SUFFIX, Source, Templates
from printables._engine.text.font_finder import FontFinder
from printables._engine.text.outside_fonts import OutsideFonts
from printables._engine.text.own_fonts import OwnFonts
from printables._game.palette import named_colours
from printables._guests.seating.night import Mixes
from printables._shop.built_in import BUILT_IN_SHEETS, SEATING_LIST, TEMPLATES, TRANSLATIONS
from printables._shop.earlier_releases import upgraded_template
from printables._shop.logo import Logo, decode_logo
from printables._shop.settings import Settings
from printables._shop.settings_file import (
    folders_in,
    parse_settings,
    settings_path,
    settings_text,
)
from printables._shop.shop_styles import ShopStyles
from printables._support import limits
from printables._support.cache import Cache
from printables._support.checksum import sha256
from printables._support.files import FileVersion, files_under, read_file, version_of
from printables._support.phrasing import quote
from printables._support.problems import Place, PrintablesError, Problem
from printables._support.version import __version__
from printables._translation.catalog import Catalog
from printables._translation.catalogs import Catalogs
from printables._translation.earlier_wordings import wordings_of
from printables._translation.language import Language
from printables._translation.messages import Message, all_messages, included_templates
from printables._translation.page_messages import PageMessages, gather_page_messages
from printables._translation.po import PoFile
from printables._translation.scanning import Scanned

_OWN_SIZE = re.compile(r"<sheet\b(?:[^>{]|\{[^}]*\})*?\ssize\s*=")
_COMMENT = re.compile(r"(?s)\{#.*?#\}|<!--.*?-->")

# A translated message's faults, by all that it is judged from.
MessageVerdicts = Cache[tuple[object, ...], dict[str, int]]


@dataclass(frozen=True)
class Caches:
    """Keyed by content or by a file's version, so an edit shows at once. They hold no guest's name."""

    own_fonts: OwnFonts = field(default_factory=OwnFonts)
    outside_fonts: OutsideFonts = field(default_factory=OutsideFonts)
    compiled: Cache[Source, CodeType] = field(default_factory=lambda: Cache(64))
    scanned: Cache[str, Scanned] = field(default_factory=lambda: Cache(64))
    messages: Cache[tuple[FileVersion, ...], list[Message]] = field(default_factory=lambda: Cache(2))
    drafts: Cache[bytes, PoFile] = field(default_factory=lambda: Cache(2))
    message_verdicts: Cache[tuple[Language, str, tuple[FileVersion, ...]], MessageVerdicts] = field(
        default_factory=lambda: Cache(2)
    )
    style_files: Cache[tuple[tuple[Source, ...], Colour, bool], ShopStyles] = field(
        default_factory=lambda: Cache(2)
    )
    styles: Cache[tuple[ShopStyles, bool, bool], StyleSheet] = field(default_factory=lambda: Cache(8))
    logos: Cache[tuple[bytes, str], Logo] = field(default_factory=lambda: Cache(1))
    shaped_text: Cache[tuple[Language, tuple[FileVersion, ...]], ShapedText] = field(
        default_factory=lambda: Cache(2)
    )
    checksums: Cache[FileVersion, str] = field(default_factory=lambda: Cache(4_000))
    mixes: Mixes = field(default_factory=lambda: Cache(4))
    qr_symbols: QrSymbols = field(default_factory=lambda: Cache(64))
    pdf_art: ArtCache = field(default_factory=lambda: Cache(256))
    svg_art: ArtCache = field(default_factory=lambda: Cache(256))


class Unsaved(NamedTuple):
    """What the Shop view has in place of files on disk."""

    logo: bytes | None = None
    english: Catalog | None = None


class Shop:
    """The shop's files as they are now. Open another for each job: it shares the caches."""

    template_encoding: str | None = None

    def __init__(self, settings: Settings, caches: Caches, unsaved: Unsaved | None = None) -> None:
        self.settings = settings
        self.caches = caches
        self._unsaved = unsaved or Unsaved()
        folders = settings.folders
        self.templates = Templates(
            TEMPLATES, folders.get("templates"), caches.compiled, upgraded_template, self.template_encoding
        )
        self.catalogs = Catalogs(TRANSLATIONS, folders.get("translations"), self._unsaved.english)
        self.fonts = FontFinder(caches.own_fonts, caches.outside_fonts, folders.get("fonts"))
        self.colours = named_colours(settings.accent)

    def with_settings(self, settings: Settings) -> "Shop":
        return type(self)(settings, self.caches, self._unsaved)

    @property
    def has_own_templates(self) -> bool:
        return "templates" in self.settings.folders

    @cached_property
    def sheet_names(self) -> list[str]:
        """List our sheets in their usual order, then the shop's own."""
        return [*BUILT_IN_SHEETS, *sorted(self.templates.sheet_names().difference(BUILT_IN_SHEETS))]

    def is_piece(self, sheet: str) -> bool:
        """Say whether a sheet has a size of its own, for a print shop."""
        try:
            return bool(_OWN_SIZE.search(_COMMENT.sub("", self.templates.source(sheet + SUFFIX).text)))
        except (PrintablesError, TemplateNotFound):  # building the sheet reports that
            return False

    @cached_property
    def paper_sheets(self) -> list[str]:
        return [sheet for sheet in self.sheet_names if not self.is_piece(sheet)]

    @property
    def sheets_in_use(self) -> list[str]:
        """List the sheets that must print. A piece counts only once it is published."""
        published = self.settings.publishing.sheets
        return [sheet for sheet in self.sheet_names if sheet in self.paper_sheets or sheet in published]

    @cached_property
    def messages(self) -> list[Message]:
        """List every message in the order of the sheets, the rules first."""
        messages = self.caches.messages.get(
            self._files_in("templates", TEMPLATES),
            lambda: all_messages(self.templates, self._roots, self.caches.scanned, self.page_messages),
        )
        if not self.catalogs.english.file:
            return messages
        return [replace(message, shop_english=self._rewording_of(message)) for message in messages]

    def _rewording_of(self, message: Message) -> tuple[str, ...]:
        own = self.catalogs.english.printable(message.source, message.plural)
        return own.rewording if own else ()

    def _files_in(self, folder_name: str, built_in: Path | None = None) -> tuple[FileVersion, ...]:
        folders = filter(None, [built_in, self.settings.folders.get(folder_name)])
        return tuple(version for folder in folders for version in files_under(folder))

    @property
    def page_messages(self) -> PageMessages:
        return gather_page_messages()

    def where_to_translate(self, catalog: Catalog) -> dict[str, str]:
        """Name the `file`, and the language to `copy` there first if the shop has only ours."""
        if not self.catalogs.is_shipped(catalog):
            return {"file": catalog.label}
        tag = catalog.language.tag
        return {"file": str(self.settings.translations_folder / f"{tag}.po"), "copy": tag}

    def warnings(self, catalog: Catalog) -> list[Problem]:
        """Warn of whatever in the shop's files has no effect, or a poor one."""
        unused = [
            Problem(
                f"there is no translation for {tag}, so what is set here applies to nothing. Check the tag.",
                Place(str(self.settings.path), part=f"languages.{tag}", option="languages"),
            )
            for tag in self.settings.language_tags
            if tag not in catalog.tags and not self.catalogs.has(tag)
        ]
        logo = []
        if self.logo:
            styles = self.styles(large_print=False, translated=False)
            logo = [*self.logo.doubts, *self.logo.blur(styles, str(self.settings.logo))]
        unused += [*self._unused_rewordings(), *self._unused_styles]
        return [*logo, *unused]

    def _unused_rewordings(self) -> Iterator[Problem]:
        english = self.catalogs.english
        for entry in english.entries.values():
            if not any(entry.forms):
                continue
            if not any(entry.source in wordings_of(message.source) for message in self.messages):
                yield Problem(
                    f"no sheet has the sentence {quote(entry.source)}. Copy it exactly.", english.place(entry)
                )
            elif not english.printable(entry.source, entry.plural):
                yield Problem("it is marked for review (fuzzy), so our wording prints.", english.place(entry))

    @cached_property
    def included_templates(self) -> set[str]:
        return included_templates(self.templates, self._roots.values(), self.caches.scanned)

    @property
    def _roots(self) -> dict[str, str]:
        roots = {sheet: sheet + SUFFIX for sheet in self.sheet_names}
        return roots | {PurePosixPath(SEATING_LIST).stem: SEATING_LIST}

    @cached_property
    def logo(self) -> Logo | None:
        if (path := self.settings.logo) is None:
            return None
        data = self._unsaved.logo or read_file(path, limits.LOGO_BYTES, "shop.logo")
        return self.caches.logos.get((data, str(path)), lambda: decode_logo(data, str(path)))

    def styles(self, large_print: bool, translated: bool) -> StyleSheet:
        return self.caches.styles.get(
            (self._styles, large_print, translated),
            lambda: StyleSheet(self._styles.layers, large_print=large_print, translated=translated),
        )

    @cached_property
    def _styles(self) -> ShopStyles:
        files = self.templates.style_files()
        return self.caches.style_files.get(
            (files, self.settings.accent, self.has_own_templates),
            lambda: ShopStyles(files, self.colours, self.has_own_templates),
        )

    @cached_property
    def _unused_styles(self) -> list[Problem]:
        if not self.templates.is_override(STYLES):
            return []
        return self._styles.unused(self.templates.override_texts())

    def shaped_text(self, language: Language) -> ShapedText:
        """Return the cache for blank sheets' text. A host's is not kept past its own request."""
        return self.caches.shaped_text.get((language, self._files_in("fonts")), lambda: Cache(1_000))

    def message_verdicts(self, catalog: Catalog) -> MessageVerdicts:
        key = catalog.language, catalog.plural_forms, self._files_in("fonts")
        return self.caches.message_verdicts.get(key, lambda: Cache(2_000))

    def checksum_of(self, path: Path) -> str:
        """Empty for a file that is missing, or cannot be read."""
        try:
            return self.caches.checksums.get(version_of(path), lambda: sha256(path.read_bytes()))
        except OSError:
            return ""

    def stamp(self) -> str:
        """Return a text that changes whenever a file that the sheets are made from does."""
        settings = self.settings
        files = [files_under(folder) for folder in (TEMPLATES, TRANSLATIONS, *settings.folders.values())]
        facts = __version__, settings, settings.logo and version_of(settings.logo), files
        return sha256(ascii(facts).encode())[:16]


@cache
def default_shop() -> Shop:
    """Return the shop that every other comes from, so that a process has one set of caches."""
    return Shop(Settings(), Caches())


def open_shop(settings_file: Path | None) -> Shop:
    settings = parse_settings(settings_text(settings_file), settings_file) if settings_file else Settings()
    return default_shop().with_settings(settings)


def open_shop_here(chosen: Path | None) -> Shop:
    """Open a shop with the chosen settings, or else with whatever the current folder has."""
    path = settings_path(chosen)
    return open_shop(path) if path else default_shop().with_settings(Settings(values=folders_in(Path())))
