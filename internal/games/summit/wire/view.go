package wire

import (
	"errors"
	"fmt"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/wire"
)

// Question converts an open run to the question that it asks.
func Question(s *summit.State) *summitv1.Question {
	rules := *s.Rules
	rules.Jokers, rules.StartJokers = nil, nil
	return &summitv1.Question{Run: View(s), Rules: Rules(&rules), Options: each(s.Options(nil), func(o summit.Option) *summitv1.Option {
		return &summitv1.Option{Action: summitv1.Action(o.Action), Slot: int32(o.Slot), MinCards: int32(o.MinCards), MaxCards: int32(o.MaxCards)}
	})}
}

// View converts a run's state to protobuf.
func View(s *summit.State) *summitv1.View {
	if s.Phase == 0 {
		return &summitv1.View{}
	}
	stage := summit.StageOf(s.Rung)
	view := &summitv1.View{
		Phase: summitv1.Phase(s.Phase), Rung: int32(s.Rung), Stage: int32(stage), RungsCleared: int32(s.Cleared), Won: s.Won(),
		Boss: bossMessage(s.Boss), AtBoss: s.Twist != nil, Target: s.Target(s.Rung), Score: s.Points, Coins: int32(s.Coins),
		PlaysLeft: int32(s.Plays), DiscardsLeft: int32(s.Discards), PlaysMade: int32(s.PlaysMade), DiscardsMade: int32(s.DiscardsMade),
		Hand: Cards(s.Hand), DrawPile: Cards(s.Pile), DiscardPile: Cards(s.Spent), Deck: Cards(s.Deck),
		RerollPrice: int32(s.RerollPrice()), JokerSlots: summit.JokerSlots, CharmSlots: summit.CharmSlots,
		InterestStep: summit.InterestStep, InterestCap: int32(s.InterestCap()), Change: changeMessage(s.Start),
		Removed: int32(s.Removed), Added: int32(s.Added), Rerolls: int32(s.Rerolls), Arranged: int32(s.Arranged),
		BestScore: s.BestScore, BestHand: ladderv1.Category(s.BestHand),
		Charms: each(s.Charms, func(c *summit.Charm) *summitv1.HeldCharm {
			return &summitv1.HeldCharm{Charm: charmMessage(c), SellsFor: int32(c.Value())}
		}),
		Offers: each(s.Offers, func(o summit.Offer) *summitv1.Offer { return offerMessage(o, s.Price(o)) }),
	}
	for i, card := range s.Hand {
		view.Hand[i].Muted = s.Twist != nil && s.Twist.Mutes(card)
	}
	for rung := (stage-1)*summit.RungsPerStage + 1; rung <= stage*summit.RungsPerStage; rung++ {
		view.Rungs = append(view.Rungs, &summitv1.Rung{Rung: int32(rung), Target: s.Target(rung), Reward: int32(summit.Reward(rung))})
	}
	for i, slot := range s.Jokers {
		held := &summitv1.HeldJoker{
			Joker: Joker(slot.Joker), Growth: int32(slot.Growth), Age: int32(slot.Age), Muted: s.Muted(i), SellsFor: int32(slot.Value()),
		}
		if now, known := s.Worth(i); known {
			held.Now = effectMessage(now)
		}
		view.Jokers = append(view.Jokers, held)
	}
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		chips, mult := summit.Base(hand, s.Raised[hand])
		levelChips, levelMult := summit.Gain(hand)
		view.Hands = append(view.Hands, &summitv1.HandValue{
			Hand: ladderv1.Category(hand), Level: int32(s.Raised[hand] + 1), Chips: int32(chips), Mult: int32(mult),
			LevelChips: int32(levelChips), LevelMult: int32(levelMult), Played: int32(s.Played[hand]), PlayedInRung: s.RungHands.Has(hand),
		})
	}
	view.Marks = Marks()
	return view
}

// Marks returns what each mark does.
func Marks() (marks []*summitv1.MarkValue) {
	for mark := summit.Heavy; mark <= summit.Iron; mark++ {
		on, effect := mark.Does()
		marks = append(marks, &summitv1.MarkValue{Mark: summitv1.Mark(mark), On: summitv1.Trigger(on), Effect: effectMessage(effect)})
	}
	return marks
}

