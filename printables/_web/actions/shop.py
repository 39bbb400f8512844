"""The "Shop" view: previewing and saving the page's edits."""

import os
from dataclasses import replace
from itertools import pairwise, product

from msgspec import field

from printables._game.facts import EDITIONS
from printables._publish import manifest
from printables._publish.blanks import Flags, as_hosts_fill_in
from printables._publish.folder import MAKER_INDEX, Folder
from printables._publish.maker.fetching import has_node
from printables._publish.selection import select
from printables._sheets.building import lay_out, make_sheet
from printables._sheets.composing import Composer
from printables._sheets.features import as_hosts_use_it
from printables._sheets.request import Request
from printables._shop.built_in import MAIN_SHEETS
from printables._shop.editing import WORDING, ShopFiles, own_settings_path
from printables._shop.links import DEFAULT_LINKS
from printables._shop.setting import Value
from printables._shop.shop import Shop
from printables._support.checksum import sha256
from printables._support.files import real_path
from printables._support.locks import turn_at
from printables._support.problems import PrintablesError, Problem, Problems
from printables._support.web_addresses import scannable, shown
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH
from printables._web.actions import previews
from printables._web.actions.fields import Fields
from printables._web.actions.messages import described, messages_reply
from printables._web.actions.session import Reply, Session
from printables._web.actions.shop_history import keep_if_good

_CHOICES = ("languages", "papers", "editions", "sheets", "forms", "maker")  # under [publish]


class PreviewFields(Fields):
    edits: dict[str, Value] = field(default_factory=dict)
    logo: bytes | None = None
    sheet: str = "cards"
    locale: str = "en"
    edition: str = "standard"
    paper: str | None = None
    title: str = ""
    date: str = ""
    size: str = ""
    view: previews.View = field(default_factory=previews.View)


class SaveFields(PreviewFields):
    bases: dict[str, Value | None] = field(default_factory=dict)


def open_files(session: Session, asked: Fields) -> Reply:
    files = ShopFiles(session.settings_file)
    shop = files.saved
    path = real_path(files.path)
    ours = [replace(message, shop_english=None) for message in shop.messages]
    return {
        "id": sha256(bytes(path))[:16],
        "file": str(path),
        "values": files.values,
        "proposal": _proposal(files),
        "defaultLinks": DEFAULT_LINKS,
        "sections": shop.settings.language_tags,
        "hasNode": has_node(),
        "ownTranslations": _own_translations(shop),
        "english": described(Catalog(ENGLISH)),
        "messages": messages_reply(ours, Catalog(ENGLISH)),
    }


def _own_translations(shop: Shop) -> list[str]:
    return [tag for tag in shop.catalogs.own if tag != ENGLISH.tag]


def _proposal(files: ShopFiles) -> dict[str, Value]:
    """Propose what the settings leave open: the maker as the folder has it, or a small first publication."""
    settings = files.saved.settings
    if (settings.download_folder / MAKER_INDEX).is_file():
        return {} if "publish.maker" in files.values else {"publish.maker": True}
    has_chosen = any(f"publish.{name}" in files.values for name in _CHOICES)
    if has_chosen or os.path.lexists(settings.download_folder / manifest.NAME):
        return {}
    return {
        "publish.languages": [ENGLISH.tag],
        "publish.papers": [settings.text("paper")],
        "publish.editions": ["standard"],
        "publish.sheets": list(MAIN_SHEETS),
        "publish.maker": has_node(),
    }


def preview(session: Session, asked: PreviewFields) -> Reply:
    problems = Problems()
    shop = ShopFiles(session.settings_file).edited(asked.edits, asked.logo, problems)
    with problems.gathering():
        catalog = shop.catalogs.for_tag(asked.locale)
        request = Request(
            asked.sheet, edition=asked.edition, title=asked.title, date=asked.date, size=asked.size
        )
        layout = lay_out(_on_paper(request, asked, shop), shop, catalog)
    problems.raise_any()
    name, link = shop.settings.signature_in(catalog)
    signature = " · ".join(filter(None, [name, shown(link)]))
    return {"signature": signature, **previews.view_reply(layout, asked.view, layout.warnings, shop, session)}


