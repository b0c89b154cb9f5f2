-- +goose Up

-- Rounds that have been open for a while. Each is on its board as it stands, until the records count it as finished.
CREATE TABLE open_rounds (
    player_id TEXT NOT NULL,
    table_id  TEXT NOT NULL,
    round     INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    board     TEXT NOT NULL,
    week      TEXT NOT NULL,
    bots      INTEGER NOT NULL,
    points    REAL NOT NULL,
    PRIMARY KEY (player_id, table_id, round, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_rounds_on_board ON open_rounds (board);

-- The records read all of history again, to grade the rounds that were stored without a grade. A round up to
-- counted_before is in its record already, so only its grade changes. If the first round is still here then none has
-- been pruned, and the grades are added up afresh. Otherwise each round's former grade is taken off.
ALTER TABLE records ADD COLUMN counted_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN graded_afresh INTEGER NOT NULL DEFAULT 0;
UPDATE records SET counted_before = through, through = 0, graded_afresh = EXISTS (SELECT 1 FROM rounds WHERE id = 1);
DELETE FROM standings WHERE board LIKE 'blackjack %' AND EXISTS (SELECT 1 FROM rounds WHERE id = 1);
UPDATE meta SET counted_round = 0;
