"""Starting and stopping the program."""

import os
import signal
import socket
import sqlite3
import stat
import sys
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from games import known_game
from servers import (
    OFFER_OF_HTTP2,
    WEB,
    Program,
    battle,
    client_for,
    granted,
    serving,
    start,
    upload,
    wait_until,
)
from support import posix_only, run, write

from twoplayer.saves import full_text
from twoplayer.web import __main__ as entry
from twoplayer.web import addresses
from twoplayer.web.serving import listening, server
from twoplayer.web.storage.store import Store, cause_of

WEB_LIBRARIES = (
    "anyio",
    "fastapi",
    "h11",
    "idna",
    "ifaddr",
    "platformdirs",
    "pydantic",
    "segno",
    "uvicorn",
)


def test_without_the_extra_one_line_says_what_to_install():
    assert run([sys.executable, "-S", *WEB[1:]]) == (
        1,
        "",
        'The browser game needs its libraries: in a clone, run pip install ".[web]"\n',
    )


def test_the_other_entry_points_never_import_the_extra():
    code = "import sys, battleship, twoplayer.__main__; print(*sys.modules)"
    status, modules, _ = run([sys.executable, "-c", code])
    assert status == 0 and not set(modules.split()) & {*WEB_LIBRARIES, "twoplayer.web"}


def test_a_busy_port(capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert entry.main(["--port", str(port), "--data", "data"]) == 1
    message = f"Port {port} is in use. Choose another with --port.\n"
    assert capsys.readouterr().err == message


@posix_only
def test_a_new_data_folder_is_private(monkeypatch):
    monkeypatch.setattr(server.Server, "run", lambda *_: None)
    assert entry.main(["--port", "0", "--no-browser", "--data", "new/data"]) == 0
    assert stat.S_IMODE(os.stat("new/data").st_mode) == 0o700


@pytest.mark.slow
def test_a_folder_that_cannot_be_used(capsys):
    os.mkdir("damaged")
    os.mkdir("taken")
    write("damaged/games.sqlite3", "not a database" * 99)
    store = Store(Path("taken", server.FILE))
    causes = {
        "damaged": "file is not a database",
        "taken": "another server is using it",
    }
    for folder, cause in causes.items():
        assert entry.main(["--port", "0", "--data", folder]) == 1
        assert f"games.sqlite3: {cause}. Choose another" in capsys.readouterr().err
    store.close()


@pytest.mark.parametrize(
    "option", ["--port=65536", "--port=x", "--url=example.org", "--url=http://a:b"]
)
def test_a_bad_option(option, capsys):
    with pytest.raises(SystemExit, match="2"):
        entry.main([option])
    assert f"argument {option.partition('=')[0]}:" in capsys.readouterr().err


def test_a_public_address_is_written_as_a_browser_writes_it(monkeypatch, capsys):
    monkeypatch.setattr(server.Server, "run", lambda *_: None)
    options = ["--port", "0", "--no-browser", "--data", "data"]
    assert entry.main([*options, "--url", "HTTPS://Example.org:443/Ships"]) == 0
    assert "can reach it at https://example.org/Ships/\n" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "sent"),
    [
        ("https://Bücher.example/", "https://xn--bcher-kva.example"),
        ("https://faß.example:8443/", "https://xn--fa-hia.example:8443"),
        ("http://[2001:db8::1]:8642/", "http://[2001:db8::1]:8642"),
    ],
)
def test_the_host_of_a_public_address_is_known_as_browsers_send_it(
    url, sent, monkeypatch
):
    stand_in = Mock()
    with monkeypatch.context() as patch:
        patch.setattr(server, "Server", stand_in)
        entry.main(["--port", "0", "--no-browser", "--data", "data", "--url", url])
    _, site = stand_in.call_args.args
    headers = {"Host": sent.partition("//")[2], "Origin": sent}
    with serving(url=site.url) as client:  # the request itself goes to loopback
        ticket = granted(client.post("/api/games", json={}, headers=headers))
    assert ticket["view"]["invitation"]["link"].startswith(f"{sent}/#join=")


def test_a_host_that_has_no_ascii_form_is_refused(capsys):
    assert entry.main(["--port", "0", "--data", "data", "--url", "http://ü..de/"]) == 1
    assert capsys.readouterr().err.startswith("The host name in --url is not valid.")


