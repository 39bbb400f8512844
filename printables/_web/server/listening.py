"""Listening on loopback, under waitress."""

import errno
import gc
import json
import logging
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Any

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from printables._support.problems import PrintablesError
from printables._web.server.app import create_app
from printables._web.server.guards import LOOPBACK
from printables._web.server.routes import LARGEST_BODY

_THREADS = 8
# Above the application's limit, whose refusal arrives more surely: waitress's own cuts the upload short.
_LARGEST_RECEIVED = 2 * LARGEST_BODY
_NEVER = 2**62
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _JsonErrorTask(ErrorTask):
    """For the requests that waitress refuses before the application sees them."""

    request: Any

    def execute(self) -> None:
        error = self.request.error
        body = json.dumps({"error": f"{error.reason}: {error.body}"}).encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers = [("Content-Type", "application/json"), ("Connection", "close")]
        self.close_on_finish = True
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = (
                f"Port {port} is in use. If the page is running already, open http://{LOOPBACK}:{port}/. "
                "Otherwise choose another port"
            )
        else:
            problem = f"Cannot listen on port {port} ({error.strerror}). Choose another"
        raise PrintablesError(f"{problem} with --port N; --port 0 finds a free one.", option="port") from None


def run_server(port: int, settings_file: Path | None, open_browser: bool, view: str = "") -> None:
    """Serve until interrupted. Port 0 picks a free one."""
    with _listen(port) as listener:
        server = create_server(
            create_app(settings_file),
            sockets=[listener],
            threads=_THREADS,
            ident="printables",
            max_request_body_size=_LARGEST_RECEIVED,
            # Past these sizes waitress would move a body, and the names in it, to a temporary file.
            inbuf_overflow=_NEVER,
            outbuf_overflow=_NEVER,
            recv_bytes=256 * 1024,
            channel_request_lookahead=1,  # lets a preview notice that nobody waits for it any more
        )
        assert isinstance(server, BaseWSGIServer)
        server.channel_class = _Channel
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
        # At Python's usual pace, collecting garbage takes a tenth of a preview's time.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"The page is at {address}\nLeave this window open. Press Ctrl-C to stop.", flush=True)
        if open_browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address + view], daemon=True).start()
        server.run()
