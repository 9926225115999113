"""A pytest fixture that runs a real dicerace server. It needs `dicerace-server` on PATH."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from http.client import HTTPConnection

import pytest
from websockets.sync.client import connect


@dataclass(frozen=True)
class Room:
    code: str
    join_link: str
    watch_link: str


@dataclass(frozen=True)
class Server:
    address: str

    def create_room(self, rules: object = "hill", **options: object) -> Room:
        """`rules` is an id or an object, and `options` are such as `dice=[6, 1]` or `seed=3`."""
        create = {"type": "create", "rules": rules, "turn_seconds": 0, **options}
        with connect(f"ws://{self.address}/ws") as socket:
            socket.send(json.dumps(create))
            created = json.loads(socket.recv())
        assert created["type"] == "created", created
        base = f"http://{self.address}"
        code = created["code"]
        return Room(code, f"{base}/join/{code}", f"{base}/watch/{created['watch']}")

    def advance(self, ms: int) -> None:
        """Moves every timer on."""
        self._post(f"/test/advance?ms={ms}")

    def drop(self, room: Room, player: int, code: int = 4000) -> None:
        """Closes the connection of the player in this seat."""
        self._post(f"/test/drop?room={room.code}&player={player}&code={code}")

    def _post(self, path: str) -> None:
        with closing(HTTPConnection(self.address)) as connection:
            connection.request("POST", path)
            answer = connection.getresponse()
            assert answer.status == 200, answer.read()


@pytest.fixture
def start_server() -> Iterator[Callable[..., Server]]:
    """`start_server("--dice", "6,1")` gives a server on a free port, until the test ends."""
    with ExitStack() as running:

        def start(*flags: str) -> Server:
            usual = ["--memory", "--test-controls", "--listen", "127.0.0.1:0"]
            command = ["dicerace-server", *usual, *flags]
            process = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            running.callback(process.terminate)
            line = process.stdout and process.stdout.readline()
            assert line, "the server did not start; its stderr says why"
            return Server(json.loads(line)["listening"])

        yield start
