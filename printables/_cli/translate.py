"""The translator's commands."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from printables._cli import options as o
from printables._cli.console import tell, warn_of
from printables._support import limits
from printables._support.files import at_home, files_matching, read_file
from printables._support.phrasing import counted, quote, suggest
from printables._support.problems import SHORTFALLS, Kind, PrintablesError, Problem, Problems
from printables._support.typed_text import tidy
from printables._support.writing import update_files, write_files

if TYPE_CHECKING:
    from printables._shop.shop import Shop
    from printables._translation.catalog import Catalog
    from printables._translation.messages import Message

app = typer.Typer(help="Start, update and check translations.", no_args_is_help=True, rich_markup_mode=None)

PoPath = Annotated[Path, typer.Argument(metavar="FILE", parser=at_home, help="The translation, a .po file.")]
Sheets = Annotated[
    list[str] | None,
    typer.Option("--sheet", metavar="NAME", help="Just that sheet's messages. It may be repeated."),
]


@app.command()
def new(
    tag: Annotated[
        str, typer.Argument(metavar="LANGUAGE", help="Its name or tag, such as Italian, it or pt-BR.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", parser=at_home, help="Where to save it. Otherwise TAG.po, here."
        ),
    ] = None,
    copy: Annotated[
        bool, typer.Option("--copy", help="Start from the existing translation, to correct it.")
    ] = False,
    sheets: Sheets = None,
    settings_file: o.SettingsFile = None,
) -> None:
    """Start a translation file for a language."""
    from printables._translation.editing import based_on, new_file
    from printables._translation.language import language_for
    from printables._translation.po_writing import write_po

    shop, language = o.chosen_shop(settings_file), language_for(tag)
    chosen = _known_sheets(sheets, shop)
    path = output or Path(f"{language.tag}.po")
    if os.path.lexists(path):
        raise PrintablesError(
            f"{path} already exists, and was left as it is. To add new English to it, run: "
            f"printables translate update {path}. To start afresh, give another name with -o."
        )
    if copy:
        file = based_on(shop.catalogs.for_tag(tag), language, shop.messages, chosen)
    else:
        file = new_file(language, shop.messages, chosen)
    was_translated = language.code != "en" and shop.catalogs.nearest(language.tag)
    warn_of(write_files({path: write_po(file)}).notes, "Note")
    count = sum(not entry.obsolete for entry in file.entries)
    print(f"Wrote {path}: {counted(count, 'message')} for {language.english_name}.")
    print(f"Fill it in with Poedit or a text editor, then run: printables translate check {path}")
    if was_translated and not copy:
        existing = shop.catalogs.for_tag(language.tag).language.english_name
        tell(f"Note: {existing} is translated already. To start from that version instead, add --copy.")


def _known_sheets(sheets: list[str] | None, shop: "Shop") -> list[str]:
    groups = dict.fromkeys(group for message in shop.messages for group in message.sheets)
    for sheet in sheets or ():
        if sheet not in groups:
            raise PrintablesError(
                f"There is no sheet named {quote(sheet)} with messages. {suggest(sheet, groups)}"
            )
    return list(dict.fromkeys(sheets or ()))


@app.command()
def update(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", parser=at_home, help="The translations, .po files.")
    ],
    sheets: Annotated[
        list[str] | None,
        typer.Option("--sheet", metavar="NAME", help="Add that sheet's messages to the file."),
    ] = None,
    settings_file: o.SettingsFile = None,
) -> None:
    """Bring translations up to date with the English, losing nothing."""
    from printables._translation.catalog import open_catalog
    from printables._translation.editing import add_sheets, updated
    from printables._translation.po_writing import write_po

    shop = o.chosen_shop(settings_file)
    added = _known_sheets(sheets, shop)
    problems = Problems()
    results = {}
    for file in (found for pattern in files for found in files_matching(pattern)):
        with problems.gathering():
            catalog = open_catalog(file)
            _keep_ours_for_every_shop(catalog, shop)
            add_sheets(catalog, added)
            results[file] = updated(catalog, shop.messages)
    problems.raise_any()
    update_files({file: write_po(merged) for file, (merged, _) in results.items()})
    for file, (_, changes) in results.items():
        print(
            f"{file}: {counted(changes.added, 'new message')}, {changes.to_review} to review (marked fuzzy), "
            f"{changes.retired} no longer used (kept at the end)."
        )


def _keep_ours_for_every_shop(catalog: "Catalog", shop: "Shop") -> None:
    if shop.catalogs.is_shipped(catalog) and (shop.catalogs.english.file or shop.has_own_templates):
        text = f"{catalog.label} comes with the program, so your shop's wording cannot go into it."
        where = shop.where_to_translate(catalog)
        raise PrintablesError(Problem(text, kind=Kind.NEEDS_OWN_COPY, values=where))


@app.command()
def check(file: PoPath, sheets: Sheets = None, settings_file: o.SettingsFile = None) -> None:
    """Find what would print wrongly, and show how full each page is."""
    from printables._cli.translation_report import strays, unfinished
    from printables._sheets import translation_check
    from printables._translation.catalog import open_catalog
    from printables._translation.coverage import coverage

    catalog = open_catalog(file)
    shop = o.chosen_shop(settings_file)
    errors = translation_check.message_problems(catalog, shop)
    sound = translation_check.without_faulty_messages(catalog, errors)
    chosen = set(_known_sheets(sheets, shop) or catalog.sheets)
    messages = [message for message in shop.messages if not chosen or chosen.intersection(message.sheets)]
    sources = {message.source for message in messages}
    errors = [error for error in errors if error.place.message in sources]
    done, count = coverage(catalog, messages), len(errors)
    warnings = [*unfinished(catalog, messages), *strays(catalog, shop.messages)]
    to_check = [w for w in translation_check.spelt_out(catalog, shop) if w.place.message in sources]
    warnings += to_check
    for name in sorted(chosen.intersection(shop.sheet_names) if chosen else shop.sheets_in_use):
        use = translation_check.page_use(name, sound, shop)
        size = "full size" if use.scale == 1 else f"{use.scale:.0%} of full size"
        fit = "cannot be printed yet" if use.errors else f"page {use.fullness:.0%} full, type at {size}"
        translated, total = done.get(name, (0, 0))
        print(f"{name}: {translated} of {total} messages translated; {fit}")
        if failed := use.failed_variant:
            paper = f" --paper {failed.paper}" if failed.paper else ""
            flags = f"--edition {failed.edition}{paper}{''.join(f' --{f}' for f in failed.features)}"
            errors += [*use.errors, Problem(f"(Found in {name} with {flags}.)")]
            count += 1
        warnings += [w for w in use.warnings if w.kind not in SHORTFALLS]  # those are listed already
    warn_of(warnings)
    if errors:
        raise PrintablesError(f"{counted(count, 'problem')} to mend:", *errors)
    print(f"No errors in {file}{f', and {len(to_check)} to check' if to_check else ''}.")


@app.command("export")
def export_workbook(
    file: PoPath,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE.xlsx", parser=at_home, help="Otherwise it goes beside the .po."
        ),
    ] = None,
    settings_file: o.SettingsFile = None,
) -> None:
    """Write a translation as a workbook, for a reviewer."""
    from printables._shop.history import downloads_of
    from printables._translation.review_workbook import workbook_of

    catalog, messages = _up_to_date(file, settings_file)
    path = output or file.with_suffix(".xlsx")
    if path.suffix.lower() != ".xlsx":
        raise PrintablesError(
            f"Cannot write {path}: the export is an Excel workbook. Give it a name that ends in .xlsx."
        )
    downloads = downloads_of(o.chosen_shop(settings_file).settings)
    written = write_files({path: workbook_of(catalog, messages)}, downloads=downloads)
    warn_of(written.notes, "Note")
    print(f"Wrote {path}. When it comes back, run: printables translate import {path} --into {file}")


@app.command("import")
def import_workbook(
    workbook: Annotated[
        Path, typer.Argument(metavar="FILE.xlsx", parser=at_home, help="The reviewed workbook.")
    ],
    into: Annotated[
        Path, typer.Option("--into", metavar="FILE.po", parser=at_home, help="The translation to change.")
    ],
    checked_by: Annotated[
        str,
        typer.Option("--checked-by", metavar="NAME", help="Mark the translation as checked by this person."),
    ] = "",
    settings_file: o.SettingsFile = None,
) -> None:
    """Bring a reviewer's edits and notes back."""
    from printables._translation.editing import mark_as_checked
    from printables._translation.po_writing import write_po
    from printables._translation.review_workbook import bring_back

    catalog, messages = _up_to_date(into, settings_file)
    _keep_ours_for_every_shop(catalog, o.chosen_shop(settings_file))
    imported = bring_back(read_file(workbook, limits.TEXT_FILE_BYTES), str(workbook), catalog, messages)
    assert catalog.file is not None
    if reviewer := tidy(checked_by):
        mark_as_checked(catalog.file, reviewer)
    warn_of(imported.warnings)
    if imported.changes or reviewer:
        update_files({into: write_po(catalog.file)})
    print(*imported.changes, f"{into}: {counted(len(imported.changes), 'change')}.", sep="\n")


