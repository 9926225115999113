-- Times are milliseconds since the Unix epoch, and codes are their 40 bits. JSON is kept as text,
-- since nothing here looks inside it. A released file of SQL is never edited.

-- A node is alive for as long as it has a row. One that comes back gets a new number.
CREATE TABLE nodes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    address    text NOT NULL,
    secret     bytea NOT NULL,
    lease_ends timestamptz NOT NULL,
    listed     text NOT NULL DEFAULT '[]'
);

CREATE TABLE rules (
    hash bytea PRIMARY KEY,
    json text NOT NULL
);

-- Rooms and arenas. An expired one stays, without its code, for as long as it has records.
CREATE TABLE rooms (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code       bigint UNIQUE,
    watch      bigint NOT NULL UNIQUE,
    rules      bytea NOT NULL,
    created_at bigint NOT NULL,
    arena      bigint -- the code for watching the arena that it is or belongs to
);

CREATE TABLE states (
    room bigint PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    json text NOT NULL
);

-- All that a turn changes. Every write to a room, and every change of owner, locks this row.
CREATE TABLE progress (
    room    bigint PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    used_at bigint NOT NULL,
    json    text NOT NULL,
    owner   bigint,
    epoch   bigint NOT NULL DEFAULT 0, -- fences off an earlier owner
    serial  bigint NOT NULL DEFAULT 0  -- fences off a write that its owner has given up on
) WITH (fillfactor = 50);

