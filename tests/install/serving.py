"""Starts an installed `tablee serve`, and plays at it."""

import socket
import subprocess
import time
from contextlib import contextmanager

import httpx

from tests.install.installing import clean_environment

PATIENCE = 120


@contextmanager
def serving(commands, folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    database, log = f"sqlite:///{folder / 'tables.db'}", folder / "server.log"
    command = [commands / "tablee", "serve", "--no-browser", "--port", str(port), "--database", database]
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=folder, env=clean_environment(), stdout=output, stderr=output) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as client,
    ):
        try:
            wait_until(lambda: server.poll() is not None or answers(client))
            assert server.poll() is None
            yield client
        finally:
            server.terminate()
            print(log.read_text())
    assert "Traceback" not in log.read_text()


def answers(client):
    try:
        return client.get("/")
    except httpx.ConnectError:
        return None


def wait_until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "the server never got there"
        time.sleep(0.1)
    return found


def play_until_the_bot_has_moved(client, game="karts", bot="normal", clock="rounds", by=1):
    """`clock` is a count in the view, which has reached `by` once both seats have played."""
    created = client.post("/api/tables", json={"game": game, "seats": ["me", bot]})
    assert created.status_code == 201, created.text
    table_id = created.json()["id"]
    url, mine = f"/api/tables/{table_id}", {"Authorization": f"Bearer {created.json()['token']}"}

    def my_turn():
        table = client.get(url, headers=mine).raise_for_status().json()
        return table if table["moves"] else None

    while (table := wait_until(my_turn))["view"][clock] < by:
        moved = client.post(f"{url}/moves", headers=mine, json={"seq": table["seq"], "move": table["moves"][0]})
        assert moved.raise_for_status().json()["seq"] > table["seq"]
    return table_id
