-- +goose Up

-- An entry's time may now be the milliseconds since its id's own time, if that is under 2^31 either way.
-- A stake's wager is NULL if it has the stake's own id. A settlement's is NULL if it has the settlement's id with
-- the last bit flipped, and entries_by_id then finds it.
DROP INDEX settlements;
CREATE UNIQUE INDEX settlements ON entries (wager, caller) WHERE kind = 2 AND wager IS NOT NULL;

-- Every wager on record, except those that such a settlement has closed. An open one has no payout.
DROP VIEW wagers;
CREATE VIEW wagers AS
SELECT id, caller, account, staked, NULL AS payout FROM open_wagers
UNION ALL
SELECT wager, caller, account, staked, amount FROM entries WHERE kind = 2 AND wager IS NOT NULL;
