"""One language's words for the web pages. Whatever it lacks is in English."""

from typing import Any

from markupsafe import Markup

from printables._shop.shop import Shop
from printables._translation import phrases
from printables._translation.catalog import Catalog
from printables._translation.page_messages import MAKER_PAGE

_LAST_LISTED_COUNT = 200  # as in the page's words.js
# Of the maker's messages, below which a mixture would help nobody. Half of them are about rare problems.
_LEAST_SHARE = 0.25


def page_words(shop: Shop, catalog: Catalog, page: str) -> dict[str, list[str]]:
    return {
        message.source: [phrases.without_emphasis(form).strip() for form in entry.forms]
        for message in shop.messages
        if page in message.sheets
        and (entry := catalog.printable(message.source, message.plural))
        and not any(catalog.faults(entry))
    }


def maker_language(shop: Shop, catalog: Catalog) -> dict[str, Any] | None:
    words, language = page_words(shop, catalog, MAKER_PAGE), catalog.language
    everything = sum(MAKER_PAGE in message.sheets for message in shop.messages)
    if not words or (language.code != "en" and len(words) < _LEAST_SHARE * everything):
        return None
    return {
        "tag": language.tag,
        "direction": language.direction,
        "words": words,
        "pluralForms": "".join(str(catalog.form_for(count)) for count in range(_LAST_LISTED_COUNT + 1)),
    }


class Speaker:
    def __init__(self, shop: Shop, catalog: Catalog, page: str) -> None:
        self._own, self._english = (page_words(shop, one, page) for one in (catalog, shop.catalogs.english))
        self._is_english = catalog.language.code == "en"

    def say(self, source: str, **values: object) -> Markup:
        text = phrases.to_markup((self._own.get(source) or self._english.get(source) or [source])[0], values)
        is_in_place = self._is_english or source in self._own
        return Markup(text) if is_in_place else Markup('<span lang="en" dir="ltr">{}</span>').format(text)
