"""Checking files, and printing the reports."""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path

from printables._pdf_check.inspection import Progress, inspect_pdf
from printables._pdf_check.report import Report
from printables._pdf_check.summary import summary
from printables._pdf_check.wording import harmless
from printables._support.files import read_file
from printables._support.limits import MEGABYTE
from printables._support.phrasing import counted
from printables._support.problems import PrintablesError

ProgressBar = Callable[[str], AbstractContextManager[Progress]]  # takes a description

_JSON_FORMAT = 1
_LARGEST_FILE = 200 * MEGABYTE


def check_files(paths: Sequence[Path], as_json: bool, progress_bar: ProgressBar) -> bool:
    """Whether every file passes. Each file has its own bar, which is gone before its report is printed."""
    reports = []
    for number, path in enumerate(paths, 1):
        with progress_bar(f"Checking file {number} of {len(paths)}") as progress:
            reports.append(_report(path, progress))
        if not as_json:
            print(("\n" if number > 1 else "") + summary(reports[-1]), flush=True)
    failed = sum(bool(report.faults) for report in reports)
    if as_json:
        files = [{"file": report.file, "ok": not report.faults} | asdict(report) for report in reports]
        print(json.dumps({"format": _JSON_FORMAT, "ok": not failed, "files": files}, indent=2))
    elif len(reports) > 1:
        print(f"\n{counted(len(reports), 'file')} checked, {failed or 'none'} with faults.")
    return not failed


def _report(path: Path, progress: Progress) -> Report:
    try:
        data = read_file(path, _LARGEST_FILE)
    except PrintablesError as problem:
        return Report(str(path), faults=(harmless(str(problem)),))
    return inspect_pdf(data, str(path), progress)
