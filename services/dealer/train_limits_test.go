package dealer_test

import (
	"bytes"
	"io"
	"testing"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
)

func TestARefusedTrainRequestChangesNothing(t *testing.T) {
	const badRequest = dealerv1.Reason_REASON_BAD_REQUEST
	summit := func(rules *summitv1.Rules) *dealerv1.Rules {
		return &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}
	}
	r := start(t)
	c := r.train(r.register("trainer").token)
	c.refused(nil, badRequest, "one Open")
	c.refused(&trainv1.Step{}, badRequest, "one Open")
	c.refused(&trainv1.Open{}, badRequest, "1 to 16384")
	c.refused(&trainv1.Open{Games: 16_385}, badRequest, "1 to 16384")
	c.refused(&trainv1.Open{Games: 1025, Values: true, Tally: true}, badRequest, "1 to 1024")
	c.refused(&trainv1.Open{Games: 4097, Rules: summit(&summitv1.Rules{})}, badRequest, "1 to 4096")
	c.refused(&trainv1.Open{Games: 1, Values: true, Rules: summit(&summitv1.Rules{})}, badRequest, "blackjack alone")
	c.refused(&trainv1.Open{Games: 1, Rules: summit(&summitv1.Rules{Daily: true})}, dealerv1.Reason_REASON_BAD_RULES, "daily")
	c.refused(&trainv1.Open{Games: 1, Bets: []uint32{1, 0}}, badRequest, "not 0")
	c.refused(&trainv1.Open{Games: 1, Bets: []uint32{1 << 31}}, badRequest, "times the least")
	c.refused(&trainv1.Open{Games: 1, Bets: make([]uint32, 33)}, badRequest, "32 bets")

	c.ask(&trainv1.Open{Games: 2, Tally: true})
	before := c.ask(&trainv1.Deal{}).Frame
	c.refused(&trainv1.Open{Games: 1}, badRequest, "one Open")
	c.refused(&trainv1.Step{Actions: []byte{0, 0}}, badRequest, "each of 2 games")
	c.refused(&trainv1.Step{Actions: []byte{0, 0, 8, 0}}, badRequest, "game 1 has 8")
	c.refused(&trainv1.Deal{Games: []byte{1}}, badRequest, "each of 2 games")
	c.refused(&trainv1.Deal{Restarts: []uint32{0}}, badRequest, "pairs")
	c.refused(&trainv1.Deal{Restarts: []uint32{0, 2}, Seeds: []uint64{1, 1}}, badRequest, "game 2")
	c.refused(&trainv1.Deal{Cards: []cardsv1.Card{1}}, badRequest, "stacked cards")
	c.refused(&trainv1.Deal{Cards: make([]cardsv1.Card, 10_001)}, badRequest, "10000 cards")
	after := c.ask(&trainv1.Deal{Games: []byte{0, 0}}).Frame
	equal(t, "the games are as they were", bytes.Equal(before.Observations, after.Observations), true)
}

func TestTrainingIsBoundedAndEndsWithItsStream(t *testing.T) {
	r := start(t)
	wantReason(t, errorOf(r.train("").try(nil)), dealerv1.Reason_REASON_BAD_TOKEN)
	wantReason(t, errorOf(r.train(adminToken).try(nil)), dealerv1.Reason_REASON_NOT_ALLOWED)

	p := r.register("trainer")
	unused := r.train(p.token)
	equal(t, "closing a stream", unused.stream.CloseSend(), nil)
	equal(t, "the end of a stream with no games", errorOf(unused.stream.Recv()), io.EOF)
	first, second, third := r.train(p.token), r.train(p.token), r.train(p.token)
	first.ask(&trainv1.Open{Games: 16_384})
	second.ask(&trainv1.Open{Games: 16_000})
	third.refused(&trainv1.Open{Games: 400}, dealerv1.Reason_REASON_LIMIT_REACHED, "has 32384 training games, and its limit is 32768")
	first.hangUp()
	eventually(t, "the games ended with their stream", func() bool { return r.metric("training_games") == 16_000 })
	third.ask(&trainv1.Open{Games: 400})
	third.ask(&trainv1.Deal{})
	third.ask(&trainv1.Step{Actions: make([]byte, 800)})
	equal(t, "the trainer's balance", r.balance(p), 1000_00)

	must(r.admin.SetBanned(r.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: p.id, Banned: true}))
	wantReason(t, errorOf(second.stream.Recv()), dealerv1.Reason_REASON_BANNED)
	idle := r.train(r.register("idle").token)
	idle.ask(&trainv1.Open{Games: 1})
	r.stopDealer()
	wantReason(t, errorOf(idle.stream.Recv()), dealerv1.Reason_REASON_DRAINING)
}
