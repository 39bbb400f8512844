"""Making many PDFs at once, on all the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from pathlib import Path
from threading import Thread
from typing import NamedTuple, TypeVar

from printables._pdf_check.rendering import thumbnail
from printables._publish.manifest import Download
from printables._sheets.building import make_sheet
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._shop.shop import default_shop
from printables._support.files import ignoring_interrupts
from printables._support.problems import Kind, PrintablesError, Problem
from printables._translation.catalog import Catalog

_MOST_WORKERS = 8

Task = TypeVar("Task")
Result = TypeVar("Result")


class Job(NamedTuple):
    """Every form of one sheet in one language."""

    forms: list[Request]
    catalog: Catalog
    settings: Settings


class Made(NamedTuple):
    downloads: list[Download]
    files: dict[str, bytes]
    warnings: list[Problem]
    failures: list[tuple[str, Sequence[Problem]]]  # each file that cannot be made, and why


def run_jobs(work: Callable[[Task], Result], jobs: Sequence[Task]) -> Iterator[Result]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Spawned on every system: forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(min(cores, _MOST_WORKERS), get_context("spawn"), initializer=_start_worker)
    try:
        # Workers inherit this, and so stay quiet about a Ctrl-C that comes while they are starting.
        with ignoring_interrupts():
            results = pool.map(work, jobs)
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
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=leave_with_parent, daemon=True).start()


def make(job: Job) -> Made:
    made, shop = Made([], {}, [], []), default_shop().with_settings(job.settings)
    thumbnails: dict[str, str] = {}
    for request in job.forms:
        paper, language = str(request.paper), job.catalog.language
        try:
            sheet = make_sheet(request, shop, job.catalog)
        except PrintablesError as error:
            made.failures.append((request.file_name(paper, language.tag), error.problems))
            continue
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
                pages=len(sheet.layout.pages),
                title=sheet.layout.title,
                large_print=request.large_print,
                fillable=request.fillable,
                thumbnail=thumbnails[request.edition],
                translation_status=job.catalog.status,
                behind=any(warning.kind is Kind.BEHIND for warning in sheet.layout.warnings),
            )
        )
    return made


def faults_in(path: Path) -> Sequence[str]:
    from printables._pdf_check.inspection import inspect_pdf

    return inspect_pdf(path.read_bytes(), path.name).faults
