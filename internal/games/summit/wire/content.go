package wire

import (
	"cmp"
	"fmt"
	"sync"

	"google.golang.org/protobuf/proto"

	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/wire"
)

// Rules converts rules to protobuf, with every rule set but the content: a request leaves that to the dealer.
func Rules(rules *summit.Rules) *summitv1.Rules {
	return &summitv1.Rules{
		Deck: new(rules.Deck), Difficulty: new(int32(rules.Difficulty)), HandSize: new(int32(rules.HandSize)),
		Plays: new(int32(rules.Plays)), Discards: new(int32(rules.Discards)), Coins: new(int32(rules.Coins)),
		StartJokers: rules.StartJokers, Targets: rules.Targets, ReturnsPct: wire.Renumber[int32](rules.ReturnsPct),
		MinBetCents: new(int64(rules.MinBet)), MaxBetCents: new(int64(rules.MaxBet)),
		Daily: rules.Daily, Day: rules.Day, Jokers: each(rules.Jokers, Joker),
	}
}

// ParseRules lays the overrides, which may be nil, over the standard rules, and validates the result.
// Content that equals the built-in content becomes summit.BuiltIn() itself.
func ParseRules(overrides *summitv1.Rules) (summit.Rules, error) {
	rules := overrideRules(overrides)
	if err := wire.CheckKnown(overrides); err != nil {
		return rules, err
	}
	var p parser
	rules.Jokers = each(overrides.GetJokers(), p.joker)
	if content := overrides.GetContent(); content != nil && !proto.Equal(content, builtInContent()) {
		rules.Content = &summit.Content{
			Jokers: each(content.GetJokers(), p.joker), Bosses: each(content.GetBosses(), p.boss), Charms: each(content.GetCharms(), p.charm),
			Decks: each(content.GetDecks(), p.deck), Difficulties: each(content.GetDifficulties(), parseChange),
		}
		p.fail(rules.Content.Validate())
	}
	if p.err != nil {
		return rules, p.err
	}
	return rules, rules.Validate()
}

func overrideRules(overrides *summitv1.Rules) summit.Rules {
	rules := summit.Standard()
	if overrides == nil {
		return rules
	}
	rules.Deck = *cmp.Or(overrides.Deck, &rules.Deck)
	wire.Override(&rules.Difficulty, overrides.Difficulty)
	wire.Override(&rules.HandSize, overrides.HandSize)
	wire.Override(&rules.Plays, overrides.Plays)
	wire.Override(&rules.Discards, overrides.Discards)
	wire.Override(&rules.Coins, overrides.Coins)
	wire.Override(&rules.MinBet, overrides.MinBetCents)
	wire.Override(&rules.MaxBet, overrides.MaxBetCents)
	if len(overrides.Targets) > 0 {
		rules.Targets = overrides.Targets
	}
	if len(overrides.ReturnsPct) > 0 {
		rules.ReturnsPct = wire.Renumber[int](overrides.ReturnsPct)
	}
	rules.StartJokers, rules.Daily, rules.Day = overrides.StartJokers, overrides.Daily, overrides.Day
	return rules
}

var builtInContent = sync.OnceValue(func() *summitv1.Content { return contentMessage(summit.BuiltIn()) })

// Content converts content to protobuf. The result may be shared, and must not be changed.
func Content(content *summit.Content) *summitv1.Content {
	if content == summit.BuiltIn() {
		return builtInContent()
	}
	return contentMessage(content)
}

func contentMessage(content *summit.Content) *summitv1.Content {
	return &summitv1.Content{
		Jokers: each(content.Jokers, Joker), Bosses: each(content.Bosses, bossMessage), Charms: each(content.Charms, charmMessage),
		Difficulties: each(content.Difficulties, func(c summit.Change) *summitv1.Change { return cmp.Or(changeMessage(c), &summitv1.Change{}) }),
		Decks: each(content.Decks, func(d *summit.Deck) *summitv1.Deck {
			return &summitv1.Deck{
				Name: d.Name, Ranks: members(d.Ranks), Suits: wire.Renumber[int32](d.Suits), Coins: int32(d.Coins), Change: changeMessage(d.Change),
			}
		}),
	}
}

