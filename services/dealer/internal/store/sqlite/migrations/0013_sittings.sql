-- +goose Up

-- What a player's rounds from one shoe have in common.
CREATE TABLE sittings (
    id        INTEGER PRIMARY KEY, -- that of its first round
    player_id TEXT    NOT NULL,
    rules_id  INTEGER NOT NULL,
    first_ms  INTEGER NOT NULL,    -- when that round finished
    round     BLOB    NOT NULL     -- some fields of a feltwire.dealer.v1.Round
) STRICT;

-- A round that has a sitting leaves its own player_id empty and its rules_id 0, and its finished_ms counts from first_ms.
ALTER TABLE rounds RENAME TO round_rows;
ALTER TABLE round_rows ADD COLUMN since_sitting INTEGER; -- its id less its sitting's, which takes fewer bytes

-- The rounds as PostgreSQL has them, with SQLite's chain.
CREATE VIEW rounds AS
SELECT r.id, coalesce(s.player_id, r.player_id) AS player_id, r.previous, coalesce(s.rules_id, r.rules_id) AS rules_id,
       coalesce(s.first_ms, 0) + r.finished_ms AS finished_ms, CAST(coalesce(s.round, x'') || r.round AS BLOB) AS round
FROM round_rows AS r LEFT JOIN sittings AS s ON s.id = r.id - r.since_sitting;

-- +goose StatementBegin
CREATE TRIGGER rounds_deleted INSTEAD OF DELETE ON rounds BEGIN
    DELETE FROM round_rows WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER rounds_replaced INSTEAD OF UPDATE OF round ON rounds BEGIN
    UPDATE round_rows SET round = NEW.round WHERE id = OLD.id;
END;
-- +goose StatementEnd
