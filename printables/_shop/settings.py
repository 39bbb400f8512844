"""A shop's settings, as the sheets use them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from printables._engine.colours import INK, Colour
from printables._engine.markup.origins import origin_of
from printables._support.problems import Problem
from printables._translation.language import Language

FILE_NAME = "printables.toml"
LINKS = ("video", "guide", "shop")

Texts = Mapping[str, str]


@dataclass(frozen=True)
class Settings:
    """Each text that comes from the shop's own file is traced to its key."""

    path: Path | None = None
    paper: str = ""
    shop_name: str = ""
    accent: Colour = INK
    logo: Path | None = None
    links: Texts = field(default_factory=dict)
    captions: Texts = field(default_factory=dict)
    folders: Mapping[str, Path] = field(default_factory=dict)
    language_links: Mapping[str, Texts] = field(default_factory=dict)
    language_captions: Mapping[str, Texts] = field(default_factory=dict)
    warnings: tuple[Problem, ...] = ()

    def links_in(self, language: Language) -> dict[str, str]:
        return {**self.links, **_in_language(self.language_links, language)}

    def own_captions_in(self, language: Language) -> dict[str, str]:
        return _in_language(self.language_captions, language)

    def without(self, keys: Collection[str], defaults: "Settings") -> "Settings":
        """As if the file lacked these keys."""

        def is_kept(text: str) -> bool:
            return (origin := origin_of(text)) is None or origin.option not in keys

        def kept(texts: Texts) -> dict[str, str]:
            return {name: text for name, text in texts.items() if is_kept(text)}

        return replace(
            self,
            shop_name=self.shop_name if is_kept(self.shop_name) else defaults.shop_name,
            logo=None if "shop.logo" in keys else self.logo,
            links={**defaults.links, **kept(self.links)},
            captions=kept(self.captions),
            language_links={tag: kept(own) for tag, own in self.language_links.items()},
            language_captions={tag: kept(own) for tag, own in self.language_captions.items()},
        )


def _in_language(tables: Mapping[str, Texts], language: Language) -> dict[str, str]:
    tags = language.code, f"{language.code}-{language.writing.script}", language.tag
    return {name: value for tag in tags for name, value in tables.get(tag, {}).items()}
