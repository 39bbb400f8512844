"""The real command serving on a free loopback port, and the browser that visits it."""

import os
import subprocess
import sys

# Nothing here is timed; this only ends a test that would otherwise hang.
PATIENCE_MS = int(os.environ.get("PRINTABLES_PATIENCE_MS", 60_000))
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"]


def paste(page, box, text):
    """Playwright's own `fill` inserts a line at a time, which takes minutes for a long list."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box.focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


class Server:
    def __init__(self, folder, port=0, command=("-m", "printables"), checkout=None):
        self.folder, self.output = folder, ""
        self._process = subprocess.Popen(
            [sys.executable, *command, "serve", "--port", str(port), "--no-browser"],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={
                **os.environ,
                "PYTHONIOENCODING": "utf-8",
                **({"PYTHONPATH": str(checkout)} if checkout else {}),
            },
        )
        greeting = self._process.stdout.readline()
        assert "http://127.0.0.1:" in greeting, greeting + self.stop()
        self.address = greeting.split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self):
        """Returns all that it printed after its address."""
        if not self._process.stdout.closed:
            self._process.terminate()
            with self._process:
                self.output = self._process.stdout.read()
        return self.output

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
