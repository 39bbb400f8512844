"""A member of staff at the Shop view, by its routes."""

import io
import time
import zipfile

from printables._web.actions.session import to_base64
from printables._web.server.app import create_app

SMALL = """links.video = "https://example.org/old"

[publish]
languages = ["en", "de"]
papers = ["letter"]
editions = ["standard"]
sheets = ["cards"]
forms = ["plain"]
"""


class Staff:
    def __init__(self):
        self.restart()

    def restart(self):
        self.client = create_app().test_client()

    def ask(self, route, **body):
        return self.client.post(f"/_page/{route}", json=body, headers={"Origin": "http://localhost"})

    def save(self, edits, **more):
        answer = self.ask("shop/save", edits=edits, **more)
        assert answer.status_code == 200, answer.json

    def add_translation(self, text):
        return self.ask(
            "shop/add-translation", label="mail.po", file=to_base64(text.encode()), may_replace=True
        )

    def settled(self):
        while "run" in (state := self.ask("publication/state").json):
            time.sleep(0.05)
        return state

    def publish(self, **fields):
        self.ask("publication/start", **fields)
        return self.settled()

    def verdict(self):
        return self.settled()["folder"]["verdict"]

    def versions(self):
        return self.ask("shop/history").json["versions"]

    def zip(self):
        """None where it is refused."""
        answer = self.client.get("/_page/publication.zip")
        if answer.status_code != 200:
            return None
        with zipfile.ZipFile(io.BytesIO(answer.data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
