package wire_test

import (
	"errors"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/wire"
)

func withLaterField[M proto.Message](message M) M {
	message.ProtoReflect().SetUnknown(protowire.AppendBytes(protowire.AppendTag(nil, 999, protowire.BytesType), nil))
	return message
}

func TestWhatALaterReleaseAddsIsTooNew(t *testing.T) {
	blackjackError := func(message *blackjackv1.Rules) error {
		_, err := blackjackwire.ParseRules(message)
		return err
	}
	_, ladderError := ladderwire.ParseRules(withLaterField(&ladderv1.Rules{}))
	for what, err := range map[string]error{
		"game":         wire.CheckKnown(withLaterField(&dealerv1.Rules{})),
		"table's rule": wire.CheckKnown(&dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: withLaterField(&blackjackv1.Rules{})}}),
		"rule":         blackjackError(withLaterField(&blackjackv1.Rules{})),
		"choice":       blackjackError(parsed(t, &blackjackv1.Rules{}, `surrender: 9`)),
		"preset":       blackjackError(parsed(t, &blackjackv1.Rules{}, `preset: "lunar"`)),
		"Ladder rule":  ladderError,
	} {
		if !errors.Is(err, wire.ErrTooNew) {
			t.Errorf("a later %s gave %v", what, err)
		}
	}
	if err := blackjackError(parsed(t, &blackjackv1.Rules{}, `name: "lunar" decks: 3`)); err != nil {
		t.Errorf("a later preset on known keys gave %v", err)
	}
}
