"""Nothing is lost: old databases, restarts, a full store and a full disk."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path

import pytest
from servers import (
    Player,
    Program,
    battle,
    bearer,
    client_for,
    granted,
    refusal,
    serving,
    start,
)
from support import run

from twoplayer.web import limits
from twoplayer.web.serving.server import FILE
from twoplayer.web.storage import rows
from twoplayer.web.storage.store import Store
from twoplayer.web.storage.transactions import Transactions


def restore(version=1):
    dump = Path(__file__).with_name(f"version{version}.sql")
    with closing(sqlite3.connect(FILE)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))


def stored(query="SELECT * FROM matches"):
    with closing(sqlite3.connect(FILE)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(query)]


def test_version_1_is_migrated_whole_and_is_idle_from_then():
    restore()
    before, began = stored(), int(time.time())
    Store(Path(FILE)).close()
    after = stored()
    assert [row["under_way"] for row in after] == [0, 1, 1, 0]
    assert stored("SELECT * FROM totals") == [{"matches": 4}]
    for old, new in zip(before, after, strict=True):
        del old["expendable_since"]
        assert old.items() <= new.items() and new["idle_since"] >= began
        assert (
            rows.to_row(rows.from_row(new)) | {"idle_since": new["idle_since"]} == new
        )


@pytest.mark.slow
@pytest.mark.parametrize("step", ["INSERT INTO matches", "DROP TABLE", "COMMIT"])
def test_a_kill_during_the_migration_loses_nothing(step):
    restore()
    before = stored()
    code = f"""
