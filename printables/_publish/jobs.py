"""Making many PDFs at once, on all the machine's cores."""

import hashlib
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from printables._pdf_check.rendering import thumbnail
from printables._publish.manifest import Download
from printables._sheets.building import make_sheet
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._shop.shop import default_shop
from printables._support.problems import PrintablesError, Problem
from printables._translation.catalog import Catalog

_MOST_WORKERS = 8


class Job(NamedTuple):
    """Every form of one sheet in one language."""

    forms: list[Request]
    catalog: Catalog
    settings: Settings


class Made(NamedTuple):
    downloads: list[Download]
    files: dict[str, bytes]
    warnings: list[Problem]


def run_jobs(jobs: Sequence[Job]) -> Iterator[Made]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Spawned on every system: forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(min(cores, _MOST_WORKERS), get_context("spawn"), initializer=_start_worker)
    try:
        # Workers inherit this, and so stay quiet about a Ctrl-C that comes while they are starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            results = pool.map(_make, jobs)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from results
    except BrokenProcessPool:
        raise PrintablesError(
            "The work was stopped, perhaps for lack of memory. Nothing was changed; try again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    Thread(target=leave_with_parent, daemon=True).start()


def _make(job: Job) -> Made:
    made, shop = Made([], {}, []), default_shop().with_settings(job.settings)
    thumbnails: dict[str, str] = {}
    for request in job.forms:
        paper, language = str(request.paper), job.catalog.language
        try:
            sheet = make_sheet(request, shop, job.catalog)
        except PrintablesError as error:
            opening = (
                f"Cannot make {request.file_name(paper, language.tag)}, so the folder was left as it was."
            )
            raise PrintablesError(opening, *error.problems) from None
        made.warnings.extend(sheet.layout.warnings)
        if request.edition not in thumbnails:
            thumbnails[request.edition] = f"thumbnails/{sheet.file_name.removesuffix('.pdf')}.png"
            made.files[thumbnails[request.edition]] = thumbnail(sheet.pdf)
        made.files[sheet.file_name] = sheet.pdf
        made.downloads.append(
            Download(
                path=sheet.file_name,
                sheet=request.sheet,
                edition=request.edition,
                paper=paper,
                locale=language.tag,
                sha256=hashlib.sha256(sheet.pdf).hexdigest(),
                bytes=len(sheet.pdf),
                pages=len(sheet.layout.pages),
                title=sheet.layout.title,
                large_print=request.large_print,
                fillable=request.fillable,
                thumbnail=thumbnails[request.edition],
                translation_status=job.catalog.status,
            )
        )
    return made
