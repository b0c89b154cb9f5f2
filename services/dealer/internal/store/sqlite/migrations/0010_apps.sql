-- +goose Up

-- An app's named tables and matches move into its namespace, where their keys are NAME@APPID.
ALTER TABLE tables  ADD COLUMN app_id TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN app_id TEXT NOT NULL DEFAULT '';
UPDATE tables SET app_id = creator, key = CAST(name || '@' || creator AS BLOB)
WHERE name <> '' AND creator IN (SELECT id FROM apps);
UPDATE tables SET key = CAST(replace(CAST(key AS TEXT), '/' || m.id, '@' || m.creator || '/' || m.id) AS BLOB)
FROM matches AS m WHERE m.creator IN (SELECT id FROM apps) AND CAST(key AS TEXT) LIKE 'match/%/' || m.id || '/%';
UPDATE matches SET app_id = creator, name = name || '@' || creator WHERE creator IN (SELECT id FROM apps);
DROP INDEX tables_listed;
CREATE INDEX tables_listed ON tables (app_id, name) WHERE listed;

-- Whether the ledger is known to have the player's account in their app's group.
ALTER TABLE players ADD COLUMN grouped INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_ungrouped ON players (app_id, id) WHERE app_id <> '' AND NOT grouped;

-- An app's grants and charges. A row is written before its operation is sent to the ledger.
CREATE TABLE transfers (
    player_id    TEXT    NOT NULL,
    key          TEXT    NOT NULL,
    operation_id BLOB    NOT NULL,
    amount_cents INTEGER NOT NULL, -- below 0 for a charge
    done         INTEGER NOT NULL,
    PRIMARY KEY (player_id, key)
) STRICT, WITHOUT ROWID;
