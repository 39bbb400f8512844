"""One publication, from waiting for its turn to what came of it."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from printables._publish.folder import Folder
from printables._publish.inputs import inputs_of
from printables._publish.plan import Plan, Progress, plan_publication
from printables._publish.selection import select
from printables._publish.status import Status, status_of
from printables._shop.editing import own_settings_path
from printables._shop.history import History, Occasion
from printables._shop.settings import Publishing
from printables._shop.shop import Shop, open_shop_here
from printables._shop.snapshot import take_snapshot
from printables._support.content import sha256
from printables._support.files import explaining_write_errors, write_files
from printables._support.locks import turn_at
from printables._support.phrasing import some
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.language import language_for


class Outcome(NamedTuple):
    shop: Shop
    plan: Plan
    status: Status
    warnings: list[Problem]


def publish(
    path: Path,
    settings_file: Path | None,
    narrow: Callable[[Publishing], Publishing],
    progress: Progress,
    on_wait: Callable[[], None],
    may_drop: Collection[str] | None = None,
) -> Outcome:
    """`narrow` turns the settings' choice into this run's. With `may_drop`, no other language is deleted."""
    settings_path = own_settings_path(settings_file)
    history = History(settings_path)
    with turn_at(path, on_wait):
        # Read first, and together: whatever changes later then shows as not yet published.
        with turn_at(settings_path):
            shop = open_shop_here(settings_file)
            wanted = narrow(shop.settings.publishing)
            inputs = inputs_of(shop, wanted)
            snapshot = take_snapshot(settings_path)
        folder = Folder(path, shop)
        folder.require_its_settings()
        earlier = [download for download in folder.manifest.downloads if (path / download.path).is_file()]
        selection = select(shop, wanted, earlier)
        if not selection.languages:
            text = "No sheet is wholly translated, so there is nothing to publish."
            raise PrintablesError(text, *selection.warnings)
        if may_drop is not None:
            _refuse_to_drop({download.locale for download in earlier} - selection.languages, may_drop)
        plan = plan_publication(folder, shop, wanted, selection, inputs, progress)
        # A stale file stays, but the new manifest will take it for ours.
        adopted = sorted(set(plan.unchanged).intersection(folder.altered))
        warnings = _set_aside(
            folder, folder.changed_by_hand([*plan.changed, *plan.removed, *adopted]), history
        )
        plan.carry_out()
        if snapshot and not history.folder.resolve().is_relative_to(path.resolve()):
            try:
                with turn_at(settings_path):
                    history.keep(snapshot, Occasion.PUBLISHED)
            except PrintablesError as error:
                reason = error.problems[0].text
                warnings.append(Problem(f"You will not be able to go back to this publication. {reason}"))
        return Outcome(shop, plan, status_of(path, shop, wanted), [*warnings, *plan.warnings])


def _refuse_to_drop(leaving: set[str], may_drop: Collection[str]) -> None:
    if not leaving.issubset(may_drop):
        names = some([language_for(tag).english_name for tag in sorted(leaving)], 20)
        text = f"Publishing this deletes the downloads in {names}. Links to them will stop working."
        values = {"tags": " ".join(sorted(leaving))}
        raise PrintablesError(Problem(text, kind=Kind.DROPS_LANGUAGES, values=values))


def _set_aside(folder: Folder, names: Sequence[str], history: History) -> list[Problem]:
    warnings = []
    for name in names:
        path = folder.path / name
        with explaining_write_errors(path):
            data = path.read_bytes()
        copy = history.folder / f"{path.stem}-{sha256(data)[:8]}{path.suffix}"
        write_files({copy: data})
        warnings.append(Problem(f"{name} had been changed by hand. That version is now kept as {copy}."))
    return warnings
