"""Play many games at once on a real server on loopback, and time each shot.

The players do what the page does. Each has a stream open and asks for game/presence
every three seconds. Each game has a shot every two seconds. At the end the server is
killed and started again, and every game must still have all its shots.
"""

import argparse
import asyncio
import gc
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from twoplayer.model import STANDARD, Game, random_fleet
from twoplayer.saves import full_text
from twoplayer.web import limits

ROOT = sys.path[0]
SHOT_SECONDS = 2  # between a game's shots
PRESENCE_SECONDS = 3  # between an answer from game/presence and the next request
IDLE_SECONDS = 20  # the server closes a connection that has been idle for 30
HEAD_START = 120  # a game has had fewer shots than this when it is uploaded
OPEN_FILES = 8_000  # enough for 1,000 games, since a player has three connections

# A browser adds headers like these to each request, and the server must read them all.
BROWSER_HEADERS = (
    "Accept: */*\r\n"
    "Accept-Encoding: gzip, deflate, br, zstd\r\n"
    "Accept-Language: en-US,en;q=0.9\r\n"
    "Cache-Control: no-cache\r\n"
    "Connection: keep-alive\r\n"
    "Pragma: no-cache\r\n"
    "Referer: http://127.0.0.1/\r\n"
    'Sec-CH-UA: "Not:A-Brand";v="8", "Chromium";v="156"\r\n'
    "Sec-CH-UA-Mobile: ?0\r\n"
    'Sec-CH-UA-Platform: "Linux"\r\n'
    "Sec-Fetch-Dest: empty\r\n"
    "Sec-Fetch-Mode: cors\r\n"
    "Sec-Fetch-Site: same-origin\r\n"
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36\r\n"
)


@contextmanager
def running(folder: str) -> Iterator[tuple[int, psutil.Process]]:
    """Start a server, give its port and its process, and kill it afterwards."""
    options = ["--port", "0", "--no-browser", "--data", folder]
    command = [sys.executable, "-m", "twoplayer.web", *options]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            greeting = server.stdout.readline()  # it ends in http://127.0.0.1:PORT/
            port = greeting.rpartition(":")[2].strip("/\n")
            yield int(port), psutil.Process(server.pid)
        finally:
            server.kill()