func offerMessage(o summit.Offer, price int) *summitv1.Offer {
	offer := &summitv1.Offer{Price: int32(price), Sold: o.Sold}
	switch {
	case o.Joker != nil:
		offer.Item = &summitv1.Offer_Joker{Joker: Joker(o.Joker)}
	case o.Charm != nil:
		offer.Item = &summitv1.Offer_Charm{Charm: charmMessage(o.Charm)}
	default:
		offer.Item = &summitv1.Offer_Level{Level: ladderv1.Category(o.Level)}
	}
	return offer
}

// ParseQuestion returns what a strategy needs to answer a question. It refuses one that no open run can ask.
func ParseQuestion(question *summitv1.Question) (*summit.State, error) {
	var p parser
	v := question.GetRun()
	s := &summit.State{
		Rules: new(overrideRules(question.GetRules())), Start: parseChange(v.GetChange()),
		Phase: wire.Known(v.GetPhase(), summit.Over), Rung: int(v.GetRung()), Cleared: int(v.GetRungsCleared()), Boss: p.boss(v.GetBoss()), Points: v.GetScore(),
		Scorer: summit.Scorer{
			Coins: int(v.GetCoins()), Plays: int(v.GetPlaysLeft()), Discards: int(v.GetDiscardsLeft()),
			PlaysMade: int(v.GetPlaysMade()), DiscardsMade: int(v.GetDiscardsMade()), Removed: int(v.GetRemoved()), Added: int(v.GetAdded()),
			Jokers: each(v.GetJokers(), func(h *summitv1.HeldJoker) summit.Slot {
				return summit.Slot{Joker: p.joker(h.GetJoker()), Growth: int(h.GetGrowth()), Age: int(h.GetAge())}
			}),
		},
		Hand: each(v.GetHand(), p.card), Pile: each(v.GetDrawPile(), p.card), Spent: each(v.GetDiscardPile(), p.card), Deck: each(v.GetDeck(), p.card),
		Charms: each(v.GetCharms(), func(h *summitv1.HeldCharm) *summit.Charm { return p.charm(h.GetCharm()) }),
		Offers: each(v.GetOffers(), p.offer), Rerolls: int(v.GetRerolls()), Arranged: int(v.GetArranged()),
		BestScore: v.GetBestScore(), BestHand: wire.Known(v.GetBestHand(), poker.StraightFlush),
	}
	for _, value := range v.GetHands() {
		hand := wire.Known(value.GetHand(), poker.StraightFlush)
		if hand == 0 {
			return nil, fmt.Errorf("unknown hand number %d", value.GetHand())
		}
		s.Raised[hand], s.Played[hand] = int(value.GetLevel())-1, int(value.GetPlayed())
		if value.GetPlayedInRung() {
			s.RungHands |= 1 << hand
		}
	}
	s.Recount()
	if !s.Open() {
		p.fail(errors.New("the run is not open"))
	}
	p.fail(s.Validate())
	return s, p.err
}

func (p *parser) offer(o *summitv1.Offer) summit.Offer {
	offer := summit.Offer{Level: wire.Known(o.GetLevel(), poker.StraightFlush), Sold: o.GetSold()}
	if o.GetJoker() != nil {
		offer.Joker = p.joker(o.GetJoker())
	} else if o.GetCharm() != nil {
		offer.Charm = p.charm(o.GetCharm())
	}
	return offer
}

// Cards converts cards to protobuf.
func Cards(list []summit.Card) []*summitv1.Card {
	converted, backing := make([]*summitv1.Card, len(list)), make([]summitv1.Card, len(list))
	for i, card := range list {
		backing[i].Face, backing[i].Mark = cardsv1.Card(card.Face), summitv1.Mark(card.Mark)
		converted[i] = &backing[i]
	}
	return converted
}

// ParseCards refuses an unknown face or mark.
func ParseCards(list []*summitv1.Card) ([]summit.Card, error) {
	var p parser
	parsed := each(list, p.card)
	return parsed, p.err
}

func (p *parser) card(c *summitv1.Card) summit.Card {
	face, err := wire.ParseCard(c.GetFace())
	mark := wire.Known(c.GetMark(), summit.Iron)
	if p.fail(err); mark == 0 && c.GetMark() != 0 {
		p.fail(fmt.Errorf("unknown mark number %d", c.GetMark()))
	}
	return summit.Card{Face: face, Mark: mark}
}