CREATE TABLE races (
    room   bigint REFERENCES rooms ON DELETE CASCADE,
    number bigint,
    rules  bytea NOT NULL,
    date   bigint,
    json   text NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE TABLE results (
    room   bigint REFERENCES rooms ON DELETE CASCADE,
    number bigint,
    json   text NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE FUNCTION keep_rules(game text) RETURNS bytea LANGUAGE sql AS $$
    INSERT INTO rules VALUES (sha256(convert_to(game, 'UTF8')), game) ON CONFLICT DO NOTHING;
    SELECT sha256(convert_to(game, 'UTF8'));
$$;

CREATE FUNCTION has_taken_code(new_room jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    codes bigint[] := ARRAY[(new_room->>'code')::bigint, (new_room->>'watch')::bigint];
BEGIN
    RETURN codes[1] IS NOT DISTINCT FROM codes[2]
        OR EXISTS (SELECT FROM rooms WHERE code = ANY (codes) OR watch = ANY (codes));
END $$;

CREATE FUNCTION add_race(room_id bigint, game bytea, race jsonb) RETURNS void LANGUAGE sql AS $$
    INSERT INTO races VALUES (room_id, (race->>'number')::bigint, game, (race->>'date')::bigint, race::text)
    ON CONFLICT (room, number) DO UPDATE SET (rules, date, json) = (game, excluded.date, excluded.json);
$$;

CREATE FUNCTION add_results(room_id bigint, list jsonb) RETURNS void LANGUAGE sql AS $$
    INSERT INTO results SELECT room_id, (it->>'number')::bigint, it->>'json' FROM jsonb_array_elements(list) it
    ON CONFLICT (room, number) DO UPDATE SET json = excluded.json;
$$;

-- One that is imported may have records, and may have expired.
CREATE FUNCTION add_room(it jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    room_id bigint;
BEGIN
    INSERT INTO rooms (code, watch, rules, created_at, arena)
    VALUES ((it->>'code')::bigint, (it->>'watch')::bigint, keep_rules(it->>'game'),
            (it->>'created_at')::bigint, (it->>'arena')::bigint)
    RETURNING id INTO room_id;
    INSERT INTO states SELECT room_id, it->>'state' WHERE it->>'state' IS NOT NULL;
    INSERT INTO progress SELECT room_id, (it->>'used_at')::bigint, it->>'progress' WHERE it->>'progress' IS NOT NULL;
    PERFORM add_race(room_id, keep_rules(race->>'game'), race->'race') FROM jsonb_array_elements(it->'races') race;
    PERFORM add_results(room_id, it->'results');
END $$;

CREATE FUNCTION change_room(it jsonb, write_serial bigint) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    room_id bigint := it->>'room';
BEGIN
    IF it ? 'rooms' THEN
        PERFORM FROM jsonb_array_elements(it->'rooms') pairing WHERE has_taken_code(pairing);
        IF FOUND THEN
            RETURN 'code taken';
        END IF;
    END IF;
    UPDATE progress SET used_at = (it->>'used_at')::bigint, json = it->>'progress', serial = write_serial
    WHERE room = room_id AND epoch = (it->>'epoch')::bigint AND serial <= write_serial;
    IF NOT FOUND THEN
        RETURN 'taken over';
    END IF;
    IF it ? 'game' THEN
        UPDATE rooms SET rules = keep_rules(it->>'game') WHERE id = room_id;
    END IF;
    IF it ? 'state' THEN
        UPDATE states SET json = it->>'state' WHERE room = room_id;
    END IF;
    IF it ? 'finished' THEN
        PERFORM add_race(room_id, rules, it->'finished') FROM rooms WHERE id = room_id;
    END IF;
    IF it ? 'rooms' THEN
        PERFORM add_room(pairing) FROM jsonb_array_elements(it->'rooms') pairing;
    END IF;
    IF it ? 'results' THEN
        PERFORM add_results(room_id, it->'results');
    END IF;
    RETURN 'done';
END $$;

CREATE FUNCTION expire_room(room_id bigint, unused_since bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM progress WHERE room = room_id AND used_at <= unused_since;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    UPDATE rooms SET code = NULL WHERE id = room_id;
    -- An arena's state has the names that go with its results.
    IF NOT EXISTS (SELECT FROM results WHERE room = room_id) THEN
        DELETE FROM states WHERE room = room_id;
        DELETE FROM rooms WHERE id = room_id AND NOT EXISTS (SELECT FROM races WHERE room = room_id);
    END IF;
END $$;

-- A whole commit is one statement, so a node that freezes holds no lock.
CREATE FUNCTION write_all(writes jsonb, write_serial bigint) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
    it jsonb;
    outcome text;
    outcomes text[] := '{}';
BEGIN
    FOR it IN SELECT jsonb_array_elements(writes) LOOP
        outcome := 'done';
        IF it->>'write' = 'change' THEN
            outcome := change_room(it, write_serial);
        ELSIF it->>'write' = 'expire' THEN
            PERFORM expire_room((it->>'room')::bigint, (it->>'unused_since')::bigint);
        ELSIF it->>'write' = 'probe' THEN
            UPDATE version SET number = number;
        ELSIF has_taken_code(it) THEN
            outcome := 'code taken';
        ELSE
            PERFORM add_room(it);
        END IF;
        outcomes := outcomes || outcome;
    END LOOP;
    RETURN outcomes;
END $$;

-- Gives a room to a node, unless a living one has it. An arena's rooms go wherever the arena is.
-- Returns the owner if that is another node, and otherwise whether the room has changed hands.
CREATE FUNCTION claim(wanted bigint, node bigint, write_serial bigint, OUT other nodes, OUT changed_hands boolean)
LANGUAGE plpgsql AS $$
DECLARE
    room_id bigint;
    lead_id bigint;
    last_owner bigint;
BEGIN
    SELECT own.id, coalesce(progress.room, own.id) INTO room_id, lead_id
    FROM rooms own LEFT JOIN rooms lead ON lead.watch = own.arena LEFT JOIN progress ON progress.room = lead.id
    WHERE own.code = wanted OR own.watch = wanted;
    SELECT owner INTO last_owner FROM progress WHERE room = lead_id FOR UPDATE;
    SELECT * INTO other FROM nodes WHERE id = last_owner AND id <> node;
    IF FOUND THEN
        RETURN;
    ELSIF NOT EXISTS (SELECT FROM nodes WHERE id = node) THEN
        RAISE 'this node has lost its lease';
    END IF;
    SELECT owner <> node INTO changed_hands FROM progress WHERE room = room_id;
    UPDATE progress SET serial = greatest(serial, write_serial) WHERE room = room_id AND owner = node;
    UPDATE progress SET owner = node, epoch = epoch + 1, serial = 0
    WHERE room IN (room_id, lead_id) AND owner IS DISTINCT FROM node;
END $$;

CREATE VIEW live_rooms AS
SELECT id, code, watch, epoch, used_at, owner, arena IS NOT DISTINCT FROM watch AS is_arena,
       rules.json AS game, states.json AS state, progress.json AS progress
FROM rooms JOIN progress ON room = id JOIN states USING (room) JOIN rules ON hash = rooms.rules;
