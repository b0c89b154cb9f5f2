package sqlite

import (
	"encoding/binary"
	"fmt"

	"github.com/feltwire/feltwire/internal/platform/database"
)

var errDamaged = fmt.Errorf("%w: a row of the journal cannot be read", database.ErrDamaged)

// record is one change in a row of the journal: a table's new entry, or a player's new head.
// On disk it is three unsigned varints (table, number and the length of data), then data.
type record struct {
	table  int64  // 0 for a head
	number int64  // the table's version, or the id of the round
	data   []byte // the entry, or the player's id
}

func (r record) isHead() bool { return r.table == 0 }

func appendRecord[Data string | []byte](row []byte, table, number int64, data Data) []byte {
	row = binary.AppendUvarint(row, uint64(table))
	row = binary.AppendUvarint(row, uint64(number))
	row = binary.AppendUvarint(row, uint64(len(data)))
	return append(row, data...)
}

func eachRecord(row []byte, visit func(record) error) error {
	for len(row) > 0 {
		var header [3]uint64
		for i := range header {
			value, size := binary.Uvarint(row)
			if size <= 0 {
				return errDamaged
			}
			header[i], row = value, row[size:]
		}
		length := header[2]
		if length > uint64(len(row)) {
			return errDamaged
		}
		if err := visit(record{int64(header[0]), int64(header[1]), row[:length]}); err != nil {
			return err
		}
		row = row[length:]
	}
	return nil
}
