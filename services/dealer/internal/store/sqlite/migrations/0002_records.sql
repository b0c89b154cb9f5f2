-- +goose Up

-- The records have every round up to this one.
ALTER TABLE meta ADD COLUMN counted_round INTEGER NOT NULL DEFAULT 0;

CREATE TABLE records (
    player_id TEXT    PRIMARY KEY,
    through   INTEGER NOT NULL, -- the player's last round that is in stats and standings
    stats     BLOB    NOT NULL  -- feltwire.dealer.v1.Stats
) STRICT;

CREATE TABLE standings (
    board     TEXT    NOT NULL, -- a game and its rules
    period    TEXT    NOT NULL,
    player_id TEXT    NOT NULL,
    bots      INTEGER NOT NULL,
    rounds    INTEGER NOT NULL,
    total     REAL    NOT NULL,
    PRIMARY KEY (board, period, player_id, bots)
) STRICT, WITHOUT ROWID;
