-- +goose Up

CREATE TABLE leagues (
    name        TEXT    PRIMARY KEY, -- NAME, or NAME@APPID
    id          TEXT    NOT NULL UNIQUE,
    app_id      TEXT    NOT NULL,
    creator     TEXT    NOT NULL,
    creator_tag TEXT    NOT NULL,
    quick_match INTEGER NOT NULL,
    matches     INTEGER NOT NULL DEFAULT 0, -- the number of its latest
    holder      INTEGER NOT NULL DEFAULT 0, -- the dealer that keeps its queue
    terms       BLOB    NOT NULL            -- feltwire.dealer.v1.MatchTerms
) STRICT;

CREATE TABLE league_members (
    id         TEXT    PRIMARY KEY,
    league_id  TEXT    NOT NULL,
    player_id  TEXT    NOT NULL,
    version    INTEGER NOT NULL,
    entered_ms INTEGER NOT NULL, -- 0 unless they are waiting for a match
    last_match INTEGER NOT NULL, -- its number, or 0
    rating     REAL,             -- NULL until they have finished a match
    encoded    BLOB    NOT NULL  -- feltwire.stored.v1.Member
) STRICT, WITHOUT ROWID;
CREATE INDEX league_standings ON league_members (league_id, rating DESC, id);
CREATE INDEX league_members_of_player ON league_members (player_id);

-- Each member has a ring of slots, so a new result replaces their oldest.
CREATE TABLE league_results (
    member_id   TEXT    NOT NULL,
    slot        INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    finished_ms INTEGER NOT NULL,
    rating      REAL    NOT NULL,
    deviation   REAL    NOT NULL,
    PRIMARY KEY (member_id, slot)
) STRICT, WITHOUT ROWID;

ALTER TABLE matches ADD COLUMN league_id TEXT    NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN number    INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_of_league ON matches (league_id, number);
