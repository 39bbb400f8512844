"""Composing: from a request to a tree of elements: everything that a template is given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from printables._engine.colours import INK
from printables._engine.layout.context import LayoutContext
from printables._engine.markup.elements import Element
from printables._engine.markup.functions import TemplateFault
from printables._engine.markup.origins import origin_of, traced
from printables._engine.markup.parse import parse_sheet
from printables._engine.markup.sizes import size_in_points
from printables._engine.markup.templates import SUFFIX
from printables._engine.markup.vocabulary import Attribute, vocabulary
from printables._engine.print_standard import PAPERS
from printables._engine.text.bidi import isolate
from printables._game import pictures, strategy
from printables._game.facts import GAME, MANUFACTURER
from printables._sheets.option import Option
from printables._sheets.paper import paper_for
from printables._sheets.request import OPTIONS, Request
from printables._sheets.seating_list import ListedGuest, list_layout
from printables._shop.built_in import SEATING_LIST
from printables._shop.declared_settings import SETTINGS
from printables._shop.links import LINKS
from printables._shop.setting import read_text
from printables._shop.shop import Shop
from printables._support import web_addresses
from printables._support.cache import Cache
from printables._support.phrasing import quote, suggest
from printables._support.problems import NOWHERE, Kind, Place, PrintablesError, Problem
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES
from printables._translation.translator import Translator

VOCABULARY = vocabulary(
    pictures.PICTURES,
    value_name=Attribute(
        "(player|guest|table-of)-[1-9][0-9]?|table|numbered|game-number|pages?|(first|last)-key",
        "player-1, table, page or pages",
        required=True,
    ),
)

_LARGE_PRINT_COLOURS = {"accent": INK, "line": INK}  # of a list's numbers, and of a grid
_MOST_ELEMENTS = 10_000
_ELEMENTS_PER_SEAT = 6


def require_sheet(name: str, shop: Shop) -> None:
    if name not in shop.sheet_names:
        fault = f"There is no sheet named {quote(name)}. {suggest(name, shop.sheet_names)}"
        raise PrintablesError(fault, option="sheet")


def goes_by_table(request: Request) -> bool:
    """Say whether a list of everyone can follow the tables, as the scores of a single game do."""
    has_tables = request.table_size or request.held_table_size or any(guest.table for guest in request.guests)
    return bool(has_tables and request.guests) and request.game_count == 1


def seats_in(sheet: Element) -> list[str]:
    """List the names of the sheet's places for one table's players, in order."""
    return _numbered_values(sheet, "player-")


def lines_in(sheet: Element) -> list[str]:
    """List the names of the sheet's places for guests from any table."""
    return _numbered_values(sheet, "guest-")


def _numbered_values(sheet: Element, prefix: str) -> list[str]:
    names = {name for name in sheet.value_names if name.startswith(prefix)}
    return sorted(names, key=lambda name: int(name.removeprefix(prefix)))


def _without_rows(element: Element, names: set[str]) -> Element:
    children = [
        child if isinstance(child, str) else _without_rows(child, names)
        for child in element.children
        if isinstance(child, str) or child.tag != "tr" or names.isdisjoint(child.value_names)
    ]
    return element.holding(*children)


def _value(name: str) -> Markup:
    return Markup('<value name="{}"/>').format(name)


class _AskedValue(Markup):
    """A value that a template may test, as in `{% if player(n) %}`."""

    is_there: Callable[[], bool]

    def __bool__(self) -> bool:
        return self.is_there() if hasattr(self, "is_there") else len(self) > 0


def _asked_value(name: str, is_there: Callable[[], bool]) -> Markup:
    value = _AskedValue(_value(name))
    value.is_there = is_there
    return value


