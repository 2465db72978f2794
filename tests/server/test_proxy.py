"""The manual's nginx configuration, run as it is written."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.friends import hear
from tests.server.playing import ok, open_table, refusal

MANUAL = Path(__file__).parents[2] / "docs" / "server.md"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not (NGINX and shutil.which("openssl")),
    reason="needs nginx and openssl",
)


def configuration(folder, port, upstream):
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8642", f":{upstream}")
    site = site.replace("/etc/letsencrypt/live/club.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    alone = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    return f"{alone} http {{ access_log off; {scratch} {site} }}"


@pytest.fixture
def proxy(server, tmp_path):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*certify.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.port))
    command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            while not (tmp_path / "pid").exists():  # written once it listens
                assert nginx.poll() is None
                time.sleep(0.05)
            yield f"127.0.0.1:{port}", ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        finally:
            nginx.terminate()


def test_pages_cookies_sockets_and_uploads_pass_through_nginx_with_tls(server, proxy):
    host, trust = proxy
    origin = {"Origin": f"https://{host}"}
    with httpx.Client(
        base_url=f"https://{host}/api/v1", verify=trust, headers=origin, timeout=120
    ) as browser:
        assert "Barpoint" in browser.get(f"https://{host}/").text
        assert refusal(browser.get("/tables"), 401) == "unknown_player"
        cookie = browser.post("/session", json={"token": server.token}).headers["set-cookie"]
        assert "Secure" in cookie
        table = open_table(browser, opponent="local")
        assert refusal(browser.post("/imports", content=b"x" * 2_000_000), 422) == "unknown_format"
        headers = origin | {"Cookie": cookie.partition(";")[0]}
        address = f"wss://{host}/api/v1/tables/{table['id']}/socket"
        with connect(address, ssl=trust, additional_headers=headers, proxy=None) as opened:
            opened.send(f'{{"number": {table["number"]}, "action": {{"type": "forfeit"}}}}')
            assert hear(opened, "table", lambda t: t["status"] == "over")["mine"] == [0, 1]
        me = ok(
            browser.get(
                "/me", headers={"Host": "club.example.org", "Origin": "https://club.example.org"}
            )
        )
        assert me["public_url"] == "https://club.example.org"
