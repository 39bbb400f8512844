"""The translator's commands."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printables._cli import options as o
from printables._cli.console import tell, warn_of
from printables._support.files import write_files
from printables._support.problems import PrintablesError, counted, quote

if TYPE_CHECKING:
    from printables._shop.settings import Settings
    from printables._translation.catalog import Catalog
    from printables._translation.messages import Message

app = typer.Typer(help="Start, update and check translations.", no_args_is_help=True, rich_markup_mode=None)

PoPath = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="The translation, a .po file.")]


def _shop(settings_file: Path | None) -> tuple["Settings", list["Message"]]:
    from printables._engine.markup.templates import Templates
    from printables._shop.settings import load_settings
    from printables._translation.messages import all_messages

    settings = load_settings(settings_file)
    return settings, all_messages(Templates(settings.folders.get("templates")))


@app.command()
def new(
    tag: Annotated[str, typer.Argument(metavar="TAG", help="The language, such as it, pt-BR or zh-Hant.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to save it. Otherwise TAG.po, here."),
    ] = None,
    copy: Annotated[
        bool, typer.Option("--copy", help="Start from the existing translation, to correct it.")
    ] = False,
    settings_file: o.SettingsFile = None,
) -> None:
    """Start a translation file for a language."""
    from printables._translation.catalog import catalog_for_tag, catalog_paths
    from printables._translation.editing import new_file, updated
    from printables._translation.language import language_for
    from printables._translation.po import write_po

    settings, messages = _shop(settings_file)
    language, folder = language_for(tag), settings.folders.get("translations")
    path = output or Path(f"{language.tag}.po")
    if os.path.lexists(path):
        raise PrintablesError(
            f"{path} already exists, and was left as it is. To add new English to it, run: "
            f"printables translate update {path}. To start afresh, give another name with -o."
        )
    file = updated(catalog_for_tag(tag, folder), messages)[0] if copy else new_file(language, messages)
    file.set_header("Language", language.tag.replace("-", "_"))
    write_files({path: write_po(file)})
    print(f"Wrote {path}: {counted(len(messages), 'message')} for {language.english_name}.")
    print(f"Fill it in with Poedit or a text editor, then run: printables translate check {path}")
    if not copy and language.tag in catalog_paths(folder):
        tell(
            f"Note: {language.english_name} is translated already. "
            "To correct that version instead, add --copy."
        )


@app.command()
def update(file: PoPath, settings_file: o.SettingsFile = None) -> None:
    """Bring a translation up to date with the English, losing nothing."""
    from printables._translation.catalog import open_catalog
    from printables._translation.editing import updated
    from printables._translation.po import write_po

    merged, changes = updated(open_catalog(file), _shop(settings_file)[1])
    if (data := write_po(merged)) != file.read_bytes():
        write_files({file: data})
    print(
        f"{file}: {counted(changes.added, 'new message')}, {changes.to_review} to review (marked fuzzy), "
        f"{changes.retired} no longer used (kept at the end)."
    )


@app.command()
def check(file: PoPath, settings_file: o.SettingsFile = None) -> None:
    """Find what would print wrongly, and show how full each page is."""
    from printables._sheets import translation_check
    from printables._translation.catalog import open_catalog
    from printables._translation.coverage import coverage
    from printables._translation.translator import IN_ENGLISH

    catalog = open_catalog(file)
    settings, messages = _shop(settings_file)
    problems = translation_check.message_problems(catalog, messages, settings)
    errors = [f"{catalog.place(problem.entry)}: {problem.text}" for problem in problems]
    done, warnings = coverage(catalog, messages), _unfinished(catalog, messages)
    for use in translation_check.page_use(translation_check.without(catalog, problems), settings):
        size = "full size" if use.scale == 1 else f"{use.scale:.0%} of full size"
        fit = "cannot be printed yet" if use.errors else f"page {use.fullness:.0%} full, type at {size}"
        translated, total = done.get(use.sheet, (0, 0))
        print(f"{use.sheet}: {translated} of {total} messages translated; {fit}")
        errors += use.errors
        warnings += [warning for warning in use.warnings if IN_ENGLISH not in warning]  # listed already
    warn_of(warnings)
    if errors:
        raise PrintablesError("\n".join([f"{counted(len(errors), 'problem')} to mend:", *errors]))
    print(f"No errors in {file}.")


def _unfinished(catalog: "Catalog", messages: list["Message"]) -> list[str]:
    from printables._translation.coverage import untranslated
    from printables._translation.po import FUZZY

    lines = []
    for message in untranslated(catalog, messages):
        entry = catalog.entries.get(message.source)
        if entry is None:
            place, state = "not in the file", "run translate update"
        else:
            place = f"line {entry.line}"
            state = "fuzzy: review it, then remove that mark" if FUZZY in entry.flags else "empty"
        lines.append(f"\n  {place}: {quote(message.source, 50)} ({state})")
    known = {message.source for message in messages}
    strays = [
        f"{catalog.place(entry)}: no sheet has the English {quote(entry.source, 50)}. "
        f"Undo any change to that msgid, or run: printables translate update {catalog.label}"
        for entry in catalog.entries.values()
        if entry.source not in known
    ]
    summary = f"{catalog.label}: {counted(len(lines), 'message')} will print in English:{''.join(lines)}"
    return [summary, *strays] if lines else strays


@app.command("list")
def list_languages(settings_file: o.SettingsFile = None) -> None:
    """Show each language, and how much of each sheet it translates."""
    from printables._translation.catalog import catalog_paths, open_catalog
    from printables._translation.coverage import coverage
    from printables._translation.language import PSEUDO_LOCALES

    settings, messages = _shop(settings_file)
    sheets = list(dict.fromkeys(sheet for message in messages for sheet in message.sheets))
    whole = ["100%"] * len(sheets)
    rows = [["tag", "language", *sheets, "status"], ["en", "English", *whole, "the original"]]
    for tag, path in catalog_paths(settings.folders.get("translations")).items():
        catalog = open_catalog(path)
        shares = [
            f"{100 * translated // total}%" for translated, total in coverage(catalog, messages).values()
        ]
        rows.append([tag, catalog.language.english_name, *shares, catalog.status])
    rows += [[tag, "pseudo-locale", *whole, "for testing, never published"] for tag in PSEUDO_LOCALES]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
