-- +goose Up

CREATE TABLE group_members (
    account    TEXT    PRIMARY KEY, -- by name, since the account need not exist
    group_name TEXT    NOT NULL,
    unindexed  INTEGER NOT NULL     -- the account's newest entry that group_entries still lacks, or 0
) STRICT, WITHOUT ROWID;

-- An index of the entries of each group's accounts.
CREATE TABLE group_entries (
    group_name TEXT    NOT NULL,
    sequence   INTEGER NOT NULL,
    PRIMARY KEY (group_name, sequence)
) STRICT, WITHOUT ROWID;