class Connection:
    """A connection that stays open between requests, as a browser's does.

    It speaks just enough HTTP for this server. A full client library would take
    more of the machine's time than the server does.
    """

    def __init__(self, port: int) -> None:
        self._port = port
        self._reader: asyncio.StreamReader
        self._writer: asyncio.StreamWriter | None = None
        self._last_used = 0.0

    async def send(
        self, path: str, token: str, body: bytes = b""
    ) -> tuple[bytes, asyncio.StreamReader]:
        """Make a request. Return the answer's headers, and a reader for its body."""
        if time.monotonic() - self._last_used > IDLE_SECONDS:
            self.close()  # or the server might close it while our request is on its way
        self._last_used = time.monotonic()
        if self._writer is None:
            self._reader, self._writer = await asyncio.open_connection(
                "127.0.0.1", self._port
            )
        request = (
            f"{'POST' if body else 'GET'} /api/{path} HTTP/1.1\r\n"
            f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n{BROWSER_HEADERS}"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        self._writer.write(request.encode() + body)
        headers = await self._reader.readuntil(b"\r\n\r\n")
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {await self._reader.read(999)!r}")
        return headers, self._reader

    async def call(self, path: str, token: str = "none", body: bytes = b"") -> Any:
        """Make a request, and return the JSON of its answer."""
        headers, reader = await self.send(path, token, body)
        length = int(headers.partition(b"content-length:")[2].split()[0])
        return json.loads(await reader.readexactly(length))

    def close(self) -> None:
        """Close the connection. Another request would open a new one."""
        if self._writer:
            self._writer.close()
        self._writer = None


class Player:
    """One seat of a game."""

    def __init__(self, port: int, secret: str) -> None:
        self.port = port
        self.secret = secret
        self.view: Any = None  # the latest that the stream has brought
        self.heard_at = 0.0  # when it came
        self._heard = asyncio.Event()
        self._moves = Connection(port)

    async def listen(self) -> None:
        """Keep the view up to date from the stream."""
        with closing(Connection(self.port)) as stream:
            _, lines = await stream.send("game/events?presence=false", self.secret)
            async for line in lines:
                if line.startswith(b"data:"):
                    self.heard_at = time.perf_counter()
                    self.view = json.loads(line.removeprefix(b"data:"))
                    self._heard.set()

    async def keep_in_touch(self, first_time: float) -> None:
        """Ask for presence again and again, and for the view if the stream is late."""
        await asyncio.sleep(first_time - time.perf_counter())
        with closing(Connection(self.port)) as connection:
            while True:
                presence = await connection.call("game/presence", self.secret)
                if presence["state"] != self.view["state"]:
                    await connection.call("game", self.secret)
                await asyncio.sleep(PRESENCE_SECONDS)

    async def hear_of(self, state: int) -> None:
        """Wait until the stream has brought a state."""
        while not self.view or self.view["state"] < state:
            self._heard.clear()
            await asyncio.wait_for(self._heard.wait(), 60)

    async def fire(self, cell: str) -> int:
        """Fire at a cell, and return the state that follows."""
        move = json.dumps({"state": self.view["state"], "cells": [cell]})
        view = await self._moves.call("game/shots", self.secret, move.encode())
        return int(view["state"])


class Table(NamedTuple):
    """A game on the server: its two players, and our own copy of it."""

    game: Game
    players: list[Player]


class Figures(NamedTuple):
    """What was measured while the games were played."""

    delays: list[float]  # for each shot, in seconds
    cpu_seconds: float  # of the server's main process
    memory_bytes: int
    stolen: float  # the share of this machine's time that its host gave to others


def half_played(rng: Random) -> Game:
    """Return a game somewhere in its course, since later shots cost more."""
    game = Game([random_fleet(rng), random_fleet(rng)])
    for _ in range(rng.randrange(HEAD_START)):
        game.fire([rng.choice(game.record().open_cells())])
    return game


async def set_up(port: int, games: list[Game]) -> list[Table]:
    """Upload each game, and seat two players at it."""
    tables: list[Table] = []
    for game in games:
        if tables and len(tables) % limits.GAMES_A_MINUTE == 0:
            await asyncio.sleep(60)  # wait out the limit on new games
        with closing(Connection(port)) as connection:
            host = await connection.call("saves", body=full_text(game).encode())
            invitation = host["view"]["invitation"]["link"].partition("#join=")[2]
            guest = await connection.call("invitation", invitation, b"{}")
        players = [Player(port, host["secret"]), Player(port, guest["secret"])]
        tables.append(Table(game, players))
    return tables


async def play(table: Table, due_times: list[float]) -> list[float]:
    """Fire at these times, in our own copy too. Return how long each shot took."""
    game, players = table
    delays = []
    for due in due_times:
        await asyncio.sleep(due - time.perf_counter())
        if game.winner() is not None:
            break
        shooter, opponent = players[game.turn], players[1 - game.turn]
        cell = Random(len(game.shots)).choice(shooter.view["targets"])
        state = await shooter.fire(cell)
        await opponent.hear_of(state)
        delays.append(opponent.heard_at - due)
        game.fire([STANDARD.variant.parse_cell(cell)])
    return delays


async def play_all(
    server: psutil.Process, tables: list[Table], seconds: int, rng: Random
) -> Figures:
    """Play at every table at once, with the requests spread evenly over time."""
    players = [player for table in tables for player in table.players]
    background = [asyncio.create_task(player.listen()) for player in players]
    await asyncio.gather(*(player.hear_of(0) for player in players))

    start = time.perf_counter() + 1
    cpu_before = cpu_seconds(server)
    psutil.cpu_times_percent()  # the next call will cover the time since this one
    for player in players:
        first = start + rng.uniform(0, PRESENCE_SECONDS)
        background.append(asyncio.create_task(player.keep_in_touch(first)))
    plays = []
    for table in tables:
        first = start + rng.uniform(0, SHOT_SECONDS)
        due_times = [first + later for later in range(0, seconds, SHOT_SECONDS)]
        plays.append(play(table, due_times))

    playing = asyncio.gather(*plays)
    most_memory = 0
    while not playing.done():
        most_memory = max(most_memory, memory_bytes(server))
        await asyncio.wait([playing], timeout=1)
    cpu = cpu_seconds(server) - cpu_before
    stolen = getattr(psutil.cpu_times_percent(), "steal", 0) / 100  # only Linux tells

    for task in background:
        if task.done():
            task.result()  # raises the error that ended it, which spoils the figures
        task.cancel()
    delays = [delay for of_one_game in await playing for delay in of_one_game]
    return Figures(delays, cpu, most_memory, stolen)


def cpu_seconds(process: psutil.Process) -> float:
    """Return the processor time that a process has used so far."""
    times = process.cpu_times()
    return times.user + times.system


def memory_bytes(server: psutil.Process) -> int:
    """Return the memory that the server and its workers hold together."""
    return sum(each.memory_info().rss for each in [server, *server.children()])


async def count_lost(port: int, tables: list[Table]) -> int:
    """Count the shots of our own copies that the server does not have."""
    lost = 0
    with closing(Connection(port)) as connection:
        for game, players in tables:
            view = await connection.call("game", players[0].secret)
            kept = [STANDARD.variant.parse_cell(shot["cell"]) for shot in view["shots"]]
            fired = [shot.cell for shot in game.shots]
            lost += sum(ours != theirs for ours, theirs in zip_longest(fired, kept))
    return lost


async def measure(count: int, seconds: int) -> tuple[Figures, int]:
    """Play some games at once. Return the figures, and the number of shots lost."""
    rng = Random(count)
    games = [half_played(rng) for _ in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        with running(folder) as (port, server):
            tables = await set_up(port, games)
            figures = await play_all(server, tables, seconds, rng)
        with running(folder) as (port, _):
            return figures, await count_lost(port, tables)


def main() -> None:
    """Print a table, with a row for each number of games."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[20, 500, 1000])
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    _, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, hard_limit))
    gc.disable()  # or our own collector's pauses would count as the server's
    print(f"Python {sys.version.split()[0]}, load {psutil.getloadavg()[0]:.1f}")
    print(
        "| games | shots | median | p99 | p99 / first "
        "| CPU a shot | memory | lost | stolen |"
    )
    first_p99 = None
    for count in options.games:
        figures, lost = asyncio.run(measure(count, options.seconds))
        shots = len(figures.delays)
        percentiles = statistics.quantiles(figures.delays, n=100, method="inclusive")
        median, p99 = percentiles[49], percentiles[98]
        if first_p99 is None:
            first_p99 = p99
        print(
            f"| {count} | {shots:,} | {1000 * median:.0f} ms | {1000 * p99:.0f} ms "
            f"| {p99 / first_p99:.1f} | {1000 * figures.cpu_seconds / shots:.2f} ms "
            f"| {figures.memory_bytes / 1e6:.0f} MB | {lost} | {figures.stolen:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
