package engine_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

const unlimited = math.MaxInt64

// observer plays at random, and keeps its own account of the table from the steps alone.
type observer struct {
	t      *testing.T
	random *rand.Rand
	game   *blackjack.Game
	key    shoe.Key

	out          map[cards.Card]int // shown, and not back in the shoe
	onTable      []cards.Card
	packs        int
	tally        blackjack.Tally
	staked, paid [blackjack.MaxSeats]chips.Chips
	kinds        map[blackjack.StepKind]int
	round        blackjack.Round
}

func TestRandomGamesKeepEveryInvariant(t *testing.T) {
	kinds := map[blackjack.StepKind]int{}
	for seed := range uint64(150) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			o := &observer{t: t, random: random, game: blackjack.NewGame(*reference.RandomRules(t, random), nil), kinds: kinds}
			for round, spent := 0, true; round < 12; round++ {
				if spent {
					o.shuffle()
				}
				o.playRound()
				spent = o.game.Spent()
			}
		})
	}
	for kind := blackjack.CardDealt; kind <= blackjack.SideSettled; kind++ {
		if kinds[kind] == 0 && kind != blackjack.PackOpened {
			t.Errorf("no game had a step of kind %d", kind)
		}
	}
}

func (o *observer) shuffle() {
	o.game.Retire()
	o.key = shoe.Key{Secret: shoe.PracticeSecret(o.random.Uint64(), 1), Seeds: [][]byte{{1}, {2, 3}}}
	o.restored()
	o.game.Shuffle(o.key)
	o.out, o.packs, o.tally = map[cards.Card]int{}, o.game.Rules().Decks, blackjack.Tally{}
}

func (o *observer) playRound() {
	var bets []blackjack.Bet
	for position := range blackjack.MaxSeats {
		if o.random.IntN(4) > 0 || position == blackjack.MaxSeats-1 && bets == nil {
			bets = append(bets, blackjack.Bet{Position: position, Amount: chips.Whole(1 + o.random.Int64N(500))})
			bet := &bets[len(bets)-1]
			for side := range o.game.Rules().Offered() {
				bet.Sides[side] = chips.Whole(o.random.Int64N(3))
			}
			o.staked[position], o.paid[position] = bet.Amount+bet.Sides.Sum(), 0
		}
	}
	o.onTable, o.round = nil, blackjack.NewRound(bets...)
	o.step(func(g *blackjack.Game) { g.Deal(bets) })
	for o.game.Open() {
		o.checkQuestion()
		action := o.choose()
		o.step(func(g *blackjack.Game) {
			if err := g.Apply(action); err != nil {
				o.t.Fatalf("an offered action was refused: %v", err)
			}
		})
	}
	o.checkRefusals()
	for _, seat := range o.game.Seats() {
		if staked, paid := o.staked[seat.Position], o.paid[seat.Position]; staked != seat.Staked() || paid != o.game.Payout(&seat) {
			o.t.Fatalf("the steps stake %v and pay %v, but the seat has %v and %v", staked, paid, seat.Staked(), o.game.Payout(&seat))
		}
	}
	if _, holeDown := o.game.Dealer(); holeDown {
		o.t.Fatal("the round ended with the hole card down")
	}
}

func (o *observer) checkQuestion() {
	asked := o.game.Question(unlimited)
	for action := range asked.Actions.All() {
		if o.game.Legal(0).Has(action) != (asked.Cost(action) == 0) {
			o.t.Fatalf("%v costs %v, and a seat with no chips is offered %v", action, asked.Cost(action), o.game.Legal(0))
		}
	}
	if shown := o.game.Rules().HoleCard == blackjack.HoleShownAtDeal; shown != (asked.Hole != 0) {
		o.t.Fatalf("the question's hole card is %v under %s", asked.Hole, o.game.Rules().Canonical())
	}
}

// checkRound holds the round that a follower rebuilds to the game's own.
func (o *observer) checkRound() {
	if dealer, holeDown := o.game.Dealer(); *dealer != o.round.Dealer || holeDown != o.round.HoleDown {
		o.t.Fatalf("the dealer has %v, and the steps show %v", dealer.Cards(), o.round.Dealer.Cards())
	}
	for _, seat := range o.game.Seats() {
		spot := o.round.Spot(seat.Position)
		if !slices.Equal(spot.Hands(), seat.Hands()) || spot.Staked() != seat.Staked() {
			o.t.Fatalf("the seat is %+v, and the steps show %+v", seat, spot.Seat)
		}
	}
}

// choose favours splits and hits, which run a shoe out.
func (o *observer) choose() blackjack.Action {
	legal := o.game.Legal(unlimited)
	if legal.Len() < 2 || !legal.Has(legal.Default()) || !o.game.Legal(0).Has(legal.Default()) {
		o.t.Fatalf("a question offers only %v", legal)
	}
	o.checkRefusals()
	for _, favourite := range []blackjack.Action{blackjack.Split, blackjack.Hit} {
		if legal.Has(favourite) && o.random.IntN(3) > 0 {
			return favourite
		}
	}
	return slices.Collect(legal.All())[o.random.IntN(legal.Len())]
}

