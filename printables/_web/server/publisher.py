"""Publishing from the Shop view. It takes minutes, so it runs on while the page asks how far it is.

Only the run and its last result are kept here. What is published is the manifest's to say.
"""

import threading
import traceback
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printables._publish import report
from printables._publish.blanks import Flags
from printables._publish.manifest import Manifest, snippets_among
from printables._publish.plan import Change
from printables._publish.status import Status, Verdict, status_of
from printables._publish.uploads import Uploads, names_by_change, read_uploads, write_uploads
from printables._shop.editing import own_settings_path
from printables._shop.history import History
from printables._shop.shop import Shop, open_shop_here
from printables._support.checksum import sha256
from printables._support.files import files_under, real_path, version_of
from printables._support.locks import turn_at
from printables._support.problems import PrintablesError, Problem
from printables._web.actions.session import Reply, problems_reply

BUG = "This is a bug in Penny Drop Printables. Please report what the terminal window shows."


class _Failure(NamedTuple):
    problems: Sequence[Problem]
    circumstances: object  # it is forgotten once they change


class _Success(NamedTuple):
    manifest: Manifest
    changes: dict[Change, list[str]]
    warnings: list[Problem]


class Publisher:
    def __init__(self, settings_file: Path | None) -> None:
        self._settings_file = settings_file
        self._lock = threading.Lock()
        self._next: set[str] | None = None  # the queued run, with the languages that it may delete
        self._run: Reply | None = None
        self._last: _Failure | _Success | None = None

    def start(self, may_drop: Collection[str]) -> None:
        """Start a run, or queue it behind the present one. It takes the files as they are when it begins."""
        with self._lock:
            self._next = {*(self._next or ()), *may_drop}
            if self._run is None:
                self._run = {"stage": "making", "share": 0}
                threading.Thread(target=self._work, daemon=True).start()

    def mark_uploaded(self, publication: str) -> None:
        """Empty the list of files to upload, unless a newer publication has added to it."""
        with turn_at(open_shop_here(self._settings_file).settings.download_folder):
            manifest = self.status().folder.manifest
            if sha256(manifest.as_bytes()) == publication:
                write_uploads(self._history, Uploads(published=manifest.checksum_by_name))

    def status(self) -> Status:
        return self._status_of(open_shop_here(self._settings_file))

    def state(self) -> Reply:
        with self._lock:
            if self._run is not None:
                return {"run": self._run | {"isFollowed": self._next is not None}}
            last = self._last
        is_failed = isinstance(last, _Failure) and last.circumstances == self._circumstances()
        failure = last.problems if isinstance(last, _Failure) and is_failed else []
        try:
            shop = open_shop_here(self._settings_file)
            success = last if isinstance(last, _Success) else None
            folder = _folder_reply(self._status_of(shop), shop, success, self._history)
        except PrintablesError as error:
            return {"failure": problems_reply(failure or error.problems)}
        return {"failure": problems_reply(failure), "folder": folder}

    @property
    def _history(self) -> History:
        return History(own_settings_path(self._settings_file))

    def _status_of(self, shop: Shop) -> Status:
        return status_of(real_path(shop.settings.download_folder), shop, Flags())

    def _circumstances(self) -> list[object]:
        found: list[object] = []
        with suppress(PrintablesError):
            found.append(version_of(own_settings_path(self._settings_file)))
            shop = open_shop_here(self._settings_file)
            found += [shop.stamp(), files_under(shop.settings.download_folder)]
        return found

    def _work(self) -> None:
        while True:
            with self._lock:
                may_drop = self._next
                self._next = None
                if may_drop is None:
                    self._run = None
                    return
            circumstances = self._circumstances()
            try:
                self._last = self._publish(may_drop)
            except PrintablesError as error:
                self._last = _Failure(error.problems, circumstances)
            except Exception:  # the page must hear of it, or it would wait for ever
                traceback.print_exc()
                self._last = _Failure([Problem(BUG)], circumstances)

    def _publish(self, may_drop: set[str]) -> _Success:
        from printables._publish.publishing import publish

        self._show("making", 0)
        outcome = publish(
            real_path(open_shop_here(self._settings_file).settings.download_folder),
            self._settings_file,
            Flags(),
            progress=lambda share: self._show("making", share),
            on_wait=lambda: self._show("waiting", 0),
            may_drop=may_drop,
        )
        remarks = [*outcome.warnings, *outcome.notes]
        return _Success(outcome.status.folder.manifest, outcome.plan.changes, remarks)

    def _show(self, stage: str, share: float) -> None:
        self._run = {"stage": stage, "share": share}


def _folder_reply(status: Status, shop: Shop, last: _Success | None, history: History) -> Reply:
    manifest = status.folder.manifest
    reply: Reply = {
        "verdict": status.verdict,
        "path": str(status.folder.path),
        "pdfs": len(manifest.downloads),
        "differences": status.differences,
        "altered": status.files_to_renew,
        "problems": problems_reply(status.strays),
        "warnings": [],
        "changes": {},
        "earlierChanges": {},
        "publication": sha256(manifest.as_bytes()),
        "takesSingleFiles": shop.settings.takes_single_files,
    }
    if status.verdict in (Verdict.NEVER, Verdict.OUTDATED):
        return reply
    warnings = [*report.own_links(manifest, shop), *report.reminders(manifest, shop)]
    if last and last.manifest.as_bytes() == manifest.as_bytes():
        reply["changes"] = last.changes
        reply["mustPaste"] = bool(snippets_among([*last.changes["added"], *last.changes["changed"]]))
        warnings = [*last.warnings, *warnings]
    if shop.settings.takes_single_files:
        uploads = read_uploads(history, manifest)
        reply["changes"] = names_by_change(uploads.latest)
        reply["earlierChanges"] = names_by_change(uploads.earlier)
        reply["mustPaste"] = uploads.must_paste
    snippets = [status.folder.content(name) for name in snippets_among(status.folder.listed)]
    reply["snippets"] = [snippet.decode(errors="replace").partition("-->")[2].strip() for snippet in snippets]
    return reply | {"summary": report.summary(manifest), "warnings": problems_reply(warnings)}
