"""Making many PDFs at once, on all the machine's cores."""

import gc
import os
import pickle
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import NamedTuple, TypeVar

from printables._pdf_check.inspection import inspect_drawing, inspect_pdf
from printables._pdf_check.provenance import provenance_of
from printables._pdf_check.rendering import thumbnail
from printables._pdf_check.report import Report
from printables._publish.blanks import Blank, as_hosts_fill_in
from printables._publish.manifest import Download
from printables._sheets.building import Progress, lay_out, make_sheet, unwatched
from printables._sheets.file_names import file_name_on
from printables._sheets.request import Request
from printables._shop.settings import Settings
from printables._shop.shop import Shop, default_shop
from printables._support.checksum import sha256
from printables._support.problems import SHORTFALLS, PrintablesError, Problem
from printables._support.web_addresses import scannable
from printables._support.writing import ignoring_interrupts
from printables._translation.catalog import Catalog
from printables._translation.language import Language

_MOST_WORKERS = 8
_ALLOCATIONS_PER_COLLECTION = 200_000  # pages are many small objects, with hardly any cycles

Task = TypeVar("Task")
Result = TypeVar("Result")


class Job(NamedTuple):
    """Every variant of one sheet in one language."""

    variants: list[Request]
    catalog: Catalog
    settings: Settings
    checked: Mapping[str, list[str]]  # the warnings of each PDF that passed before, by its checksum


class Failure(NamedTuple):
    file_name: str
    in_words: str
    problems: Sequence[Problem]


class Made(NamedTuple):
    downloads: list[Download]
    files: dict[str, bytes]
    warnings: list[Problem]
    failures: list[Failure]


def run_jobs(
    work: Callable[[Task], Result], jobs: Sequence[Task], progress: Progress = unwatched
) -> list[Result]:
    """Do the jobs in other processes. However the work fails, it ends with a message, and at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    strangers = set(active_children())
    # Spawned on every system: forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(min(cores, _MOST_WORKERS), get_context("spawn"), initializer=_start_worker)
    results = []
    try:
        # Here, since the pool can hang on a job that it cannot pickle.
        packed = [pickle.dumps(job) for job in jobs]
        # Workers inherit this, and so stay quiet about a Ctrl-C that comes while they are starting.
        with ignoring_interrupts():
            futures = [pool.submit(_unpack_and_do, work, job) for job in packed]
        for future in futures:
            results.append(future.result())
            progress(len(results) / len(jobs))
    except PrintablesError:
        raise
    except (BrokenProcessPool, MemoryError):
        text = "The work was stopped, perhaps for lack of memory. Nothing was changed; try again."
        raise PrintablesError(text) from None
    except Exception as error:
        raise PrintablesError(
            f"The work failed, and nothing was changed ({type(error).__name__}: {error}). "
            "If it fails again, that is a bug in Penny Drop Printables: please report these words."
        ) from error
    finally:
        with ignoring_interrupts():  # a pool that is half shut down hangs the program's exit
            if len(results) < len(jobs):
                for worker in set(active_children()) - strangers:
                    worker.kill()
            pool.shutdown()
    return results


def _unpack_and_do(work: Callable[[Task], Result], packed: bytes) -> Result:
    return work(pickle.loads(packed))


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=leave_with_parent, daemon=True).start()
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)


def make(job: Job) -> Made:
    made = Made([], {}, [], [])
    shop = default_shop().with_settings(job.settings)
    language = job.catalog.language
    thumbnails: dict[str, str] = {}
    checker = _Checker(job)
    for request in job.variants:
        paper = request.paper or ""
        try:
            sheet = make_sheet(request, shop, job.catalog)
        except PrintablesError as error:
            name = file_name_on(request, paper, language.tag)
            made.failures.append(Failure(name, _in_words(request, language), error.problems))
            continue
        faults, warnings = checker.findings(sheet.pdf, request)
        if faults:
            problems = [Problem(f"It fails the print check. {fault}") for fault in faults]
            made.failures.append(Failure(sheet.file_name, _in_words(request, language), problems))
            continue
        made.warnings.extend(sheet.layout.warnings)
        if request.edition not in thumbnails and not job.settings.takes_single_files:
            thumbnails[request.edition] = f"thumbnails/{sheet.file_name.removesuffix('.pdf')}.png"
            made.files[thumbnails[request.edition]] = thumbnail(sheet.pdf)
        made.files[sheet.file_name] = sheet.pdf
        made.downloads.append(
            Download(
                path=sheet.file_name,
                sheet=request.sheet,
                edition=request.edition,
                paper=paper,
                size=sheet.layout.size,
                locale=language.tag,
                pages=len(sheet.layout.pages),
                title=sheet.layout.title,
                large_print=request.large_print,
                fillable=request.fillable,
                thumbnail=thumbnails.get(request.edition, ""),
                translation_status=job.catalog.status,
                behind=any(warning.kind in SHORTFALLS for warning in sheet.layout.warnings),
                links=links_held(sheet.pdf, job.settings.links_for(job.catalog.tags)),
                warnings=list(warnings),
                was_remarked_on=any(warning.kind not in SHORTFALLS for warning in sheet.layout.warnings),
            ).holding(sheet.pdf)
        )
    if not made.failures:
        made.failures.extend(_failures_for_hosts(job, shop))
    return made


def _failures_for_hosts(job: Job, shop: Shop) -> Iterator[Failure]:
    language = job.catalog.language
    for named, _ in as_hosts_fill_in((Blank(request, job.catalog) for request in job.variants), shop):
        try:
            lay_out(named, shop, job.catalog)
        except PrintablesError as error:
            name = file_name_on(named, named.paper, language.tag)
            yield Failure(name, f"{_in_words(named, language)} with a host's names", error.problems)


def links_held(pdf: bytes, links: Mapping[str, str]) -> dict[str, str]:
    addresses = provenance_of(pdf).addresses
    return {name: scannable(link) for name, link in links.items() if link and scannable(link) in addresses}


class _Checker:
    """Runs those checks that a shop's own files can fail."""

    def __init__(self, job: Job) -> None:
        self._passed = job.checked
        self._may_spoil_type_or_tags = bool(job.settings.folders.keys() & {"templates", "fonts"})
        self._drawings: dict[Request, Report] = {}

    def findings(self, pdf: bytes, request: Request) -> tuple[Sequence[str], Sequence[str]]:
        """Return a PDF's faults and its warnings."""
        if (warnings := self._passed.get(sha256(pdf))) is not None:
            return (), warnings
        report = inspect_pdf(pdf, "") if self._may_spoil_type_or_tags else self._drawing(pdf, request)
        return report.faults, report.warnings

    def _drawing(self, pdf: bytes, request: Request) -> Report:
        printed = replace(request, fillable=False)  # in our templates, empty fields add no ink
        if printed not in self._drawings:
            self._drawings[printed] = inspect_drawing(pdf)
        return self._drawings[printed]


def _in_words(request: Request, language: Language) -> str:
    marks = [language.english_name]
    marks += [request.paper.title()] if request.paper else []
    marks += ["Giant"] if request.edition == "giant" else []
    marks += [request.variant.replace("-", " ")] if request.variant != "plain" else []
    return f"{request.sheet.replace('-', ' ')} ({', '.join(marks)})"
