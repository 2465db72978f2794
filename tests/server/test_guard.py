import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from barpoint import InvalidError
from barpoint.server.listen import read_public_url
from tests.server.playing import ok, open_table, refusal


def test_the_board_and_the_schema_need_no_token(server):
    page = httpx.get(server.url)
    assert "default-src 'self'" in page.headers["content-security-policy"]
    assert "/api/v1/tables" in httpx.get(f"{server.url}/openapi.json").json()["paths"]


def test_being_on_this_machine_makes_nobody_the_owner(server):
    with server.client() as stranger:
        assert ok(stranger.get("/me"))["player"] is None
        assert refusal(stranger.get("/tables"), 401) == "unknown_player"
        assert refusal(stranger.post("/tables", json={}), 401) == "unknown_player"
        assert refusal(stranger.post("/session", json={"token": "guess"}), 401) == "unknown_secret"
        assert refusal(stranger.post("/players", json={"name": "A"}), 403) == "invitation_needed"


def test_the_launch_token_becomes_a_cookie_that_scripts_cannot_read(server):
    with server.client() as browser:
        cookie = browser.post("/session", json={"token": server.token}).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=strict" in cookie
        assert ok(browser.get("/me"))["player"]["is_owner"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_page_cannot_act_even_with_the_owners_credentials(server, owner, headers):
    assert refusal(owner.post("/tables", json={}, headers=headers), 403) == "other_site"
    table = open_table(owner, opponent="local")
    address = f"ws://127.0.0.1:{server.port}/api/v1/tables/{table['id']}/socket"
    with pytest.raises(InvalidStatus):
        connect(address, additional_headers={**headers, "Authorization": f"Bearer {server.token}"})


def test_the_servers_own_page_can(server, owner):
    assert owner.post(
        "/tables", json={"opponent": "local"}, headers={"Origin": server.url}
    ).is_success


def test_an_oversized_request_is_refused_with_or_without_a_length(owner):
    json = {"Content-Type": "application/json"}
    assert refusal(owner.post("/tables", content=b" " * 70_000, headers=json), 413) == "too_large"
    chunks = iter([b" " * 10_000] * 7)
    assert refusal(owner.post("/tables", content=chunks, headers=json), 413) == "too_large"


def test_a_request_of_countless_fields_is_refused_and_a_text_of_quotes_is_not(owner):
    fields = dict.fromkeys(map(str, range(501)), 0)
    assert refusal(owner.post("/tables", json=fields), 413) == "too_large"
    assert ok(owner.post("/positions/read", json={"text": '"a" ' * 2000 + "\n4HPwATDgc/ABMA"}))


@pytest.mark.parametrize(
    "body", [b"{", b"[" * 30_000, b"\xff\xfe", b'{"names": ["\\ud800", "x"]}', b'{"\\ud800": 1}']
)
def test_malformed_json_gets_a_sentence(owner, body):
    response = owner.post("/tables", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert response.json()["code"] == "bad_request"


TURN = {"position": "4HPwATDgc/ABMA", "side": 0, "dice": [3, 1]}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/players", {"name": "marker" * 99}),
        ("/players", {"name": "A", "invitation": "marker!"}),
        ("/session", {"token": ["marker"]}),
        ("/tables", {"opponent": "marker", "rules": {"stake": "marker"}}),
        ("/tables", {"rules": {"stake": "marker"}}),
        ("/turn", TURN | {"intent": {"type": "marker"}}),
        ("/turn", TURN | {"side": "marker"}),
        ("/puzzles", ["marker"]),
        ("/positions/evaluation?plies=marker", {}),
    ],
)
def test_a_malformed_request_is_not_sent_back(owner, path, body):
    answer = owner.post(path, json=body)
    assert refusal(answer, 422) == "bad_request"
    assert "marker" not in answer.text


def one_sentence(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


def test_a_taken_port_is_named(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("serve", "--no-browser", "--port", port, "--data", tmp_path / "new")
    assert f"Port {port} is taken" in one_sentence(result)
    assert not (tmp_path / "new").exists()


def test_a_data_folder_that_cannot_be_used_is_named(cli, server, tmp_path):
    def serve(folder):
        return one_sentence(cli("serve", "--no-browser", "--port", 0, "--data", folder))

    (tmp_path / "barpoint.sqlite").write_text("not a database, " * 100)
    assert "cannot be written to" in serve(tmp_path / "barpoint.sqlite" / "inside")
    assert "not a database" in serve(tmp_path)
    assert "Another Barpoint is using" in serve(server.folder)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://club.example.org/", "https://club.example.org"),
        ("HTTPS://Club.Example.org:8443", "https://club.example.org:8443"),
        ("http://[2001:db8::1]:8642", "http://[2001:db8::1]:8642"),
        ("http://my_laptop:8642", "http://my_laptop:8642"),
        ("https://τάβλι.example", "https://xn--hxamvh6b.example"),
    ],
)
def test_a_public_url_is_read_as_a_browser_reads_it(typed, meant):
    assert read_public_url(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("http://[x", "http://", "club.example.org", "ftp://club.example", "http://a b"),
        *(f"http://club.example{more}" for more in (":0", ":99999", ":x", "/bg", "?a", "#a")),
        "http://name:word@club.example",
    ],
)
def test_a_public_url_that_no_invitation_could_use_is_refused(typed):
    with pytest.raises(InvalidError, match="a scheme and a host"):
        read_public_url(typed)
