"""A file as an answer, with its name and its warnings in headers."""

import io
import json
from collections.abc import Iterable

from flask import Response, send_file

from printables._support.typed_text import tidy

WARNINGS_HEADER = "X-Printables-Warnings"
_HEADER_ROOM = 8_000  # characters; some clients take no more than 16 kB of headers


def download(data: bytes, file_name: str, media_type: str, warnings: Iterable[str] = ()) -> Response:
    response = send_file(io.BytesIO(data), media_type, as_attachment=True, download_name=tidy(file_name))
    response.headers["Cache-Control"] = "no-store"
    if distinct := list(dict.fromkeys(warnings)):
        response.headers[WARNINGS_HEADER] = _as_header(distinct)
    return response


def _as_header(warnings: list[str]) -> str:
    """A JSON list in ASCII. Every warning is there, but the longest may lose their ends."""
    most = _HEADER_ROOM
    while True:
        header = json.dumps([text if len(text) <= most else f"{text[:most]}…" for text in warnings])
        if len(header) <= _HEADER_ROOM or not most:
            return header
        most = most * 3 // 4
