"""A dicerace bot: plays one race from a join link, or watches one from a watch link.

pip install -r requirements.txt && python bot.py LINK [NAME]
"""

import hashlib
import json
import re
import secrets
import sys
import time
from collections.abc import Iterator
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Message = dict[str, Any]

PACE_SECONDS = 0.006  # A server allows 200 messages a second.


class BotError(Exception):
    """The link is wrong, or the server refused, left or cheated."""


def sha256(hex_digits: str) -> str:
    return hashlib.sha256(bytes.fromhex(hex_digits)).hexdigest()


def send(socket: ClientConnection, **message: object) -> None:
    socket.send(json.dumps(message))


def receive(socket: ClientConnection) -> Iterator[Message]:
    for text in socket:
        message = json.loads(text)
        # A roll is stale if the turn timer got there first, which does no harm.
        if message["type"] == "error" and message["code"] not in ("stale", "wrong_phase"):
            raise BotError(message["message"])
        yield message
    raise BotError("the server closed the connection")


def watch(socket: ClientConnection, welcome: Message) -> Iterator[Message]:
    """Yields the race's messages, from as far back as the welcome goes."""
    yield from welcome["history"]
    yield welcome["room"]
    yield from receive(socket)


def play(socket: ClientConnection, welcome: Message) -> Iterator[Message]:
    """Adds a seed to the dice of the room's next race, rolls, and yields that race's messages."""
    race = welcome["room"]["race"] + 1
    seed = secrets.token_hex(32)
    send(socket, type="ready", race=race, commit=sha256(seed))
    messages = (message for message in receive(socket) if message.get("race") == race)

    message = next(messages)
    racer = message["players"][welcome["player"]]["racer"]
    commits = message["commits"]
    committed = message["dice"] != "test"
    if committed and commits["racers"][racer] != sha256(seed):
        raise BotError("the server changed our commit")
    if message["phase"] == "revealing":
        send(socket, type="reveal", race=race, seed=seed)

    asked = 0
    while not message.get("result"):
        yield message
        state = message if message["type"] == "turn" else message.get("state")
        if state and state["next"] == racer and state["turn"] >= asked:
            asked = state["turn"] + 1
            time.sleep(PACE_SECONDS)
            send(socket, type="roll", race=race, turn=asked)
        message = next(messages)

    proof = message["proof"]
    if committed and message["result"]["reason"] != "forfeit":
        if sha256(proof["secret"]) != commits["server"] or proof["seeds"][racer] != seed:
            raise BotError("the proof does not match the commits")
    yield message


def run(link: str = "", name: str = "Python bot") -> None:
    parts = re.match(r"(https?://.+)/(join|watch)/([^/?#]+)", link)
    if not parts:
        raise BotError("give a link such as http://HOST:7420/join/CODE")
    base, action, code = parts.groups()

    with connect(f"{base.replace('http', 'ws', 1)}/ws?room={code}") as socket:
        send(socket, type=action, code=code, name=name)
        welcome = next(receive(socket))
        racers = [side["name"] for side in welcome["rules"]["racers"]]
        for message in (play if action == "join" else watch)(socket, welcome):
            if message["type"] == "turn":
                mover = message["racer"]
                print(f"{message['turn']}. {racers[mover]} is on {message['positions'][mover]}")
            elif result := message.get("result"):
                winner, reason = result["winner"], result["reason"]
                print(f"No winner ({reason})." if winner is None else f"{racers[winner]} wins!")
                record = f"{base}/api/races/{message['watch']}/{message['race']}"
                print(f"To check every roll: dicerace verify {record}", file=sys.stderr)
                return


if __name__ == "__main__":
    try:
        run(*sys.argv[1:3])
    except (BotError, OSError, WebSocketException) as error:
        sys.exit(f"error: {error}")
