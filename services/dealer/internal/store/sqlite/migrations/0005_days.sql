-- +goose Up

-- The secret of every shoe in a day's daily run.
CREATE TABLE days (
    day    TEXT PRIMARY KEY,
    secret BLOB NOT NULL
) STRICT, WITHOUT ROWID;
