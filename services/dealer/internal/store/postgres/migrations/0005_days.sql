-- +goose Up

-- The secret of every shoe in a day's daily run.
CREATE TABLE days (
    day    text  PRIMARY KEY,
    secret bytea NOT NULL
);
