package bot_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestABotBetsItsRampByItsOwnCount(t *testing.T) {
	f := newFolder(t)
	const game = "--seed 1 --rounds 300 --set decks=2 --indexes none --bet 2 "
	flat, ramped, other := f.bot(game+"--bets 3"), f.bot(game+"--bets 3,10"), f.bot(game+"--bets 3,10 --system zen")
	if flat.Bet != 300*6 || ramped.Bet <= flat.Bet || int(ramped.Bet-flat.Bet)%14 != 0 || other.Bet <= ramped.Bet {
		t.Errorf("flat %+v, ramped %+v, and by Zen %+v", flat, ramped, other)
	}
}

func TestACounterSitsOutWhileOthersPlay(t *testing.T) {
	f := newFolder(t)
	other := f.newPlayer(f.serve().Addr)
	minute := durationpb.New(time.Minute)
	table := &dealerv1.Settings{BettingWindow: minute, TurnClock: minute, Practice: &dealerv1.Practice{Seed: new(uint64(1))}}
	seated, full := make(chan struct{}), make(chan struct{})
	go other.Run(t.Context(), &dealerv1.Join{Table: "t", Settings: table}, 0, func(prompt *dealerv1.Prompt) *dealerv1.Command { //nolint:errcheck // it ends with the test
		if prompt.GetRound() == 1 && prompt.GetBet() != nil { // held, so that the counter meets the seeded shoe at its top
			close(seated)
			<-full
		}
		if actions := prompt.GetBlackjack().GetActions(); len(actions) > 0 {
			return sdk.Blackjack(actions[0])
		}
		return nil
	})
	<-seated
	counter := f.start("bot --json --table t --strategy hilo --spread 1-12 --sit-out-below 3 --rounds 20")
	f.await("the counter to sit down", func() bool {
		listed, err := other.Dealer().ListTables(t.Context(), &dealerv1.ListTablesRequest{})
		f.check(err)
		return listed.GetTables()[0].GetSeatsTaken() == 2
	})
	close(full)
	// The spread's least bet is for the counts that it sits out.
	if run := counter.summary(); run.Rounds != 20 || run.Commands < 100 || run.Bet < 40 {
		t.Errorf("%+v", run)
	}
}
