"""The application: its routes, and the one shape that every error takes."""

import sys
import traceback
from pathlib import Path

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException

from printables._support.problems import PrintablesError
from printables._web.server import guards
from printables._web.server.publisher import BUG, Publisher
from printables._web.server.routes import PUBLISHER, SETTINGS_FILE, routes


def create_app(settings_file: Path | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config[SETTINGS_FILE] = settings_file
    app.config[PUBLISHER] = Publisher(settings_file)
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_protective_headers)
    app.register_blueprint(routes)
    app.register_error_handler(PrintablesError, _input_needs_changing)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(Exception, _bug)
    return app


def _input_needs_changing(error: PrintablesError) -> tuple[Response, int]:
    return jsonify(error=str(error), option=error.option, choices=error.choices), 400


def _refused(error: HTTPException) -> tuple[Response, int, list[tuple[str, str]]]:
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return jsonify(error=error.description), error.code or 400, headers


def _bug(error: Exception) -> tuple[Response, int]:
    # Without the exception's message, which might quote a guest's name.
    frames = "".join(traceback.format_tb(error.__traceback__))
    print(f"A bug, while answering {request.url_rule}:\n{frames}{type(error).__name__}", file=sys.stderr)
    problem = BUG
    return jsonify(error=problem), 500