def _up_to_date(file: Path, settings_file: Path | None) -> tuple["Catalog", list["Message"]]:
    from printables._translation.catalog import Catalog, open_catalog
    from printables._translation.editing import messages_for, updated

    catalog, messages = open_catalog(file), o.chosen_shop(settings_file).messages
    current = Catalog(catalog.language, updated(catalog, messages)[0], catalog.label)
    return current, messages_for(current, messages)


@app.command("list")
def list_languages(settings_file: o.SettingsFile = None) -> None:
    """Show each language, and how much of each sheet it translates."""
    from printables._translation.coverage import coverage
    from printables._translation.language import PSEUDO_LOCALES

    shop = o.chosen_shop(settings_file)
    messages = shop.messages
    sheets = list(dict.fromkeys(sheet for message in messages for sheet in message.sheets))
    whole = ["100%"] * len(sheets)
    rows = [["tag", "language", *sheets, "status"], ["en", "English", *whole, "the original"]]
    for tag in shop.catalogs.paths:
        catalog = shop.catalogs.for_tag(tag)
        shares = [
            f"{100 * translated // total}%" for translated, total in coverage(catalog, messages).values()
        ]
        rows.append([tag, catalog.language.english_name, *shares, catalog.status])
    rows += [[tag, "pseudo-locale", *whole, "for testing, never published"] for tag in PSEUDO_LOCALES]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
