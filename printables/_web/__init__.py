"""The local web page: a thin front on the same code as the command."""

from printables._web.app import create_app
from printables._web.server import run_server

__all__ = ["create_app", "run_server"]
