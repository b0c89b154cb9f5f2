-- +goose Up

-- Why a fault stopped the table, so that every dealer can show it. Empty while it plays.
ALTER TABLE tables ADD COLUMN stopped TEXT NOT NULL DEFAULT '';
