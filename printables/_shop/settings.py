"""A shop's settings, as the sheets use them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from printables._engine.colours import Colour
from printables._engine.markup.origins import origin_of
from printables._engine.print_standard import PAPERS
from printables._game.facts import MAKER
from printables._game.palette import COPPER
from printables._shop.links import DEFAULT_LINKS, SEARCHES, Signature, signature
from printables._support.problems import Problem
from printables._translation.catalog import Catalog

FILE_NAME = "printables.toml"
FORMS = ("plain", "large-print", "fillable")

Texts = Mapping[str, str]


@dataclass(frozen=True)
class Publishing:
    """An empty list means all of them, but for the pieces."""

    languages: tuple[str, ...] = ()
    papers: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()
    maker: bool | None = None  # None leaves it as it is in the folder
    base_url: str = ""
    sheets: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    """Each text that comes from the shop's own file is traced to its key."""

    path: Path | None = None
    paper: str = "letter"
    shop_name: str = MAKER
    footer: str = ""
    accent: Colour = COPPER
    logo: Path | None = None
    links: Texts = field(default_factory=DEFAULT_LINKS.copy)  # an empty one has no code
    captions: Texts = field(default_factory=dict)
    folders: Mapping[str, Path] = field(default_factory=dict)
    language_links: Mapping[str, Texts] = field(default_factory=dict)
    language_captions: Mapping[str, Texts] = field(default_factory=dict)
    language_papers: Texts = field(default_factory=dict)
    language_footers: Texts = field(default_factory=dict)
    publishing: Publishing = Publishing()
    warnings: tuple[Problem, ...] = ()

    @property
    def folder(self) -> Path:
        return (self.path or Path(FILE_NAME)).parent

    @property
    def download_folder(self) -> Path:
        """Where the page publishes, as `build --all` does beside the settings."""
        return self.folder / "output"

    @property
    def translations_folder(self) -> Path:
        return self.folders.get("translations", self.folder / "translations")

    @property
    def language_tags(self) -> list[str]:
        """Those with a section that sets something."""
        tables = self.language_links, self.language_captions, self.language_papers, self.language_footers
        return list(dict.fromkeys(tag for table in tables for tag, own in table.items() if own))

    def links_in(self, catalog: Catalog) -> dict[str, str]:
        return self.links_for(catalog.tags)

    def links_for(self, tags: Sequence[str]) -> dict[str, str]:
        """`tags` are those that a language answers to, the most general first."""
        return {**self.links, **_in_language(self.language_links, tags)}

    def searches_in(self, catalog: Catalog) -> list[str]:
        """The links that are still our searches."""
        links = self.links_in(catalog)
        return [name for name, search in SEARCHES.items() if links[name] == search]

    def signature_in(self, catalog: Catalog) -> Signature:
        return signature(self.shop_name, self.links_in(catalog)["shop"])

    def own_captions_in(self, catalog: Catalog) -> dict[str, str]:
        return _in_language(self.language_captions, catalog.tags)

    def paper_in(self, catalog: Catalog) -> str:
        return _most_particular(self.language_papers, catalog.tags) or self.paper

    def footer_in(self, catalog: Catalog) -> str:
        return _most_particular(self.language_footers, catalog.tags) or self.footer

    def without(self, keys: Collection[str], defaults: "Settings") -> "Settings":
        """As if the file lacked these keys."""

        def is_kept(text: str) -> bool:
            return (origin := origin_of(text)) is None or origin.option not in keys

        def kept(texts: Texts) -> dict[str, str]:
            return {name: text for name, text in texts.items() if is_kept(text)}

        return replace(
            self,
            shop_name=self.shop_name if is_kept(self.shop_name) else defaults.shop_name,
            paper=self.paper if self.paper in PAPERS else defaults.paper,
            language_papers={tag: paper for tag, paper in self.language_papers.items() if paper in PAPERS},
            footer=self.footer if is_kept(self.footer) else "",
            language_footers=kept(self.language_footers),
            logo=None if "shop.logo" in keys else self.logo,
            links={**defaults.links, **kept(self.links)},
            captions=kept(self.captions),
            language_links={tag: kept(own) for tag, own in self.language_links.items()},
            language_captions={tag: kept(own) for tag, own in self.language_captions.items()},
        )


def _in_language(tables: Mapping[str, Texts], tags: Sequence[str]) -> dict[str, str]:
    return {name: value for tag in tags for name, value in tables.get(tag, {}).items()}


def _most_particular(texts: Texts, tags: Sequence[str]) -> str:
    return next((texts[tag] for tag in reversed(tags) if texts.get(tag)), "")
