"""Publishing from the Shop view. It takes minutes, so it runs on while the page asks how far it is."""

import threading
import traceback
from pathlib import Path

from printables._shop.shop import Shop
from printables._support.archives import zipped
from printables._support.files import explaining_write_errors
from printables._support.problems import PrintablesError, Problem
from printables._web.actions.session import Reply, problems_reply

_FOLDER = "output"  # beside the settings, where `build --all` puts it too


class Publisher:
    def __init__(self) -> None:
        self._running = threading.Lock()
        self.state: Reply = {"stage": "idle"}
        self.folder: Path | None = None
        self._names: list[str] = []

    def start(self, shop: Shop) -> None:
        """A second wish, while the first is at work, just joins it."""
        if self._running.acquire(blocking=False):
            self.state, self.folder = {"stage": "making", "share": 0}, None
            threading.Thread(target=self._run, args=[shop], daemon=True).start()

    def as_zip(self) -> bytes:
        """Just what was published, and nothing else that lies in the folder."""
        if not (folder := self.folder):
            raise PrintablesError("Nothing has been published yet. Publish first.")
        with explaining_write_errors(folder):
            return zipped({name: (folder / name).read_bytes() for name in self._names})

    def _run(self, shop: Shop) -> None:
        try:
            outcome = self._publish(shop)
        except PrintablesError as error:
            outcome = {"stage": "failed", "problems": problems_reply(error.problems)}
        except Exception:  # the page must hear of it, or it would wait for ever
            traceback.print_exc()
            bug = Problem(
                "This is a bug in Penny Drop Printables. Please report what the terminal window shows."
            )
            outcome = {"stage": "failed", "problems": problems_reply([bug])}
        self.state = outcome
        self._running.release()

    def _publish(self, shop: Shop) -> Reply:
        from printables._publish.jobs import faults_in, run_jobs
        from printables._publish.plan import plan_publication

        folder = (shop.settings.folder / _FOLDER).resolve()
        plan = plan_publication(
            folder, shop, shop.settings.publishing, lambda share: self.state.update(share=share)
        )
        plan.carry_out()
        names, faults = [name for name in plan.files if name.endswith(".pdf")], list[Problem]()
        self.state = {"stage": "checking", "share": 0}
        results = run_jobs(faults_in, [folder / name for name in names])
        for done, (name, found) in enumerate(zip(names, results, strict=True), 1):
            faults += [Problem(f"{name}: {fault}") for fault in found]
            self.state["share"] = done / len(names)
        self.folder, self._names = folder, sorted([*plan.files, *plan.unchanged])
        return {
            "stage": "done",
            "folder": str(folder),
            "pdfs": len(plan.downloads),
            "changes": {"added": plan.added, "changed": plan.changed, "removed": plan.removed},
            "checked": len(names),
            "problems": problems_reply([*plan.old_links, *faults]),
            "warnings": problems_reply([*plan.warnings, *plan.notes]),
            "standIns": shop.stand_in_links,
        }