class Composer:
    def __init__(self, request: Request, shop: Shop, catalog: Catalog) -> None:
        require_sheet(request.sheet, shop)
        self.request, self.shop, self.language = request, shop, catalog.language
        self.translator = Translator(catalog, shop.catalogs.english, lambda: shop.messages)
        self.catalog = catalog
        self.paper = PAPERS[paper_for(request, shop, catalog)]
        self.warnings: list[Problem] = []
        self.asks_who_is_seated = False
        self.dropped_lines = 0  # the last of the sheet's lines for guests, which the page has no room for
        self.advises = True  # on what to shorten, when the sheet does not fit

    @cached_property
    def context(self) -> LayoutContext:
        shop, request = self.shop, self.request
        return LayoutContext(
            self.language.writing,
            shop.fonts,
            shop.colours | _LARGE_PRINT_COLOURS if request.large_print else shop.colours,
            partial(pictures.draw, accent=shop.settings.accent, with_chips=request.edition == "giant"),
            self.language.number,
            shop.logo.bitmap if shop.logo else None,
            Cache(2_000) if request.is_named else shop.shaped_text(self.language),
            shop.caches.qr_symbols,
        )

    def sheet(self, has_tables: bool = False, seated: int | None = None) -> Element:
        """Compose the sheet. With `seated` unknown, every seat counts as taken."""

        def player(seat: object) -> Markup:
            def is_seated() -> bool:
                self.asks_who_is_seated = True
                return seated is None or str(seat) in map(str, range(1, seated + 1))

            return _asked_value(f"player-{seat}", is_seated)

        table = _asked_value("table", lambda: bool(self.request.guests))
        own = {
            "has_tables": has_tables,
            "player": player,
            "table": table,
            "guest": lambda line: _value(f"guest-{line}"),
            "table_of": lambda line: _value(f"table-of-{line}"),
        }
        sheet = self._compose(self.request.sheet + SUFFIX, own, _MOST_ELEMENTS)
        dropped = lines_in(sheet)[-self.dropped_lines :] if self.dropped_lines else []
        return _without_rows(sheet, set(dropped)) if dropped else sheet

    def seating_list(self, entries: Sequence[ListedGuest]) -> Element:
        entries = [
            entry._replace(name=self.isolated(entry.name), key=self.isolated(entry.key)) for entry in entries
        ]
        own = {
            "has_tables": True,
            "player": lambda seat: _value(f"player-{seat}"),
            "table": _value("table"),
            "guests": [(entry.name, " · ".join(entry.labels)) for entry in entries],
            "entries": entries,
            "plan": list_layout(
                entries,
                self.context,
                self.shop.styles(large_print=False, translated=False),
                self.request.large_print,
            ),
        }
        return self._compose(
            SEATING_LIST, own, _MOST_ELEMENTS + _ELEMENTS_PER_SEAT * len(entries) * self.request.game_count
        )

    def isolated(self, text: str, origin: Place | None = None) -> str:
        return traced(isolate(text, self.language.writing.right_to_left), origin or origin_of(text))

    def _compose(self, name: str, extra: Mapping[str, Any], most_elements: int) -> Element:
        language = self.language
        filters = {"number": language.number, "percent": self._percent}
        rendered = self.shop.templates.render(name, {**self._names(), **extra}, filters)
        self.translator.problems.raise_any()
        translated = language.code != ENGLISH.code or language.tag in PSEUDO_LOCALES
        return parse_sheet(
            rendered, VOCABULARY, self.shop.styles(self.request.large_print, translated), most_elements
        )

    def _percent(self, share: float) -> str:
        return self.isolated(self.language.percent(share))

    def _names(self) -> dict[str, Any]:
        """Return the names that a template is given. Shops rely on them, so never take one away."""
        request = self.request
        settings = self.shop.settings
        signature = settings.signature_in(self.catalog)
        texts = {option.keyword: self._typed(option) for option in OPTIONS.values() if option.is_text}
        return {
            **texts,
            "size": request.size,  # for an attribute, so with no marks of direction
            "size_in_points": size_in_points(request.size) or (0, 0),
            "_": self.translator.gettext,
            "addition": self.translator.addition,
            "ngettext": self.translator.ngettext,
            "game": GAME,
            "giant": request.edition == "giant",
            "large_print": request.large_print,
            "fillable": request.fillable,
            "pennies": request.pennies or 0,
            "if_numbered": _value("numbered"),
            "first_key": _value("first-key"),
            "last_key": _value("last-key"),
            "rounds": request.rounds,
            "games": request.game_count,
            "games_were_chosen": bool(request.games),
            "tables_have_names": request.tables_have_names,
            "goes_by_table": goes_by_table(request),
            "guest_count": len(request.guests),
            "game_number": _value("game-number"),
            "dropped_lines": self.dropped_lines,
            "rows": request.rows,
            "page": _value("page"),
            "pages": _value("pages"),
            "links": settings.links_for(self.catalog.tags),
            "searches": settings.searches_in(self.catalog),
            "caption": self._caption,
            "is_unchecked": self.catalog.is_model_translated,
            "shop": {
                **{name: self.isolated(text) for name, text in self._shops_texts()},
                "shows_name": bool(signature.name),
                "link": signature.link,
                "address": self.isolated(web_addresses.shown(signature.link), origin_of(signature.link)),
                "is_maker": signature.name == MANUFACTURER,
                "logo": settings.logo is not None,
                "logo_is_wide": bool(self.shop.logo and self.shop.logo.is_wide),
            },
            "risk": strategy.risk,
            "best_play": strategy.best_play,
            "teaching_turn": strategy.teaching_turn,
            "worked_turn": strategy.worked_turn,
        }

    def _shops_texts(self) -> Iterator[tuple[str, str]]:
        for setting in SETTINGS.values():
            if setting.heading == "shop" and setting.read is read_text:
                yield setting.name, self.shop.settings.text(setting.key, self.catalog.tags)

    def _typed(self, option: Option) -> str:
        day = self.request.day if option.name == "date" else None
        return self.isolated(self.language.date(day) if day else self.request[option], option.place)

    def _caption(self, link: str) -> str:
        """Return the shop's own caption, or nothing where the template's translated one should stand."""
        settings, tag = self.shop.settings, self.language.tag
        if link not in LINKS:
            raise TemplateFault(f"there is no link {quote(link)}. {suggest(link, LINKS)}")
        if own := settings.own_value(f"captions.{link}", self.catalog.tags):
            return self.isolated(own)
        caption = settings.text(f"captions.{link}")
        is_printed = caption and settings.links_for(self.catalog.tags)[link]
        if is_printed and self.language.code != ENGLISH.code:
            fault = (
                f"the caption {quote(caption)} has no version in {self.language.english_name}, "
                "so it prints as it is. Give that language its own."
            )
            place = origin_of(caption) or NOWHERE
            values = {"tag": tag, "link": link}
            self.warnings.append(Problem(fault, place, kind=Kind.CAPTION_NOT_TRANSLATED, values=values))
        return self.isolated(caption)