def _on_paper(request: Request, asked: PreviewFields, shop: Shop) -> Request:
    return request if shop.is_piece(request.sheet) else replace(request, paper=asked.paper)


def try_publishing(session: Session, asked: PreviewFields) -> Reply:
    """Lay out all that saving and publishing would, and raise the first fault. Nothing is written."""
    files = ShopFiles(session.settings_file)
    shop = files.edited(asked.edits, asked.logo, Problems())
    _require_printable(shop, files.saved, asked)
    path = shop.settings.download_folder
    blanks = select(Folder(path, shop, manifest.read_manifest(path)), shop, Flags()).downloads
    for request, catalog in [*blanks.values(), *as_hosts_fill_in(blanks.values(), shop)]:
        session.progress(0)  # it stops here once nobody waits
        lay_out(request, shop, catalog)
    return {}


def scan(session: Session, asked: PreviewFields) -> Reply:
    from printables._pdf_check.inspection import scanned_addresses  # its PDF reader would slow every start

    shop = ShopFiles(session.settings_file).edited(asked.edits, asked.logo, Problems())
    catalog = shop.catalogs.for_tag(asked.locale)
    found = scanned_addresses(make_sheet(Request("cards", edition=asked.edition), shop, catalog).pdf)
    links = {name: scannable(link) for name, link in shop.settings.links_for(catalog.tags).items() if link}
    codes = []
    for address in dict.fromkeys(found):
        codes.append(([name for name, link in links.items() if link == address], address))
    return {"codes": codes, "captions": _usual_captions(shop, catalog)}


def _usual_captions(shop: Shop, catalog: Catalog) -> dict[str, str]:
    """Read what the cards say under each code where the shop gives no caption."""
    own_captions = [key for key in shop.settings.values if "captions." in key]
    plain = shop.with_settings(shop.settings.without(own_captions))
    by_address = {}
    for element in Composer(Request("cards"), plain, catalog).sheet().walk():
        for code, caption in pairwise(element.elements):
            if code.tag == "qr":
                by_address[scannable(code.attributes["href"])] = caption.plain_text
    links = shop.settings.links_for(catalog.tags)
    return {name: by_address.get(scannable(link), "") for name, link in links.items() if link}


def save(session: Session, asked: SaveFields) -> Reply:
    path = own_settings_path(session.settings_file)
    with turn_at(path):  # or two saves at once would each start from the file without the other
        files = ShopFiles(session.settings_file)
        files.require_unchanged(asked.bases, asked.edits)
        edited = files.checked(asked.edits, asked.logo)
        _require_printable(edited, files.saved, asked)
        files.save(asked.edits, asked.logo)
        keep_if_good(path)
        return open_files(session, asked)


def _require_printable(edited: Shop, saved: Shop, asked: PreviewFields) -> None:
    """Refuse edits that stop a sheet from printing, in the languages that they are for or were seen in."""
    keys = [key for key in asked.edits if not key.startswith("publish.")]
    if not keys and not asked.logo:
        return
    sections = [key.split(".")[1] for key in keys if key.startswith("languages.")]
    tags = dict.fromkeys([ENGLISH.tag, asked.locale, *filter(edited.catalogs.has, sections)])
    is_reworded = any(key.startswith(WORDING) for key in keys)
    editions = EDITIONS if is_reworded else [asked.edition]
    for tag, sheet, edition in product(tags, edited.sheets_in_use, editions):
        blank = _on_paper(Request(sheet, edition=edition), asked, edited)
        for request in dict.fromkeys([blank, as_hosts_use_it(blank, edited)]):
            if problems := _problems_of(request, edited, tag):
                earlier = {(problem.option, problem.text) for problem in _problems_of(request, saved, tag)}
                Problems(one for one in problems if (one.option, one.text) not in earlier).raise_any()


def _problems_of(request: Request, shop: Shop, tag: str) -> tuple[Problem, ...]:
    try:
        lay_out(request, shop, shop.catalogs.for_tag(tag))
    except PrintablesError as error:
        return error.problems
    return ()
