"""Times the product beside Typst and WeasyPrint, each as a whole process. Not a test; POSIX only.

python tests/bench/compare.py. With --beside FOLDER, a checkout of another release publishes too.
"""

import argparse
import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
LIBRARIES = (
    "import typer, msgspec, jinja2.sandbox, reportlab.pdfgen.canvas, qrcode, uharfbuzz, icu4py.breakers"
)
SYLLABLES = textwrap.wrap("anbecodaelfigahojakiluménorisatøvi", 2)


class Result(NamedTuple):
    seconds: float
    megabytes: float


def run_once(arguments, folder, checkout=ROOT):
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(checkout)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    return Result(
        time.perf_counter() - started, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    )


def race(jobs, rounds, scratch):
    """Medians. The jobs take turns, each time in an empty folder, so that none reuses a finished file."""
    results, sizes = {name: [] for name in jobs}, {}
    for _ in range(rounds):
        for name, arguments in jobs.items():
            folder = Path(tempfile.mkdtemp(dir=scratch))
            results[name].append(run_once(arguments, folder))
            sizes[name] = [path.stat().st_size / 1000 for path in sorted(folder.rglob("*.pdf"))]
    medians = {
        name: Result(*map(statistics.median, zip(*runs, strict=True))) for name, runs in results.items()
    }
    for name, (seconds, megabytes) in medians.items():
        files = (
            ", ".join(f"{size:,.0f} kB" for size in sizes[name])
            if len(sizes[name]) < 4
            else f"{len(sizes[name])} PDFs"
        )
        print(f"  {name:22}{seconds:7.2f} s {megabytes:6.0f} MB  {files}", flush=True)
    return {name: (*medians[name], sum(sizes[name])) for name in jobs}


def ratios(results, ours, theirs):
    measures = zip(("time", "memory", "file"), results[ours], results[theirs], strict=True)
    print(
        f"  {ours} / {theirs}: "
        + ", ".join(f"{name} {one / other:.2f}" for name, one, other in measures if other)
    )


def write_names(path, count):
    chance = random.Random(count)
    names = set()
    while len(names) < count:
        names.add(" ".join("".join(chance.choices(SYLLABLES, k=3)).title() for _ in range(2)))
    path.write_text("\n".join(sorted(names)), encoding="utf-8")
    return path


def time_publishing(name, checkout, scratch):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for case, video in (("from nothing", "first"), ("one link changed", "second")):
        (folder / "printables.toml").write_text(f'[links]\nvideo = "https://example.org/{video}"\n')
        seconds, megabytes = run_once(("-m", "printables", "build", "--all"), folder, checkout)
        print(f"  {name}, {case:18}{seconds:7.2f} s {megabytes:6.0f} MB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path)
    chosen = parser.parse_args()
    peers = Path(__file__).resolve().with_name("peers")
    typst, weasyprint, ours = peers / "peer_typst.py", peers / "peer_weasyprint.py", ("-m", "printables")
    compileall.compile_dir(ROOT / "printables", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        print("build")
        jobs = {
            "ours": (*ours, "build"),
            "Typst": (typst, "set", "."),
            "WeasyPrint": (weasyprint, "set", "."),
        }
        results = race({**jobs, "imports": ("-c", LIBRARIES)}, 7, scratch)
        for peer in ("WeasyPrint", "Typst", "imports"):
            ratios(results, "ours", peer)
        print("cards with names")
        few, many = (write_names(Path(scratch, f"{count}.txt"), count) for count in (800, 8000))
        jobs = {
            "ours, 800": (*ours, "cards", "--names", few),
            "ours, 8,000": (*ours, "cards", "--names", many),
            "Typst, 8,000": (typst, "cards", many, "cards.pdf"),
        }
        results = race(jobs, 5, scratch)
        ratios(results, "ours, 8,000", "Typst, 8,000")
        ratios(results, "ours, 8,000", "ours, 800")
        print("2,000 names, with a find-your-table page and in large print")
        some = write_names(Path(scratch, "2000.txt"), 2000)
        plain = (*ours, "score-sheet", "--names", some)
        jobs = {
            "plain": plain,
            "with the page": (*plain, "--seating-list"),
            "large print": (*plain, "--large-print"),
            "with the rules": (*plain, "--with-rules"),
        }
        results = race(jobs, 5, scratch)
        for job in ("with the page", "large print", "with the rules"):
            ratios(results, job, "plain")
        print("cards for 8 games, 2,500 names")
        most = write_names(Path(scratch, "2500.txt"), 2500)
        race({"ours": (*ours, "cards", "--names", most, "--games", 8)}, 1, scratch)
        print("build --all (memory is that of the largest process)")
        time_publishing("ours", ROOT, scratch)
        if chosen.beside:
            compileall.compile_dir(chosen.beside / "printables", quiet=1)
            time_publishing("beside", chosen.beside.resolve(), scratch)


if __name__ == "__main__":
    main()
