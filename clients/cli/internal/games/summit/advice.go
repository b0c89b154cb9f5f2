package summit

import (
	"context"
	"math"
	"sync"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	"github.com/feltwire/feltwire/internal/narration"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

type advice struct {
	move   summit.Move
	chance float64
}

// advise asks the planner at most once, from any goroutine.
func advise(state *summit.State) func() advice {
	return sync.OnceValue(func() advice {
		move, chance := summitplay.Advise(state)
		return advice{move, chance}
	})
}

func (g *game) Hint(*dealerv1.Prompt) view.Job {
	if g.state == nil {
		return func(context.Context) (narration.Note, error) { return narration.Note{}, view.ErrIllegal }
	}
	note := g.hint()
	return func(context.Context) (narration.Note, error) { return note, nil }
}

func (g *game) hint() narration.Note {
	best, id := g.advice(), "summit.hint.chance"
	if g.Shopping() {
		id = "summit.hint.chance_next"
	}
	move := best.move.String()
	if at := g.itemOf(best.move); at != none {
		move += " (" + g.items()[at].Name + ")"
	}
	return narration.Note{
		Event: "hint", Fields: narration.Fields{"best": best.move.String(), "chance": best.chance}, Tone: narration.Info,
		Text: telling.Join(g.words.T("summit.hint.move", "move", move), g.words.T(id, "percent", int(math.Round(100*best.chance)))),
	}
}

// counsel is what is said unasked before a move: a tip in a first run, and the coach's hint.
func (g *game) counsel() (notes []narration.Note) {
	if g.state == nil {
		return nil
	}
	if tip := g.tip(); tip != "" {
		g.taught[tip] = true
		notes = append(notes, narration.Note{Text: g.words.T("summit.tip."+tip, "n", g.Run.GetInterestStep()), Tone: narration.Info})
	}
	if g.coached {
		notes = append(notes, g.hint())
	}
	return notes
}

// tip returns the first lesson that has become useful and has not been given.
func (g *game) tip() string {
	r := g.Run
	for _, lesson := range []struct {
		name   string
		useful bool
	}{
		{"goal", g.Playing() && r.GetRung() == 1},
		{"boss", r.GetAtBoss()},
		{"discard", g.Playing() && r.GetDiscardsLeft() > 0 && r.GetDiscardsMade() == 0},
		{"shop", g.Shopping() && len(r.GetJokers()) == 0},
		{"charm", len(r.GetCharms()) > 0},
		{"order", len(r.GetJokers()) > 1},
		{"interest", g.Shopping() && r.GetRung() > 2},
	} {
		if g.taught != nil && lesson.useful && !g.taught[lesson.name] {
			return lesson.name
		}
	}
	return ""
}
