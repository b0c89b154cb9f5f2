// Package wire converts between blackjack's own types and protobuf.
package wire

import (
	"cmp"
	"fmt"
	"sync"

	"google.golang.org/protobuf/reflect/protoreflect"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/wire"
)

// lastAlwaysSet is the number of the last field that every answer sets. The contract leaves later ones unset where
// they are as in classic.
const lastAlwaysSet = 22

// boundKey is a rule and its field in the contract.
type boundKey struct {
	*blackjack.Key
	field protoreflect.FieldDescriptor
}

// boundKeys has every key but the pay tables, which share one field. A field has its key's name, and any unit.
var boundKeys = sync.OnceValue(func() (bound []boundKey) {
	units := map[blackjack.Kind]string{blackjack.KindAmount: "_cents", blackjack.KindOdds: "_pct"}
	fields := new(blackjackv1.Rules).ProtoReflect().Descriptor().Fields()
	for _, key := range blackjack.Keys() {
		if key.Kind != blackjack.KindPayTable {
			bound = append(bound, boundKey{&key, fields.ByName(protoreflect.Name(key.Name + units[key.Kind]))})
		}
	}
	return bound
})

func (k boundKey) write(message protoreflect.Message, r *blackjack.Rules) {
	var value any
	switch number := k.Number(r); k.field.Kind() {
	case protoreflect.BoolKind:
		value = number != 0
	case protoreflect.EnumKind:
		value = protoreflect.EnumNumber(number)
	case protoreflect.Int32Kind:
		value = int32(number)
	case protoreflect.Int64Kind:
		value = int64(number)
	default:
		value = number
	}
	message.Set(k.field, protoreflect.ValueOf(value))
}

func (k boundKey) read(message protoreflect.Message, r *blackjack.Rules) {
	var number float64
	switch value := message.Get(k.field); k.field.Kind() {
	case protoreflect.BoolKind:
		if value.Bool() {
			number = 1
		}
	case protoreflect.EnumKind:
		number = float64(value.Enum())
	case protoreflect.DoubleKind:
		number = value.Float()
	default:
		number = float64(value.Int())
	}
	k.SetNumber(r, number)
}

// Rules converts rules to protobuf.
func Rules(r blackjack.Rules) *blackjackv1.Rules {
	preset, classic := r.PresetName(), blackjack.Classic()
	message := &blackjackv1.Rules{Preset: preset, Name: cmp.Or(preset, "custom"), SideBets: payTables(&r)}
	for _, key := range boundKeys() {
		if key.field.Number() <= lastAlwaysSet || key.Number(&r) != key.Number(&classic) {
			key.write(message.ProtoReflect(), &r)
		}
	}
	return message
}

// OneRule returns a message that overrides one key, with its value in these rules.
func OneRule(r *blackjack.Rules, key *blackjack.Key) *blackjackv1.Rules {
	message := &blackjackv1.Rules{}
	if side, isSide := key.Side(); isSide {
		message.SideBets = []*blackjackv1.PayTable{{Name: side.String()}}
		if r.Pays[side].Offered {
			message.SideBets[0].OddsPct = r.Pays[side].OddsPct[:len(side.Prizes())]
		}
	}
	for _, bound := range boundKeys() {
		if bound.Name == key.Name {
			bound.write(message.ProtoReflect(), r)
		}
	}
	return message
}

// ParseRules applies a message's overrides to its preset, and validates the result. Nil is classic.
func ParseRules(message *blackjackv1.Rules) (blackjack.Rules, error) {
	if message == nil {
		return blackjack.Classic(), nil
	}
	if err := wire.CheckKnown(message); err != nil {
		return blackjack.Rules{}, err
	}
	r, err := blackjack.Preset(cmp.Or(message.GetPreset(), "classic"))
	if err != nil {
		return r, fmt.Errorf("%w; if a later release has it, it is %w", err, wire.ErrTooNew)
	}
	for _, key := range boundKeys() {
		if message.ProtoReflect().Has(key.field) {
			key.read(message.ProtoReflect(), &r)
		}
	}
	return r, cmp.Or(overridePays(&r, message.SideBets), r.Validate())
}
