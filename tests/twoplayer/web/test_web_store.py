"""Nothing is lost: old databases, restarts and a full disk."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from games import fire, random_game
from serving import Player, battle, bearer, granted, refusal, serving, start, upload

from twoplayer.model import STANDARD, cell_name
from twoplayer.opponent import choose
from twoplayer.saves import full_text
from twoplayer.web import referee, rows
from twoplayer.web.server import FILE
from twoplayer.web.store import Store

DUMP = Path(__file__).with_name("version1.sql")


def restore():
    with closing(sqlite3.connect(FILE)) as database:
        database.executescript(DUMP.read_text(encoding="utf-8"))


def test_a_released_database_opens_whole():
    restore()
    with closing(sqlite3.connect(FILE)) as database:
        database.row_factory = sqlite3.Row
        stored = [dict(row) for row in database.execute("SELECT * FROM matches")]
    assert len(stored) == 4
    for row in stored:
        again = rows.to_row(rows.from_row(row))
        assert bool(again.pop("expendable_since")) == bool(row.pop("expendable_since"))
        assert again == row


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


def test_a_later_releases_database_is_left_alone():
    with closing(sqlite3.connect(FILE)) as database:
        database.execute("PRAGMA user_version = 2")
    before = Path(FILE).read_bytes()
    with pytest.raises(sqlite3.Error, match="version 2 comes from a later release"):
        Store(Path(FILE))
    assert Path(FILE).read_bytes() == before


def test_a_damaged_game_says_so_and_spares_the_others():
    restore()
    with serving() as client:
        with client.database as database:
            database.execute("UPDATE matches SET save = 'x' WHERE id = 'sailing'")
        assert Player(client, "sailing.host").get().status_code == 410
        assert Player(client, "placing.host").get().status_code == 200


def test_the_computer_replies_after_a_stop_between_the_two_moves(monkeypatch):
    game = random_game(1, STANDARD, "hard")
    with monkeypatch.context() as patch, serving() as client:
        patch.setattr(referee.Referee, "_wake_computer", lambda *_: None)
        ada = upload(client, full_text(game))
        assert ada.fire("A0")["turn"] == "enemy"
    fire(game, "A0")
    [reply] = choose(*game.computer, game.record())
    with serving() as ada.client:
        cells = [shot["cell"] for shot in ada.await_turn()["shots"]]
    assert cells == ["A0", cell_name(reply)]


def test_a_full_disk_refuses_a_move_and_tells_nobody_of_it():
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
            assert (ada.view(), bob.view()) == before
            client.database.execute("PRAGMA max_page_count = 999")
            ada.fire("A0")
            assert [shot["cell"] for shot in next(views)["shots"]] == ["A0"]


def test_the_computer_outwaits_a_full_disk(client, monkeypatch):
    update, failures = Store.update, []

    async def fail_once_for_the_computer(store, row):
        if "moves=2" in (row["save"] or "") and not failures:
            failures.append(row)
            raise referee.Refusal(507, "full")
        await update(store, row)

    monkeypatch.setattr(Store, "update", fail_once_for_the_computer)
    monkeypatch.setattr(referee, "RETRY", 0)
    ada = start(client, level="easy")
    ada.move("fleet", random=True, ready=True), ada.fire("A0")
    assert (len(ada.await_turn()["shots"]), len(failures)) == (2, 1)
