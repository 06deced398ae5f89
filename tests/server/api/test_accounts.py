from uuid import uuid4

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.server.storage import schema
from game.server.storage.connect import open_database
from tests.server.party import Person


def details():
    name = uuid4().hex
    return {"username": name, "email": f"{name}@example.com", "password": "caf\u00e9 au lait"}


def test_a_registered_player_signs_in_again_however_the_address_is_typed(api):
    mine = details()
    status, first = api.call("POST", "auth/register", mine)
    typed = {"email": f" {mine['email'].upper()} ", "password": "cafe\u0301 au lait"}
    again = api.call("POST", "auth/login", typed)
    assert (status, again[0], again[1]["playerId"]) == (201, 200, first["playerId"])
    assert again[1]["sessionId"] != first["sessionId"]
    wrong = api.call("POST", "auth/login", mine | {"password": "something else"})
    assert wrong[0] == 401
    assert api.call("POST", "auth/login", details()) == wrong


def test_a_name_or_an_address_is_registered_once(api):
    mine = details()
    api.call("POST", "auth/register", mine)
    assert api.call("POST", "auth/register", details() | {"username": mine["username"].upper()})[0] == 409
    assert api.call("POST", "auth/register", details() | {"email": mine["email"]})[0] == 409
    for flaw in ({"password": "seven77"}, {"email": "nobody"}, {"email": "a\0@example.com"}, {"username": 5}):
        assert api.call("POST", "auth/register", details() | flaw)[0] == 400


def test_the_database_holds_neither_a_password_nor_a_session_token(api):
    mine = details()
    token = api.call("POST", "auth/register", mine)[1]["sessionId"]
    database = open_database(api.server.database)
    with database.engine.connect() as connection:
        query = select(schema.players, schema.sessions).join(schema.sessions)
        stored = connection.execute(query.where(schema.players.c.email == mine["email"])).one()
    database.close()
    assert stored.password_hash.startswith("$argon2id$")
    assert token not in repr(stored) and mine["password"] not in repr(stored)


def test_logging_out_ends_the_session_and_its_sockets(api):
    ann = api.person()
    ear = ann.connect()
    assert ann.get("player/table")[0] == ann.post("auth/logout")[0] == 200
    assert ann.get("player/table")[0] == 401
    with pytest.raises(ConnectionClosed, match="1008"):
        ear.until("anything")
    with pytest.raises(InvalidStatus, match="401"):
        ann.connect()


def test_a_session_and_a_player_must_belong_together(api):
    ann, bob = api.person(), api.person()
    assert api.call("GET", "player/table")[0] == 401
    assert Person(api, {"sessionId": ann.session, "playerId": bob.id}).get("player/table")[0] == 401


def test_names_stay_text(api):
    for name in ("Robert'); DROP TABLE players;--", "<b>{x}%s</b>", "美玲", "نور", "👩\u200d🚀", 'a"\\'):
        person = api.person(f"  {name}\n")
        person.host(name=name)
        view = person.state()
        assert view["seats"]["north"]["username"] == view["name"] == name
