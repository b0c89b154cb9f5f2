package store

import "github.com/feltwire/feltwire/services/ledger/internal/book"

// An entry's id says much of what its other columns would, so those are stored in fewer bytes where they can be.

// wagerColumn returns what the column `wager` holds for an operation in answers.
func wagerColumn(op *book.Operation) []byte {
	if !op.HasWager() {
		return nil
	}
	return op.Wager[:]
}

// entryWagerColumn is wagerColumn for entries, which leave out a wager that follows from the operation's own id.
// That also keeps a settlement out of the index by wager.
func entryWagerColumn(op *book.Operation) []byte {
	if op.Wager == impliedWager(op) {
		return nil
	}
	return op.Wager[:]
}

func impliedWager(op *book.Operation) (wager book.ID) {
	switch op.Kind {
	case book.Stake:
		return op.ID
	case book.Settle:
		return op.ID.Twin()
	default:
		return wager
	}
}

// optionalID scans an id that may be NULL.
type optionalID struct {
	id      storedID
	present bool
}

func (o *optionalID) Scan(value any) error {
	if o.present = value != nil; !o.present {
		return nil
	}
	return o.id.Scan(value)
}

func restoreWager(op *book.Operation, column optionalID) {
	if op.Wager = book.ID(column.id); !column.present {
		op.Wager = impliedWager(op)
	}
}

// maxLagMillis is 24 days. No entry was made so soon after 1970, so a smaller `time` cannot be mistaken for a Unix time.
const maxLagMillis = 1 << 31

func isLag(millis int64) bool { return -maxLagMillis < millis && millis < maxLagMillis }

// timeColumn returns how long after its id an entry was made, or else its Unix time.
func timeColumn(e *book.Entry) int64 {
	if lag := e.Millis - e.ID.Millis(); isLag(lag) {
		return lag
	}
	return e.Millis
}

func restoreTime(e *book.Entry) {
	if isLag(e.Millis) {
		e.Millis += e.ID.Millis()
	}
}
