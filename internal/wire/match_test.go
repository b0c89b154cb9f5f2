package wire_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/internal/wire"
)

// The dealer answers any position that a caller sends to Hint.
func FuzzMatchPosition(f *testing.F) {
	for _, at := range []*dealerv1.MatchPosition{
		{RoundsLeft: 1, Places: 1, Own: 1, StacksCents: []int64{1e17, 150}, BetsCents: []int64{1e17}, LastBetsCents: []int64{0, 1e17}},
		{RoundsLeft: 9, Places: 2, StacksCents: []int64{1e17, 0}, LastBetsCents: []int64{0, 0}},
		{RoundsLeft: 1, Places: 3, StacksCents: []int64{500, 500}, LastBetsCents: []int64{0, 0}},
		{RoundsLeft: 1, Places: 1, Own: 2, StacksCents: []int64{500, 500}, LastBetsCents: []int64{0, 0}},
		{RoundsLeft: 1, Places: 1, StacksCents: []int64{500, 500}},
		{},
	} {
		encoded, _ := proto.Marshal(at)
		f.Add(encoded, int64(100), int64(50_000))
	}
	f.Fuzz(func(t *testing.T, encoded []byte, minCents, maxCents int64) {
		message := &dealerv1.MatchPosition{}
		if (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(encoded, message) != nil {
			return
		}
		if at, err := wire.ParseMatchPosition(message); err == nil && !proto.Equal(wire.MatchPosition(at), message) {
			t.Errorf("%v came back as %+v", message, at)
		}
		limits := &dealerv1.BetPrompt{MinCents: minCents, MaxCents: maxCents}
		bet, err := blackjack.MatchBet(&dealerv1.Prompt{Match: message, Question: &dealerv1.Prompt_Bet{Bet: limits}})
		if err == nil && (int64(bet) < minCents || int64(bet) > maxCents) {
			t.Errorf("it bets %v within %v", bet, limits)
		}
	})
}
