"""The "Shop" view's way back: to an earlier publication, or out of settings that cannot be read."""

from pathlib import Path

from printables._sheets.building import lay_out
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.editing import own_settings_path, shown
from printables._shop.history import History, Occasion
from printables._shop.setting import Value
from printables._shop.settings import FILE_NAME
from printables._shop.settings_file import parse_settings, settings_text
from printables._shop.snapshot import restore_everything, restore_settings, shop_in, take_snapshot, values_in
from printables._support import limits
from printables._support.archives import Files
from printables._support.checksum import sha256
from printables._support.files import check_size
from printables._support.locks import turn_at
from printables._support.problems import PrintablesError
from printables._support.text_files import likely_text
from printables._support.toml import line_of
from printables._support.writing import update_files
from printables._web.actions.fields import Fields
from printables._web.actions.session import Reply, Session

_Values = dict[str, Value] | None


class RestoreFields(Fields):
    number: int


class TextFields(Fields):
    text: str
    checksum: str  # of the file that was shown


def versions(session: Session, asked: Fields) -> Reply:
    """List the kept versions, newest first, each with how it differs from the publication before it."""
    path = own_settings_path(session.settings_file)
    files = take_snapshot(path)
    present = values_in(files)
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
    broken = _broken_settings(files[FILE_NAME], path) if FILE_NAME in files else None
    return {"versions": listed[::-1], "broken": broken}


def _broken_settings(data: bytes, path: Path) -> Reply | None:
    """Describe a settings file that does not load, for the box in which it is mended."""
    try:
        parse_settings(settings_text(path), path)
    except PrintablesError as error:
        problems = error.problems
    else:
        return None
    try:
        text = likely_text(data, FILE_NAME, None, "").text
    except PrintablesError:  # it is no plain text, but some of it can be read
        text = data.decode(errors="replace")
    return {
        "text": text,
        "checksum": sha256(data),
        "faults": [
            {"line": one.place.line or line_of(one.option, text), "text": one.text} for one in problems
        ],
        "hasEarlier": _last_good(path) is not None,
    }


def _last_good(path: Path) -> Files | None:
    snapshots = filter(None, (version.snapshot() for version in History(path).versions()))
    return next((snapshot for snapshot in snapshots if is_good(snapshot, path)), None)


def is_good(snapshot: Files, path: Path) -> bool:
    """Say whether its settings load, and print the main sheets."""
    try:
        shop = shop_in(snapshot, path)
        for sheet in MAIN_SHEETS:
            lay_out(Request(sheet), shop, shop.catalogs.english, advises=False)
    except PrintablesError as error:
        # A template or a rewording may be at fault, which going back to other settings would not mend.
        return all(one.place.file and not one.place.file.endswith(path.suffix) for one in error.problems)
    return True


def save_settings_text(session: Session, asked: TextFields) -> Reply:
    path = own_settings_path(session.settings_file)
    with turn_at(path):
        present = take_snapshot(path)
        if sha256(present.get(FILE_NAME, b"")) != asked.checksum:
            raise PrintablesError("The file has changed on disk, so nothing was saved. Reload to see it.")
        History(path).keep_before_replacing(present)
        update_files({path: check_size(asked.text.encode(), "This text", limits.TEXT_FILE_BYTES)})
        keep_if_good(path)
    return {}


def _changes(before: _Values, after: _Values) -> list[Reply] | None:
    """List the values that differ. Return None where there is nothing to compare."""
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
    """Keep the settings as the last saved ones, unless they are faulty."""
    if is_good(snapshot := take_snapshot(path), path):
        History(path).keep(snapshot, Occasion.SAVED)


def restore_last_good_settings(session: Session, asked: Fields) -> Reply:
    """Bring back the settings last saved or published. The wording and the translations stay."""
    path = own_settings_path(session.settings_file)
    with turn_at(path):
        present = take_snapshot(path)
        if is_good(present, path):  # another tab has done it
            return {}
        good = _last_good(path)
        if good is None:
            raise PrintablesError("No earlier settings are kept. Mend the text in the box.")
        History(path).keep_before_replacing(present)
        restore_settings(good, path)
    return {}