func (o *observer) checkRefusals() {
	before := o.game.AppendCheckpoint(nil)
	for _, action := range []blackjack.Action{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 255} {
		if !o.game.Legal(unlimited).Has(action) && o.game.Apply(action) == nil {
			o.t.Fatalf("%v was not offered, but was accepted", action)
		}
	}
	if !bytes.Equal(before, o.game.AppendCheckpoint(nil)) {
		o.t.Fatal("a refused action changed the game")
	}
}

// restored returns a second game, made from a checkpoint of the first.
func (o *observer) restored() *blackjack.Game {
	checkpoint := o.game.AppendCheckpoint(nil)
	twin := blackjack.NewGame(*o.game.Rules(), nil)
	if err := twin.Restore(o.key, checkpoint); err != nil {
		o.t.Fatal(err)
	}
	if !bytes.Equal(twin.AppendCheckpoint(nil), checkpoint) || twin.CardsLeft() != o.game.CardsLeft() ||
		twin.Legal(unlimited) != o.game.Legal(unlimited) {
		o.t.Fatal("a restored game differs")
	}
	return twin
}

// step makes one move on the game and on a restored copy, which must do the same.
func (o *observer) step(move func(*blackjack.Game)) {
	twin := o.restored()
	move(o.game)
	move(twin)
	if !slices.Equal(o.game.Steps(), twin.Steps()) {
		o.t.Fatalf("the game did %v, and its restored copy %v", o.game.Steps(), twin.Steps())
	}
	for _, step := range o.game.Steps() {
		o.follow(step)
		if !o.round.Follow(o.game.Rules(), step) {
			o.t.Fatalf("the step %+v could not be followed", step)
		}
		if step.Card.Rank() == cards.Ten && o.game.Rules().Pack == blackjack.PackSpanish {
			o.t.Fatalf("a Spanish pack dealt %v", step.Card)
		}
	}
	o.checkRound()
	if o.tally != o.game.Seen() {
		o.t.Fatalf("the tally is %v, but the steps showed %v", o.game.Seen(), o.tally)
	}
}

func (o *observer) follow(step blackjack.Step) {
	o.kinds[step.Kind]++
	switch step.Kind {
	case blackjack.CardDealt, blackjack.DealerCard, blackjack.HoleShown:
		o.onTable = append(o.onTable, step.Card)
		o.count(step.Card)
	case blackjack.DiscardsShuffled:
		o.out, o.tally = map[cards.Card]int{}, blackjack.Tally{}
		for _, card := range o.onTable {
			o.count(card)
		}
	case blackjack.PackOpened:
		o.packs, o.tally = o.packs+1, blackjack.Tally{}
	case blackjack.Acted:
		o.staked[step.Position] += step.Amount
	case blackjack.HandSettled, blackjack.InsuranceSettled, blackjack.SideSettled:
		o.paid[step.Position] += step.Amount
	}
}

func (o *observer) count(card cards.Card) {
	o.tally[card.Rank()-cards.Ace]++
	if o.out[card]++; o.packs != blackjack.Infinite && o.out[card] > o.packs {
		o.t.Fatalf("%v was dealt %d times from %d packs", card, o.out[card], o.packs)
	}
}

// lowestFirst deals a shoe in the order of a new pack, so that every hand is long.
type lowestFirst struct{}

func (lowestFirst) Below(int) int { return 0 }

func TestARoundThatEmptiesTheShoeOpensAPack(t *testing.T) {
	stacked := slices.Repeat(reference.Cards(t, "A"), 16) // a pair for each seat to split, and two for the dealer
	o := &observer{t: t, kinds: map[blackjack.StepKind]int{}, out: map[cards.Card]int{stacked[0]: -len(stacked)}, packs: 1}
	game := blackjack.NewGame(*reference.Rules(t, "decks=1 aces_low=true resplit_aces=true hit_split_aces=true"), stacked)
	game.ShuffleWith(lowestFirst{})
	for game.Deal(fullTable()); ; splitOrHit(t, game) {
		for _, step := range game.Steps() {
			o.follow(step)
		}
		if !game.Open() {
			break
		}
	}
	if o.kinds[blackjack.PackOpened] != 1 || o.kinds[blackjack.DiscardsShuffled] != 0 || len(o.onTable) <= len(stacked)+cards.PackSize || !game.Spent() {
		t.Errorf("%d cards took the steps %v", len(o.onTable), o.kinds)
	}
}

func fullTable() (bets []blackjack.Bet) {
	for position := range blackjack.MaxSeats {
		bets = append(bets, blackjack.Bet{Position: position, Amount: chips.One})
	}
	return bets
}

func splitOrHit(t *testing.T, game *blackjack.Game) {
	if game.Apply(blackjack.Split) != nil && game.Apply(blackjack.Hit) != nil {
		t.Fatal("neither split nor hit is legal")
	}
}

func TestTheLongestRoundFits(t *testing.T) {
	rules := reference.Rules(t, "aces_low=true resplit_aces=true hit_split_aces=true")
	game := blackjack.NewGame(*rules, slices.Repeat(reference.Cards(t, "A"), 1000))
	game.Shuffle(shoe.Key{})
	for game.Deal(fullTable()); game.Open(); {
		splitOrHit(t, game)
	}
	if aces := game.Seen()[0]; aces != 7*4*21+17 {
		t.Errorf("the round took %d aces", aces)
	}
}
