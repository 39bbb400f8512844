"""Working out what a rebuild changes, before anything is written."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from printables._pdf_check.provenance import provenance_of
from printables._publish import manifest
from printables._publish.download_page import download_pages
from printables._publish.folder import Folder, names_of
from printables._publish.jobs import Job, Made, make, run_jobs
from printables._publish.maker import site
from printables._publish.manifest import Download
from printables._publish.selection import Selection, select
from printables._sheets.building import Progress
from printables._shop.settings import Publishing
from printables._shop.shop import Shop
from printables._support.archives import Files
from printables._support.content import as_it_is_stored
from printables._support.files import has_content, leftovers_in, write_files
from printables._support.phrasing import some
from printables._support.problems import Kind, PrintablesError, Problem
from printables._support.web_addresses import scannable
from printables._translation.language import language_for


@dataclass(frozen=True)
class Plan:
    folder: Path
    files: Files  # those to write
    added: list[str]
    changed: list[str]
    removed: list[str]
    unchanged: list[str]
    downloads: list[Download]
    warnings: list[Problem]
    notes: list[Problem]
    old_links: list[Problem]  # in files that stay, which makes the folder unfit to upload

    def carry_out(self) -> None:
        write_files(
            {self.folder / name: data for name, data in self.files.items()},
            [self.folder / name for name in self.removed],
        )
        for emptied in sorted({p for name in self.removed for p in Path(name).parents[:-1]}, reverse=True):
            with suppress(OSError):  # it still has something in it
                (self.folder / emptied).rmdir()


def plan_publication(path: Path, shop: Shop, wanted: Publishing, progress: Progress) -> Plan:
    folder = Folder(path)
    folder.require_its_settings(shop)
    selection = select(shop, wanted, folder.downloads)
    libraries = site.fetch_libraries() if wanted.maker else None  # early: it may fail for want of a network
    made = _as_stored(_make_all(selection.jobs, progress), path)
    order = [catalog.language.tag for catalog in selection.catalogs]
    downloads = sorted(
        [*made.downloads, *selection.stale],
        key=lambda d: (order.index(d.locale), shop.sheet_names.index(d.sheet)),
    )
    if not downloads:
        raise PrintablesError(
            "No sheet is wholly translated, so there is nothing to publish.", *selection.warnings
        )
    catalogs = [
        catalog for catalog in selection.catalogs if any(d.locale == catalog.language.tag for d in downloads)
    ]
    maker = (
        site.pack_maker(shop, catalogs, downloads, made.files, libraries, path)
        if libraries
        else site.Maker({}, [])
    )
    extras = maker.files | download_pages(shop, catalogs, downloads, wanted)
    # The manifest goes last, so that it never lists what is not there yet.
    listing = manifest.manifest_bytes(downloads, list(extras), had_settings=bool(shop.settings.path))
    files = made.files | extras | {manifest.NAME: listing}
    kept = names_of(downloads) | files.keys()
    removed = sorted(name for name in folder.listed - kept if (path / name).is_file())
    # On a disk that ignores case, a file that is only respelt must not be taken for one that is gone.
    respelt = {name.casefold() for name in removed}
    differing = {
        n: data for n, data in files.items() if n.casefold() in respelt or not has_content(path / n, data)
    }
    changed = [name for name in differing if name.casefold() not in respelt and (path / name).exists()]
    folder.require_ours(changed)
    return Plan(
        path,
        differing,
        added=[name for name in differing if name not in changed],
        changed=changed,
        removed=[*removed, *leftovers_in(path, nested=True)],
        unchanged=sorted(kept - differing.keys()),
        downloads=downloads,
        warnings=[
            *selection.warnings,
            *(w for w in made.warnings if w.kind is not Kind.BEHIND),
            *_behind(downloads),
        ],
        notes=maker.notes,
        old_links=folder.old_links({*files, *removed}, _right_addresses(selection, made, shop), shop),
    )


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
        names = some([name for name, _ in whole.failures], 3)
        raise PrintablesError(f"Cannot make {names}, so the folder was left as it was.", *_strictest(whole))
    return whole


def _as_stored(made: Made, folder: Path) -> Made:
    files = {name: as_it_is_stored(folder / name, data) for name, data in made.files.items()}
    return made._replace(
        files=files, downloads=[download.holding(files[download.path]) for download in made.downloads]
    )


def _strictest(made: Made) -> list[Problem]:
    """For a text that is too long in several places, just the length that suits them all."""
    problems = [(name, problem) for name, own in made.failures for problem in own]
    found: dict[object, Problem] = {}
    for name, problem in sorted(problems, key=lambda pair: int(pair[1].values.get("length", 0))):
        if "length" in problem.values and not problem.place.message:
            found.setdefault(problem.place, replace(problem, text=f"{problem.text} The tightest is {name}."))
        else:
            found.setdefault(problem, problem)
    return list(found.values())


def _behind(downloads: Sequence[Download]) -> list[Problem]:
    sheets: dict[str, dict[str, None]] = {}
    for download in downloads:
        if download.behind:
            sheets.setdefault(download.locale, {})[download.sheet] = None
    listed = "".join(
        f"\n  {language_for(tag).english_name} ({tag}): {', '.join(own)}" for tag, own in sheets.items()
    )
    text = f"These are behind the English. They print in their earlier wording, with today's links:{listed}"
    return [Problem(text)] if sheets else []


def _right_addresses(selection: Selection, made: Made, shop: Shop) -> dict[str, set[str]]:
    """For each stale file: its language's links, and any that its template has of its own."""
    catalogs = {catalog.language.tag: catalog for catalog in selection.catalogs}
    usual = set(map(scannable, shop.settings.links.values()))
    own: dict[str, set[str]] = {}
    for sheet in {download.sheet for download in selection.stale}:
        fresh = next((d for d in made.downloads if d.sheet == sheet), None)
        own[sheet] = set(provenance_of(made.files[fresh.path]).addresses) - usual if fresh else set()
    return {
        d.path: {*map(scannable, shop.settings.links_in(catalogs[d.locale]).values()), *own[d.sheet]}
        for d in selection.stale
    }
