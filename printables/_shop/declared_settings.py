"""Each setting, declared once.

Reading the file, `init`'s file, the Shop view's fields, a publication's checksum and the maker's copy all
follow from this list. A text under [shop] also reaches the templates, as `shop.NAME`.
"""

from printables._game.facts import MANUFACTURER
from printables._game.palette import COPPER
from printables._shop.links import DEFAULT_LINKS
from printables._shop.setting import (
    Setting,
    read_choice,
    read_colour,
    read_file_path,
    read_folder_address,
    read_folder_path,
    read_link,
    read_list,
    read_optional_link,
    read_text,
    read_tick,
)

LOGO = "shop.logo"
FOLDERS = ("templates", "translations", "fonts")

# Above each heading, in the file that `init` writes.
HEADING_REMARKS = {
    "links": """\
The three QR codes on the cards. The rules have the video's too. Up to 106 characters scans well.
Without these, the video and the guide are searches, and the shop is Creative Crafthouse's home page.
An empty link, as in video = "", prints no code.""",
    "captions": "Your own words under each code, in place of ours, which are translated in every language.",
    "publish": 'What "printables build --all" publishes. Without a list, it publishes them all.',
    "folders": """\
The shop's own templates, translations (.po files) and extra fonts.
Folders with these three names beside this file are used without being named here.""",
}

_PAPERS = {"letter": "Letter", "a4": "A4"}


def _link(name: str, example: str) -> Setting:
    return Setting(
        key=f"links.{name}",
        read=read_link,
        example=example,
        default=DEFAULT_LINKS[name],
        by_language=True,
        spot=f"{name}_code",
        control="link",
        label=f"{name.title()} link",
    )


def _caption(name: str, example: str) -> Setting:
    return Setting(
        key=f"captions.{name}",
        read=read_text,
        example=example,
        by_language=True,
        spot=f"{name}_code",
        label=f"{name.title()} caption",
    )


def _published(name: str, example: list[str], choices: dict[str, str], remark: str = "") -> Setting:
    """Declare a list under [publish]. One with no choices has those that the shop's files give."""
    return Setting(
        key=f"publish.{name}",
        read=read_list,
        example=example,
        remark=remark,
        choices=choices,
        only_chooses_files=True,
        spot="variants" if choices else name,
        control="ticks",
        label=name.title(),
    )


def _folder(name: str) -> Setting:
    return Setting(key=f"folders.{name}", read=read_folder_path, example=name, only_chooses_files=True)


_DECLARED = (
    Setting(
        key="paper",
        read=read_choice,
        example="letter",
        remark='"letter" or "a4". The --paper option beats this.',
        default="letter",
        choices=_PAPERS,
        by_language=True,
        spot="with_papers",  # it has no field of its own: publishing just one paper sets it
    ),
    _link("video", "https://example.org/video"),
    _link("guide", "https://example.org/rules"),
    _link("shop", "https://example.org/"),
    _caption("video", "Watch how to play"),
    _caption("guide", "Rules and strategy"),
    _caption("shop", "Order a spare die"),
    Setting(
        key="shop.name", read=read_text, example=MANUFACTURER, default=MANUFACTURER, spot="shop", label="Name"
    ),
    Setting(
        key="shop.accent",
        read=read_colour,
        example=COPPER.hex,
        remark="The colour of headings and rules. Headings take a darker shade of a pale one.",
        default=COPPER.hex,
        spot="shop",
        control="colour",
        label="Accent colour",
    ),
    Setting(
        key=LOGO,
        read=read_file_path,
        example="logo.png",
        remark="A PNG, JPEG or SVG, shown at the top of each sheet.",
        spot="logo",
        label="Logo",
    ),
    Setting(
        key="shop.footer",
        read=read_text,
        example="Call 555-0100",
        remark="One more line at the foot of each sheet.",
        by_language=True,
        spot="footer",
        label="Footer line",
        hint="One more line at the foot, such as a phone number.",
    ),
    _published("languages", ["en", "es"], {}),
    _published("papers", ["letter"], _PAPERS),
    _published("editions", ["standard"], {"standard": "Standard", "giant": "Giant"}),
    _published(
        "sheets", ["rules", "score-sheet", "cards"], {}, "The insert is published only if it is named here."
    ),
    _published(
        "forms",
        ["plain"],
        {"plain": "Plain", "large-print": "Large print", "fillable": "Fillable"},
        'Any of "plain", "large-print" and "fillable".',
    ),
    Setting(
        key="publish.site",
        read=read_choice,
        example="files",
        remark='"folder", or "files" for a site such as Shopify, which takes just the PDFs, one by one.',
        default="folder",
        choices={"folder": "A whole folder", "files": "Single files, as on Shopify"},
        spot="kind_of_site",
        control="switch",
        label="What your site takes",
    ),
    Setting(
        key="publish.maker",
        read=read_tick,
        example=True,
        only_chooses_files=True,
        spot="folder_site",
        control="tick",
        label="Add the maker",
        hint="where customers add their players’ names; it needs Node.js on this computer",
    ),
    Setting(
        key="publish.base_url",
        read=read_folder_address,
        example="https://example.org/files/",
        remark="Where the files will be. With this, snippet.html has links to paste into another page.",
        spot="site",
        control="link",
        label="Where the files will be",
        hint="For links to paste into your site. Give the address of the folder, or of a PDF in it.",
    ),
    Setting(
        key="publish.maker_url",
        read=read_optional_link,
        example="https://example.org/penny-drop/",
        remark="For a site that takes single files: the maker that you keep on another host.",
        spot="files_site",
        control="link",
        label="A maker kept elsewhere",
        hint="The maker and the web rules need a host that takes a folder. Give its address, if any.",
    ),
    *map(_folder, FOLDERS),
)

SETTINGS = {setting.key: setting for setting in _DECLARED}


def setting_for(key: str) -> Setting | None:
    """Find the setting for a key, which may be a language's own, such as languages.es.footer."""
    first, _, rest = key.partition(".")
    if first != "languages":
        return SETTINGS.get(key)
    wanted = rest.partition(".")[2]
    return next(
        (one for one in SETTINGS.values() if one.by_language and one.key_in_a_language == wanted), None
    )
