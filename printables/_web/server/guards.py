"""Keeping other sites out: any page in the same browser can send requests to loopback."""

from flask import Response, abort, request

LOOPBACK = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; frame-src blob:; object-src blob:; "  # the Print button's PDF
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def refuse_strangers() -> None:
    port = request.environ["SERVER_PORT"]
    endings = [f":{port}", ""] if port == "80" else [f":{port}"]
    hosts = [name + ending for name in (LOOPBACK, "localhost") for ending in endings]
    if request.headers.get("Host", "").lower() not in hosts:
        abort(403, f"This server answers only to the Host {hosts[0]}, or localhost on that port.")
    origin = request.headers.get("Origin")
    is_foreign = origin is not None and origin not in [f"http://{host}" for host in hosts]
    # A picture or a script on another site sends no Origin. A link to the page itself does no harm.
    is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if is_foreign or is_embedded:
        abort(403, "This server answers only its own page, and this request has another Origin.")


def require_own_page() -> None:
    """For what writes files. A browser names every POST's Origin, and a foreign one was refused already."""
    if "Origin" not in request.headers:
        abort(403, "Only this server's own page may change the shop's files.")


def add_protective_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
