"""Working out what a rebuild changes, before anything is written."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from printables._pdf_check.provenance import provenance_of
from printables._publish import manifest
from printables._publish.download_page import download_pages
from printables._publish.folder import Folder
from printables._publish.inputs import PROGRAM, Inputs
from printables._publish.jobs import Failure, Job, Made, faults_in, make, run_jobs
from printables._publish.maker import site
from printables._publish.manifest import Download, Manifest, names_of
from printables._publish.selection import Selection
from printables._publish.web_pages import web_pages
from printables._shop.settings import Publishing
from printables._shop.shop import Shop
from printables._support.archives import Files
from printables._support.content import as_it_is_stored, sha256
from printables._support.files import has_content, write_files
from printables._support.phrasing import some
from printables._support.problems import Kind, PrintablesError, Problem

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Plan:
    folder: Path
    files: Files  # those to write
    added: list[str]
    changed: list[str]
    removed: list[str]
    unchanged: list[str]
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


def plan_publication(
    folder: Folder, shop: Shop, wanted: Publishing, selection: Selection, inputs: Inputs, progress: Progress
) -> Plan:
    libraries = site.fetch_libraries() if wanted.maker else None  # early: it may fail for want of a network
    checked = _checked_before(folder.manifest, inputs)
    jobs = [Job(forms, catalog, shop.settings, checked) for catalog, forms in selection.fresh]
    made = _as_stored(_make_all(jobs, progress), folder.path)
    stale = [_with_its_facts(download, folder, made) for download in selection.stale]
    catalogs = [catalog for catalog in selection.catalogs if catalog.language.tag in selection.languages]
    order = [catalog.language.tag for catalog in catalogs]
    downloads = [*made.downloads, *stale]
    downloads.sort(key=lambda one: (order.index(one.locale), shop.sheet_names.index(one.sheet)))
    maker = site.Maker({}, [])
    if libraries:
        maker = site.pack_maker(shop, catalogs, downloads, made.files, libraries, folder.path)
    pages = web_pages(shop, catalogs, downloads, folder)
    kept_pages = [page.path for page in pages.listed if page.stale]
    extras = maker.files | pages.files | download_pages(shop, catalogs, downloads, pages.listed, wanted)
    files = made.files | extras
    checksums = {
        one.thumbnail: shop.checksum_of(folder.path / one.thumbnail) for one in stale if one.thumbnail
    }
    described = {one.path for one in [*downloads, *pages.listed]}  # these carry their own
    checksums |= {name: sha256(data) for name, data in files.items() if name not in described}
    listing = Manifest(
        had_settings=bool(shop.settings.path),
        downloads=downloads,
        other_files=[*kept_pages, *extras],
        web_pages=pages.listed,
        checksums=checksums,
        inputs=inputs,
        sections={catalog.language.tag: catalog.tags for catalog in catalogs},
    )
    files[manifest.NAME] = listing.as_bytes()  # last, so that it never lists what is not there yet
    warnings = [*selection.warnings, *(one for one in made.warnings if one.kind is not Kind.BEHIND)]
    return _compared(folder, files, {*names_of(stale), *kept_pages}, warnings, maker.notes)


def _compared(
    folder: Folder, files: Files, left_alone: set[str], warnings: list[Problem], notes: list[Problem]
) -> Plan:
    path = folder.path
    kept = left_alone | files.keys()
    removed = sorted(name for name in {*folder.listed, *folder.leftovers} - kept if (path / name).is_file())
    # On a disk that ignores case, a file that is only respelt must not be taken for one that is gone.
    respelt = {name.casefold() for name in removed}
    differing = {
        name: data
        for name, data in files.items()
        if name.casefold() in respelt or not has_content(path / name, data)
    }
    changed = [name for name in differing if name.casefold() not in respelt and (path / name).exists()]
    folder.require_ours(changed)
    added = [name for name in differing if name not in changed]
    return Plan(path, differing, added, changed, removed, sorted(kept - differing.keys()), warnings, notes)


def _checked_before(earlier: Manifest, inputs: Inputs) -> dict[str, list[str]]:
    """Another release may check for other things."""
    if (earlier.inputs or {}).get(PROGRAM) != inputs[PROGRAM]:
        return {}
    return {one.sha256: one.faults for one in earlier.downloads if one.faults is not None}


def _make_all(jobs: Sequence[Job], progress: Progress) -> Made:
    whole = Made([], {}, [], [])
    for done, made in enumerate(run_jobs(make, jobs), 1):
        if clashes := whole.files.keys() & made.files.keys():
            raise PrintablesError(
                f"Two sheets would both be saved as {min(clashes)}. Rename your own template."
            )
        whole.downloads.extend(made.downloads)
        whole.files.update(made.files)
        whole.warnings.extend(made.warnings)
        whole.failures.extend(made.failures)
        progress(done / len(jobs))
    if whole.failures:
        names = some([failure.file_name for failure in whole.failures], 3)
        values = {"sheets": some([failure.in_words for failure in whole.failures], 3)}
        text = f"Cannot make {names}, so the folder was left as it was."
        raise PrintablesError(
            Problem(text, kind=Kind.CANNOT_MAKE, values=values), *_strictest(whole.failures)
        )
    return whole


def _as_stored(made: Made, folder: Path) -> Made:
    files = {name: as_it_is_stored(folder / name, data) for name, data in made.files.items()}
    return made._replace(
        files=files, downloads=[download.holding(files[download.path]) for download in made.downloads]
    )


def _strictest(failures: Sequence[Failure]) -> list[Problem]:
    """For a text that is too long in several places, just the length that suits them all."""
    problems = [(problem, failure.in_words) for failure in failures for problem in failure.problems]
    problems.sort(key=lambda pair: int(pair[0].values.get("length", 0)))
    found: dict[object, Problem] = {}
    for problem, sheet in problems:
        if "length" in problem.values and not problem.place.message:
            found.setdefault(problem.place, replace(problem, text=f"{problem.text} The tightest is {sheet}."))
        else:
            found.setdefault(problem, problem)
    return list(found.values())


def _with_its_facts(stale: Download, folder: Folder, made: Made) -> Download:
    """What an older manifest did not note, or what is no longer so, is read from the file."""
    if not (folder.path / stale.thumbnail).is_file():
        stale = msgspec.structs.replace(stale, thumbnail="")
    if stale.links is not None and stale.path not in folder.altered:
        return stale
    pdf = folder.content(stale.path)
    addresses = set(provenance_of(pdf).addresses)
    if fresh := next((one for one in made.downloads if one.sheet == stale.sheet), None):
        of_the_template = set(provenance_of(made.files[fresh.path]).addresses) - {
            *(fresh.links or {}).values()
        }
        addresses -= of_the_template
    links = {address: address for address in sorted(addresses)}
    return msgspec.structs.replace(stale.holding(pdf), links=links, faults=faults_in(pdf, {}))
