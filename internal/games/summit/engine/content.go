package engine

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// MaxContent bounds each list of a Content.
const MaxContent = 400

// Boss is the twist of a stage's third rung. A play that breaks one of its demands is legal, and scores nothing.
type Boss struct {
	Name      string
	FromStage int
	Change    Change
	// A card of one of these suits or ranks is muted: it makes hands, but adds no chips and fires no mark or joker.
	MutesSuits Suits
	MutesRanks poker.Ranks
	MutesJoker bool // the leftmost does not fire or grow
	MinCards   int
	MaxCards   int
	NoRepeats  bool // no hand scores twice in the rung
	OneHand    bool // only the rung's first hand scores
	BasePct    int  // the share of a hand's base chips and multiplier that is left; 0 is all
	NoLevels   bool
	Toll       int // coins for each card discarded
	MaxDraw    int // after a play or a discard
}

// Mutes reports whether the boss mutes a card.
func (b *Boss) Mutes(card Card) bool {
	return b.MutesSuits.Has(card.Face.Suit()) || b.MutesRanks.Has(card.Face.Rank())
}

// Edit is what a charm does.
type Edit uint8

// The edits.
const (
	SetMark Edit = iota + 1
	SetSuit
	RaiseRank
	MatchRank // all take the rank of the highest
	CopyCard
	RemoveCard
	AddDiscards
	AddPlays
)

// Charm is a one-use card. It edits cards of the hand in a rung, and of the whole deck in the shop, for the rest of the run.
type Charm struct {
	Name   string
	Cost   int
	Edit   Edit
	Cards  int // the most that it takes; 0 for one that adds turns to the rung
	Mark   Mark
	Suit   cards.Suit
	Amount int // of copies, discards or plays
}

// Deck is how a run starts.
type Deck struct {
	Name   string
	Ranks  poker.Ranks
	Suits  []cards.Suit // one of each rank for each entry
	Coins  int          // beyond the rules'
	Change Change
}

// Content is all that a run can meet. A table stores its own, so no later release alters a run or fails its check.
// It is never changed in place.
type Content struct {
	Jokers       []*Joker
	Bosses       []*Boss
	Charms       []*Charm
	Decks        []*Deck
	Difficulties []Change
}

// BuiltIn returns the content that ships.
var BuiltIn = sync.OnceValue(func() *Content {
	const (
		allRanks = poker.Ranks(1<<(cards.King+1) - 2)
		faces    = poker.Ranks(0b111 << cards.Jack)
		low      = poker.Ranks(0b1111 << 2)
	)
	allSuits := []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades}
	return &Content{
		Jokers: builtInJokers(),
		Bosses: []*Boss{
			{Name: "Black Ice", FromStage: 1, MutesSuits: 1 << cards.Spades},
			{Name: "Cold Snap", FromStage: 1, MutesSuits: 1 << cards.Hearts},
			{Name: "Snow Glare", FromStage: 1, MutesSuits: 1 << cards.Diamonds},
			{Name: "Brambles", FromStage: 1, MutesSuits: 1 << cards.Clubs},
			{Name: "Loose Scree", FromStage: 1, MutesRanks: low},
			{Name: "Toll Bridge", FromStage: 1, Toll: 1},
			{Name: "Rope Team", FromStage: 1, MinCards: 4},
			{Name: "Thin Air", FromStage: 2, Change: Change{HandSize: -2, TargetPct: -20}},
			{Name: "Fog Bank", FromStage: 2, MutesRanks: faces},
			{Name: "Crevasse", FromStage: 2, Change: Change{Discards: -maxTurns, TargetPct: -25}},
			{Name: "Switchbacks", FromStage: 2, NoRepeats: true},
			{Name: "Single File", FromStage: 2, OneHand: true},
			{Name: "Deep Snow", FromStage: 2, MaxDraw: 3},
			{Name: "Overhang", FromStage: 3, Change: Change{TargetPct: 50}},
			{Name: "Nightfall", FromStage: 3, Change: Change{Plays: -2, TargetPct: -30}},
			{Name: "Headwind", FromStage: 3, BasePct: 50},
			{Name: "Narrow Ledge", FromStage: 4, MaxCards: 4, Change: Change{TargetPct: -40}},
			{Name: "Whiteout", FromStage: 4, NoLevels: true},
			{Name: "Frostbite", FromStage: 4, MutesJoker: true},
		},
		Charms: []*Charm{
			{Name: "Lead Weight", Cost: 4, Edit: SetMark, Cards: 2, Mark: Heavy},
			{Name: "Firefly", Cost: 4, Edit: SetMark, Cards: 2, Mark: Bright},
			{Name: "Icicle", Cost: 5, Edit: SetMark, Cards: 1, Mark: Prism},
			{Name: "Conch", Cost: 4, Edit: SetMark, Cards: 2, Mark: Echo},
			{Name: "Gold Leaf", Cost: 4, Edit: SetMark, Cards: 2, Mark: Gilded},
			{Name: "Piton", Cost: 5, Edit: SetMark, Cards: 1, Mark: Iron},
			{Name: "Soot", Cost: 3, Edit: SetSuit, Cards: 3, Suit: cards.Spades},
			{Name: "Berry Dye", Cost: 3, Edit: SetSuit, Cards: 3, Suit: cards.Hearts},
			{Name: "Ochre", Cost: 3, Edit: SetSuit, Cards: 3, Suit: cards.Diamonds},
			{Name: "Moss", Cost: 3, Edit: SetSuit, Cards: 3, Suit: cards.Clubs},
			{Name: "Leg Up", Cost: 2, Edit: RaiseRank, Cards: 3},
			{Name: "Carabiner", Cost: 4, Edit: MatchRank, Cards: 3},
			{Name: "Tracing Paper", Cost: 4, Edit: CopyCard, Cards: 1, Amount: 1},
			{Name: "Woodblock", Cost: 6, Edit: CopyCard, Cards: 1, Amount: 2},
			{Name: "Penknife", Cost: 3, Edit: RemoveCard, Cards: 2},
			{Name: "Rockfall", Cost: 5, Edit: RemoveCard, Cards: 4},
			{Name: "Compass", Cost: 2, Edit: AddDiscards, Amount: 2},
			{Name: "Chocolate", Cost: 3, Edit: AddPlays, Amount: 1},
		},
		Decks: []*Deck{
			{Name: "standard", Ranks: allRanks, Suits: allSuits},
			{Name: "lean", Ranks: allRanks &^ low, Suits: allSuits, Change: Change{Discards: -1, TargetPct: 50}},
			{Name: "lowland", Ranks: allRanks &^ faces, Suits: allSuits, Change: Change{TargetPct: 30}},
			{Name: "two-tone", Ranks: allRanks, Suits: []cards.Suit{cards.Hearts, cards.Hearts, cards.Spades, cards.Spades}, Change: Change{TargetPct: 30}},
			{Name: "trader", Ranks: allRanks, Suits: allSuits, Coins: 8, Change: Change{Interest: -maxInterest, TargetPct: 10}},
			{Name: "porter", Ranks: allRanks, Suits: allSuits, Change: Change{HandSize: 2, Plays: -1}},
		},
		Difficulties: []Change{
			{},
			{TargetPct: 25},
			{TargetPct: 25, Discards: -1},
			{TargetPct: 50, Discards: -1, Prices: 1},
			{TargetPct: 100, Discards: -1, Prices: 1, Interest: -2},
		},
	}
})

