package wire

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Revision is the latest revision of the rules that this release knows. docs/protocol.md says what each one added.
const Revision = blackjack.Revision

// RevisionKey is the metadata in which a caller gives the Revision that it knows. Without it, that is 1.
const RevisionKey = "feltwire-revision"

// ErrTooNew is in the error for a game, a rule or a value from a later release.
var ErrTooNew = errors.New("too new, upgrade feltwire")

// RevisionOf returns the first revision that has a table's game and rules, as a dealer filled them in.
func RevisionOf(rules *dealerv1.Rules) int {
	switch game := rules.GetGame().(type) {
	case *dealerv1.Rules_Blackjack:
		return max(1, int(game.Blackjack.GetRevision()))
	case nil, *dealerv1.Rules_Ladder:
		return 1
	default:
		return 2
	}
}

// CheckKnown refuses rules that hold a game, a field or a choice of a later release, which protobuf would pass over in
// silence. It takes the rules of a table, or those of one game.
func CheckKnown(rules proto.Message) error {
	if table, ok := rules.(*dealerv1.Rules); ok {
		if table != nil && len(table.ProtoReflect().GetUnknown()) > 0 {
			return fmt.Errorf("the game is %w", ErrTooNew)
		}
		if RevisionOf(table) > Revision {
			return errRulesTooNew
		}
	}
	return checkFields(rules.ProtoReflect())
}

var errRulesTooNew = fmt.Errorf("the rules are %w", ErrTooNew)

func checkFields(message protoreflect.Message) (err error) {
	if len(message.GetUnknown()) > 0 {
		return errRulesTooNew
	}
	message.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if !field.IsList() {
			err = checkValue(field, value)
		}
		for i := 0; field.IsList() && i < value.List().Len() && err == nil; i++ {
			err = checkValue(field, value.List().Get(i))
		}
		return err == nil
	})
	return err
}

func checkValue(field protoreflect.FieldDescriptor, value protoreflect.Value) error {
	switch {
	case field.Enum() != nil && field.Enum().Values().ByNumber(value.Enum()) == nil:
		return fmt.Errorf("the value %d of %s is wrong or %w", value.Enum(), field.Name(), ErrTooNew)
	case field.Message() != nil && !field.IsMap():
		return checkFields(value.Message())
	}
	return nil
}
