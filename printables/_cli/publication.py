"""The download folder, as the terminal publishes it and reports on it."""

from pathlib import Path

from printables._cli.console import progress_bar, say_waiting, warn_of
from printables._publish import report
from printables._publish.blanks import Flags
from printables._publish.manifest import snippets_among
from printables._publish.status import Status, Verdict, status_of
from printables._shop.shop import Shop
from printables._support.locks import turn_at
from printables._support.phrasing import counted
from printables._support.problems import PrintablesError, Problem

_OPENINGS = {
    Verdict.NEVER: "Nothing is published in {} yet.",
    Verdict.OUTDATED: "{} is out of date. Build it again.",
    Verdict.UNFIT: "{} is not ready to upload.",
}


def publish_all(path: Path, settings_file: Path | None, flags: Flags) -> None:
    from printables._publish.publishing import publish  # slow to load, and a check does without it

    with progress_bar("Making and checking every download") as progress:
        outcome = publish(path, settings_file, flags, progress, lambda: say_waiting(path))
    shop, plan, status, warnings, notes = outcome
    manifest = status.folder.manifest
    print(f"{path}: {counted(len(manifest.downloads), 'PDF')}. {report.summary(manifest)}")
    for name in report.searches(manifest):
        print(f"The {name}'s code still opens a search. To change that, set links.{name} in the settings.")
    for verb, names in (("Added", plan.added), ("Changed", plan.changed), ("Removed", plan.removed)):
        for name in names:
            print(f"{verb}: {name}")
    print(
        f"Files added: {len(plan.added)}, changed: {len(plan.changed)}, removed: {len(plan.removed)}, "
        f"unchanged: {len(plan.unchanged)}."
    )
    if shop.settings.takes_single_files and (changed := report.pdfs_among(plan.changed)):
        print(f"On your site, replace each of these, so that its address stays: {', '.join(changed)}")
    if snippets := snippets_among([*plan.added, *plan.changed]):
        print(f"Paste {' and '.join(snippets)} into your site, in place of any earlier links.")
    warn_of([*warnings, *report.reminders(manifest, shop)])
    warn_of([*notes, *report.own_links(manifest, shop)], "Note")
    _require_published(status)


def check_publication(path: Path, shop: Shop, flags: Flags, settings_are_chosen: bool) -> None:
    with turn_at(path, lambda: say_waiting(path)):
        status = status_of(path, shop, flags)
        status.folder.require_its_settings(settings_are_chosen)
    _require_published(status)
    manifest = status.folder.manifest
    print(f"{path}: {counted(len(manifest.downloads), 'PDF')}. {report.summary(manifest)} Up to date.")


def _require_published(status: Status) -> None:
    for key in status.differences:
        print(f"Changed since it was published: {key}")
    for name in status.files_to_renew:
        print(f"Missing, altered or left over: {name}")
    if status.verdict is not Verdict.PUBLISHED:
        opening = _OPENINGS[status.verdict].format(status.folder.path)
        raise PrintablesError(Problem(opening), *status.strays)
