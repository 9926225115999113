"""Reaching a server through a real sshd, a redirect, a proxy and a dead address, on loopback."""

import getpass
import os
import shutil
import socket
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import pytest

VERIFIED = "Dice check: verified"


@pytest.fixture
def sshd(tmp_path, free_port):
    """Starts one with these settings. Gives the flag and the environment that lead to it."""
    started = []

    def start(settings=""):
        port = free_port()
        for key in ["host", "user"]:
            subprocess.run(["ssh-keygen", "-qN", "", "-t", "ed25519", "-f", tmp_path / key])
        (tmp_path / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nPidFile none\n"
            f"AuthorizedKeysFile {tmp_path}/user.pub\nStrictModes no\nUsePAM yes\n"
            f"GatewayPorts no\nAddressFamily inet\n{settings}\n"
        )
        (tmp_path / "ssh_config").write_text(
            f"Host far\nHostName 127.0.0.1\nPort {port}\nIdentityFile {tmp_path}/user\n"
            f"UserKnownHostsFile {tmp_path}/known\nStrictHostKeyChecking accept-new\n"
        )
        ssh = tmp_path / "ssh"
        ssh.write_text(
            f"#!/bin/sh\necho $$ >{tmp_path}/ssh.pid\n"
            f'exec {shutil.which("ssh")} -F {tmp_path}/ssh_config "$@"\n'
        )
        ssh.chmod(0o755)
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        words = [shutil.which("sshd"), "-De", "-f", tmp_path / "sshd_config"]
        started.append(subprocess.Popen(words, stderr=subprocess.PIPE))
        assert b"listening" in started[-1].stderr.readline()
        return ["--tunnel", f"ssh:{getpass.getuser()}@far"], {"PATH": str(tmp_path)}

    yield start
    for process in started:
        process.terminate()
        process.wait()


def test_a_race_goes_on_through_an_ssh_tunnel_that_drops(new, sshd, tmp_path):
    flags, env = sshd()
    host = new.start("ada", "host", "--listen", "127.0.0.1:0", *flags, env=env)
    # Both ends are this machine, so the server itself has the port that is asked for first.
    host.says("refused port")
    host.says("GatewayPorts")
    guest = new.start("bo", "join", host.link("join"), "--auto")
    host.says("Your turn")

    os.kill(int((tmp_path / "ssh.pid").read_text()), 9)
    host.says("open again, at the same address")
    guest.says("Connected again")
    assert host.ends(0, VERIFIED) == guest.ends(0, VERIFIED)
    assert not Path("/proc", (tmp_path / "ssh.pid").read_text().strip()).exists()


def test_a_refused_port_is_named(new, sshd):
    flags, env = sshd("AllowTcpForwarding no")
    host = new.start("ada", "host", "--listen", "127.0.0.1:0", *flags, env=env)
    host.ends(1, "AllowTcpForwarding yes")
    host.says(r"refused port \d+")


def test_a_redirect_is_followed_only_to_https_on_the_same_host(new, nginx, tmp_path):
    certificate, key = tmp_path / "site.crt", tmp_path / "site.key"
    words = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test".split()
    subprocess.run([*words, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    secure = new.serve("127.0.0.1:0", "--tls-cert", certificate, "--tls-key", key)
    port = secure.address.split(":")[1]
    targets = {"up": "https://127.0.0.1", "down": "http://127.0.0.1", "away": "https://localhost"}
    site = nginx(
        " ".join(
            f"location /{name}/ {{ rewrite ^/{name}(.*) {target}:{port}$1 permanent; }}"
            for name, target in targets.items()
        )
    )

    def host(name):
        flags = ["--server", f"{site}/{name}", "--both", "--ca", certificate]
        return new.start("ada", "host", *flags)

    played = host("up")
    race = played.ends(0, VERIFIED)
    record = played.link("watch").replace("/watch/", "/api/races/") + "/1"
    assert new.start("bo", "replay", record, "--ca", certificate).ends() == race
    host("down").ends(1, "is not HTTPS")
    host("away").ends(1, "is another host")


def test_a_proxy_is_used_for_all_but_loopback(new):
    server, asked = new.serve(), []

    def pump(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def serve(listener):
        with suppress(OSError):
            while near := listener.accept()[0]:
                asked.append(near.recv(65536).decode())
                far = socket.create_connection(("127.0.0.1", int(server.address.split(":")[1])))
                near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                for ends in [(near, far), (far, near)]:
                    threading.Thread(target=pump, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=[listener], daemon=True).start()
        env = {"HTTP_PROXY": f"http://ada:sesame@127.0.0.1:{listener.getsockname()[1]}"}
        new.start("ada", "host", "--server", server.url, "--both", env=env).ends(0, VERIFIED)
        assert asked == []
        new.start("ada", "host", "--server", "dice.test", "--both", env=env).ends(0, VERIFIED)
    assert asked[0].startswith("CONNECT dice.test:80 ") and "Basic YWRhOnNlc2FtZQ==" in asked[0]


def test_a_dead_ipv6_address_gives_way_to_ipv4(new, tmp_path):
    port = int(new.serve().address.split(":")[1])
    (tmp_path / "hosts").write_text("::1 dice.test\n127.0.0.1 dice.test\n")
    env = {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(tmp_path / "hosts")}

    def host():
        return new.start("ada", "host", "--server", f"dice.test:{port}", "--both", env=env)

    with socket.create_server(("::1", port), family=socket.AF_INET6, backlog=0) as dead:
        dead.settimeout(60)
        first = host()
        with dead.accept()[0]:
            first.kill()
        # IPv6 is tried first, then. With its backlog full, it answers nobody.
        with socket.create_connection(("::1", port)):
            host().ends(0, VERIFIED)
