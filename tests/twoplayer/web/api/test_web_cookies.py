"""The cookies in which the server keeps a browser's seats."""

from servers import granted, serving, start

ROUTE = "/api/kept-seats"
FOR_A_YEAR = "HttpOnly; Max-Age=31536000"


def seat_of(player, since=1):
    return {"key": f"{player.secret[:16]}-1", "secret": player.secret, "since": since}


def keep(client, seats, cookies=(), **headers):
    """Send some seats and cookies. Return the lost seats, and each cookie's header."""
    headers["Cookie"] = "; ".join(cookies)
    answer = client.post(ROUTE, json={"seats": seats}, headers=headers)
    client.cookies.clear()
    return granted(answer)["seats"], answer.headers.get_list("set-cookie")


def cookie_of(seat):
    return f"seat.{seat['key']}={seat['since']}.{seat['secret']}"


def test_a_seat_is_kept_for_one_route_and_comes_back(client):
    seat = seat_of(start(client))
    header = f"{cookie_of(seat)}; {FOR_A_YEAR}; Path={ROUTE}; SameSite=strict"
    assert keep(client, [seat]) == ([], [header])
    assert keep(client, [], [cookie_of(seat)]) == ([seat], [header])
    assert client.get("/api/game", headers={"Cookie": header}).status_code == 401


def test_behind_a_proxy_the_cookie_has_the_public_path_and_is_secure(tmp_path):
    with serving(tmp_path, url="https://example.org/ships/") as client:
        seat = seat_of(start(client))
        _, [public] = keep(client, [seat], Origin="https://example.org")
        _, [direct] = keep(client, [seat])
    assert public.endswith(f"Path=/ships{ROUTE}; SameSite=strict; Secure")
    assert direct.endswith(f"Path={ROUTE}; SameSite=strict")


def test_only_the_newest_twenty_are_kept(client):
    seats = [{"key": f"k{n}", "secret": "s", "since": n} for n in range(21)]
    _, headers = keep(client, seats[1:], [cookie_of(seats[0])])
    deleted = [each.partition("=")[0] for each in headers if "Max-Age=0" in each]
    assert (deleted, len(headers)) == (["seat.k0"], 21)
    assert client.post(ROUTE, json={"seats": seats}).status_code == 422


def test_a_seat_that_is_forgotten_left_unknown_or_damaged_stays_away(client):
    leaver = start(client)
    leaver.leave()
    forgotten = seat_of(start(client))
    unknown = {"key": "other-1", "secret": "other.secret", "since": 1}
    cookies = [cookie_of(each) for each in (forgotten, seat_of(leaver), unknown)]
    cookies += [f"forgotten.{forgotten['key']}=1", "seat.x=nonsense", "theirs=1"]
    lost, headers = keep(client, [], cookies)
    deleted = {each.partition("=")[0] for each in headers if "Max-Age=0" in each}
    assert lost == []
    key = forgotten["key"]
    assert deleted == {f"seat.{key}", f"forgotten.{key}", "seat.x"}


def test_a_page_on_another_port_is_refused(client):
    headers = {"Origin": "http://127.0.0.1:1"}
    assert client.post(ROUTE, json={"seats": []}, headers=headers).status_code == 403
