"""The "Shop" view's way back: to an earlier publication, or out of settings that cannot be read."""

from pathlib import Path

from printables._sheets.building import lay_out
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.editing import own_settings_path, shown
from printables._shop.history import History, Occasion
from printables._shop.mending import faulty_lines, mend, setting_meant
from printables._shop.setting import Value
from printables._shop.snapshot import restore_everything, restore_settings, shop_in, take_snapshot, values_in
from printables._support.archives import Files
from printables._support.locks import turn_at
from printables._support.problems import PrintablesError
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session

_Values = dict[str, Value] | None


class RestoreFields(Fields):
    number: int


class MendFields(Fields):
    key: str
    keeps_value: bool = False


def versions(session: Session, asked: Fields) -> Reply:
    """The newest first, each with how it differs from the publication before it."""
    path = own_settings_path(session.settings_file)
    present = values_in(take_snapshot(path))
    listed = []
    last_published: _Values = None
    for version in reversed(History(path).versions()):
        if version.occasion is Occasion.SAVED:
            continue
        snapshot = version.snapshot()
        values = None if snapshot is None else values_in(snapshot)
        listed.append(
            {
                "number": version.number,
                "time": version.time.isoformat(),
                "wasPublished": version.occasion is Occasion.PUBLISHED,
                "isDamaged": snapshot is None,
                "isReadable": values is not None,
                "isPresent": values is not None and _changes(values, present) == [],
                "changes": _changes(last_published, values),
                "goingBack": _changes(present, values),
            }
        )
        if version.occasion is Occasion.PUBLISHED and snapshot is not None:
            last_published = values
    return {
        "versions": listed[::-1],
        "areSettingsReadable": present is not None,
        "faults": _faults(path, present),
    }


def _faults(path: Path, present: _Values) -> list[Reply]:
    """The lines that do not load, in a file that can otherwise be read."""
    faults = []
    for problem in faulty_lines(path) if present is not None else ():
        meant = setting_meant(problem.option, path)
        faults.append(
            {"key": problem.option, "text": problem.text, "meant": meant and (meant.label or meant.key)}
        )
    return faults


def is_good(snapshot: Files, path: Path) -> bool:
    """Whether its settings load, and print the main sheets."""
    try:
        shop = shop_in(snapshot, path)
        for sheet in MAIN_SHEETS:
            lay_out(Request(sheet), shop, shop.catalogs.english, advises=False)
    except PrintablesError as error:
        # A template or a rewording may be at fault, which going back to other settings would not mend.
        return all(one.place.file and not one.place.file.endswith(path.suffix) for one in error.problems)
    return True


def mend_settings(session: Session, asked: MendFields) -> Reply:
    path = own_settings_path(session.settings_file)
    with turn_at(path):
        History(path).keep_before_replacing(take_snapshot(path))
        mend(asked.key, path, asked.keeps_value)
    return {}


def _changes(before: _Values, after: _Values) -> list[Reply] | None:
    """None where there is nothing to compare."""
    if before is None or after is None:
        return None
    pairs = {key: (shown(before.get(key)), shown(after.get(key))) for key in {**before, **after}}
    return [{"key": key, "before": old, "after": new} for key, (old, new) in pairs.items() if old != new]


def restore(session: Session, asked: RestoreFields) -> Reply:
    path = own_settings_path(session.settings_file)
    history = History(path)
    with turn_at(path):
        wanted = history.snapshot(asked.number)
        history.keep_before_replacing(take_snapshot(path))
        restore_everything(wanted, path)
        keep_if_good(path)
    return {}


def keep_if_good(path: Path) -> None:
    """Only the last saved settings are kept, so faulty ones must not take their place."""
    if is_good(snapshot := take_snapshot(path), path):
        History(path).keep(snapshot, Occasion.SAVED)


def restore_last_good_settings(session: Session, asked: Fields) -> Reply:
    """Those last saved or published, or else the usual ones. The wording and the translations stay."""
    path = own_settings_path(session.settings_file)
    history = History(path)
    with turn_at(path):
        present = take_snapshot(path)
        if is_good(present, path):  # another tab has done it
            return {"wereKept": True}
        snapshots = filter(None, (version.snapshot() for version in history.versions()))
        good = next((snapshot for snapshot in snapshots if is_good(snapshot, path)), {})
        history.keep_before_replacing(present)
        restore_settings(good, path)
    return {"wereKept": bool(good)}
