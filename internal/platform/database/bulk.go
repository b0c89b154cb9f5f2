package database

import "strings"

// Bulk is a SQLite statement over a list of rows. It comes in a few lengths, so that each is prepared once.
type Bulk struct {
	columns int
	texts   map[int]string
}

var bulkRows = [...]int{64, 16, 4, 1}

// NewBulk returns the statement that has tuples of so many columns between two texts.
func NewBulk(before string, columns int, after string) Bulk {
	b := Bulk{columns: columns, texts: map[int]string{}}
	tuple := "(?" + strings.Repeat(",?", columns-1) + ")"
	for _, rows := range bulkRows {
		b.texts[rows] = before + tuple + strings.Repeat(","+tuple, rows-1) + after
	}
	return b
}

// Exec runs the statement on the values of all its rows, one row after another.
func (b Bulk) Exec(db Session, values []any) error {
	return b.split(values, func(text string, values []any) error {
		_, err := db.Exec(text, values...)
		return err
	})
}

// Each is Exec for a query, and calls visit for every row of the result.
func (b Bulk) Each(db Session, values []any, visit func(Row) error) error {
	return b.split(values, func(text string, values []any) error { return Each(db, visit, text, values...) })
}

func (b Bulk) split(values []any, run func(text string, values []any) error) error {
	for _, rows := range bulkRows {
		for n := rows * b.columns; len(values) >= n; values = values[n:] {
			if err := run(b.texts[rows], values[:n]); err != nil {
				return err
			}
		}
	}
	return nil
}
