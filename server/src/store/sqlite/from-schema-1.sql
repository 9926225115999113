-- Fills schema 2's tables from schema 1's, which have been renamed to end in _1.

INSERT INTO rooms SELECT id, code, watch, rules, created_at, NULL FROM rooms_1;

INSERT INTO races
SELECT room, number, rules, name0, name1, script, secret, commit0, commit1, seed0, seed1, auto,
       '', NULL, NULL, NULL
FROM races_1 JOIN rooms_1 ON id = room WHERE finished;

INSERT INTO progress
SELECT room, used_at, json_object('turns', turns, 'auto', lower(hex(auto))) FROM progress_1;

CREATE TEMP VIEW seats AS
SELECT room, seat, json_object(
    'name', name,
    'token_hash', lower(hex(token_hash)),
    'racer', (racer0 + seat) % 2,
    'wins', iif(seat, wins1, wins0),
    'gone_since', gone_since,
    'away', json(iif(away, 'true', 'false')),
    'has_raced', json(iif(has_raced, 'true', 'false')),
    'has_left', json(iif(has_left, 'true', 'false'))
) AS player
FROM players_1 JOIN progress_1 USING (room);

-- Schema 1 kept a commit only until it had the seed.
CREATE TEMP VIEW started AS
SELECT room, number, json_object(
    'number', number,
    'names', json_array(name0, name1),
    'dice', iif(script IS NULL, 'committed', 'test'),
    'commits', json_object(
        'server', lower(hex(commit_to(secret))),
        'racers', json_array(
            nullif(lower(hex(coalesce(commit_to(seed0), commit0))), ''),
            nullif(lower(hex(coalesce(commit_to(seed1), commit1))), '')
        )
    ),
    'proof', json_object(
        'secret', lower(hex(secret)),
        'seeds', json_array(nullif(lower(hex(seed0)), ''), nullif(lower(hex(seed1)), '')),
        'script', json(coalesce(script, '[]'))
    ),
    'finished', json(iif(finished, 'true', 'false'))
) AS json
FROM races_1;

INSERT INTO states
SELECT id, json_object(
    'turn_seconds', turn_seconds,
    'time_spent', time_spent,
    'players', json_array(
        json((SELECT player FROM seats WHERE seats.room = id AND seat = 0)),
        json((SELECT player FROM seats WHERE seats.room = id AND seat = 1))
    ),
    'race', json((SELECT json FROM started WHERE started.room = id AND number = race))
)
FROM rooms_1 JOIN progress_1 ON room = id;

DROP VIEW seats;
DROP VIEW started;
DROP TABLE rooms_1;
DROP TABLE progress_1;
DROP TABLE players_1;
DROP TABLE races_1;
