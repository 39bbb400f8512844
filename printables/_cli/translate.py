"""The translator's commands."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printables._cli import options as o
from printables._cli.console import tell, warn_of
from printables._support.files import write_files
from printables._support.phrasing import counted, quote
from printables._support.problems import Kind, Place, PrintablesError, Problem

if TYPE_CHECKING:
    from printables._translation.catalog import Catalog
    from printables._translation.messages import Message

app = typer.Typer(help="Start, update and check translations.", no_args_is_help=True, rich_markup_mode=None)

PoPath = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="The translation, a .po file.")]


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
    from printables._translation.editing import new_file, updated
    from printables._translation.language import language_for
    from printables._translation.po import write_po

    shop, language = o.chosen_shop(settings_file), language_for(tag)
    messages = shop.messages
    path = output or Path(f"{language.tag}.po")
    if os.path.lexists(path):
        raise PrintablesError(
            f"{path} already exists, and was left as it is. To add new English to it, run: "
            f"printables translate update {path}. To start afresh, give another name with -o."
        )
    file = updated(shop.catalogs.for_tag(tag), messages)[0] if copy else new_file(language, messages)
    file.set_header("Language", language.tag.replace("-", "_"))
    write_files({path: write_po(file)})
    print(f"Wrote {path}: {counted(len(messages), 'message')} for {language.english_name}.")
    print(f"Fill it in with Poedit or a text editor, then run: printables translate check {path}")
    if not copy and language.tag in shop.catalogs.paths:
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

    merged, changes = updated(open_catalog(file), o.chosen_shop(settings_file).messages)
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

    catalog = open_catalog(file)
    shop = o.chosen_shop(settings_file)
    errors = translation_check.message_problems(catalog, shop)
    sound, count = translation_check.without_faulty_messages(catalog, errors), len(errors)
    done, warnings = coverage(catalog, shop.messages), _unfinished(catalog, shop.messages)
    for sheet in sorted(shop.sheet_names):
        use = translation_check.page_use(sheet, sound, shop)
        size = "full size" if use.scale == 1 else f"{use.scale:.0%} of full size"
        fit = "cannot be printed yet" if use.errors else f"page {use.fullness:.0%} full, type at {size}"
        translated, total = done.get(sheet, (0, 0))
        print(f"{sheet}: {translated} of {total} messages translated; {fit}")
        if form := use.failed_form:
            flags = (
                f"--edition {form.edition} --paper {form.paper}{''.join(f' --{f}' for f in form.features)}"
            )
            errors += [*use.errors, Problem(f"(Found in {sheet} with {flags}.)")]
            count += 1
        warnings += [
            w for w in use.warnings if w.kind not in (Kind.PRINTED_IN_ENGLISH, Kind.BEHIND)
        ]  # listed already
    warn_of(warnings)
    if errors:
        raise PrintablesError(f"{counted(count, 'problem')} to mend:", *errors)
    print(f"No errors in {file}.")


def _unfinished(catalog: "Catalog", messages: list["Message"]) -> list[Problem]:
    from printables._translation.coverage import untranslated
    from printables._translation.po import FUZZY
    from printables._translation.rewordings import EARLIER

    lines = []
    for message in untranslated(catalog, messages):
        entry = catalog.entries.get(message.source)
        if earlier := catalog.stand_in(message.source):
            place, state = f"line {earlier.line}", "reworded; its earlier translation prints meanwhile"
        elif entry is None:
            place, state = "not in the file", "run translate update"
        else:
            place = f"line {entry.line}"
            state = "fuzzy: review it, then remove that mark" if FUZZY in entry.flags else "empty"
        lines.append(f"\n  {place}: {quote(message.source, 50)} ({state})")
    known = {wording for m in messages for wording in (m.source, *EARLIER.get(m.source, ()))}
    strays = [
        Problem(
            f"no sheet has the English {quote(entry.source, 50)}. "
            f"Undo any change to that msgid, or run: printables translate update {catalog.label}",
            catalog.place(entry),
        )
        for entry in catalog.entries.values()
        if entry.source not in known
    ]
    summary = f"{counted(len(lines), 'message')} still to translate or review:{''.join(lines)}"
    return [Problem(summary, Place(catalog.label)), *strays] if lines else strays


@app.command("list")
def list_languages(settings_file: o.SettingsFile = None) -> None:
    """Show each language, and how much of each sheet it translates."""
    from printables._translation.catalog import open_catalog
    from printables._translation.coverage import coverage
    from printables._translation.language import PSEUDO_LOCALES

    shop = o.chosen_shop(settings_file)
    messages = shop.messages
    sheets = list(dict.fromkeys(sheet for message in messages for sheet in message.sheets))
    whole = ["100%"] * len(sheets)
    rows = [["tag", "language", *sheets, "status"], ["en", "English", *whole, "the original"]]
    for tag, path in shop.catalogs.paths.items():
        catalog = open_catalog(path)
        shares = [
            f"{100 * translated // total}%" for translated, total in coverage(catalog, messages).values()
        ]
        rows.append([tag, catalog.language.english_name, *shares, catalog.status])
    rows += [[tag, "pseudo-locale", *whole, "for testing, never published"] for tag in PSEUDO_LOCALES]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
