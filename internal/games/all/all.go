// Package all is the only list of the games. It finds the module that a name or a message belongs to.
package all

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/internal/games/ladder"
	"github.com/feltwire/feltwire/internal/games/summit"
	"github.com/feltwire/feltwire/internal/wire"
)

// Modules has every game. The first is the default.
var Modules = []games.Module{blackjack.Module{}, ladder.Module{}, summit.Module{}}

// Find returns the module with a name, in any case, or nil.
func Find(name string) games.Module {
	for _, module := range Modules {
		if strings.EqualFold(module.Info().Name, name) {
			return module
		}
	}
	return nil
}

// Of returns the module that rules, a prompt or steps are of. A message that names no game is the default game's.
func Of(message proto.Message) games.Module {
	reflected := message.ProtoReflect()
	for _, module := range Modules {
		if reflected.Has(reflected.Descriptor().Fields().ByName(protoreflect.Name(module.Info().Name))) {
			return module
		}
	}
	return Modules[0]
}

// Resolve checks rules, and returns their game. No rules at all are classic blackjack. Its error is a *games.Refusal.
func Resolve(rules *dealerv1.Rules) (games.Kind, error) {
	if err := wire.CheckKnown(rules); err != nil {
		return games.Kind{}, games.BadRules(err)
	}
	kind, err := Of(rules).Resolve(rules)
	return kind, games.BadRules(err)
}

// Presets returns the rules that ship, for every game, classic blackjack first.
func Presets() (presets []games.Named) {
	for _, module := range Modules {
		presets = append(presets, module.Presets()...)
	}
	return presets
}

// House is what a dealer adds to the rules of a game that Renews. The zero House adds only what is built in.
type House struct{ summit summit.House }

// NewHouse returns a house whose shops also offer these jokers.
func NewHouse(jokers []*summitv1.Joker) (House, error) {
	house, err := summit.NewHouse(jokers)
	return House{house}, err
}

// Resolve returns the game of a table that is made now. Its error is a *games.Refusal.
func (h House) Resolve(rules *dealerv1.Rules, now time.Time) (games.Kind, error) {
	if rules.GetSummit() == nil || wire.CheckKnown(rules) != nil {
		return Resolve(rules)
	}
	kind, err := h.summit.Resolve(rules, now)
	return kind, games.BadRules(err)
}

// ResolveStored returns the game of a table that was made earlier, or of one of its rounds. Its error is a *games.Refusal.
func (h House) ResolveStored(rules *dealerv1.Rules) (games.Kind, error) {
	if rules.GetSummit() == nil || wire.CheckKnown(rules) != nil {
		return Resolve(rules)
	}
	kind, err := h.summit.ResolveStored(rules)
	return kind, games.BadRules(err)
}

// Conceal returns a result as a player may see it now. See games.Concealer.
func Conceal(rules *dealerv1.Rules, result *dealerv1.Result, now time.Time) *dealerv1.Result {
	if module, ok := Of(rules).(games.Concealer); ok {
		return module.Conceal(rules, result, now)
	}
	return result
}

// Unpack makes stored steps whole, if their game has packed them. See games.AppendRecord.
func Unpack(steps *dealerv1.Steps) error {
	fields := steps.ProtoReflect().GetUnknown()
	if len(fields) == 0 {
		return nil
	}
	first, _, _ := protowire.ConsumeTag(fields)
	packed := make([]byte, 0, len(fields))
	for len(fields) > 0 {
		number, form, tagSize := protowire.ConsumeTag(fields)
		value, size := protowire.ConsumeBytes(fields[max(0, tagSize):])
		if number != first || form != protowire.BytesType || size < 0 {
			return errors.New("the packed steps are damaged")
		}
		packed, fields = append(packed, value...), fields[tagSize+size:]
	}
	for _, module := range Modules {
		if unpacker, ok := module.(games.Unpacker); ok && unpacker.PackedField() == first {
			steps.ProtoReflect().SetUnknown(nil)
			return unpacker.Unpack(packed, steps)
		}
	}
	return fmt.Errorf("no game packs its steps in field %d", first)
}

// Asked returns a copy of a table's rules without what a House has added, which finds a player's own table again.
func Asked(rules *dealerv1.Rules) *dealerv1.Rules {
	rules = proto.CloneOf(rules)
	if own := rules.GetSummit(); own != nil {
		own.Content, own.Day = nil, ""
	}
	return rules
}
