-- +goose Up

ALTER TABLE players ADD COLUMN seen_ms   INTEGER NOT NULL DEFAULT 0; -- on any device
ALTER TABLE players ADD COLUMN kicked_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN muted     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN deleted   INTEGER NOT NULL DEFAULT 0; -- the row stays until all else is erased
CREATE INDEX players_deleted ON players (id) WHERE deleted;

-- A player who has never linked a device has one token, in their own row. One who has, has them all here.
CREATE TABLE devices (
    token_hash BLOB    PRIMARY KEY,
    player_id  TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    linked_ms  INTEGER NOT NULL,
    seen_ms    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_of_player ON devices (player_id);

CREATE TABLE link_codes (
    player_id  TEXT    PRIMARY KEY,
    code_hash  BLOB    NOT NULL UNIQUE,
    expires_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE invites (
    secret_hash BLOB    PRIMARY KEY,
    name        TEXT    NOT NULL, -- empty for a shared invite
    issued_ms   INTEGER NOT NULL,
    player_id   TEXT    NOT NULL, -- who used an invite for one person
    revoked     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE admin_actions (
    id        INTEGER PRIMARY KEY,
    at_ms     INTEGER NOT NULL,
    action    TEXT    NOT NULL,
    player_id TEXT    NOT NULL,
    detail    TEXT    NOT NULL
) STRICT;
