"""Making many PDFs at once, on all the machine's cores."""

import hashlib
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import product
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from printables._engine.print_standard import PAPERS
from printables._pdf_check.rendering import thumbnail
from printables._publish.manifest import Download
from printables._sheets import make_sheet
from printables._sheets.request import EDITIONS, FILLABLE_SHEETS, LARGE_PRINT_SHEETS, Request
from printables._shop.settings import Settings
from printables._support.problems import PrintablesError
from printables._translation.catalog import Catalog

_MOST_WORKERS = 8


class Job(NamedTuple):
    """Every form of one sheet in one language."""

    sheet: str
    catalog: Catalog
    settings: Settings


class Made(NamedTuple):
    downloads: list[Download]
    files: dict[str, bytes]
    warnings: list[str]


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


def _requests(sheet: str) -> Iterator[Request]:
    """In each edition, the plain US Letter one comes first."""
    for edition, paper in product(EDITIONS, PAPERS):
        yield Request(sheet, edition, paper)
        if sheet in FILLABLE_SHEETS:
            yield Request(sheet, edition, paper, fillable=True)
        if sheet in LARGE_PRINT_SHEETS:
            yield Request(sheet, edition, paper, large_print=True)


def _make(job: Job) -> Made:
    made = Made([], {}, [])
    thumbnails: dict[str, str] = {}
    for request in _requests(job.sheet):
        paper, language = str(request.paper), job.catalog.language
        try:
            sheet = make_sheet(request, job.settings, job.catalog, made.warnings.append)
        except PrintablesError as error:
            name = request.file_name(paper, language)
            raise PrintablesError(f"Cannot make {name}, so the folder was left as it was.\n{error}") from None
        if request.edition not in thumbnails:
            thumbnails[request.edition] = f"thumbnails/{sheet.file_name.removesuffix('.pdf')}.png"
            made.files[thumbnails[request.edition]] = thumbnail(sheet.pdf)
        made.files[sheet.file_name] = sheet.pdf
        made.downloads.append(
            Download(
                path=sheet.file_name,
                sheet=job.sheet,
                edition=request.edition,
                paper=paper,
                locale=language.tag,
                sha256=hashlib.sha256(sheet.pdf).hexdigest(),
                bytes=len(sheet.pdf),
                pages=sheet.page_count,
                title=sheet.title,
                large_print=request.large_print,
                fillable=request.fillable,
                thumbnail=thumbnails[request.edition],
                translation_status=job.catalog.status,
            )
        )
    return made
