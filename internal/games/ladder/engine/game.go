package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Game plays one run after another. It is a State, and the order of the cards that the player cannot see.
type Game struct {
	rules Rules
	state State
	bet   chips.Chips

	stream      *shoe.Stream
	order       []cards.Card // state.Undrawn, from the top
	drawn       int          // from the deck, in this run
	stacked     []cards.Card
	stackedUsed int

	steps []Step
}

// New returns a game under valid rules. The stacked cards are dealt first, across rungs and runs. They are extra to the
// deck, and never join it.
func New(rules Rules, stacked []cards.Card) *Game { return &Game{rules: rules, stacked: stacked} }

// State returns the run in play, or else the last one. The caller must not change it.
func (g *Game) State() *State { return &g.state }

// Steps returns what the last Start or Apply did. It is valid until the next.
func (g *Game) Steps() []Step { return g.steps }

// Drawn returns how many cards this run has drawn from its deck.
func (g *Game) Drawn() int { return g.drawn }

// Retire forgets the shoe of a run that has ended. The run stays on view.
func (g *Game) Retire() { g.stream, g.drawn = nil, 0 }

// Payout returns what the run gives back for the rungs cleared, its bet included.
func (g *Game) Payout() chips.Chips { return g.rules.Payout(g.bet, g.state.Cleared()) }

// Start begins a run, on a bet of whole chips. The key's one stream shuffles every rung.
func (g *Game) Start(key shoe.Key, bet chips.Chips) {
	g.stream, g.bet, g.drawn, g.steps = newStream(key), bet, 0, g.steps[:0]
	g.startRung(1)
}

func newStream(key shoe.Key) *shoe.Stream { return shoe.NewStream(key, cards.Packs(1)) }

// Apply makes a move that the State's Check has accepted.
func (g *Game) Apply(move Move) {
	state := &g.state
	step := Step{Kind: stepOfAction[move.Action], Cards: slices.Clone(move.Cards)}
	slices.SortFunc(step.Cards, poker.HandOrder)
	if move.Action == Play {
		step.Scored = g.rules.Chips.Score(step.Cards)
	}
	g.steps = g.steps[:0]
	g.record(step)

	switch {
	case move.Action == End:
		g.record(Step{Kind: RunLost})
	case state.Stage == Editing:
		g.startRung(state.Rung + 1)
	case state.Score >= state.Target(&g.rules):
		g.record(Step{Kind: RungCleared})
		if state.Rung == len(g.rules.Targets) {
			g.record(Step{Kind: RunWon})
		}
	default:
		if state.Plays > 0 {
			g.refill()
		}
		if state.Plays == 0 || len(state.Hand) == 0 {
			g.record(Step{Kind: RunLost})
		}
	}
}

// startRung shuffles the whole deck at once, so that a rung's order does not depend on how earlier ones were played.
func (g *Game) startRung(rung int) {
	g.state.Rung = rung
	g.record(Step{Kind: RungStarted})
	g.order = g.state.Deck.Cards()
	for i := range g.order {
		shoe.Pick(g.stream, g.order[i:])
	}
	g.refill()
}

func (g *Game) refill() {
	wanted := g.rules.HandSize - len(g.state.Hand)
	stacked := min(wanted, len(g.stacked)-g.stackedUsed)
	dealt := min(wanted-stacked, len(g.order))
	if stacked+dealt == 0 {
		return
	}
	g.record(Step{Kind: Drawn, Stacked: stacked, Cards: slices.Concat(g.stacked[g.stackedUsed:][:stacked], g.order[:dealt])})
	g.stackedUsed += stacked
	g.drawn += dealt
	g.order = g.order[dealt:]
}

func (g *Game) record(step Step) {
	step.Rung = g.state.Rung
	g.state.Follow(&g.rules, step)
	g.steps = append(g.steps, step)
}
