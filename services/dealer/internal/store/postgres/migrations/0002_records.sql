-- +goose Up

-- The records have every round up to this one.
ALTER TABLE meta ADD COLUMN counted_round bigint NOT NULL DEFAULT 0;

CREATE TABLE records (
    player_id text COLLATE "C" PRIMARY KEY,
    through   bigint NOT NULL, -- the player's last round that is in stats and standings
    stats     bytea  NOT NULL  -- feltwire.dealer.v1.Stats
);

CREATE TABLE standings (
    board     text COLLATE "C" NOT NULL, -- a game and its rules
    period    text COLLATE "C" NOT NULL,
    player_id text COLLATE "C" NOT NULL,
    bots      boolean NOT NULL,
    rounds    bigint  NOT NULL,
    total     double precision NOT NULL,
    PRIMARY KEY (board, period, player_id, bots)
);
