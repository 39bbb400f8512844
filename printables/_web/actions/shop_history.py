"""The "Shop" view's way back: to an earlier publication, or out of settings that cannot be read."""

from printables._shop.editing import own_settings_path, shown
from printables._shop.history import History, Occasion
from printables._shop.setting import Value
from printables._shop.snapshot import restore_everything, restore_settings, take_snapshot, values_in
from printables._support.locks import turn_at
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session

_Values = dict[str, Value] | None


class RestoreFields(Fields):
    number: int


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
            }
        )
        if version.occasion is Occasion.PUBLISHED and snapshot is not None:
            last_published = values
    return {"versions": listed[::-1], "areSettingsReadable": present is not None}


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
        history.keep(take_snapshot(path), Occasion.SAVED)
    return {}


def restore_last_good_settings(session: Session, asked: Fields) -> Reply:
    """Those last saved or published, or else the usual ones. The wording and the translations stay."""
    path = own_settings_path(session.settings_file)
    history = History(path)
    with turn_at(path):
        present = take_snapshot(path)
        if values_in(present) is not None:  # another tab has done it
            return {"wereKept": True}
        snapshots = filter(None, (version.snapshot() for version in history.versions()))
        good = next((snapshot for snapshot in snapshots if values_in(snapshot) is not None), {})
        history.keep_before_replacing(present)
        restore_settings(good, path)
    return {"wereKept": bool(good)}
