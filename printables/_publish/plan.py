"""Working out what a rebuild changes, before anything is written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from printables._publish import index_page, manifest
from printables._publish.jobs import Job, run_jobs
from printables._publish.maker import site
from printables._publish.manifest import Download
from printables._sheets.building import Progress
from printables._sheets.features import published_forms, supported_features
from printables._sheets.request import NAMES
from printables._shop.built_in import BUILT_IN_SHEETS
from printables._shop.settings import FILE_NAME
from printables._shop.shop import Shop
from printables._support.files import cannot_write, explaining_write_errors, has_content, write_files
from printables._support.phrasing import counted, quote
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.catalog import Catalog
from printables._translation.coverage import left_in_english
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._translation.messages import Message

_MOST_NAMED = 10


@dataclass(frozen=True)
class Plan:
    folder: Path
    files: dict[str, bytes]  # those to write
    added: list[str]
    changed: list[str]
    removed: list[str]
    unchanged_count: int
    downloads: list[Download]
    warnings: list[Problem]
    notes: list[Problem]

    def carry_out(self) -> None:
        write_files(
            {self.folder / name: data for name, data in self.files.items()},
            [self.folder / name for name in self.removed],
        )
        for emptied in sorted({p for name in self.removed for p in Path(name).parents[:-1]}, reverse=True):
            with suppress(OSError):  # it still has something in it
                (self.folder / emptied).rmdir()


def plan_publication(folder: Path, shop: Shop, progress: Progress, with_maker: bool = False) -> Plan:
    with explaining_write_errors(folder):
        earlier, earlier_extras = _earlier_set(folder, with_maker)
    libraries = (
        site.fetch_libraries() if with_maker else None
    )  # first, since it may fail for want of a network
    sheets, jobs, stale, warnings = _choose_work(shop, [d for d in earlier if (folder / d.path).is_file()])
    downloads: list[Download] = []
    files: dict[str, bytes] = {}
    for done, made in enumerate(run_jobs(jobs), 1):
        if clashes := files.keys() & made.files.keys():
            raise PrintablesError(
                f"Two sheets would both be saved as {min(clashes)}. Rename your own template."
            )
        downloads += made.downloads
        files |= made.files
        warnings += made.warnings
        progress(done / len(jobs))
    downloads = sorted(
        [*downloads, *stale], key=lambda d: (d.locale != ENGLISH.tag, d.locale, sheets.index(d.sheet))
    )
    maker = site.pack_maker(shop, downloads, files, libraries) if libraries else site.Maker({}, [])
    files |= maker.files
    named = [sheet for sheet in sheets if with_maker and NAMES in supported_features(sheet, shop)]
    files[index_page.NAME] = index_page.index_page(downloads, shop.settings, named)
    files[manifest.NAME] = manifest.manifest_bytes(
        downloads, list(maker.files)
    )  # last, so it never lists what is not there yet
    wanted = _names(downloads) | files.keys()
    differing = {name: data for name, data in files.items() if not has_content(folder / name, data)}
    return Plan(
        folder,
        differing,
        added=[name for name in differing if not (folder / name).exists()],
        changed=[name for name in differing if (folder / name).exists()],
        removed=sorted(
            name for name in {*_names(earlier), *earlier_extras} - wanted if (folder / name).is_file()
        ),
        unchanged_count=len(wanted) - len(differing),
        downloads=downloads,
        warnings=warnings,
        notes=maker.notes,
    )


class _Work(NamedTuple):
    sheets: list[str]
    jobs: list[Job]
    stale: list[Download]  # kept from the earlier set, since their language is no longer complete
    warnings: list[Problem]


def _choose_work(shop: Shop, earlier: Sequence[Download]) -> _Work:
    sheets, messages, settings = shop.sheet_names, shop.messages, shop.settings
    forms = {sheet: list(published_forms(sheet, shop)) for sheet in sheets}
    work = _Work(sheets, [Job(forms[sheet], Catalog(ENGLISH), settings) for sheet in sheets], [], [])
    for catalog in _catalogs(shop):
        ready = _ready_sheets(catalog, messages, sheets)
        waiting = [sheet for sheet in sheets if sheet not in ready]
        kept = [d for d in earlier if d.locale == catalog.language.tag and d.sheet in waiting]
        work.jobs.extend(Job(forms[sheet], catalog, settings) for sheet in ready)
        work.stale.extend(replace(download, stale=True) for download in kept)
        if missing := left_in_english(catalog, messages, waiting):
            report = _left_out(catalog, missing, waiting if ready else [], len(kept))
            values = _file_to_translate(catalog, shop)
            work.warnings.append(Problem(report, kind=Kind.LANGUAGE_LEFT_OUT, values=values))
    return work


def _names(downloads: Sequence[Download]) -> set[str]:
    return {name for download in downloads for name in (download.path, download.thumbnail) if name}


def _earlier_set(folder: Path, with_maker: bool) -> manifest.Manifest:
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError
    earlier = manifest.read_manifest(folder)
    pages = [folder / index_page.NAME] if earlier is None else []
    pages += [folder / site.FOLDER / index_page.NAME] if with_maker else []
    for page in pages:
        if page.is_file() and index_page.SIGNATURE not in page.read_bytes():
            raise cannot_write(f"{page} is not ours, and would be replaced. Move it away.")
    return earlier or manifest.Manifest([], [])


def _catalogs(shop: Shop) -> Iterator[Catalog]:
    tags = (tag for tag in shop.catalogs.paths if tag not in (ENGLISH.tag, *PSEUDO_LOCALES))
    catalogs = (shop.catalogs.for_tag(tag) for tag in tags)
    return (catalog for catalog in catalogs if catalog.language.tag not in PSEUDO_LOCALES)


def _ready_sheets(catalog: Catalog, messages: Sequence[Message], sheets: Sequence[str]) -> list[str]:
    """The four built-in sheets come together. A shop's own joins them once its messages are translated."""
    if left_in_english(catalog, messages, BUILT_IN_SHEETS):
        return []
    with_messages = {sheet for message in messages for sheet in message.sheets}
    return [
        sheet
        for sheet in sheets
        if sheet in with_messages and not left_in_english(catalog, messages, [sheet])
    ]


def _left_out(catalog: Catalog, missing: Sequence[Message], only: Sequence[str], kept: int) -> str:
    language = catalog.language
    subject = f"{language.english_name} ({language.tag})" + (f", for {', '.join(only)}," if only else "")
    outcome = f"keeps its last {counted(kept, 'good file')}, marked stale" if kept else "is left out"
    named = [quote(message.source, 200) for message in missing[:_MOST_NAMED]]
    named += [f"and {len(missing) - _MOST_NAMED} more"] if len(missing) > _MOST_NAMED else []
    listed = "".join(f"\n  {line}" for line in named)
    return f"{subject} {outcome}: it lacks {counted(len(missing), 'message')}.{listed}"


def _file_to_translate(catalog: Catalog, shop: Shop) -> dict[str, str]:
    """With "copy", the shop has no file of its own yet."""
    if not shop.catalogs.is_shipped(catalog):
        return {"file": catalog.label}
    settings, tag = shop.settings, catalog.language.tag
    folder = settings.folders.get("translations", (settings.path or Path(FILE_NAME)).parent / "translations")
    return {"file": str(folder / f"{tag}.po"), "copy": tag}
