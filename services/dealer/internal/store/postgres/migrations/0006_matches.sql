-- +goose Up

CREATE TABLE matches (
    name    text COLLATE "C" PRIMARY KEY,
    id      text COLLATE "C" NOT NULL, -- sorts by time of creation
    creator text   NOT NULL,
    version bigint NOT NULL,
    due_ms  bigint NOT NULL, -- when it next needs a dealer; 0 once it is over and paid
    encoded bytea  NOT NULL  -- feltwire.stored.v1.Match
);
CREATE INDEX matches_due ON matches (due_ms) WHERE due_ms > 0;
