package bot_test

import "testing"

func TestABotBetsItsRampByItsOwnCount(t *testing.T) {
	f := newFolder(t)
	const game = "--seed 1 --rounds 300 --set decks=2 --indexes none --bet 2 "
	flat, ramped, other := f.bot(game+"--bets 3"), f.bot(game+"--bets 3,10"), f.bot(game+"--bets 3,10 --system zen")
	if flat.Bet != 300*6 || ramped.Bet <= flat.Bet || int(ramped.Bet-flat.Bet)%14 != 0 || other.Bet <= ramped.Bet {
		t.Errorf("flat %+v, ramped %+v, and by Zen %+v", flat, ramped, other)
	}
}
