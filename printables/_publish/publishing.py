"""One publication, from waiting for its turn to what came of it."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from printables._publish.blanks import Flags
from printables._publish.folder import Folder
from printables._publish.inputs import inputs_of
from printables._publish.manifest import Manifest, read_manifest
from printables._publish.plan import Plan
from printables._publish.planning import plan_publication
from printables._publish.selection import select
from printables._publish.status import Status, status_of
from printables._publish.uploads import forget_uploads, read_uploads, write_uploads
from printables._sheets.building import Progress
from printables._shop.editing import own_settings_path
from printables._shop.history import History, Occasion
from printables._shop.shop import Shop, open_shop_here
from printables._shop.snapshot import take_snapshot
from printables._support.files import real_path
from printables._support.locks import turn_at
from printables._support.phrasing import some
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.language import language_for


class Outcome(NamedTuple):
    shop: Shop
    plan: Plan
    status: Status
    warnings: list[Problem]
    notes: list[Problem]


def publish(
    path: Path,
    settings_file: Path | None,
    flags: Flags,
    progress: Progress,
    on_wait: Callable[[], None],
    may_drop: Collection[str] | None = None,
) -> Outcome:
    """Publish the folder. If `may_drop` is given, refuse to delete any other language."""
    settings_path = own_settings_path(settings_file)
    history = History(settings_path)
    with turn_at(path, on_wait):
        # Read first, and together: whatever changes later then shows as not yet published.
        with turn_at(settings_path):
            shop = open_shop_here(settings_file)
            folder = Folder(path, shop, read_manifest(path))
            folder.require_its_settings(is_chosen=settings_file is not None)
            selection = select(folder, shop, flags)
            inputs = inputs_of(shop, selection.catalogs)
            snapshot = take_snapshot(settings_path)
        if may_drop is not None:
            earlier = {one.locale for one in folder.manifest.downloads if (path / one.path).is_file()}
            _refuse_to_drop(earlier - {catalog.language.tag for catalog in selection.catalogs}, may_drop)
        plan, manifest, warnings, notes = plan_publication(folder, shop, selection, inputs, progress)
        if real_path(path) == real_path(shop.settings.download_folder):
            # First, so that an interruption lists a file too many, never one too few.
            _note_uploads(history, folder, manifest)
        notes = [*plan.carry_out(), *notes]
        if snapshot and not real_path(history.folder).is_relative_to(real_path(path)):
            try:
                with turn_at(settings_path):
                    history.keep(snapshot, Occasion.PUBLISHED)
            except PrintablesError as error:
                reason = error.problems[0].text
                warnings.append(Problem(f"You will not be able to go back to this publication. {reason}"))
        return Outcome(shop, plan, status_of(path, shop, flags), warnings, notes)


def _note_uploads(history: History, folder: Folder, manifest: Manifest) -> None:
    if folder.shop.settings.takes_single_files:
        write_uploads(history, read_uploads(history, folder.manifest).after(manifest))
    else:
        forget_uploads(history)  # it would miss what changes from now on


def _refuse_to_drop(leaving: set[str], may_drop: Collection[str]) -> None:
    if not leaving.issubset(may_drop):
        names = some([language_for(tag).english_name for tag in sorted(leaving)], 20)
        text = f"Publishing this deletes the downloads in {names}. Links to them will stop working."
        values = {"tags": " ".join(sorted(leaving))}
        raise PrintablesError(Problem(text, kind=Kind.DROPS_LANGUAGES, values=values))
