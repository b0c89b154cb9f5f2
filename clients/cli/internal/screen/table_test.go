package screen

import (
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
	"github.com/feltwire/feltwire/internal/wire"
)

// No Bubble Tea program runs here, so the animation's timers never fire, and only keys move it on.
func TestKeySkipsTheDealAndPlaysNoHand(t *testing.T) {
	dealer := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	lobby := &seat.Lobby{Flags: connect.Flags{Server: dealer.Addr, Data: t.TempDir()}}
	defer lobby.Close()
	words, _ := text.New("en")
	stacked, _ := cards.ParseList("2s 6d 3h Tc 4c")
	settings := &dealerv1.Settings{Practice: &dealerv1.Practice{Cards: wire.Cards(stacked)}}
	sitting, err := lobby.Sit(t.Context(), words, seat.Plan{Join: &dealerv1.Join{Settings: settings}})
	if err != nil {
		t.Fatal(err)
	}
	defer sitting.Finish()
	p := &tablePage{app: &app{Options: Options{Words: words}}, sitting: sitting, table: sitting.Table}
	p.push(p)
	follow := func() {
		for p.advance(0); p.wake == nil && p.table.Prompt == nil; p.advance(0) {
			<-sitting.Ready()
		}
	}

	follow()
	p.press("enter")
	if follow(); p.wake == nil {
		t.Fatal("the deal was not animated")
	}
	p.press("h")
	if follow(); p.table.Prompt.GetBlackjack().GetTotal() != 5 {
		t.Fatalf("after a key in the deal, the prompt is %v", p.table.Prompt)
	}
	p.press("h")
	if follow(); p.table.Prompt.GetBlackjack().GetTotal() != 9 {
		t.Errorf("after a hit, the prompt is %v", p.table.Prompt)
	}
}

func TestArrowsStepThroughRoundBets(t *testing.T) {
	for _, c := range []struct{ from, least, most, up, down int64 }{
		{1, 1, 500, 2, 1}, {10, 1, 500, 25, 5}, {37, 1, 500, 50, 25}, {250, 1, 333, 333, 100}, {5, 3, 500, 10, 3}, {999, 1, 500, 500, 500},
	} {
		from, least, most := chips.Whole(c.from), chips.Whole(c.least), chips.Whole(c.most)
		if up, down := view.StepBet(from, least, most, true), view.StepBet(from, least, most, false); up != chips.Whole(c.up) || down != chips.Whole(c.down) {
			t.Errorf("%+v: up %s, down %s", c, up, down)
		}
	}
}
