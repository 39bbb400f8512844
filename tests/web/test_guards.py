import pytest

from printables._web.server.app import create_app

OWN = "http://127.0.0.1:8765"


def status(client, path="/", **headers):
    sent = {"Host": "127.0.0.1:8765"} | {name.replace("_", "-"): value for name, value in headers.items()}
    return client.get(path, base_url=OWN, headers=sent, environ_overrides={"SERVER_PORT": "8765"}).status_code


@pytest.mark.parametrize(
    "host", ["example.org:8765", "127.0.0.1.example.org:8765", "localhost:8766", "localhost", ""]
)
def test_other_hosts_are_refused(client, host):
    assert status(client, Host=host) == 403


@pytest.mark.parametrize(
    "origin", ["http://example.org", "null", "", "http://127.0.0.1:8766", "https://127.0.0.1:8765"]
)
def test_other_origins_are_refused(client, origin):
    assert status(client, Origin=origin) == 403
    answer = client.post("/api/pdf", json={"sheet": "rules"}, headers={"Origin": origin})
    assert answer.status_code == 403
    assert "Origin" in answer.json["error"]


def test_its_own_names_are_answered(client):
    assert status(client, Origin=OWN) == 200
    assert status(client, Host="LocalHost:8765", Origin="http://localhost:8765") == 200


def test_another_site_may_link_to_the_page_but_embed_nothing(client):
    assert status(client, "/", Sec_Fetch_Site="cross-site") == 200
    assert status(client, "/_page/thumbnails/rules.png", Sec_Fetch_Site="cross-site") == 403
    assert status(client, "/_page/thumbnails/rules.png", Sec_Fetch_Site="same-origin") == 200


def test_answers_carry_a_strict_policy_and_are_not_cached(client):
    for answer in (client.get("/"), client.get("/nowhere"), client.post("/api/pdf", json={"sheet": "cards"})):
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("name", ["../glossary.toml", "..%2f..%2fown.js", "markup/page.html", "a%00.js"])
def test_only_the_pages_own_files_are_served(client, name):
    assert client.get(f"/_page/files/{name}").status_code == 404


def test_all_but_two_routes_are_plainly_private():
    paths = {rule.rule for rule in create_app().url_map.iter_rules()}
    assert {path for path in paths if not path.startswith("/_page/")} == {"/", "/api/pdf"}


def test_a_bug_is_logged_without_the_names(client, monkeypatch, capsys):
    def break_down(request, *_):
        raise KeyError(request.guests[0].name)

    monkeypatch.setattr("printables._web.server.routes.make_sheet", break_down)
    answer = client.post("/api/pdf", json={"sheet": "cards", "names": ["Wilhelmina"]})
    logged = capsys.readouterr().err
    assert answer.status_code == 500
    assert "KeyError" in logged
    assert "Wilhelmina" not in logged + answer.json["error"]
