"""What programs read from the commands is what the release printed."""

import json

import pytest


def printed(old, new, *words):
    return [version.start("ada", *words).ends() for version in (old, new)]


def assert_kept(before, now):
    """A later version may add keys, and nothing else."""
    if isinstance(before, dict):
        for key, value in before.items():
            assert_kept(value, now[key])
    elif isinstance(before, list):
        for pair in zip(before, now, strict=True):
            assert_kept(*pair)
    elif isinstance(before, float):
        assert now == pytest.approx(before, rel=1e-9, abs=1e-12)
    else:
        assert now == before


@pytest.mark.parametrize(
    "command",
    [
        "odds",
        "simulate --seed 1",
        "simulate --seed 2 --dice 6,1,0,7",
        "simulate --seed 3 --races 50 --csv",
        "play --seed 4 --auto",
        "play --seed 5 --auto --both --races 2",
    ],
)
def test_plain_output(old, new, game, command):
    before, now = printed(old, new, *command.split(), "--rules", game)
    assert before and now == before


@pytest.mark.parametrize("command", ["odds --json", "simulate --seed 3 --races 50 --json"])
def test_json(old, new, game, command):
    assert_kept(*map(json.loads, printed(old, new, *command.split(), "--rules", game)))


def test_rules_file(old, new, game, tmp_path):
    (tmp_path / "mine.toml").write_text(old.start("ada", "rules", game).ends())
    before, now = printed(old, new, "simulate", "--seed", 6, "--rules", tmp_path / "mine.toml")
    assert before and now == before


def test_each_reads_the_records_of_the_other(old, new, game, tmp_path):
    records = [tmp_path / "old.json", tmp_path / "new.json"]
    for writer, reader, record in zip((old, new), (new, old), records, strict=True):
        race = writer.start("ada", "simulate", "--rules", game, "--seed", 7, "--record", record)
        assert race.ends() == reader.start("bob", "replay", record).ends()
        reader.start("bob", "verify", record).ends()
    assert_kept(*(json.loads(record.read_text()) for record in records))