@pytest.mark.parametrize(
    ("options", "bound"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")]
)
def test_only_lan_listens_beyond_loopback(options, bound, monkeypatch):
    """The server is not run, so it accepts nothing, and nothing is sent to it."""
    hosts = []

    def note_address(_, sockets):
        hosts.extend(each.getsockname()[0] for each in sockets)

    monkeypatch.setattr(server.Server, "run", note_address)
    assert entry.main(["--port", "0", "--no-browser", "--data", "data", *options]) == 0
    assert hosts == [bound]


@pytest.mark.slow
@pytest.mark.parametrize("as_module", [False, True])
def test_python_files_in_the_current_folder_are_not_run(as_module):
    for name in "token.py", "copy.py":
        write(name, "raise SystemExit('a student wrote this')")
    # Like the installed battleship-web, this script is not in the current folder.
    os.mkdir("bin")
    script = write(
        "bin/web.py",
        "from twoplayer.web.__main__ import main\nif __name__ == '__main__': main()",
    )
    arguments = ["-m", "twoplayer.web"] if as_module else [script]
    program = Program("data", command=[sys.executable, *arguments])
    with program, client_for(program.url) as client:
        assert start(client).move("fleet", random=True, ready=True)["you"]["ready"]
    assert server.FILE in os.listdir("data")


def close_listener(client):
    """Close the server's listening socket, as asyncio can on Windows."""
    [accepting] = client.server.servers
    accepting.get_loop().call_soon_threadsafe(accepting.close)
    return accepting


def test_it_listens_again_after_its_socket_is_closed(capsys):
    with serving() as client:
        ada, bob = battle(client)
        with bob.listening() as views:
            next(views)
            closed = close_listener(client)
            wait_until(lambda: client.server.servers not in ([], [closed]))
            with client_for(client.base_url) as ada.client:  # a new connection
                ada.fire("A0")
            assert next(views)["turn"] == "you"
    assert capsys.readouterr().err == "The server is listening again.\n"


def test_if_it_cannot_listen_again_it_stops_with_a_message(monkeypatch, capsys):
    monkeypatch.setattr(listening, "listen", Mock(side_effect=listening.StartError))
    with serving() as client:
        start(client)
        close_listener(client)
        wait_until(lambda: client.server.should_exit)
    assert client.server.has_failed
    assert capsys.readouterr().err == (
        f"The server has lost port {client.base_url.port}, and is stopping. "
        "The games are saved. Start it again to go on.\n"
    )


def test_the_browser_is_opened_at_the_printed_address(monkeypatch, capsys):
    opened = SimpleQueue()
    monkeypatch.setattr(server.webbrowser, "open", opened.put)
    monkeypatch.setattr(server.Server, "run", lambda *_: None)
    assert entry.main(["--port", "0", "--data", "data"]) == 0
    assert capsys.readouterr().out.split()[3] == opened.get(timeout=60)


@pytest.mark.slow
@posix_only
def test_it_serves_loopback_logs_nothing_and_stops_on_ctrl_c_with_streams_open():
    with Program("data") as program, client_for(program.url) as client:
        assert "To invite another device, use --lan." in program.greeting
        ada, _ = battle(client)
        granted(client.post("/api/games", json={}, headers=OFFER_OF_HTTP2))
        process = psutil.Process(program.process.pid)
        assert {each.laddr.ip for each in process.net_connections()} == {"127.0.0.1"}
        with ada.listening() as views:
            next(views)
            os.killpg(program.process.pid, signal.SIGINT)  # as a terminal does
            assert list(views) == []
        assert program.process.communicate(timeout=60)[0] == ""
        assert program.process.returncode == 130


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("is_busy", [False, True])
def test_however_it_is_stopped_the_one_file_has_the_games(name, is_busy):
    number, save = getattr(signal, name), full_text(known_game())
    with Program("data") as program, client_for(program.url) as client:
        ada = start(client) if is_busy else upload(client, save)
        with socket.create_connection(("127.0.0.1", program.port)) as line:
            if is_busy:  # the first upload, so a worker is just starting
                head = "POST /api/saves HTTP/1.1\r\nHost: localhost\r\nContent-Length:"
                line.sendall(f"{head} {len(save)}\r\n\r\n{save}".encode())
                ada.view()
            os.killpg(program.process.pid, number)
            assert program.process.communicate(timeout=60)[0] == ""
    assert program.process.returncode == (130 if name == "SIGINT" else -number)
    assert os.listdir("data") == [server.FILE]
    with serving("data") as ada.client:
        assert ada.view()["you"]["joined"]


def test_a_read_only_file_is_called_so(monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path.is_dir())  # root may write
    cause = cause_of(sqlite3.Error("disk I/O error"), Path(write("games", "")))
    assert cause == "the database's file is read-only"


@pytest.mark.parametrize(
    ("adapters", "best"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "en0": "172.20.1.9"},
            "172.20.1.9",
        ),
        ({"eth0": "10.8.0.2", "wlan0": "192.168.1.9"}, "192.168.1.9"),
        (
            {"eth0": "169.254.0.7", "vmnet1": "192.168.9.1", "en0": "10.0.0.9"},
            "10.0.0.9",
        ),
        ({"lo": "127.0.0.1", "eth0": ("fe80::1", 0, 2)}, "127.0.0.1"),
    ],
)
def test_the_lan_address_is_read_from_the_adapters(monkeypatch, adapters, best):
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: listed)
    monkeypatch.delattr(socket, "socket")  # nothing may be sent
    site = addresses.find_site(80, lan=True)
    assert (site.url, site.loopback_only) == (f"http://{best}:80/", best == "127.0.0.1")
    name = socket.gethostname().lower()
    assert site.hosts >= {best, name, f"{name}.local"}
    assert addresses.find_site(80).hosts == {"127.0.0.1", "localhost"}
