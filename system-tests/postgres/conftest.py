"""A real PostgreSQL, and nodes on it."""

import random
import signal
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Database:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self.url = self.url_at(port)
        self.start()

    @staticmethod
    def url_at(port):
        return f"postgres://dicerace:sesame@127.0.0.1:{port}/postgres"

    def start(self):
        self.process = subprocess.Popen([ROOT / ".ci/postgres", self.folder, str(self.port)])
        for _ in range(600):
            if subprocess.run(["pg_isready", "--quiet", "-d", self.url]).returncode == 0:
                return
            time.sleep(0.1)
        pytest.fail("PostgreSQL did not start")

    def crash(self):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()


@pytest.fixture
def database(free_port):
    with tempfile.TemporaryDirectory() as folder:
        running = Database(Path(folder), free_port())
        yield running
        running.crash()


class LossyLine:
    """Leads to the database, and now and then loses the answer to a commit."""

    def __init__(self, database):
        self.database, self.losses, self.luck = database, 0, random.Random(1)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = database.url_at(self.listener.getsockname()[1]) + "?sslmode=disable"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                threading.Thread(target=self.carry, args=[near], daemon=True).start()

    def carry(self, near):
        doomed = threading.Event()

        def pump(source, sink):
            with suppress(OSError):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while (data := source.recv(65536)) and not (sink is near and doomed.is_set()):
                    if b"unnest(write_all" in data and self.luck.random() < 0.005:
                        self.losses += 1
                        doomed.set()
                    sink.sendall(data)
            with suppress(OSError):
                sink.shutdown(socket.SHUT_RDWR)

        address = ("127.0.0.1", self.database.port)
        with near, suppress(OSError), socket.create_connection(address) as far:
            threading.Thread(target=pump, args=[far, near], daemon=True).start()
            pump(near, far)


@pytest.fixture
def lossy_line(database):
    line = LossyLine(database)
    yield line
    line.listener.close()