// With returns the content with more jokers. One that has the name of another takes its place.
func (c *Content) With(jokers []*Joker) *Content {
	if len(jokers) == 0 {
		return c
	}
	more := *c
	more.Jokers = slices.Clone(c.Jokers)
	places := make(map[string]int, len(c.Jokers)+len(jokers))
	for at, joker := range slices.Backward(c.Jokers) {
		places[keys.Fold(joker.Name)] = at
	}
	for _, joker := range jokers {
		name := keys.Fold(joker.Name)
		if at, taken := places[name]; taken {
			more.Jokers[at] = joker
		} else {
			places[name], more.Jokers = len(more.Jokers), append(more.Jokers, joker)
		}
	}
	return &more
}

// Joker returns the joker of a name, in either case and with spaces or hyphens, or nil.
func (c *Content) Joker(name string) *Joker {
	return find(c.Jokers, name, func(j *Joker) string { return j.Name })
}

// Boss is Joker for a boss.
func (c *Content) Boss(name string) *Boss {
	return find(c.Bosses, name, func(b *Boss) string { return b.Name })
}

func find[T any](list []*T, name string, nameOf func(*T) string) *T {
	name = keys.Fold(name)
	if at := slices.IndexFunc(list, func(item *T) bool { return keys.Fold(nameOf(item)) == name }); at >= 0 {
		return list[at]
	}
	return nil
}

func (c *Content) deck(name string) (*Deck, error) {
	var names []string
	for _, deck := range c.Decks {
		if deck.Name == name {
			return deck, nil
		}
		names = append(names, deck.Name)
	}
	return nil, fmt.Errorf("deck: %.24q is not one of %s", name, strings.Join(names, ", "))
}

// Validate checks content that came from a disk or a network. Its jokers must have been completed.
func (c *Content) Validate() error {
	var all checks
	within(&all, "the number of each kind of content", 1, MaxContent, len(c.Jokers), len(c.Bosses), len(c.Charms), len(c.Decks), len(c.Difficulties))
	all.that(slices.ContainsFunc(c.Bosses, func(b *Boss) bool { return b.FromStage <= 1 }), "bosses", "none can be met in the first stage")
	for _, boss := range c.Bosses {
		boss.check(&all)
	}
	for _, charm := range c.Charms {
		charm.check(&all)
	}
	for _, deck := range c.Decks {
		all.name(deck.Name)
		all.change(deck.Change)
		within(&all, "a deck's cards", MinDeck, MaxDeck, deck.Ranks.Len()*len(deck.Suits))
		within(&all, "a deck's coins", 0, maxPrice, deck.Coins)
	}
	for _, difficulty := range c.Difficulties {
		all.change(difficulty)
	}
	return all.err
}

func (b *Boss) check(c *checks) {
	c.name(b.Name)
	c.change(b.Change)
	within(c, "a boss's numbers", 0, 100, b.FromStage, b.MinCards, b.MaxCards, b.BasePct, b.Toll, b.MaxDraw)
}

func (h *Charm) check(c *checks) {
	c.name(h.Name)
	within(c, "a charm's cost", 1, maxPrice, h.Cost)
	within(c, "a charm's numbers", 0, poker.MaxPlay, h.Cards, h.Amount)
	c.that(h.Edit != 0 && (h.Cards == 0) == (h.Edit >= AddDiscards), "a charm's edit", "it does not suit its number of cards")
}
