package engine

import (
	"encoding/binary"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Game plays one run after another. It is a State, and what the player cannot see.
type Game struct {
	rules   Rules
	content *Content // with the table's own jokers
	opening State

	state State
	bet   chips.Chips
	seed  uint64
	order []Card // state.Pile, from the top
	drawn int    // from the deck, in this run

	stacked     []cards.Card
	stackedUsed int

	// The steps of one move share this memory with those of the next.
	steps    []Step
	firings  []Firing
	named    []Card
	dealt    []Card
	shuffled []Card
}

// New returns a game under valid rules. The stacked cards are dealt first, across rungs and runs, and are extra to the deck.
func New(rules Rules, stacked []cards.Card) *Game {
	g := &Game{rules: rules, content: rules.Content.With(rules.Jokers), stacked: stacked}
	deck, _ := g.content.deck(rules.Deck) // the rules are valid
	s := State{Rules: &g.rules, Start: deck.Change, Rung: 1}
	s.Start.add(g.content.Difficulties[rules.Difficulty-1])
	s.earn(rules.Coins + deck.Coins)
	for rank := range deck.Ranks.All() {
		for _, suit := range deck.Suits {
			s.Deck = with(s.Deck, Card{Face: cards.New(rank, suit)})
		}
	}
	for _, name := range rules.StartJokers {
		s.Jokers = append(s.Jokers, Slot{Joker: g.content.Joker(name)})
	}
	g.opening, g.state = s, State{Rules: &g.rules}
	return g
}

// State returns the run in play, or else the last one. The caller must not change it, and the next move will.
func (g *Game) State() *State { return &g.state }

// Steps returns what the last Start or Apply did. It is valid until the next.
func (g *Game) Steps() []Step { return g.steps }

// Drawn returns how many cards this run has drawn from its deck.
func (g *Game) Drawn() int { return g.drawn }

// Retire forgets the shoe of a run that has ended. The run stays on view.
func (g *Game) Retire() { g.drawn = 0 }

// Seed returns the run's seed, which must stay secret while the run is open.
func (g *Game) Seed() uint64 { return g.seed }

// Payout returns what the run gives back for the stages cleared, its bet included.
func (g *Game) Payout() chips.Chips { return g.rules.Payout(g.bet, g.state.Cleared) }

// SeedOf returns the seed of the run that a shoe's key deals: the first eight bytes of its stream.
func SeedOf(key shoe.Key) (seed uint64) {
	stream := shoe.NewStream(key, cards.Packs(1))
	for range 4 {
		seed = seed<<16 | uint64(stream.Below(1<<16))
	}
	return seed
}

// PracticeSeed returns the seed of the nth run, from 1, at a practice table with a seed. The first has that seed
// itself, so that any run can be played again.
func PracticeSeed(seed, n uint64) uint64 {
	if n == 1 {
		return seed
	}
	return SeedOf(shoe.Key{Secret: shoe.PracticeSecret(seed, n)})
}

// What a stream is for.
const (
	forBosses = iota
	forCards
	forShop
)

// stream gives each draw a stream of its own, so that no rung's cards or shop depend on how earlier ones were played.
func (g *Game) stream(purpose, rung, reroll int) *shoe.Stream {
	key := shoe.Key{Seeds: [][]byte{{byte(purpose), byte(rung), byte(reroll)}}}
	binary.BigEndian.PutUint64(key.Secret[:], g.seed)
	return shoe.NewStream(key, nil)
}

// Start begins a run, on a bet of whole chips or of none.
func (g *Game) Start(seed uint64, bet chips.Chips) {
	g.seed, g.bet, g.drawn, g.steps = seed, bet, 0, g.steps[:0]
	s, old := &g.state, g.state
	*s = g.opening
	s.Deck, s.Jokers = append(old.Deck[:0], s.Deck...), append(old.Jokers[:0], s.Jokers...)
	s.Hand, s.Pile, s.Spent = old.Hand, old.Pile, old.Spent
	s.Boss = g.bossOf(1)
	g.startRung()
}

// bossOf draws each stage's boss in turn from those that the run has not met, until it has met them all.
func (g *Game) bossOf(stage int) *Boss {
	stream := g.stream(forBosses, 0, 0)
	met, fit := make([]*Boss, 0, MaxStages), make([]*Boss, 0, MaxStages)
	for at := 1; ; {
		fit = fit[:0]
		for _, boss := range g.content.Bosses {
			if boss.FromStage <= at && !slices.Contains(met, boss) {
				fit = append(fit, boss)
			}
		}
		if len(fit) == 0 {
			met = met[:0]
			continue
		}
		boss := fit[stream.Below(len(fit))]
		if at == stage {
			return boss
		}
		met, at = append(met, boss), at+1
	}
}

func (g *Game) startRung() {
	s := &g.state
	s.Phase, s.Points, s.Offers, s.Rerolls, s.Arranged = Playing, 0, s.Offers[:0], 0, 0
	s.Hand, s.Spent, s.Pile = s.Hand[:0], s.Spent[:0], append(s.Pile[:0], s.Deck...)
	s.Recount()
	allowed := s.Allowance()
	s.Plays, s.Discards, s.PlaysMade, s.DiscardsMade, s.RungHands = allowed.Plays, allowed.Discards, 0, 0, 0
	started := Step{Kind: RungStarted, Target: s.Target(s.Rung)}
	if s.Twist != nil {
		started.Name = s.Twist.Name
	}
	g.record(started)

	g.shuffled = append(g.shuffled[:0], s.Deck...)
	g.order = g.shuffled
	stream := g.stream(forCards, s.Rung, 0)
	for i := range g.order {
		j := i + stream.Below(len(g.order)-i)
		g.order[i], g.order[j] = g.order[j], g.order[i]
	}
	g.draw(allowed.HandSize)
}

// Refill returns how many cards are drawn after a play or a discard that leaves some in hand.
func (s *Scorer) Refill(handSize, held int) int {
	if s.Twist != nil && s.Twist.MaxDraw > 0 {
		handSize = min(handSize, held+s.Twist.MaxDraw)
	}
	return max(handSize-held, 0)
}

func (g *Game) draw(wanted int) {
	s := &g.state
	g.dealt = g.dealt[:0]
	for ; len(g.dealt) < wanted && g.stackedUsed < len(g.stacked); g.stackedUsed++ {
		g.dealt = append(g.dealt, Card{Face: g.stacked[g.stackedUsed]})
	}
	for ; len(g.dealt) < wanted && len(g.order) > 0; g.order = g.order[1:] {
		g.dealt = append(g.dealt, g.order[0])
		s.Pile, _ = without(s.Pile, g.order[0])
		g.drawn++
	}
	for _, card := range g.dealt {
		s.Hand = with(s.Hand, card)
	}
	if s.Undrawn = len(s.Pile); len(g.dealt) > 0 {
		g.record(Step{Kind: Drawn, Cards: g.dealt})
	}
}

func (g *Game) record(step Step) {
	step.Rung = g.state.Rung
	g.steps = append(g.steps, step)
}
