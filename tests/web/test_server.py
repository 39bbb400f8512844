import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Barrier

import pytest

import printables
from printables._web.server import listening as server_module
from tests.web.serving import Server

# The command, made to announce each file that it opens for writing, apart from its own bytecode.
TELLING_OF_WRITES = """
import os, sys
def tell(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if writes and "__pycache__" not in str(arguments[0]):
        print("Opened for writing:", arguments[0], flush=True)
from printables._cli import main
sys.addaudithook(tell)
main()
"""


def post(server, body, path="/api/pdf", **headers):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json", **headers})
        answer = connection.getresponse()
        return answer.status, answer.read()


@pytest.mark.thorough
def test_twenty_requests_at_once_each_get_their_own_answer(server):
    locales = ("en", "es", "ar", "ja", "hi")
    bodies = [
        {"sheet": ("cards", "score-sheet")[n % 2], "names": [f"Guest {n}", "Bo"], "locale": locales[n % 5]}
        for n in range(20)
    ]
    together = Barrier(len(bodies))

    def ask(body):
        together.wait()
        return post(server, body)

    with ThreadPoolExecutor(len(bodies)) as pool:
        answers = list(pool.map(ask, bodies))
    assert answers == [(200, printables.render(**body)) for body in bodies]
    assert "Traceback" not in server.stop()


@pytest.mark.thorough
def test_twenty_previews_at_once_each_get_their_own_picture(server):
    def preview(number):
        return post(server, {"sheet": "cards", "guests": [{"name": f"Guest {number}"}]}, "/_page/sheet")

    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(preview, range(20)))
    assert answers == [preview(number) for number in range(20)]
    assert len({json.loads(body)["svg"] for _, body in answers}) == 20


@pytest.mark.thorough
def test_large_lists_reach_neither_the_disk_nor_the_log(here):
    names = [f"Wilhelmina {'Longname ' * 15}{number}" for number in range(20_000)]
    with Server(here, command=("-B", "-c", TELLING_OF_WRITES)) as server:
        status, answer = post(server, {"label": "list", "text": "\n".join(names)}, "/_page/guests")
        refusal, _ = post(server, {"sheet": "rules", "names": names})
    assert (status, refusal) == (200, 400)
    assert len(answer) > 2_000_000  # waitress would spool half of that
    assert server.output.splitlines() == ["Leave this window open. Press Ctrl-C to stop."]


def test_the_real_server_refuses_in_json(server):
    for status, headers in (
        (403, {"Host": "example.org"}),
        (403, {"Host": f"localhost:{server.port + 1}"}),
        (403, {"Origin": "http://example.org"}),
        (400, {"Content-Length": "many"}),
        (413, {"Content-Length": str(10**10)}),
    ):
        found, body = post(server, {"sheet": "rules"}, **headers)
        assert found == status
        assert json.loads(body)["error"]


def test_it_listens_on_loopback_only():
    with server_module._listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run("serve", "--port", port, "--no-browser")
    assert outcome.status == 1
    assert f"Port {port} is in use" in outcome.err
    assert "--port" in outcome.err
