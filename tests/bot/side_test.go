package bot_test

import (
	"math"
	"testing"
)

func TestSideBetsAreReportedApartAndAddUpToTheBooks(t *testing.T) {
	f := newFolder(t)
	var run struct {
		results
		SideBets map[string]results `json:"side_bets"`
	}
	f.start("bot --json --rules side-bets --side pairs=2 --side royal --seats 3 --rounds 60").decode(&run)
	pairs, royal := run.SideBets["pairs"], run.SideBets["royal"]
	if run.Errors != 0 || run.Bet != 60 || pairs.Bet != 120 || royal.Bet != 60 || len(run.SideBets) != 2 {
		t.Errorf("%+v", run)
	}
	if books := f.audit(); !books.OK || books.Settled != 60 || math.Abs(books.Net-run.Net-pairs.Net-royal.Net) > 1e-9 {
		t.Errorf("the books have %+v, and the bots %+v", books, run)
	}
	f.fails(2, "bot --side pairs", "these rules offer none")
}
