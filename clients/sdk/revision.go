package sdk

import (
	"cmp"
	"slices"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// A dealer of revision 1 passes over a rule or a game that it does not know, and deals something else. It does refuse
// a preset that it does not know, and quotes it, so what it must not take is sent under a preset that says why.
const (
	revisionKey, revision = "feltwire-revision", "2"
	guard                 = "too new, upgrade feltwire: "
	firstLaterRule        = 24 // of the fields of blackjack's Rules
)

// guarded returns a request that an older dealer either understands or refuses. It changes only a copy.
func guarded(request any) any {
	switch request := request.(type) {
	case *dealerv1.PlayRequest:
		if !slices.ContainsFunc(request.GetCommands(), func(c *dealerv1.Command) bool { return c.GetJoin().GetSettings() != nil }) {
			return request
		}
	case *dealerv1.CreateTableRequest, *dealerv1.AdviseRequest, *dealerv1.GetSkillRequest, *dealerv1.ListLeadersRequest:
	default:
		return request
	}
	copied := proto.Clone(request.(proto.Message))
	switch copied := copied.(type) {
	case *dealerv1.PlayRequest:
		for _, command := range copied.GetCommands() {
			guardGame(command.GetJoin().GetSettings().GetRules())
		}
	case *dealerv1.CreateTableRequest:
		guardGame(copied.GetSettings().GetRules())
	case interface{ GetRules() *blackjackv1.Rules }:
		guardBlackjack(copied.GetRules())
	}
	return copied
}

// guardGame sends a later game after a guarded blackjack. Of a oneof's fields, a dealer keeps the last that it knows.
func guardGame(rules *dealerv1.Rules) {
	switch game := rules.GetGame().(type) {
	case nil, *dealerv1.Rules_Ladder:
	case *dealerv1.Rules_Blackjack:
		guardBlackjack(game.Blackjack)
	default:
		if later, err := proto.Marshal(rules); err == nil { // or else the call fails with that error
			rules.Game = &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{Preset: guard + "another game"}}
			rules.ProtoReflect().SetUnknown(later)
		}
	}
}

func guardBlackjack(rules *blackjackv1.Rules) {
	later := false
	rules.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, _ protoreflect.Value) bool {
		later = field.Number() >= firstLaterRule
		return !later
	})
	if later && !strings.HasPrefix(rules.Preset, guard) {
		rules.Preset = guard + cmp.Or(rules.Preset, "classic")
	}
}

type guardedStream struct{ grpc.ClientStream }

func (s guardedStream) SendMsg(request any) error { return s.ClientStream.SendMsg(guarded(request)) }
