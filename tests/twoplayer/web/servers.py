"""Real servers on loopback, and players who talk to them."""

import json
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import httpx
from games import P1, P2, P2_CELLS, WATER
from support import environment

from twoplayer.web.addresses import find_site
from twoplayer.web.live.registry import Registry
from twoplayer.web.serving.listening import Server
from twoplayer.web.serving.server import FILE
from twoplayer.web.storage.store import Store

WEB = [sys.executable, "-m", "twoplayer.web"]
# What Java's HttpClient and `curl --http2` add to a request.
OFFER_OF_HTTP2 = {
    "Connection": "Upgrade, HTTP2-Settings",
    "Upgrade": "h2c",
    "HTTP2-Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def ends(fleet_file):
    """Turn the text of a fleet file into the two ends of each ship."""
    kinds = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]
    lines = [line.split(",") for line in fleet_file.split()]
    return {kind: [at[1], at[-1]] for kind, at in zip(kinds, lines, strict=True)}


def client_for(url):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False)


@contextmanager
def stopped_clock():
    """Stop time.monotonic. Give a clock whose `seconds` the test moves on from 0."""
    clock = SimpleNamespace(seconds=0)
    # It stays behind the real clock, so that no timer is left waiting for the future.
    zero = int(time.monotonic()) - 1000
    with patch("time.monotonic", lambda: zero + clock.seconds):
        yield clock


def open_store(folder):
    """Return a store, and the connection that it has made to its locked file."""
    connections = []
    connect = sqlite3.connect

    def connect_and_note(*arguments, **options):
        connections.append(connect(*arguments, **options))
        return connections[-1]

    with patch("sqlite3.connect", connect_and_note):
        store = Store(Path(folder, FILE))
    return store, connections[0]


@contextmanager
def serving(folder=".", **options):
    """Run a server on a thread, and give a client that can also reach into it."""
    store, database = open_store(folder)
    with closing(store), socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        port = listener.getsockname()[1]
        registry = Registry(store, Random(1))
        server = Server(registry, find_site(port, **options))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with client_for(f"http://127.0.0.1:{port}") as client:
                client.registry, client.database = registry, database
                client.server = server
                yield client
        finally:
            server.stop()
            thread.join()


class Program:
    """The server as its owner runs it."""

    def __init__(self, folder, *options, command=WEB):
        self.command = [*command, "--no-browser", "--data", str(folder), *options]
        self.port = 0

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        self.url = self.greeting.split()[3]
        self.port = httpx.URL(self.url).port
        return self

    def kill(self):
        """End it as kill -9 does, and return what it printed after its greeting."""
        self.process.kill()
        return self.process.communicate()[0]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def granted(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["detail"]


class Player:
    def __init__(self, client, secret):
        self.client, self.secret = client, secret

    def get(self, path=""):
        return self.client.get(f"/api/game{path}", headers=bearer(self.secret))

    def view(self):
        return granted(self.get())

    def post(self, path, **move):
        if "state" not in move:
            move["state"] = self.view()["state"]
        return self.client.post(
            f"/api/game/{path}", json=move, headers=bearer(self.secret)
        )

    def leave(self):
        return granted(
            self.client.post("/api/game/departure", headers=bearer(self.secret))
        )

    def presence(self):
        return granted(self.get("/presence"))

    def move(self, path, **move):
        return granted(self.post(path, **move))

    def fire(self, cells):
        return self.move("shots", cells=cells.split())

    def invitation(self):
        return self.view()["invitation"]["link"].partition("#join=")[2]

    def invite(self, name=""):
        """Return a guest who has taken the other seat."""
        headers = bearer(self.invitation())
        answer = self.client.post(
            "/api/invitation", json={"name": name}, headers=headers
        )
        return Player(self.client, granted(answer)["secret"])

    @contextmanager
    def listening(self, query=""):
        """Open the stream, and give an iterator over its views."""
        headers = bearer(self.secret)
        with self.client.stream(
            "GET", f"/api/game/events{query}", headers=headers
        ) as stream:
            assert stream.status_code == 200
            lines = stream.iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))

    def await_turn(self):
        with self.listening() as views:
            return next(view for view in views if view["turn"] != "enemy")


def win(ada, bob):
    """Let Ada, whose turn it is, sink the known fleet. Return her last view."""
    for hit, miss in zip(P2_CELLS, WATER, strict=False):
        view = ada.fire(hit)
        if not view["winner"]:
            bob.fire(miss)
    return view


def start(client, **wish):
    return Player(client, granted(client.post("/api/games", json=wish))["secret"])


def upload(client, content, **query):
    answer = client.post("/api/saves", content=content, params=query)
    return Player(client, granted(answer)["secret"])


def battle(client, *rules):
    """Return two players whose known fleets are ready."""
    ada = start(client, name="Ada", rules=rules)
    bob = ada.invite("Bob")
    ada.move("fleet", ships=ends(P1), ready=True)
    bob.move("fleet", ships=ends(P2), ready=True)
    return ada, bob


def together(client, *rules):
    """Return the seat of two players on one device, with the known fleets."""
    both = start(client, name="Ada", partner="Bob", rules=rules)
    both.move("fleet", ships=ends(P1), ready=True)
    both.move("fleet", ships=ends(P2), ready=True)
    return both
