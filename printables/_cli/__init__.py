"""The `printables` command. Its modules import the engine inside each command, so that it starts quickly."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from typing import Annotated

import typer

from printables._cli import build, sheets, shop, translate
from printables._cli.console import tell
from printables._cli.grouped_help import GroupedHelp
from printables._cli.wording import worded
from printables._support.files import FULL_DISK
from printables._support.problems import Kind, PrintablesError
from printables._support.version import __version__

# Pages are made of many small objects and hardly any cycles, so the usual 700 is mostly wasted work.
_ALLOCATIONS_PER_COLLECTION = 200_000
_STOPPING_SIGNALS = (signal.SIGINT, signal.SIGTERM)

app = typer.Typer(
    help="Makes the rules, score sheets and cards for Penny Drop, as PDFs to print at 100%.\n\n"
    "Start with: printables build\n\nFor help with one command, add --help after it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.command()(build.build)
for _name, _summary in sheets.SUMMARIES.items():
    app.command(_name, help=_summary, cls=GroupedHelp)(sheets.sheet_command(_name))
app.command("sheet", help=sheets.ANY_SHEET_SUMMARY, cls=GroupedHelp)(sheets.sheet_command())
app.command("names")(sheets.names)
app.add_typer(translate.app, name="translate")
app.command()(shop.init)
app.command()(shop.check)
app.command()(shop.serve)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"printables {__version__}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def _stop(number: int, _: object) -> None:
    """Stop by an exception, so that half-written files are cleared away. Ignore a second Ctrl-C."""
    for later in _STOPPING_SIGNALS:
        signal.signal(later, signal.SIG_IGN)
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)  # nothing is gained by collecting on the way out
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its old code page, which lacks most of the world's letters.
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
    for number in _STOPPING_SIGNALS:
        signal.signal(number, _stop)
    try:
        _run()
    except PrintablesError as error:
        is_a_question = error.problems[0].kind is Kind.QUESTION
        tell(("" if is_a_question else "Error: ") + "\n".join(map(worded, error.problems)))
        sys.exit(1)


def _run() -> None:
    try:
        try:
            app(prog_name="printables", windows_expand_args=False)  # it would expand ~ and $ in names
        finally:
            print(end="", flush=True)
    except OSError as error:
        if error.errno not in (*FULL_DISK, errno.EPIPE):
            raise
        sys.stdout = None  # or Python would try again on its way out, and fail
        if error.errno == errno.EPIPE:  # its reader, such as `head`, has seen enough
            sys.exit(1)
        raise PrintablesError("Cannot write the output: the disk is full. Free some space.") from None
