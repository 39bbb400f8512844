"""The download folder, as the terminal publishes it and reports on it."""

import os
from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printables._cli.console import progress_bar, tell, warn_of
from printables._support.files import leftovers_in
from printables._support.phrasing import counted, some
from printables._support.problems import PrintablesError, Problem, Problems

if TYPE_CHECKING:
    from printables._shop.settings import Publishing
    from printables._shop.shop import Shop


class Asked(NamedTuple):
    """By the command's options."""

    locales: tuple[str, ...]
    editions: tuple[str, ...]
    papers: tuple[str, ...]
    maker: bool

    def over(self, usual: "Publishing") -> "Publishing":
        return replace(
            usual,
            languages=tuple(filter(None, self.locales)) or usual.languages,
            papers=self.papers or usual.papers,
            editions=self.editions or usual.editions,
            maker=self.maker or usual.maker,
        )


def _say_waiting(folder: Path) -> None:
    tell(f"Another run is at work in {folder}. Waiting for it to finish.")


def turn_if_shared(folder: Path) -> AbstractContextManager[None]:
    """Plain `build` waits only where a publication is, or may be on its way."""
    if not _is_published(folder) and not leftovers_in(folder, nested=False):
        return nullcontext()
    from printables._support.locks import turn_at

    return turn_at(folder, lambda: _say_waiting(folder))


def _is_published(folder: Path) -> bool:
    return os.path.lexists(folder / "manifest.json")


def publish_all(folder: Path, settings_file: Path | None, asked: Asked) -> None:
    from printables._publish import report
    from printables._publish.publishing import publish

    with progress_bar("Making and checking every download") as progress:
        shop, plan, status, warnings = publish(
            folder, settings_file, asked.over, progress, lambda: _say_waiting(folder)
        )
    manifest = status.folder.manifest
    print(f"{folder}: {counted(len(status.downloads), 'PDF')}. {report.summary(manifest)}")
    for verb, names in (("Added", plan.added), ("Changed", plan.changed), ("Removed", plan.removed)):
        for name in names:
            print(f"{verb}: {name}")
    print(
        f"Files added: {len(plan.added)}, changed: {len(plan.changed)}, removed: {len(plan.removed)}, "
        f"unchanged: {len(plan.unchanged)}."
    )
    warn_of([*warnings, *report.reminders(manifest, shop), *status.privacy_warnings])
    warn_of([*plan.notes, *report.own_links(manifest, shop)], "Note")
    if status.faults:
        warn_of([*status.faults, Problem("Those fail the print standard. Mend them before you upload.")])
    if status.differences:
        warn_of([Problem(f"{some(status.differences)} changed during the run. Run it again.")])
    Problems(status.old_link_problems).raise_any()


def check_publication(path: Path, shop: "Shop", asked: Asked) -> bool:
    """Returns whether all is well."""
    from printables._publish import report
    from printables._publish.status import status_of

    with turn_if_shared(path):
        status = status_of(path, shop, asked.over(shop.settings.publishing))
        folder = status.folder
        folder.require_its_settings()
        lines = [f"Changed since it was published: {key}" for key in status.differences]
        lines += [f"Missing or altered: {name}" for name in folder.altered]
        lines += [f"Would be removed: {name}" for name in folder.leftovers]
    stale = [download.path for download in status.downloads if download.stale]
    is_older = (
        folder.has_manifest and folder.manifest.inputs is None
    )  # each of its PDFs would have to be opened
    with_old_links = set() if is_older else {name for names in status.old_links.values() for name in names}
    remade = sorted(with_old_links.intersection(folder.listed).difference(stale))
    lines += [f"Would be changed: {name}" for name in remade]
    lines += [f"Stale: {name}" for name in stale]
    if not folder.has_manifest:
        lines.append("Nothing is published there yet.")
    is_well = status.is_fit_to_upload and not stale
    verdict = f"{report.summary(folder.manifest)} Up to date. " if is_well else ""
    print(f"{path}: {counted(len(status.downloads), 'PDF')}. {verdict}Nothing was written.", *lines, sep="\n")
    warn_of([*status.privacy_warnings, *status.faults])
    if with_old_links.difference(remade):
        raise PrintablesError(*status.old_link_problems)
    return is_well


def warn_of_other_settings(path: Path, shop: "Shop", built: Collection[str]) -> bool:
    """In a published folder, where plain `build` renews only a few files. Returns whether it warned."""
    if not _is_published(path):
        return False
    from printables._publish.inputs import PROGRAM, SELECTION
    from printables._publish.status import status_of
    from printables._shop.snapshot import TRANSLATION

    try:
        status = status_of(path, shop, shop.settings.publishing)
    except PrintablesError:  # another program's manifest is nothing to plain `build`
        return False
    keys = [key for key in status.differences if not key.startswith((PROGRAM, SELECTION, TRANSLATION))]
    warnings = []
    if keys:
        others = [name for name in status.folder.listed if name.endswith(".pdf") and name not in built]
        behind = f"These follow the earlier settings: {some(others)}. " if others else ""
        text = (
            f"{path} was published with other settings ({some(keys)}), so it would be a mixture. "
            f"These follow today's: {some(sorted(built))}. {behind}"
            "Before you upload it, run printables build --all with the shop's own settings."
        )
        warnings.append(Problem(text))
    for address, names in status.old_links.items():
        listed = "".join(f"\n  {name}" for name in names)
        warnings.append(
            Problem(f"Until you run printables build --all, the link {address} stays in:{listed}")
        )
    warn_of(warnings)
    return bool(warnings)
