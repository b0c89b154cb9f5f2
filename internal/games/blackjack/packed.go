package blackjack

import (
	"google.golang.org/protobuf/encoding/protowire"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
)

const packedField = 15

// AppendPacked implements games.Packer.
func (g game) AppendPacked(out []byte) []byte {
	packed := blackjackwire.AppendPacked(make([]byte, 0, 128), g.Game.Steps())
	return protowire.AppendBytes(protowire.AppendTag(out, packedField, protowire.BytesType), packed)
}

// PackedField implements games.Unpacker.
func (Module) PackedField() protowire.Number { return packedField }

// Unpack implements games.Unpacker. A round that an earlier release began has its first steps in the message already.
func (Module) Unpack(packed []byte, to *dealerv1.Steps) error {
	steps, err := blackjackwire.AppendUnpacked(make([]engine.Step, 0, 16), packed)
	messages := blackjackwire.Steps(steps)
	if begun := to.GetBlackjack(); begun != nil {
		messages = append(begun.Steps, messages...)
	}
	to.Game = &dealerv1.Steps_Blackjack{Blackjack: &blackjackv1.Steps{Steps: messages}}
	return err
}
