"""A plain static host on loopback, with no special headers, that notes what it sends."""

import gzip
import mimetypes
import threading
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SUBFOLDER = "/files/penny-drop/"


@lru_cache(maxsize=256)
def _gzipped(data):
    return gzip.compress(data, 6)


class StaticHost:
    """`spoil` may change the bytes of a path, or give None for a 404.

    With `drops_html` it redirects as Cloudflare Pages does: x.html to x, and index.html to its folder.
    """

    def __init__(self, folder, compress=False, headers=(), drops_html=False):
        self.folder, self.sent, self.spoil = Path(folder), [], lambda path, data: data
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked = urlsplit(self.path)
                if drops_html and asked.path.endswith(".html"):
                    self.send_response(308)
                    shorter = asked._replace(path=asked.path.removesuffix(".html").removesuffix("index"))
                    self.send_header("Location", shorter.geturl())
                    return self.end_headers()
                name = unquote(urlsplit(self.path).path).removeprefix(SUBFOLDER)
                path = host.folder / (f"{name}index.html" if name.endswith("/") else name).lstrip("/")
                path = path / "index.html" if path.is_dir() else path  # with no redirect, as some hosts do
                path = path.with_suffix(".html") if drops_html and not path.suffix else path
                data = host.spoil(name, path.read_bytes()) if path.is_file() else None
                if data is None:
                    host.sent.append((self.path, 0))
                    return self.send_error(404)
                self.send_response(200)
                self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
                if compress:
                    data = _gzipped(data)
                    self.send_header("Content-Encoding", "gzip")
                for header in (("Content-Length", len(data)), *headers):
                    self.send_header(*header)
                self.end_headers()
                host.sent.append((self.path, len(data)))
                with suppress(ConnectionError):
                    self.wfile.write(data)
                return None

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}{SUBFOLDER}make/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    @property
    def megabytes(self):
        return sum(size for _, size in self.sent) / 1e6

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