// Joker converts a joker to protobuf.
func Joker(j *summit.Joker) *summitv1.Joker {
	joker := &summitv1.Joker{
		Name: j.Name, Rarity: summitv1.Joker_Rarity(j.Rarity), Cost: int32(j.Cost), On: summitv1.Trigger(j.On), First: j.First,
		Effect: effectMessage(j.Effect), Per: summitv1.Joker_Counter(j.Per), Every: int32(j.Every), Grows: summitv1.Joker_Event(j.Grows),
		Resets: j.Resets, Change: changeMessage(j.Change), AllScore: j.AllScore, Copies: j.Copies, Lasts: int32(j.Lasts),
	}
	if j.Filter != (summit.Filter{}) {
		joker.Filter = &summitv1.Filter{
			Suits: members(j.Suits), Ranks: members(j.Ranks), Marked: j.Marked, Contains: ladderv1.Category(j.Contains),
			Hand: ladderv1.Category(j.Hand), MinCards: int32(j.MinCards), MaxCards: int32(j.MaxCards), When: summitv1.Filter_Moment(j.When),
		}
	}
	return joker
}

func effectMessage(e summit.Effect) *summitv1.Effect {
	return &summitv1.Effect{Chips: e.Chips, Mult: e.Mult, TimesPct: e.TimesPct, Again: int32(e.Again), Coins: int32(e.Coins)}
}

func changeMessage(c summit.Change) *summitv1.Change {
	if c == (summit.Change{}) {
		return nil
	}
	return &summitv1.Change{
		HandSize: int32(c.HandSize), Plays: int32(c.Plays), Discards: int32(c.Discards),
		Interest: int32(c.Interest), Prices: int32(c.Prices), TargetPct: int32(c.TargetPct),
	}
}

func parseChange(c *summitv1.Change) summit.Change {
	return summit.Change{
		HandSize: int(c.GetHandSize()), Plays: int(c.GetPlays()), Discards: int(c.GetDiscards()),
		Interest: int(c.GetInterest()), Prices: int(c.GetPrices()), TargetPct: int(c.GetTargetPct()),
	}
}

func bossMessage(b *summit.Boss) *summitv1.Boss {
	return &summitv1.Boss{
		Name: b.Name, FromStage: int32(b.FromStage), Change: changeMessage(b.Change),
		MutesSuits: members(b.MutesSuits), MutesRanks: members(b.MutesRanks), MutesJoker: b.MutesJoker,
		MinCards: int32(b.MinCards), MaxCards: int32(b.MaxCards), NoRepeats: b.NoRepeats, OneHand: b.OneHand,
		BasePct: int32(b.BasePct), NoLevels: b.NoLevels, Toll: int32(b.Toll), MaxDraw: int32(b.MaxDraw),
	}
}

func charmMessage(c *summit.Charm) *summitv1.Charm {
	return &summitv1.Charm{
		Name: c.Name, Cost: int32(c.Cost), Edit: summitv1.Charm_Edit(c.Edit), Cards: int32(c.Cards),
		Mark: summitv1.Mark(c.Mark), Suit: int32(c.Suit), Amount: int32(c.Amount),
	}
}

// parser keeps the first fault in what it has converted.
type parser struct{ err error }

func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

// unparsedJoker stands for each joker after a fault. Nothing changes it.
var unparsedJoker summit.Joker

