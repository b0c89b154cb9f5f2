-- +goose Up

ALTER TABLE players
    ADD COLUMN refill_day     bigint NOT NULL DEFAULT 0, -- in days since 1970, in UTC
    ADD COLUMN refills_on_day bigint NOT NULL DEFAULT 0;

-- Earlier releases left a deleted player's name at named tables and in invites. Every deletion is in revocations, so
-- this queues those players to be erased again.
INSERT INTO players (id, name, app_id, user_id, funded, banned, refills, deleted)
SELECT DISTINCT subject, '', '', ''::bytea, true, true, 0, true FROM revocations
WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = subject) AND NOT EXISTS (SELECT 1 FROM apps WHERE id = subject);
