"""Requests whose JSON is wrong or malformed."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from servers import (
    bearer,
    refusal,
    start,
)

POSTS = ["games", "saves", "invitation"]
POSTS += [
    f"game/{move}"
    for move in ("fleet", "shots", "resignation", "rematch", "withdrawal")
]
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"name": "x" * 31}, "body.name: String should have at most 30 characters"),
        ({"name": "a\u202eb"}, "body.name: Value error, a name cannot hold control"),
        ({"level": "x"}, "level: 'x' is not one of easy, normal"),
        ({"rules": ["salvo", "until-miss"]}, "rules: salvo and until-miss do not"),
        ({"rule": []}, "body.rule: Extra inputs are not permitted"),
    ],
)
def test_a_bad_wish_is_refused_with_the_reason(client, wish, reason):
    status, detail = refusal(client.post("/api/games", json=wish))
    assert status == 422 and detail.startswith(reason)


ODD_BODIES = [
    b"",
    b"\xff\xfe{",
    b"[" * 3999,
    b'{"name": ' + b"[" * 900 + b"]" * 900 + b"}",
    b'{"state": NaN}',
    b'{"state": 1e999}',
    b'{"state": ' + b"9" * 3900 + b"}",
    rb'{"name": "\ud800"}',
    rb'{"\ud800": 1}',
    rb'{"level": "\udc00"}',
    rb'{"rules": ["\ud800"]}',
    rb'{"state": 1, "ships": {"\ud800": ["A0", "A1"]}}',
    rb'{"state": 1, "cells": ["\ud800"]}',
]


@pytest.mark.parametrize("path", POSTS)
def test_an_odd_body_is_refused_in_words(client, path):
    headers = bearer(start(client).secret) | JSON
    for body in ODD_BODIES:
        status, detail = refusal(
            client.post(f"/api/{path}", content=body, headers=headers)
        )
        assert 400 <= status < 500 and isinstance(detail, str), body


words = st.sampled_from(["A0", "A4", "Carrier", "salvo", "easy"]) | st.text(max_size=9)
values = st.recursive(
    st.none() | st.booleans() | st.integers(0, 5) | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner),
    max_leaves=5,
)
keys = st.sampled_from(["name", "level", "rules", "ships", "random", "ready", "cells"])


@pytest.mark.slow
@settings(max_examples=80)
@given(st.sampled_from(POSTS), st.dictionaries(keys, values, max_size=2))
def test_no_json_gives_a_500(client, path, body):
    if path.startswith("game/"):
        body["state"] = 1
    headers = bearer(start(client, level="easy").secret) | JSON
    answer = client.post(f"/api/{path}", content=json.dumps(body), headers=headers)
    assert answer.status_code < 500


def test_a_name_may_have_30_characters(client):
    assert start(client, name="é" * 30).view()["you"]["name"] == "é" * 30
