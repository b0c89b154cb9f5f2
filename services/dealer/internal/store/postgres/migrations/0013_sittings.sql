-- +goose Up

-- Only SQLite has sittings. In both, a round may now have packed steps, and its time may be in finished_ms alone.
COMMENT ON COLUMN rounds.round IS 'feltwire.dealer.v1.Round, as the dealer''s store.DecodeRound reads it';