import os, sqlite3
from pathlib import Path
from twoplayer.web.storage.store import Store
database = sqlite3.connect({FILE!r})
database.set_trace_callback(lambda query: {step!r} in query and os._exit(9))
sqlite3.connect = lambda *_, **__: database
Store(Path({FILE!r}))
"""
    assert run([sys.executable, "-c", code]) == (9, "", "")
    assert (stored(), stored("PRAGMA user_version")) == (before, [{"user_version": 1}])
    with serving() as client:
        assert len(Player(client, "sailing.host").view()["shots"]) == 10


@pytest.mark.slow
def test_version_2_opens_whole():
    restore(2)
    with serving() as client:
        ada = Player(client, "rematch.host")
        assert [shot["cell"] for shot in ada.view()["shots"]] == ["J0", "E4"]
        assert (
            Player(client, "rematch.guest").fire("J1")["number"],
            ada.view()["you"]["wins"],
        ) == (2, 1)
        assert granted(ada.get("/earlier")) == [
            {
                "number": 1,
                "winner": "you",
                "resigned": None,
                "shots": 33,
                "winners_shots": 17,
            }
        ]
        assert len(granted(ada.get("/review?number=1"))["you"]["steps"]) == 17
        assert Player(client, "left.host").view()["enemy"]["left"]


def test_a_released_databases_games_go_on():
    restore()
    with serving() as client:
        placing = Player(client, "placing.host").view()
        assert placing["you"]["name"] == "Zoë"
        assert placing["you"]["ships"][0]["cells"] == ["A0", "A1", "A2", "A3", "A4"]
        granted(client.post("/api/invitation", json={}, headers=bearer("placing.free")))

        sailing = Player(client, "sailing.host").fire("J0 J1 J2 J3 J4")
        assert (sailing["rules"], len(sailing["shots"])) == (["salvo", "moving"], 15)

        assert len(Player(client, "computer.host").await_turn()["shots"]) == 2

        rematch = Player(client, "resigned.host").move("rematch")
        assert (rematch["phase"], rematch["enemy"]["wins"]) == ("placing", 2)


@pytest.mark.slow
def test_a_match_is_stored_as_the_manual_says_and_outlasts_a_kill():
    began = time.time()
    with Program(".") as program, client_for(program.url) as client:
        ada, bob = battle(client, "until-miss", "moving")
        bob.move("resignation")
        ada.move("rematch")
        bob.move("rematch")
        bob.move("fleet", ships={"Destroyer": ["A0", "A1"]})
        playing, _ = battle(client)
        playing.fire("C7")
    placing_row, playing_row = stored("SELECT * FROM matches ORDER BY rowid")
    assert began <= placing_row.pop("idle_since") <= time.time()
    assert placing_row == {
        "id": ada.secret.partition(".")[0],
        "rules": "until-miss moving",
        "level": None,
        "save": None,
        "shots": "",
        "invitation": None,
        "resigned": None,
        "state": 7,
        "oldest_state": 7,
        "under_way": 0,
        "p1_digest": sha256(ada.secret.encode()).hexdigest(),
        "p2_digest": sha256(bob.secret.encode()).hexdigest(),
        "p1_fleet": "{}",
        "p2_fleet": '{"Destroyer": ["A0", "A1"]}',
        "p1_name": "Ada",
        "p2_name": "Bob",
        "p1_wins": 1,
        "p2_wins": 0,
        "p1_ready": 0,
        "p2_ready": 0,
        "p1_wants_rematch": 0,
        "p2_wants_rematch": 0,
        "p1_left": 0,
        "p2_left": 0,
    }
    assert (playing_row["shots"], playing_row["under_way"]) == ("C7", 1)
    assert stored("SELECT number, winner, resigned, shots FROM earlier") == [
        {"number": 1, "winner": 0, "resigned": 1, "shots": 0}
    ]


def test_a_later_releases_database_is_left_alone():
    with closing(sqlite3.connect(FILE)) as database:
        database.execute("PRAGMA user_version = 3")
    before = Path(FILE).read_bytes()
    with pytest.raises(sqlite3.Error, match="version 3 comes from a later release"):
        Store(Path(FILE))
    assert Path(FILE).read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        "save = 'x'",
        "shots = 'C7 C7'",
        "state = 'x'",
        "level = 'x'",
        "resigned = 5",
        "p1_fleet = '[]'",
        "p1_fleet = '{\"Raft\": [1]}'",
        "p1_name = x'ff'",
    ],
)
def test_a_damaged_game_says_so_once_and_spares_the_others(damage, capsys):
    restore()
    with serving() as client:
        with client.database as database:
            database.execute(f"UPDATE matches SET {damage} WHERE id = 'sailing'")
        for _ in range(2):
            assert Player(client, "sailing.host").get().status_code == 410
        assert Player(client, "placing.host").get().status_code == 200
    assert capsys.readouterr().err == f"{FILE}: the game sailing is damaged\n"


def test_a_damaged_page_is_a_fault_of_reading(capsys):
    restore(2)
    [page] = stored("SELECT rootpage FROM sqlite_master WHERE name = 'matches'")
    with open(FILE, "r+b") as file:
        file.seek(4096 * (page["rootpage"] - 1))
        file.write(b"\xff" * 4096)
    with serving() as client:
        assert refusal(Player(client, "left.host").get()) == (
            507,
            "The server cannot read this game: the database is damaged.",
        )
    assert capsys.readouterr().err == f"{FILE}: the database is damaged\n"


def test_changes_that_share_a_commit_do_not_share_a_fault():
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.execute("CREATE TABLE t (n UNIQUE)")
    transactions = Transactions(database)

    async def insert(*numbers):
        works = [
            partial(database.execute, "INSERT INTO t VALUES (?)", [n]) for n in numbers
        ]
        return await asyncio.gather(
            *map(transactions.run, works), return_exceptions=True
        )

    queries = []
    database.set_trace_callback(queries.append)
    asyncio.run(insert(1, 2, 3))
    assert queries.count("COMMIT") == 1
    outcomes = asyncio.run(insert(4, 1, 5))
    assert [isinstance(each, sqlite3.Error) for each in outcomes] == [
        False,
        True,
        False,
    ]
    assert database.execute("SELECT sum(n) FROM t").fetchone() == (15,)
    transactions.finish()
    database.close()


def test_a_full_disk_refuses_a_move_and_tells_its_owner_once(capsys):
    with serving() as client:
        ada, bob = battle(client)
        before = ada.view(), bob.view()
        # Each change now needs a new page, and the file may not grow.
        client.database.executescript("""
            CREATE TABLE ballast (bytes);
            CREATE TRIGGER grow AFTER UPDATE ON matches
            BEGIN INSERT INTO ballast VALUES (zeroblob(9999)); END;
            PRAGMA max_page_count = 1;
        """)
        with bob.listening() as views:
            next(views)
            assert refusal(ada.post("shots", cells=["C7"])) == (
                507,
                "Nothing was changed, as the server cannot save: "
                "database or disk is full.",
            )
            assert ada.post("shots", cells=["C7"]).status_code == 507
            assert capsys.readouterr().err == f"{FILE}: database or disk is full\n"
            assert (ada.view(), bob.view()) == before
            client.database.execute("PRAGMA max_page_count = 999")
            ada.fire("A0")
            assert [shot["cell"] for shot in next(views)["shots"]] == ["A0"]


def test_a_move_is_flushed_to_the_disk(client):
    def setting(name):
        return client.database.execute(f"PRAGMA {name}").fetchone()[0]

    assert (setting("synchronous"), setting("fullfsync")) == (2, 1)  # FULL, and on


def test_a_full_store_drops_the_idlest_game_that_may_go(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_STORED", 5)
    with serving() as client:
        playing, abandoned = battle(client)[0], battle(client)[0]
        playing.fire("A0")
        abandoned.fire("A0")
        ended, unfired, fresh = (start(client, level="easy") for _ in range(3))
        ended.move("fleet", random=True, ready=True)
        ended.move("resignation")
        ended.move("rematch")
        ended.move("resignation")
        days = {playing: 89.9, abandoned: 90.1, ended: 3, unfired: 1.1, fresh: 0.9}
        with client.database as database:
            for player, idle in days.items():
                query = "UPDATE matches SET idle_since = idle_since - ? WHERE id = ?"
                database.execute(query, [idle * 86400, player.view()["id"]])

        def gone():
            return [each for each in days if each.get().status_code == 404]

        with abandoned.listening() as views:
            next(views)
            start(client)
            assert (list(views), gone()) == ([], [abandoned])
        start(client)
        assert gone() == [abandoned, ended]
        assert client.database.execute("SELECT * FROM earlier").fetchall() == []
        start(client)
        assert refusal(client.post("/api/games", json={})) == (
            429,
            "The server is full: it has 5 recent games.",
        )
        assert gone() == [abandoned, ended, unfired]


def test_no_query_of_a_new_game_reads_a_whole_table(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_STORED", 1)
    with serving() as client:
        queries = []
        client.database.set_trace_callback(queries.append)
        start(client)
        client.post("/api/games", json={})
        client.database.set_trace_callback(None)
        plans = [client.database.execute(f"EXPLAIN QUERY PLAN {q}") for q in queries]
        steps = {row["detail"] for plan in plans for row in plan}
    assert {step for step in steps if "SEARCH" not in step} == {"SCAN totals"}


@pytest.mark.parametrize(
    ("days_ended", "statuses"), [(94, [404, 200]), (96, [200, 404])]
)
def test_of_the_games_that_may_expire_the_idlest_goes_whatever_its_phase(
    monkeypatch, days_ended, statuses
):
    monkeypatch.setattr(limits, "GAMES_STORED", 2)
    with serving() as client:
        playing, ended = start(client), start(client)
        ended.move("resignation")
        query = "UPDATE matches SET under_way = ?, idle_since = ? WHERE id = ?"
        now = time.time()
        with client.database as database:
            database.execute(query, [1, now - 95 * 86400, playing.view()["id"]])
            database.execute(query, [0, now - days_ended * 86400, ended.view()["id"]])
        start(client)
        assert [playing.get().status_code, ended.get().status_code] == statuses
