"""The messages of the web pages, gathered from their sources. No sheet waits for their translation."""

from functools import cache
from pathlib import Path

from printables._support.files import resource
from printables._translation.scanning import Found, scan_code, scan_template

DOWNLOAD_PAGE = "download-page"
MAKER_PAGE = "maker"
PAGES = (DOWNLOAD_PAGE, MAKER_PAGE)

PageMessages = dict[str, list[Found]]  # by page

_PACKAGE = Path(__file__).parent.parent


@cache
def gather_page_messages() -> PageMessages:
    markup = resource("assets", "web", "markup")
    maker = [markup / f"{name}.html" for name in ("page", "maker", "print", "parts")]
    maker += _files(_PACKAGE / "_sheets", ".py")
    maker += _files(_PACKAGE / "_guests", ".py")
    maker += _files(_PACKAGE / "_support", ".py")
    maker += _files(resource("assets", "web", "scripts"), ".js")
    return {
        DOWNLOAD_PAGE: _messages_in(_files(resource("assets", "downloads"), ".html")),
        MAKER_PAGE: _messages_in(maker),
    }


def _files(folder: Path, suffix: str) -> list[Path]:
    return sorted(folder.rglob(f"*{suffix}"), key=Path.as_posix)


def _messages_in(paths: list[Path]) -> list[Found]:
    found = []
    for path in paths:
        if path.suffix == ".html":
            found += scan_template(path.read_text(encoding="utf-8"))[0]
        else:
            found += scan_code(path.read_bytes(), "python" if path.suffix == ".py" else "javascript")
    return found
