"""What works on SQLite works across nodes."""

import json
import os
import subprocess
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from websockets.sync.client import connect

VERIFIED = "Dice check: verified"


def get(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, ""


def eventually(holds):
    for _ in range(600):
        if holds():
            return
        time.sleep(0.1)
    pytest.fail("it did not come about")


def through(node, link):
    return f"{node.url}/{link.split('/', 3)[3]}"


@pytest.fixture
def nodes(new, database):
    return [new.serve("127.0.0.1:0", "--lobby", data=database.url) for _ in range(3)]


def test_the_suite_of_store_tests(database):
    words = ["cargo", "test", "--workspace", "--locked", "--lib", "on_postgres", "--", "--ignored"]
    env = {**os.environ, "DICERACE_TEST_DATABASE": database.url}
    subprocess.run(words, env=env, cwd=Path(__file__).parent, check=True)


def test_players_and_a_spectator_are_each_on_another_node(new, nodes):
    host = new.start("ada", "host", "--server", nodes[0].url, "--listed", "--races", 2)
    eventually(lambda: "ada" in get(f"{nodes[1].url}/api/lobby")[1])
    watcher = new.start("cy", "watch", through(nodes[2], host.link("watch")))
    watcher.says("The game is")
    guest = new.start("bo", "join", through(nodes[1], host.link("join")), "--races", 2, "--auto")
    host.types("\n" * 3)
    host.says("Your turn")

    nodes[0].process.terminate()
    assert nodes[0].process.wait() == 0
    new.serve(nodes[0].address, data=nodes[0].process.args[4])
    race = host.ends(0, VERIFIED)
    assert race == guest.ends(0, VERIFIED) and race.startswith(watcher.ends(0, "consistent"))


def test_an_arena_with_choices_and_the_computer_spans_nodes(new, nodes, tmp_path):
    flags = ["--rules", "pig", "--players", 3, "--csv", tmp_path / "results.csv"]
    organiser = new.start("teacher", "arena", "--server", nodes[0].url, *flags)
    link = organiser.link("join")
    guests = [new.start(f"p{n}", "join", through(it, link), "--auto") for n, it in enumerate(nodes)]
    for guest in guests:
        guest.says(VERIFIED)
    organiser.types("end\n")
    for program in [organiser, *guests]:
        program.ends(0, "The arena is over")
    table = (tmp_path / "results.csv").read_text()
    assert all(name in table for name in ["p0", "p1", "p2", "Computer"])


def test_while_the_database_is_away_nothing_is_promised(nodes, database):
    def create():
        with connect(f"ws://{nodes[0].address}/ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "create", "rules": "hill"}))
            return json.loads(socket.recv())

    database.crash()
    assert create()["code"] == "storage_failed"
    eventually(lambda: get(f"{nodes[0].url}/healthz")[0] == 503)
    database.start()
    eventually(lambda: get(f"{nodes[0].url}/healthz")[0] == 200)
    assert create()["type"] == "created"


def test_a_sqlite_database_moves_in_with_its_running_race(new, database, tmp_path):
    file = tmp_path / "races.db"
    server = new.serve(data=file)
    done = new.start("cy", "host", "--server", server.url, "--both")
    race = done.ends()
    host = new.start("ada", "host", "--server", server.url, "--rules", "mountain")
    guest = new.start("bo", "join", host.link("join"), "--auto")
    host.types("\n" * 3)
    host.says(r"(?s)(Your turn.*){4}")
    server.kill()

    def maintain(*words):
        return new.start("op", *words, "--database", database.url, command="dicerace-server")

    maintain("import", file).ends()
    new.serve(server.address, data=database.url)
    assert host.ends(0, VERIFIED) == guest.ends(0, VERIFIED)
    record = done.link("watch").replace("/watch/", "/api/races/") + "/1"
    maintain("prune", "--older-than", 1).ends()
    assert new.start("cy", "replay", record).ends() == race


def test_tls_is_checked_and_the_password_is_not_logged(new, database):
    checked = f"{database.url}?sslmode=verify-full"
    node = new.serve(data=f"{checked}&sslrootcert={database.folder}/server.crt")
    assert "sesame" not in node.stderr
    for url, cause in [
        (checked, "certificate"),
        (database.url.replace("sesame", "sesame2"), "password authentication failed"),
    ]:
        words = ["--listen", "127.0.0.1:0", "--database", url]
        refused = new.start("op", *words, command="dicerace-server")
        refused.ends(1, cause)
        assert "sesame" not in refused.stderr
