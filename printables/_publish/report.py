"""What is published, in words, and what the shop should know about it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from printables._publish.folder import MAKER_INDEX
from printables._publish.manifest import Download, Manifest
from printables._shop.links import SEARCHES
from printables._shop.shop import Shop
from printables._support.phrasing import quote, some
from printables._support.problems import Problem
from printables._translation.language import language_for

_EVERY_ONE = 100
_MOST_FILES = 1_000
_KILOBYTE = 1_000
_MOST_PAGE_KILOBYTES = 100  # guests open a web page at the table, on their phones


def summary(manifest: Manifest) -> str:
    downloads = manifest.downloads
    sheets = _listed(download.sheet.replace("-", " ") for download in downloads)
    counts = Counter(download.locale for download in downloads)
    most = max(counts.values(), default=0)
    languages = _listed(
        _name_of(tag) + ("" if count == most else " (in part)") for tag, count in counts.items()
    )
    papers = _listed(download.paper.title() or download.size for download in downloads)
    editions = _listed(download.edition.replace("giant", "Giant") for download in downloads)
    maker = ", with the maker" if MAKER_INDEX in manifest.other_files else ""
    return f"{sheets[:1].upper()}{sheets[1:]}; in {languages}; on {papers}; for the {editions} game{maker}."


def searches(manifest: Manifest) -> list[str]:
    """Name the published links that are still our searches."""
    published = {link for download in manifest.downloads for link in download.links.values()}
    return [name for name, search in SEARCHES.items() if search in published]


def pdfs_among(names: Iterable[str]) -> list[str]:
    return [name for name in names if name.endswith(".pdf")]


def reminders(manifest: Manifest, shop: Shop) -> list[Problem]:
    downloads = manifest.downloads
    behind = "These are behind the English. A sentence prints in its earlier wording, or else in English:"
    return [
        *_by_language(behind, [download for download in downloads if download.behind]),
        *_check_warnings(downloads),
        *_twins_not_reworded(downloads, shop),
        *_too_many_files(manifest),
        *_heavy_web_pages(manifest, shop),
    ]


def _check_warnings(downloads: Sequence[Download]) -> list[Problem]:
    files = defaultdict(list)
    for download in downloads:
        for warning in download.warnings:
            files[warning].append(download.path)
    return [Problem(f"{some(names, 3)}: {warning}") for warning, names in files.items()]


def _too_many_files(manifest: Manifest) -> Iterator[Problem]:
    count = len(manifest.checksum_by_name) + 1
    if count > _MOST_FILES:
        yield Problem(
            f"The folder has {count:,} files, and Cloudflare Pages takes {_MOST_FILES:,} by drag and drop. "
            "If your host has such a limit, publish fewer languages, sheets or forms."
        )


def _heavy_web_pages(manifest: Manifest, shop: Shop) -> Iterator[Problem]:
    kilobytes = {page.path: math.ceil(page.bytes / _KILOBYTE) for page in manifest.web_pages}
    heavy = [f"\n  {name}: {size} kB" for name, size in kilobytes.items() if size > _MOST_PAGE_KILOBYTES]
    if not heavy:
        return
    remedy = "Shorten the sheet's text."
    if shop.settings.logo:
        remedy = "Use a simpler or smaller logo, or shorten any text that you added to the sheet."
    fault = f"These web pages are over {_MOST_PAGE_KILOBYTES} kB, so they may be slow to open on a phone."
    yield Problem(f"{fault} {remedy}{''.join(heavy)}")


def own_links(manifest: Manifest, shop: Shop) -> Iterator[Problem]:
    """Name each language with a link of its own, which a change for all languages does not reach."""
    settings = shop.settings
    for tag, sections in manifest.sections.items():
        for name, link in settings.links_for(sections).items():
            if link != settings.text(f"links.{name}"):
                yield Problem(f"{_name_of(tag)} has its own {name} link: {link or 'none'}")


def _by_language(opening: str, downloads: Sequence[Download]) -> list[Problem]:
    sheets: dict[str, dict[str, None]] = {}
    for download in downloads:
        sheets.setdefault(download.locale, {})[download.sheet] = None
    lines = [f"\n  {_name_of(tag)} ({tag}): {', '.join(own)}" for tag, own in sheets.items()]
    return [Problem(opening + "".join(lines))] if lines else []


def _twins_not_reworded(downloads: Sequence[Download], shop: Shop) -> Iterator[Problem]:
    if not shop.catalogs.english.file:
        return
    published = {(download.sheet, download.edition) for download in downloads}
    reworded = {message.source: message.shop_english for message in shop.messages if message.shop_english}
    for message in shop.messages:
        is_published = any((sheet, message.edition) in published for sheet in message.sheets)
        if is_published and message.twin in reworded and message.source not in reworded:
            edition = message.edition.replace("giant", "Giant")
            yield Problem(
                f"You reworded {quote(message.twin)}, but its twin in the {edition} edition "
                f"still says {quote(message.source)}."
            )


def _listed(items: Iterable[str]) -> str:
    return some(list(dict.fromkeys(items)), _EVERY_ONE)


def _name_of(tag: str) -> str:
    return language_for(tag).english_name
