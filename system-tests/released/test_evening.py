"""A released client meets what came after it: the computer, a change of game and the queue."""

import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

VERIFIED = "Dice check: verified"


class Peer:
    """A client of today's format, which makes no commit."""

    def __init__(self, socket):
        self.socket = socket

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, wanted):
        while not wanted(message := json.loads(self.socket.recv(timeout=60))):
            assert message["type"] != "error", message
        return message

    def ask(self, kind, answer, **fields):
        self.send(kind, **fields)
        return self.until(lambda message: message["type"] == answer)

    def race(self, number):
        """Plays the race from seat 0, and returns its result."""
        self.send("ready", race=number)
        room = self.until(lambda it: it.get("phase") == "racing")
        state = room["state"]
        while state["next"] is not None:
            if state["next"] == room["players"][0]["racer"]:
                self.send("roll", race=number, turn=state["turn"] + 1)
            state = self.until(lambda it: it["type"] == "turn")
        return self.until(lambda it: it.get("result"))["result"]


@pytest.fixture
def enter():
    """Connects a peer to a server."""
    with ExitStack() as sockets:
        yield lambda server: Peer(sockets.enter_context(connect(f"ws://{server.address}/ws")))


def test_a_released_client_races_the_computer(old, new, enter):
    server = new.serve()
    code = enter(server).ask("create", "created", rules="hill", computer="easy")["code"]
    old.start("bob", "join", f"{server.url}/join/{code}").ends(0, VERIFIED)


def test_released_clients_watch_across_a_change_and_join_after_it(old, new, enter):
    server = new.serve()
    ada = enter(server)
    code = ada.ask("create", "created", rules="hill")["code"]
    link = f"{server.url}/join/{code}"
    ada.ask("join", "welcome", code=code, name="Ada", format=2)
    watcher = old.start("cy", "watch", link, "--races", 2)
    watcher.says("The game is")

    first = new.start("bob", "join", link, "--auto", "--races", 2)
    ada.race(1)
    first.says(VERIFIED)
    # Quitting between races gives up the seat.
    first.process.terminate()
    hill = first.ends(0, VERIFIED)
    watcher.says("Dice check")
    ada.until(lambda it: it["type"] == "room" and not (it["players"][1] or {}).get("connected"))
    ada.ask("change", "welcome", rules="ladders")

    second = old.start("di", "join", link, "--auto")
    ada.race(2)
    ladders = second.ends(0, VERIFIED)
    assert watcher.ends(0, "Dice check") == hill + ladders


def test_a_released_loser_makes_way_without_an_alarm(old, new, enter):
    server = new.serve("127.0.0.1:0", "--dice", "6,1,6,1,6,1,6")
    ada, cy = enter(server), enter(server)
    code = ada.ask("create", "created", rules="hill")["code"]
    ada.ask("join", "welcome", code=code, name="Ada", format=2)
    bob = old.start("bob", "join", f"{server.url}/join/{code}", "--auto", "--races", 2)
    bob.says("The game is")
    cy.ask("watch", "welcome", code=code, format=2)
    cy.ask("queue", "room", code=code, name="Cy")

    assert ada.race(1)["winner"] == 0
    assert cy.until(lambda it: it["type"] == "welcome")["player"] == 1
    bob.ends(1, "seat")
    assert "failed" not in bob.stderr
