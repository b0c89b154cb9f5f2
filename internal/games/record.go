package games

import (
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Recorder is a Game whose Steps hold more than history needs.
type Recorder interface {
	// Record returns the last Steps, as history shows them.
	Record() *dealerv1.Steps
}

// Record returns a game's last steps, as history shows them.
func Record(game Game) *dealerv1.Steps {
	if recorder, ok := game.(Recorder); ok {
		return recorder.Record()
	}
	return game.Steps()
}

// Packer is a Game whose rounds are so many and so short that history stores their steps in a form of its own.
// Its Module is an Unpacker.
type Packer interface {
	// AppendPacked appends the last steps, encoded as a field that dealerv1.Steps reserves for this game.
	AppendPacked(out []byte) []byte
}

// Unpacker is the Module of a Packer.
type Unpacker interface {
	// PackedField returns the number of the reserved field.
	PackedField() protowire.Number
	// Unpack adds steps to a message, given the contents of all such fields in a round.
	Unpack(packed []byte, to *dealerv1.Steps) error
}

// AppendRecord appends a game's last steps as history stores them. A round's records decode as one dealerv1.Steps,
// which all.Unpack makes whole.
func AppendRecord(out []byte, game Game) ([]byte, error) {
	if packer, ok := game.(Packer); ok {
		return packer.AppendPacked(out), nil
	}
	return proto.MarshalOptions{}.MarshalAppend(out, Record(game))
}
