"""Working out what a rebuild changes, before anything is written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printables._engine.markup.templates import BUILT_IN_SHEETS, Templates
from printables._publish import index_page, manifest
from printables._publish.jobs import Job, run_jobs
from printables._publish.manifest import Download
from printables._sheets import Progress
from printables._shop.settings import Settings
from printables._support.files import explaining_write_errors, holds, write_files
from printables._support.problems import PrintablesError, counted, quote
from printables._translation.catalog import Catalog, catalog_for_tag, catalog_paths
from printables._translation.coverage import untranslated
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._translation.messages import Message, all_messages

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
    warnings: list[str]

    def carry_out(self) -> None:
        write_files(
            {self.folder / name: data for name, data in self.files.items()},
            [self.folder / name for name in self.removed],
        )


def plan_publication(folder: Path, settings: Settings, progress: Progress) -> Plan:
    with explaining_write_errors(folder):
        earlier = _earlier_set(folder)
    sheets, jobs, stale, warnings = _choose_work(
        settings, [d for d in earlier if (folder / d.path).is_file()]
    )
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
    files[index_page.NAME] = index_page.index_page(downloads, settings)
    files[manifest.NAME] = manifest.manifest_bytes(downloads)  # last, so it never lists what is not there yet
    wanted = _names(downloads) | files.keys()
    differing = {name: data for name, data in files.items() if not holds(folder / name, data)}
    return Plan(
        folder,
        differing,
        added=[name for name in differing if not (folder / name).exists()],
        changed=[name for name in differing if (folder / name).exists()],
        removed=sorted(name for name in _names(earlier) - wanted if (folder / name).is_file()),
        unchanged_count=len(wanted) - len(differing),
        downloads=downloads,
        warnings=warnings,
    )


class _Work(NamedTuple):
    sheets: list[str]
    jobs: list[Job]
    stale: list[Download]  # kept from the earlier set, since their language is no longer complete
    warnings: list[str]


def _choose_work(settings: Settings, earlier: Sequence[Download]) -> _Work:
    templates = Templates(settings.folders.get("templates"))
    sheets = templates.sheet_names()
    messages = all_messages(templates)
    work = _Work(sheets, [Job(sheet, Catalog(ENGLISH), settings) for sheet in sheets], [], [])
    for catalog in _catalogs(settings):
        ready = _ready_sheets(catalog, messages, sheets)
        waiting = [sheet for sheet in sheets if sheet not in ready]
        kept = [d for d in earlier if d.locale == catalog.language.tag and d.sheet in waiting]
        work.jobs.extend(Job(sheet, catalog, settings) for sheet in ready)
        work.stale.extend(replace(download, stale=True) for download in kept)
        if missing := untranslated(catalog, messages, waiting):
            report = _left_out(catalog, missing, waiting if ready else [], len(kept))
            work.warnings.append(f"{report}\n  To translate, run: {_how_to_translate(catalog, settings)}")
    return work


def _names(downloads: Sequence[Download]) -> set[str]:
    return {name for download in downloads for name in (download.path, download.thumbnail) if name}


def _earlier_set(folder: Path) -> list[Download]:
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError
    earlier, page = manifest.read_manifest(folder), folder / index_page.NAME
    if earlier is None and page.is_file() and index_page.SIGNATURE not in page.read_bytes():
        raise PrintablesError(
            f"{page} is not ours, and would be replaced. Move it, or choose another folder with -o."
        )
    return earlier or []


def _catalogs(settings: Settings) -> Iterator[Catalog]:
    folder = settings.folders.get("translations")
    tags = (tag for tag in catalog_paths(folder) if tag not in (ENGLISH.tag, *PSEUDO_LOCALES))
    catalogs = (catalog_for_tag(tag, folder) for tag in tags)
    return (catalog for catalog in catalogs if catalog.language.tag not in PSEUDO_LOCALES)


def _ready_sheets(catalog: Catalog, messages: Sequence[Message], sheets: Sequence[str]) -> list[str]:
    """The four built-in sheets come together. A shop's own joins them once its messages are translated."""
    if untranslated(catalog, messages, BUILT_IN_SHEETS):
        return []
    with_messages = {sheet for message in messages for sheet in message.sheets}
    return [
        sheet for sheet in sheets if sheet in with_messages and not untranslated(catalog, messages, [sheet])
    ]


def _left_out(catalog: Catalog, missing: Sequence[Message], only: Sequence[str], kept: int) -> str:
    language = catalog.language
    subject = f"{language.english_name} ({language.tag})" + (f", for {', '.join(only)}," if only else "")
    outcome = f"keeps its last {counted(kept, 'good file')}, marked stale" if kept else "is left out"
    named = [quote(message.source, 200) for message in missing[:_MOST_NAMED]]
    named += [f"and {len(missing) - _MOST_NAMED} more"] if len(missing) > _MOST_NAMED else []
    listed = "".join(f"\n  {line}" for line in named)
    return f"{subject} {outcome}: it lacks {counted(len(missing), 'message')}.{listed}"


def _how_to_translate(catalog: Catalog, settings: Settings) -> str:
    if not catalog.is_shipped:
        return f"printables translate update {catalog.label}"
    folder = settings.folders.get("translations", Path(settings.label).parent / "translations")
    return f"printables translate new {catalog.language.tag} --copy -o {folder / catalog.language.tag}.po"