func (p *parser) joker(j *summitv1.Joker) *summit.Joker {
	if p.err != nil { // Only the first fault is reported, and a request may hold thousands.
		return &unparsedJoker
	}
	f, e := j.GetFilter(), j.GetEffect()
	joker := &summit.Joker{
		Name: j.GetName(), Rarity: wire.Known(j.GetRarity(), summit.Rare), Cost: int(j.GetCost()), On: wire.Known(j.GetOn(), summit.Always),
		Filter: summit.Filter{
			Suits: p.suits(f.GetSuits()), Ranks: p.ranks(f.GetRanks()), Marked: f.GetMarked(),
			Contains: wire.Known(f.GetContains(), poker.StraightFlush), Hand: wire.Known(f.GetHand(), poker.StraightFlush),
			MinCards: int(f.GetMinCards()), MaxCards: int(f.GetMaxCards()), When: wire.Known(f.GetWhen(), summit.AtBoss),
		},
		Effect: summit.Effect{Chips: e.GetChips(), Mult: e.GetMult(), TimesPct: e.GetTimesPct(), Again: int(e.GetAgain()), Coins: int(e.GetCoins())},
		First:  j.GetFirst(), Per: wire.Known(j.GetPer(), summit.PerSuit), Every: int(j.GetEvery()), Grows: wire.Known(j.GetGrows(), summit.LevelBought),
		Resets: j.GetResets(), Change: parseChange(j.GetChange()), AllScore: j.GetAllScore(), Copies: j.GetCopies(), Lasts: int(j.GetLasts()),
	}
	if err := joker.Complete(); err != nil {
		p.fail(fmt.Errorf("joker %.30q: %w", joker.Name, err))
	}
	return joker
}

func (p *parser) boss(b *summitv1.Boss) *summit.Boss {
	return &summit.Boss{
		Name: b.GetName(), FromStage: int(b.GetFromStage()), Change: parseChange(b.GetChange()),
		MutesSuits: p.suits(b.GetMutesSuits()), MutesRanks: p.ranks(b.GetMutesRanks()), MutesJoker: b.GetMutesJoker(),
		MinCards: int(b.GetMinCards()), MaxCards: int(b.GetMaxCards()), NoRepeats: b.GetNoRepeats(), OneHand: b.GetOneHand(),
		BasePct: int(b.GetBasePct()), NoLevels: b.GetNoLevels(), Toll: int(b.GetToll()), MaxDraw: int(b.GetMaxDraw()),
	}
}

func (p *parser) charm(c *summitv1.Charm) *summit.Charm {
	return &summit.Charm{
		Name: c.GetName(), Cost: int(c.GetCost()), Edit: wire.Known(c.GetEdit(), summit.AddPlays), Cards: int(c.GetCards()),
		Mark: wire.Known(c.GetMark(), summit.Iron), Suit: p.suit(c.GetSuit()), Amount: int(c.GetAmount()),
	}
}

func (p *parser) deck(d *summitv1.Deck) *summit.Deck {
	return &summit.Deck{
		Name: d.GetName(), Ranks: p.ranks(d.GetRanks()), Suits: each(d.GetSuits(), p.suit), Coins: int(d.GetCoins()), Change: parseChange(d.GetChange()),
	}
}

func (p *parser) suit(n int32) cards.Suit {
	if n < 0 || n > int32(cards.Spades) {
		p.fail(fmt.Errorf("unknown suit number %d", n))
		return 0
	}
	return cards.Suit(n)
}

func (p *parser) suits(list []int32) (set summit.Suits) {
	for _, n := range list {
		set |= 1 << p.suit(n)
	}
	return set
}

func (p *parser) ranks(list []int32) (set poker.Ranks) {
	for _, n := range list {
		rank := wire.Known(n, cards.King)
		if rank == 0 {
			p.fail(fmt.Errorf("unknown rank number %d", n))
		}
		set |= 1 << rank
	}
	return set
}

// members lists the bits of a set.
func members[Set ~uint8 | ~uint16](set Set) (list []int32) {
	for n := range poker.Selection(set).Places() {
		list = append(list, int32(n))
	}
	return list
}

func each[From, To any](list []From, convert func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
