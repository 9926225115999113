"""Three nodes behind nginx, through kills, freezes, lost answers and a crash of the database."""

import random
import signal
import time

WALK = """finish = 150
racers = [{ name = "Jack", dice = "1d2" }, { name = "Jill", dice = "1d2" }]
"""
BALANCER = """location / {
    proxy_pass http://nodes;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
}"""
RACES, FAULTS = 50, 20
# The lease is four seconds, so some of these nodes thaw as owners and some have been replaced.
FREEZE_SECONDS = [2, 6]


def test_no_turn_is_lost(new, database, lossy_line, nginx, tmp_path):
    (tmp_path / "walk.toml").write_text(WALK)

    def serve(address="127.0.0.1:0"):
        flags = ["--rules", tmp_path / "walk.toml", "--no-rate-limits"]
        return new.serve(address, *flags, data=lossy_line.url)

    nodes = [serve() for _ in range(3)]
    upstream = " ".join(f"server {node.address} max_fails=0;" for node in nodes)
    site = nginx(BALANCER, f"upstream nodes {{ {upstream} }}")

    # Rolls are asked for by lines of input, so the races last as long as the faults do.
    races = []
    for number in range(RACES):
        rules = ["walk", "pig"][number % 25 == 0]
        flags = ["--server", site, "--rules", rules, "--turn-seconds", 0]
        host = new.start(f"host-{number}", "host", *flags)
        races.append([host, new.start(f"guest-{number}", "join", host.link("join"))])
    players = [player for race in races for player in race]
    for player in players:
        player.says("You are")

    def play_for(seconds):
        for _ in range(seconds):
            for player in players:
                if player.process.poll() is None:
                    player.types("\n")
            time.sleep(1)

    luck = random.Random(17)
    for fault in range(FAULTS):
        victim = luck.randrange(len(nodes))
        if luck.random() < 0.5:
            nodes[victim].kill()
            play_for(1)
            nodes[victim] = serve(nodes[victim].address)
        else:
            nodes[victim].process.send_signal(signal.SIGSTOP)
            play_for(luck.choice(FREEZE_SECONDS))
            nodes[victim].process.send_signal(signal.SIGCONT)
        if fault == FAULTS // 2:
            database.crash()
            play_for(2)
            database.start()
        play_for(2)

    assert sum("Reconnecting" in player.stderr for player in players) > RACES
    for player in players:
        player.process.stdin.close()
    for host, guest in races:
        seen = [player.ends(0, "Dice check: verified") for player in (host, guest)]
        record = host.link("watch").replace("/watch/", "/api/races/") + "/1"
        assert seen == [new.start("auditor", "replay", record).ends()] * 2
    assert lossy_line.losses > 0
