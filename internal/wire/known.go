package wire

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// ErrTooNew is in the error for a game, a rule or a value from a later release.
var ErrTooNew = errors.New("too new, upgrade feltwire")

// CheckKnown refuses rules that hold a game, a field or a choice of a later release, which protobuf would pass over in
// silence. It takes the rules of a table, or those of one game.
func CheckKnown(rules proto.Message) error {
	if table, ok := rules.(*dealerv1.Rules); ok && table != nil && len(table.ProtoReflect().GetUnknown()) > 0 {
		return fmt.Errorf("the game is %w", ErrTooNew)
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
