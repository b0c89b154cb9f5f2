-- +goose Up

CREATE TABLE leagues (
    name        text COLLATE "C" PRIMARY KEY, -- NAME, or NAME@APPID
    id          text COLLATE "C" NOT NULL UNIQUE,
    app_id      text COLLATE "C" NOT NULL,
    creator     text COLLATE "C" NOT NULL,
    creator_tag text COLLATE "C" NOT NULL,
    quick_match boolean NOT NULL,
    matches     bigint  NOT NULL DEFAULT 0, -- the number of its latest
    holder      bigint  NOT NULL DEFAULT 0, -- the dealer that keeps its queue
    terms       bytea   NOT NULL            -- feltwire.dealer.v1.MatchTerms
);

CREATE TABLE league_members (
    id         text COLLATE "C" PRIMARY KEY,
    league_id  text COLLATE "C" NOT NULL,
    player_id  text COLLATE "C" NOT NULL,
    version    bigint  NOT NULL,
    entered_ms bigint  NOT NULL, -- 0 unless they are waiting for a match
    last_match bigint  NOT NULL, -- its number, or 0
    rating     double precision,          -- NULL until they have finished a match
    encoded    bytea   NOT NULL  -- feltwire.stored.v1.Member
);
CREATE INDEX league_standings ON league_members (league_id, rating DESC, id);
CREATE INDEX league_members_of_player ON league_members (player_id);

-- Each member has a ring of slots, so a new result replaces their oldest.
CREATE TABLE league_results (
    member_id   text COLLATE "C" NOT NULL,
    slot        bigint  NOT NULL,
    number      bigint  NOT NULL,
    finished_ms bigint  NOT NULL,
    rating      double precision NOT NULL,
    deviation   double precision NOT NULL,
    PRIMARY KEY (member_id, slot)
);

ALTER TABLE matches ADD COLUMN league_id text COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN number    bigint  NOT NULL DEFAULT 0;
CREATE INDEX matches_of_league ON matches (league_id, number);
