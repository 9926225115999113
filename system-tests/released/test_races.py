"""The two versions play each other, and this one takes over what the release left in mid-race."""

import pytest

VERIFIED = "Dice check: verified"
HERE = ["--listen", "127.0.0.1:0"]


def play_two_rounds(*players):
    for player in players:
        player.types("\n\n")
    for player in players:
        player.says(r"\A(.*\n){4}")


def test_either_client_plays_and_watches_on_either_server(both_ways, game):
    own, other = both_ways
    host = other.start("ada", "host", "--server", own.serve().url, "--rules", game)
    watchers = [it.start("cy", "watch", host.link("watch"), "--races", 1) for it in both_ways]
    guest = own.start("bob", "join", host.link("join"), "--auto")
    for watcher in watchers:
        watcher.says("The game is")
    race = host.ends(0, VERIFIED)
    assert race and guest.ends(0, VERIFIED) == race
    assert [watcher.ends(0, "Dice check") for watcher in watchers] == [race, race]


def test_a_guest_stops_when_the_host_quits(both_ways):
    own, other = both_ways
    host = own.start("ada", "host", *HERE, "--rules", "ladders")
    guest = other.start("bob", "join", host.link("join"), "--retry-for", 3600)
    play_two_rounds(host, guest)
    host.types("q\n")
    guest.says("has quit")
    guest.ends(1)


@pytest.mark.parametrize("rules", ["pig", "ur"])
def test_a_released_client_is_told_to_update_and_takes_no_seat(old, new, rules):
    host = new.start("ada", "host", *HERE, "--rules", rules, "--auto")
    for command in ["join", "watch"]:
        old.start("bob", command, host.link(command)).ends(1, "pdate")
    new.start("cy", "join", host.link("join")).ends(0, VERIFIED)


def test_a_database_and_a_saved_seat_open_in_mid_race(old, new, game):
    server = old.serve()
    host = old.start("ada", "host", "--server", server.url, "--rules", game, "--races", 2)
    guest = old.start("bob", "join", host.link("join"))
    play_two_rounds(host, guest)
    guest.kill()
    server.kill()

    new.serve(server.address)
    returned = new.start("bob", "resume", "--auto")
    host.types("a\n")
    race = returned.ends(0, VERIFIED)
    host.says(VERIFIED)
    assert race.startswith(guest.stdout) and host.stdout.startswith(race)


def test_a_finished_race_keeps_its_record(old, new, game):
    server = old.serve()
    host = old.start("ada", "host", "--server", server.url, "--rules", game, "--both")
    race = host.ends(0, "Dice check")
    server.kill()

    new.serve(server.address)
    record = host.link("watch").replace("/watch/", "/api/races/") + "/1"
    assert [it.start("bob", "replay", record).ends() for it in (old, new)] == [race, race]


def test_a_hosted_game_is_resumed_in_mid_race(old, new, game):
    host = old.start("ada", "host", *HERE, "--rules", game)
    guest = old.start("bob", "join", host.link("join"))
    play_two_rounds(host, guest)
    host.kill()

    returned = new.start("ada", "resume", "--auto")
    guest.types("a\n")
    returned.says("You are")
    race = guest.ends(0, VERIFIED)
    assert returned.ends(0, VERIFIED) == race and race.startswith(host.stdout)
