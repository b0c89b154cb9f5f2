package table

import (
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// ChallengePrefix begins the account of a challenge run. The rest is a timeid, in hexadecimal.
const ChallengePrefix = "challenge/"

// EachSeat visits the seats of a journal entry, and those that it would go back to if its stake were refused.
// A seat is in a round if it has a wager, or may have one once the entry's ledger work is done.
func EachSeat(encoded []byte, visit func(seat *stored.Seat, inRound bool)) error {
	entry, err := decodeEntry(encoded)
	if err != nil {
		return err
	}
	for _, field := range [][]byte{entry.State, entry.Undo} {
		state := &stored.State{}
		if err := proto.Unmarshal(field, state); err != nil {
			return faultf("reading the table's state: %w", err)
		}
		for _, seat := range state.Seats {
			visit(seat, dealtIn(seat) || len(entry.Operations) > 0)
		}
	}
	return nil
}
