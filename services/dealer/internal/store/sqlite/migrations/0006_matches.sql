-- +goose Up

CREATE TABLE matches (
    name    TEXT    PRIMARY KEY,
    id      TEXT    NOT NULL, -- sorts by time of creation
    creator TEXT    NOT NULL,
    version INTEGER NOT NULL,
    due_ms  INTEGER NOT NULL, -- when it next needs a dealer; 0 once it is over and paid
    encoded BLOB    NOT NULL  -- feltwire.stored.v1.Match
) STRICT;
CREATE INDEX matches_due ON matches (due_ms) WHERE due_ms > 0;
