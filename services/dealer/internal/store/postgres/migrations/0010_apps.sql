-- +goose Up

-- An app's named tables and matches move into its namespace, where their keys are NAME@APPID.
ALTER TABLE tables  ADD COLUMN app_id text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN app_id text COLLATE "C" NOT NULL DEFAULT '';
UPDATE tables SET app_id = creator, key = convert_to(name || '@' || creator, 'UTF8')
WHERE name <> '' AND creator IN (SELECT id FROM apps);
UPDATE tables SET key = convert_to(replace(convert_from(key, 'UTF8'), '/' || m.id, '@' || m.creator || '/' || m.id), 'UTF8')
FROM matches AS m WHERE m.creator IN (SELECT id FROM apps) AND key LIKE convert_to('match/%/' || m.id || '/%', 'UTF8');
UPDATE matches SET app_id = creator, name = name || '@' || creator WHERE creator IN (SELECT id FROM apps);
DROP INDEX tables_listed;
CREATE INDEX tables_listed ON tables (app_id, name) WHERE listed;

-- Whether the ledger is known to have the player's account in their app's group.
ALTER TABLE players ADD COLUMN grouped boolean NOT NULL DEFAULT false;
CREATE INDEX players_ungrouped ON players (app_id, id) WHERE app_id <> '' AND NOT grouped;

-- An app's grants and charges. A row is written before its operation is sent to the ledger.
CREATE TABLE transfers (
    player_id    text COLLATE "C" NOT NULL,
    key          text COLLATE "C" NOT NULL,
    operation_id bytea   NOT NULL,
    amount_cents bigint  NOT NULL, -- below 0 for a charge
    done         boolean NOT NULL,
    PRIMARY KEY (player_id, key)
);
