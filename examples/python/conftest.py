"""A pytest fixture that runs a real dicerace server. It needs `dicerace-server` on PATH."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from websockets.sync.client import connect


@dataclass(frozen=True)
class Room:
    join_link: str
    watch_link: str


@dataclass(frozen=True)
class Server:
    address: str

    def create_room(self, rules: str = "hill", **options: object) -> Room:
        """`options` are more fields of `create`, such as `computer="easy"`."""
        create = {"type": "create", "rules": rules, "turn_seconds": 0, **options}
        with connect(f"ws://{self.address}/ws") as socket:
            socket.send(json.dumps(create))
            created = json.loads(socket.recv())
        assert created["type"] == "created", created
        base = f"http://{self.address}"
        return Room(f"{base}/join/{created['code']}", f"{base}/watch/{created['watch']}")


@pytest.fixture
def start_server() -> Iterator[Callable[..., Server]]:
    """`start_server("--dice", "6,1")` gives a server on a free port, until the test ends."""
    with ExitStack() as running:

        def start(*flags: str) -> Server:
            command = ["dicerace-server", "--memory", "--listen", "127.0.0.1:0", *flags]
            process = running.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            running.callback(process.terminate)
            line = process.stdout and process.stdout.readline()
            assert line, "the server did not start; its stderr says why"
            return Server(json.loads(line)["listening"])

        yield start
