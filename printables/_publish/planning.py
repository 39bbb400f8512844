"""Making every file of a publication, before anything is written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables._publish import manifest
from printables._publish.blanks import make_loose
from printables._publish.download_page import download_pages
from printables._publish.folder import Folder
from printables._publish.inputs import PROGRAM, Inputs
from printables._publish.jobs import Failure, Job, Made, make, run_jobs
from printables._publish.maker import site
from printables._publish.manifest import Manifest, names_of
from printables._publish.plan import Plan, compare
from printables._publish.reuse import untouched_downloads
from printables._publish.selection import Selection
from printables._publish.web_pages import web_pages
from printables._sheets.building import Progress
from printables._sheets.file_names import file_name_on
from printables._shop.shop import Shop
from printables._support.checksum import sha256
from printables._support.phrasing import some
from printables._support.problems import SHORTFALLS, Kind, PrintablesError, Problem


class Publication(NamedTuple):
    plan: Plan
    manifest: Manifest
    warnings: list[Problem]
    notes: list[Problem]


def plan_publication(
    folder: Folder, shop: Shop, selection: Selection, inputs: Inputs, progress: Progress
) -> Publication:
    libraries = site.fetch_libraries() if selection.has_maker else None  # early: it may need a network
    loose = make_loose(selection.loose, folder, shop)
    loose_files = {name: sheet.pdf for name, sheet in loose.items()}
    jobs = _jobs(selection, shop, _checked_before(folder.manifest, inputs))
    made = _make_all(jobs, _kept(jobs, folder, inputs), progress)
    catalogs, downloads = selection.catalogs, made.downloads
    pages = web_pages(shop, catalogs, downloads)
    maker = site.Maker({}, [])
    if libraries:
        maker = site.pack_maker(shop, catalogs, downloads, pages.listed, made.files, libraries)
    indexes = download_pages(shop, catalogs, downloads, pages.listed, selection.has_maker)
    extras = maker.files | pages.files | indexes
    files = made.files | extras
    described = {one.path for one in [*downloads, *pages.listed]}  # these carry their own checksums
    listing = Manifest(
        had_settings=bool(shop.settings.path),
        downloads=downloads,
        other_files=list(extras),
        web_pages=pages.listed,
        checksums={name: sha256(data) for name, data in sorted(files.items()) if name not in described},
        loose_sheets={name: sha256(data) for name, data in loose_files.items()},
        inputs=inputs,
        sections={catalog.language.tag: catalog.tags for catalog in catalogs},
    )
    files |= loose_files
    files[manifest.NAME] = listing.as_bytes()  # last, so that it never lists what is not there yet
    warnings = [*selection.warnings, *(one for one in made.warnings if one.kind not in SHORTFALLS)]
    warnings += [warning for sheet in loose.values() for warning in sheet.layout.warnings]
    plan = compare(folder, files, unwanted=[*folder.listed, *folder.leftovers])
    return Publication(plan, listing, warnings, maker.notes)


def _jobs(selection: Selection, shop: Shop, checked: dict[str, list[str]]) -> dict[tuple[str, str], Job]:
    """Group the downloads by language and sheet."""
    jobs: dict[tuple[str, str], Job] = {}
    for request, catalog in selection.downloads.values():
        job = jobs.setdefault((catalog.language.tag, request.sheet), Job([], catalog, shop.settings, checked))
        job.variants.append(request)
    return jobs


def _kept(jobs: Mapping[tuple[str, str], Job], folder: Folder, inputs: Inputs) -> dict[tuple[str, str], Made]:
    """Take from the folder the result of each job that would only make the same files again."""
    untouched = untouched_downloads(folder, inputs)
    kept = {}
    for (tag, sheet), job in jobs.items():
        names = [file_name_on(request, request.paper, tag) for request in job.variants]
        if names == [
            one.path for one in folder.manifest.downloads if (one.locale, one.sheet) == (tag, sheet)
        ]:
            downloads = [untouched[name] for name in names if name in untouched]
            files = {name: folder.content(name) for one in downloads for name in sorted(names_of([one]))}
            if len(downloads) == len(names):
                kept[tag, sheet] = Made(downloads, files, [], [])
    return kept


def _checked_before(earlier: Manifest, inputs: Inputs) -> dict[str, list[str]]:
    """Return the warnings of each PDF that this very program has passed, by its checksum."""
    if earlier.inputs.get(PROGRAM) != inputs[PROGRAM]:
        return {}
    return {one.sha256: one.warnings for one in earlier.downloads}


def _make_all(
    jobs: Mapping[tuple[str, str], Job], kept: Mapping[tuple[str, str], Made], progress: Progress
) -> Made:
    to_do = {key: job for key, job in jobs.items() if key not in kept}
    results = {**kept, **dict(zip(to_do, run_jobs(make, list(to_do.values()), progress), strict=True))}
    whole = Made([], {}, [], [])
    for made in map(results.__getitem__, jobs):
        whole.downloads.extend(made.downloads)
        whole.files.update(made.files)
        whole.warnings.extend(made.warnings)
        whole.failures.extend(made.failures)
    if whole.failures:
        names = some([failure.file_name for failure in whole.failures], 3)
        values = {"sheets": some([failure.in_words for failure in whole.failures], 3)}
        text = f"Cannot make {names}, so the folder was left as it was."
        raise PrintablesError(
            Problem(text, kind=Kind.CANNOT_MAKE, values=values), *_strictest(whole.failures)
        )
    return whole


def _strictest(failures: Sequence[Failure]) -> list[Problem]:
    """List the problems. A text that is too long in several places gets one length that suits them all."""
    problems = [(problem, failure.in_words) for failure in failures for problem in failure.problems]
    problems.sort(key=lambda pair: int(pair[0].values.get("length", 0)))
    found: dict[object, Problem] = {}
    for problem, sheet in problems:
        if "length" in problem.values and not problem.place.message:
            found.setdefault(problem.place, replace(problem, text=f"{problem.text} The tightest is {sheet}."))
        else:
            found.setdefault(problem, problem)
    return list(found.values())
