-- +goose Up

CREATE TABLE group_members (
    account    text COLLATE "C" PRIMARY KEY,
    group_name text COLLATE "C" NOT NULL,
    unindexed  bigint NOT NULL
);

CREATE TABLE group_entries (
    group_name text COLLATE "C" NOT NULL,
    sequence   bigint NOT NULL,
    PRIMARY KEY (group_name, sequence)
);
