"""From a request to a tree of elements: everything that a template is given."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from printables._engine.colours import Colour, named_colours
from printables._engine.layout.context import Surroundings
from printables._engine.markup.elements import Element
from printables._engine.markup.parse import parse_sheet
from printables._engine.markup.sandbox import TemplateFault
from printables._engine.markup.styles import StyleSheet
from printables._engine.markup.templates import SEATING_LIST, SUFFIX, Templates
from printables._engine.print_standard import PAPERS
from printables._engine.text.bidi import isolate
from printables._engine.text.fonts import FontFinder
from printables._engine.text.paragraph import Paragraph
from printables._engine.text.shaping import Span
from printables._game import strategy
from printables._game.facts import GAME
from printables._sheets.request import Request
from printables._shop.logo import load_logo
from printables._shop.settings import LINKS, Settings
from printables._support import web_addresses
from printables._support.problems import PrintablesError, Warn, quote, suggest
from printables._translation.catalog import Catalog
from printables._translation.language import ENGLISH, PSEUDO_LOCALES, Language
from printables._translation.translator import Translator

_MOST_KEPT_PARAGRAPHS = 500
_MOST_ELEMENTS = 10_000
_ELEMENTS_PER_GUEST = 6


@lru_cache(maxsize=8)  # by the files' content, so an edit shows at once
def _style_sheet(
    files: tuple[tuple[str, bytes], ...], accent: Colour, large_print: bool, translated: bool
) -> StyleSheet:
    return StyleSheet(files, named_colours(accent), large_print=large_print, translated=translated)


@lru_cache(maxsize=2)
def _shared_paragraphs(language: Language, font_folder: Path | None) -> dict[tuple[Span, ...], Paragraph]:
    return {}


def _shaped_before(
    request: Request, settings: Settings, language: Language
) -> dict[tuple[Span, ...], Paragraph]:
    """Text shaped for one blank sheet serves the next. A host's text is not kept past its own request."""
    if request.is_named:
        return {}
    if len(_shared_paragraphs(language, settings.folders.get("fonts"))) > _MOST_KEPT_PARAGRAPHS:
        _shared_paragraphs.cache_clear()
    return _shared_paragraphs(language, settings.folders.get("fonts"))


def _value(name: str) -> Markup:
    return Markup('<value name="{}"/>').format(name)


class Drafter:
    def __init__(self, request: Request, settings: Settings, catalog: Catalog, warn: Warn) -> None:
        self.request, self.settings, self.warn = request, settings, warn
        self.translator, self.language = Translator(catalog), catalog.language
        self.paper_name = request.paper or settings.paper
        self.paper = PAPERS[self.paper_name]
        self.has_tables = False
        self._templates = Templates(settings.folders.get("templates"))
        if request.sheet not in (sheets := self._templates.sheet_names()):
            problem = f"There is no sheet named {quote(request.sheet)}. {suggest(request.sheet, sheets)}"
            raise PrintablesError(problem, option="sheet")
        self._styles = _style_sheet(
            tuple(self._templates.style_files()),
            settings.accent,
            large_print=request.large_print,
            translated=self.language.code != ENGLISH.code or self.language.tag in PSEUDO_LOCALES,
        )
        self.surroundings = Surroundings(
            self.language.writing,
            FontFinder(settings.folders.get("fonts")),
            named_colours(settings.accent),
            self.language.number,
            with_chips=request.edition == "giant",
            logo=load_logo(settings.logo) if settings.logo else None,
            paragraphs=_shaped_before(request, settings, self.language),
        )

    def asking(self, request: Request) -> "Drafter":
        other = copy(self)
        other.request, other.translator = request, Translator(self.translator.catalog)
        return other

    def sheet(self, translator: Translator | None = None) -> Element:
        return self._draft(self.request.sheet + SUFFIX, translator or self.translator, {}, _MOST_ELEMENTS)

    def seating_list(self, guests: list[tuple[str, str]]) -> Element:
        rows = [(self.isolated(name), label) for name, label in guests]
        most = _MOST_ELEMENTS + _ELEMENTS_PER_GUEST * len(rows)
        return self._draft(SEATING_LIST, self.translator, {"guests": rows}, most)

    def isolated(self, text: str) -> str:
        return isolate(text, self.language.writing.right_to_left)

    def _draft(
        self, name: str, translator: Translator, extra: Mapping[str, Any], most_elements: int
    ) -> Element:
        filters = {"number": self.language.number, "percent": self._percent}
        markup = self._templates.render(name, {**self._names(translator), **extra}, filters)
        translator.raise_faults()
        return parse_sheet(markup, self._styles, self._templates.source(name)[0], most_elements)

    def _percent(self, share: float) -> str:
        return self.isolated(self.language.percent(share))

    def _names(self, translator: Translator) -> dict[str, Any]:
        """Shops' templates rely on these: add to them, and never take one away."""
        request, settings = self.request, self.settings
        links = settings.links_in(self.language)
        return {
            "_": translator.gettext,
            "ngettext": translator.ngettext,
            "game": GAME,
            "giant": request.edition == "giant",
            "large_print": request.large_print,
            "fillable": request.fillable,
            "title": self.isolated(request.title),
            "date": self.isolated(request.date_in(self.language)),
            "pennies": request.pennies or 0,
            "has_tables": self.has_tables,
            "player": lambda seat: _value(f"player-{seat}"),
            "table": _value("table"),
            "page": _value("page"),
            "pages": _value("pages"),
            "links": links,
            "caption": self._caption,
            "shop": {
                "name": self.isolated(settings.shop_name),
                "address": self.isolated(web_addresses.shown(links["shop"])),
                "logo": settings.logo is not None,
            },
            "risk": strategy.risk,
            "best_play": strategy.best_play,
            "worked_turn": strategy.worked_turn,
        }

    def _caption(self, link: str) -> str:
        """The shop's own caption, or nothing where the template's translated one should stand."""
        if link not in LINKS:
            raise TemplateFault(f"there is no link {quote(str(link))}. {suggest(str(link), LINKS)}")
        if own := self.settings.own_captions_in(self.language).get(link):
            return self.isolated(own)
        caption = self.settings.captions.get(link, "")
        if caption and self.language.code != ENGLISH.code:
            self.warn(
                f"{self.settings.label}: the caption {quote(caption)} has no version in "
                f"{self.language.tag}, so it "
                f'prints as it is. Add {link} = "…" under [languages.{self.language.tag}.captions].'
            )
        return self.isolated(caption)
